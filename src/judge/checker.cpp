#include "judge/checker.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>

#include "judge/conventions.hpp"
#include "judge/exact.hpp"
#include "judge/excerpt.hpp"
#include "judge/readable.hpp"
#include "judge/slips.hpp"
#include "judge/tiling_reader.hpp"
#include "judge/values.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "tromino/limits.hpp"

namespace tromino::judge {
namespace {

std::string case_prefix(const Task& task, std::size_t index) {
  return task.format.cases == Cases::one ? "" : cat("case ", index + 1, ": ");
}

std::string spacing_of(const Format& format) {
  if (format.layout == Layout::outline) return "no indent and no blank line";
  if (format.layout != Layout::grid) return "one line each, with one space between numbers";
  const std::string width =
      format.auto_width   ? "one width, just enough for any label"
      : format.width == 0 ? "no fixed width"
                          : cat("width ", std::abs(format.width), " (as %", format.width, "d)");
  return cat("cells of ", width, ", with ",
             *format.separator == 0 ? "no separator" : "the separator " + quote(format.separator),
             format.trailing_separator ? " after each" : "");
}

// The verdict on an output that is right but for a convention or a slip.
std::optional<Verdict> near_miss(const Task& task, std::string_view output) {
  const std::optional<Convention> found = find_convention(task, output);
  if (!found) return find_slip(task, output);
  const Convention& convention = *found;
  return Verdict{
      Outcome::wrong_answer,
      "the output follows another convention: it is right with " + convention.options,
      convention.meanings + (convention.spacing_differs ? cat("Its spacing is wrong too: expected ",
                                                              spacing_of(task.format), '\n')
                                                        : "")};
}

// What reading the output back shows.
struct Inspection {
  std::optional<Verdict> fault;
  bool is_tiling = false;
  bool is_cut_short = false;
  std::string around_cell;
};

Inspection inspect(const Task& task, std::string_view output,
                   const std::optional<WrongValue>& wrong) {
  Inspection inspection;
  TilingReader reader(task, output);
  for (std::size_t i = 0; i < task.puzzles.size(); ++i) {
    const Puzzle& puzzle = task.puzzles[i];
    if (why_unreadable(task.format, puzzle)) return inspection;
    const Tiling tiling = reader.next(Search::first_fault);
    if (tiling.may_be_misread()) return inspection;
    if (const std::optional<Fault>& fault = tiling.first_fault) {
      inspection.is_cut_short = tiling.extent == Extent::too_short;
      inspection.fault = {fault->outcome, case_prefix(task, i) + fault->what,
                          excerpt(tiling, fault->cells)};
      return inspection;
    }
    if (wrong && wrong->puzzle == i && wrong->cell) {
      inspection.around_cell = excerpt(tiling, {*wrong->cell});
    }
  }
  inspection.is_tiling = true;
  return inspection;
}

Verdict explain(const Task& task, std::string_view output, const LineDifference& difference) {
  const std::optional<WrongValue> wrong = first_wrong_value(task, output);
  if (!wrong) {
    return {Outcome::wrong_format,
            cat("the values are right, but line ", difference.line, " is spaced wrongly: expected ",
                difference.expected.empty() ? "an empty line" : spacing_of(task.format)),
            difference.side_by_side()};
  }
  if (const std::optional<Verdict> verdict = near_miss(task, output)) return *verdict;
  const Inspection inspection = inspect(task, output, wrong);
  if (inspection.fault) return *inspection.fault;

  std::string reason = cat("line ", difference.line, " differs from the expected output");
  if (wrong->cell) reason = wrong->text();
  if (inspection.is_tiling) {
    const bool whole = shows_whole_board(task.format, task.puzzles.back());
    reason = cat("a valid tiling", whole ? "" : " as far as it is shown", ", but ",
                 task.format.layout == Layout::grid ? "with other labels: " : "not ours: ", reason);
  }
  return {Outcome::wrong_answer, case_prefix(task, wrong->puzzle) + reason,
          inspection.around_cell.empty() ? difference.side_by_side() : inspection.around_cell};
}

}  // namespace

void require_checkable(const Task& task) {
  if (task.puzzles.empty()) throw InputError("the input holds no puzzle");
  if (task.format.layout == Layout::count) return;
  for (const Puzzle& puzzle : task.puzzles) {
    if (puzzle.k > max_checked_k) {
      throw InputError(cat("a board of side ", puzzle.side(),
                           " is too large to check; the largest is ", 1 << max_checked_k));
    }
    const auto reason = task.takes_any() ? why_unprovable(task.format, puzzle) : std::nullopt;
    if (reason) throw UsageError("--accept any cannot judge this format: " + *reason);
  }
}

std::size_t output_limit(const Task& task) {
  // It leaves room for doubled spacing, for longer labels and, up to n = 2048, for every row.
  const Format& format = task.format;
  const auto header = static_cast<Index>(format.header != nullptr ? std::strlen(format.header) : 0);
  Index bytes = 1 << 24;
  for (const Puzzle& puzzle : task.puzzles) {
    bytes += (header + 1) * (puzzle.k + 8);
    if (format.layout == Layout::count) continue;
    const Window window = shown(format, puzzle);
    const Index side = std::min<Index>(puzzle.side(), 2048);
    bytes += std::max(side * side, window.empty() ? 0 : window.height() * window.width()) *
             (2 * most_cell_bytes(format, puzzle) + 8);
  }
  return static_cast<std::size_t>(std::min<Index>(bytes, PTRDIFF_MAX));
}

std::optional<Verdict> reject_unread(const Task& task, std::string_view output) {
  if (output.size() > output_limit(task)) {
    return Verdict{Outcome::wrong_answer,
                   "the output is far longer than any answer; it starts " + quote(output), ""};
  }
  if (starts_as_utf16(output)) {
    return Verdict{Outcome::wrong_format, "the output is UTF-16; save it as ASCII or UTF-8", ""};
  }
  return std::nullopt;
}

Verdict check(const Task& task, std::string_view bytes) {
  if (const std::optional<Verdict> verdict = reject_unread(task, bytes)) return *verdict;
  const CleanText clean(bytes);
  const std::string_view output = clean.view();
  if (!task.takes_any()) {
    const std::optional<LineDifference> difference = first_different_line(task, output);
    return difference ? explain(task, output, *difference)
                      : Verdict{Outcome::ok, "the expected output", ""};
  }
  const Inspection inspection = inspect(task, output, std::nullopt);
  if (inspection.is_tiling) return {Outcome::ok, "a valid tiling", ""};
  if (inspection.is_cut_short) return inspection.fault.value();
  return near_miss(task, output).value_or(inspection.fault.value());
}

std::string report(const Verdict& verdict) {
  constexpr std::array<const char*, 3> words{"ok ", "wrong answer ", "wrong output format "};
  return cat(words.at(static_cast<std::size_t>(verdict.outcome)), verdict.reason, '\n',
             verdict.details);
}

}  // namespace tromino::judge
