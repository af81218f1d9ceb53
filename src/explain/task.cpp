#include "explain/task.hpp"

#include <algorithm>

#include "check/verify.hpp"
#include "io/error.hpp"
#include "io/input.hpp"
#include "io/text.hpp"

namespace tromino::explain {
namespace {

// An input with more is judged only by the strict checker.
constexpr std::size_t most_cases = 1000;

template <class Value>
void vary(std::vector<Format>& formats, bool is_doubted, Value Format::* option,
          std::initializer_list<Value> values) {
  const std::vector<Format> known = formats;
  for (const Value value : values) {
    for (Format format : known) {
      if (!is_doubted || format.*option == value) continue;
      format.*option = value;
      formats.push_back(format);
    }
  }
}

std::vector<Format> formats_to_try(const Problem& problem, const Doubts& doubts) {
  const Format& own = problem.format;
  const bool is_auto = problem.is_auto();
  const auto vary_more = [&](std::vector<Format> formats, bool may_have_cases) {
    vary(formats, doubts.size, &Format::size, {Size::n, Size::k});
    vary(formats, doubts.cases && may_have_cases, &Format::cases, {Cases::count, Cases::eof});
    vary(formats, doubts.size, &Format::size, {Size::side, Size::rows_cols});
    return formats;
  };
  std::vector<Format> formats = vary_more(hole_conventions(own, doubts), is_auto);
  vary(formats, doubts.for_sample, &Format::hole_first, {true});
  if (!doubts.coords) return formats;
  for (const Problem& named : named_problems) {
    if (doubts.size && doubts.cases && named.has_other_boards()) formats.push_back(named.format);
  }
  // Any list of numbers could be several boards with no hole named, so only a sample is read so.
  if (own.cases != Cases::one) return formats;
  std::vector<Format> holeless{own};
  holeless[0].coords = Coords::none;
  vary(holeless, true, &Format::hole_at, {no_hole});
  for (const Format& format : vary_more(holeless, doubts.for_sample)) formats.push_back(format);
  return formats;
}

std::vector<Puzzle> read_as(const Format& format, std::string_view input) try {
  std::vector<Puzzle> puzzles;
  PuzzleReader reader(format, source_of(input));
  while (const std::optional<Puzzle> puzzle = reader.next()) {
    puzzles.push_back(*puzzle);
    if (puzzles.size() > most_cases || (shows_tiles(format) && !check::is_checkable(*puzzle))) {
      return {};
    }
  }
  return puzzles;
} catch (const Error&) {
  return {};
}

}  // namespace

std::vector<Format> hole_conventions(const Format& format, const Doubts& doubts) {
  std::vector<Format> formats{format};
  vary<Index>(formats, doubts.base, &Format::base, {1, 0});
  vary(formats, doubts.coords, &Format::coords, {Coords::row_col, Coords::col_row, Coords::x_y});
  return formats;
}

std::vector<Reading> readings_of(const Problem& problem, std::string_view input,
                                 const Doubts& doubts) {
  const std::vector<Format> formats = formats_to_try(problem, doubts);
  std::vector<Reading> found;
  // Some programs read puzzles until a 0 or -1, or up to three of them, stops them.
  for (int dropped = 0; dropped <= 3; ++dropped) {
    for (const Format& format : formats) {
      std::vector<Puzzle> puzzles = read_as(format, input);
      if (!puzzles.empty()) found.push_back({format, std::move(puzzles)});
    }
    input = trim(input, " \t\r\n");
    const std::string_view last = input.substr(input.find_last_of(" \t\r\n") + 1);
    if (!doubts.cases || (last != "0" && last != "-1")) break;
    input.remove_suffix(last.size());
  }
  return found;
}

Task::Task(const Problem& its_problem, std::string_view its_input, const Doubts& its_doubts,
           const std::string& name)
    : problem(its_problem), input_(its_input), doubts_(its_doubts) {
  if (const auto found = problem.is_auto() ? readings() : std::vector<Reading>(); !found.empty()) {
    puzzles = found[0].puzzles;
    return;
  }
  puzzles = PuzzleReader(problem.format, source_of(input_), name).rest();
  check::require_checkable(problem, puzzles);
}

Task::Task(const Problem& its_problem, std::vector<Puzzle> its_puzzles)
    : problem(its_problem), puzzles(std::move(its_puzzles)) {}

std::vector<Reading> Task::readings() const {
  if (!input_.empty()) return readings_of(problem, input_, doubts_);
  return puzzles.empty() ? std::vector<Reading>() : std::vector<Reading>{{problem.format, puzzles}};
}

}  // namespace tromino::explain
