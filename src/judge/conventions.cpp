#include "judge/conventions.hpp"

#include <algorithm>
#include <vector>

#include "input/puzzle_writer.hpp"
#include "judge/exact.hpp"
#include "judge/readable.hpp"
#include "judge/tiling_reader.hpp"
#include "judge/values.hpp"
#include "support/order.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "tromino/coordinates.hpp"
#include "tromino/limits.hpp"

namespace tromino::judge {
namespace {

struct Change {
  std::string option;
  std::string meaning;
};

std::vector<Change> changes(const Format& ours, const Format& theirs) {
  std::vector<Change> list;
  const auto note = [&](bool differs, std::string option, std::string meaning) {
    if (differs) list.push_back({std::move(option), std::move(meaning)});
  };
  const std::array<Change, 3> coords{
      {{"row-col", "it reads the row first, counted from the top"},
       {"col-row", "it reads the column first, then the row from the top"},
       {"x-y", "it reads the column first, then the row from the bottom"}}};
  const Change& read = coords.at(static_cast<std::size_t>(theirs.coords));
  note(theirs.coords != ours.coords, "--coords " + read.option, read.meaning);
  note(theirs.base != ours.base, cat("--base ", theirs.base),
       cat("it counts rows and columns from ", theirs.base, ", not ", ours.base));
  note(theirs.labels != ours.labels,
       theirs.labels == Labels::reading ? "--labels reading" : "--labels recursion",
       theirs.labels == Labels::reading ? "it numbers the tiles row by row, not as they are laid"
                                        : "it numbers the tiles as they are laid, not row by row");
  note(theirs.order != ours.order, "--order " + order_text(theirs.order),
       "it covers the quadrants in that order, not " + order_text(ours.order));
  note(theirs.first_label != ours.first_label, cat("--first-label ", theirs.first_label),
       cat("its labels start at ", theirs.first_label, ", not ", ours.first_label));
  note(std::string_view(theirs.hole) != ours.hole, "--hole " + shell_word(theirs.hole),
       cat("it prints the hole as ", quote(theirs.hole), ", not ", quote(ours.hole)));
  note(theirs.window.height() != ours.window.height(), "--rows all",
       cat("it prints every row, not only rows ", ours.window.top + 1, " to ", ours.window.bottom));
  return list;
}

// Every mix of the conventions that are few enough to try, the fewest changes first.
std::vector<Format> candidates(const Task& task) {
  const Format& ours = task.format;
  std::vector<std::vector<Format>> by_changes{{ours}};
  const auto vary = [&](auto member, const auto& values) {
    by_changes.emplace_back();
    for (std::size_t count = by_changes.size() - 1; count > 0; --count) {
      for (Format format : by_changes[count - 1]) {
        for (const auto& value : values) {
          format.*member = value;
          by_changes[count].push_back(format);
        }
      }
    }
  };
  const auto others = [](auto values, const auto& own) {
    values.erase(std::remove(values.begin(), values.end(), own), values.end());
    return values;
  };
  const bool has_numbers = ours.layout == Layout::grid && numbered(ours);
  vary(&Format::coords,
       others(std::vector{Coords::row_col, Coords::col_row, Coords::x_y}, ours.coords));
  vary(&Format::base, std::array{1 - ours.base});
  if (task.rules.accept == Accept::any && has_numbers && task.rules.label_limit) {
    vary(&Format::first_label, others(std::vector<Label>{0, 1, 2}, ours.first_label));
  }
  if (task.rules.accept == Accept::exact) {
    std::vector<Order> orders{Format{}.order};
    for (Order order = orders[0]; std::next_permutation(order.begin(), order.end());) {
      orders.push_back(order);
    }
    if (has_numbers || lists_tiles(ours)) vary(&Format::order, others(orders, ours.order));
    if (has_numbers) {
      vary(&Format::labels, others(std::vector{Labels::recursion, Labels::reading}, ours.labels));
    }
    const Window every_row{0, ours.window.left, all, ours.window.right};
    if (has_window(ours) && ours.window.height() != all) {
      vary(&Format::window, std::array{every_row});
    }
  }
  std::vector<Format> formats;
  for (const std::vector<Format>& group : by_changes) {
    formats.insert(formats.end(), group.begin(), group.end());
  }
  return formats;
}

// Reads the same input under another format. The first label and the hole's text are not tried
// one by one, but learnt from where the output differs.
class Trial {
 public:
  Trial(const Task& ours, const Format& format, std::string_view output)
      : ours_(ours), output_(output), theirs_{format, ours.rules, {}} {}

  std::optional<Convention> run() {
    for (Puzzle puzzle : ours_.puzzles) {
      const auto [first, second] = hole_numbers(ours_.format, puzzle);
      puzzle.hole = cell_named(theirs_.format, puzzle.side(), first, second);
      if (!puzzle.board().contains(puzzle.hole)) return std::nullopt;
      theirs_.puzzles.push_back(puzzle);
    }
    const bool exact = ours_.rules.accept == Accept::exact;
    if (!(exact ? has_our_values() : is_tiling()) || hole_is_a_label()) return std::nullopt;

    Convention convention{"", "", exact && first_different_line(theirs_, output_)};
    for (const Change& change : changes(ours_.format, theirs_.format)) {
      convention.options += cat(convention.options.empty() ? "" : " ", change.option);
      convention.meanings += cat("  ", change.option, ": ", change.meaning, '\n');
    }
    if (convention.options.empty()) return std::nullopt;
    return convention;
  }

 private:
  bool has_our_values() {
    Format& format = theirs_.format;
    while (const std::optional<WrongValue> wrong = first_wrong_value(theirs_, output_)) {
      if (!wrong->cell) return false;
      if (*wrong->cell == theirs_.puzzles[wrong->puzzle].hole) {
        if (!learn_hole(wrong->found)) return false;
        continue;
      }
      const std::optional<Label> found = parse_integer(wrong->found);
      if (!numbered(format) || format.first_label != ours_.format.first_label || !found ||
          *found < 0) {
        return false;
      }
      const Label first =
          *found - (parse_integer(wrong->expected).value_or(0) - format.first_label);
      if (first == format.first_label || first < 0 || first > max_first_label) return false;
      format.first_label = first;
    }
    return true;
  }

  bool is_tiling() {
    if (!all_provable(theirs_.format, theirs_.puzzles)) return false;
    const std::optional<Tiling> faulty = first_faulty_case(theirs_, output_);
    return !faulty || (learn_hole(faulty->text_at_hole) && is_tiling());
  }

  bool learn_hole(const std::string& text) {
    if (!hole_.empty() || text.empty() || text == theirs_.format.hole || text.size() > max_text ||
        printable(text) != text) {
      return false;
    }
    hole_ = text;
    theirs_.format.hole = hole_.c_str();
    return !hole_is_a_label();
  }

  // Then it is no marker: a tile has run over the hole. But 0 is the usual marker anyway.
  [[nodiscard]] bool hole_is_a_label() const {
    return hole_ != "0" && is_our_label(theirs_.format, theirs_.puzzles.front(), hole_);
  }

  const Task& ours_;
  std::string_view output_;
  Task theirs_;
  std::string hole_;
};

}  // namespace

std::optional<Convention> find_convention(const Task& task, std::string_view output) {
  if (task.format.layout == Layout::count) return std::nullopt;
  for (const Format& format : candidates(task)) {
    if (std::optional<Convention> convention = Trial(task, format, output).run()) return convention;
  }
  return std::nullopt;
}

}  // namespace tromino::judge
