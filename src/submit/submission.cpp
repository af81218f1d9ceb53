#include <algorithm>
#include <cstdlib>

#include "format/words.hpp"
#include "io/input.hpp"
#include "io/text.hpp"
#include "submit/programs.hpp"
#include "submit/template.hpp"
#include "tromino/validate.hpp"

namespace tromino::submit {
namespace {

// Chooses the parts that a format needs, and gives them their values.
class Submission {
 public:
  Submission(const Problem& problem, Index most_side)
      : problem_(problem),
        format_(problem.format),
        window_(has_window(format_) ? format_.window : Window{0, 0, all, all}),
        is_grid_(format_.layout == Layout::grid),
        is_whole_(window_.bottom == all && window_.right == all),
        labels_(is_grid_ ? format_.labels : Labels::recursion),
        values_(values_of(problem)) {
    add_input(most_side);
    add_cells();
    add_board();
    add_lines();
  }

  [[nodiscard]] std::string code() const { return expand("@paste submission.in", values_); }

 private:
  // Memory is taken for whole rows, and no more than 2^32 cells are printed.
  [[nodiscard]] Index largest_side() const {
    const bool renumbers_rectangle = labels_ == Labels::reading && problem_.has_other_boards();
    if (!shows_tiles(format_)) return max_side;
    if ((is_whole_ && format_.size != Size::rows_cols) || renumbers_rectangle) return 1 << 16;
    return window_.width() <= 1 << 24 ? max_side : 1 << 24;
  }

  void add_input(Index most_side) {
    const Index side = std::min(most_side, largest_side());
    const bool is_long = format_.size == Size::k && !shows_tiles(format_);
    const Cell hole = fixed_hole(format_);
    std::string order;
    for (const Corner corner : format_.order) order += cat(static_cast<int>(corner));
    const Description description = describe(problem_, literal);
    values_.insert(
        {{"opening", comment("Chessboard covering by divide and conquer", problem_,
                             cat(description.input, ' ', description.output))},
         {"largest_side", number(side)},
         {"largest_k",
          cat(is_long && most_side == all ? largest_k(format_) : exponent_of(side + 1) - 1)},
         {"small", flag(side <= 1 << 16)},
         {"long_count", flag(is_long)},
         {"last_row", plus(values_["rows"], format_.base - 1)},
         {"last_col", plus(values_["cols"], format_.base - 1)},
         {"may_miss_hole", flag(format_.coords == Coords::none && (hole.row > 0 || hole.col > 0))},
         {"order", format_.order == default_order ? "" : literal(order)}});
  }

  // How one cell is turned into text.
  void add_cells() {
    const std::string hole = format_.hole_at == no_hole ? "-" : format_.hole;
    std::vector<std::string> names{literal(hole)};
    std::string symbols;
    for (Label label = 1; label <= symbol_count(labels_); ++label) {
      names.push_back(literal(spell(format_, label)));
      symbols += spell(format_, label);
    }
    const std::string_view separator = is_grid_ ? format_.separator : "";
    const bool has_byte_names =
        hole.size() == 1 && size_of(symbols) == symbol_count(labels_) && !symbols.empty();
    const bool all_are_numbers =
        format_.hole_at == no_hole || (hole == "0" && format_.first_label == 1);
    const bool is_padded = is_grid_ && (format_.auto_width || format_.width != 0);
    const bool many_numbers = shows_tiles(format_) && window_.bottom == all;
    // Where a cell prints as one byte and nothing else, the board can hold the text itself.
    const bool holds_text =
        has_byte_names && !is_padded && separator.empty() && window_.height() > 16;
    values_.insert(
        {{"hole", literal(hole)},
         {"all_are_numbers", flag(all_are_numbers)},
         {"hole_byte", hole == "'" ? "\\'" : std::string(trim(literal(hole), "\""))},
         {"hole_width", cat(character_count(hole))},
         {"names", symbols.empty() || has_byte_names ? "" : join(names, ", ")},
         {"byte_names", has_byte_names ? literal(hole + symbols) : ""},
         {"symbols", literal(symbols)},
         {"holds_text", flag(holds_text)},
         {"shift", plus("", format_.first_label - 1)},
         {"space", flag(separator == " ")},
         {"separator", separator.empty() || separator == " " ? "" : literal(separator)},
         {"trailing", flag(format_.trailing_separator)},
         {"padded", flag(is_padded)},
         {"auto_width", flag(is_grid_ && format_.auto_width)},
         {"left_aligned", flag(is_padded && format_.width < 0)},
         {"width", cat(std::abs(format_.width))},
         {"utf8", flag(is_padded && character_count(hole + symbols) != size_of(hole + symbols))},
         {"cell_bytes", cat(is_grid_ ? most_cell_bytes(format_, {max_k, {}}) : 3)},
         {"many_numbers", flag(many_numbers)},
         {"own_digits", flag(is_padded && symbols.empty() && all_are_numbers &&
                             format_.first_label == 1 && !format_.auto_width && !many_numbers)}});
    // The types are as narrow as they can be, since that is faster.
    values_["cell"] = holds_text ? "char" : values_["small"].empty() ? "Index" : "int";
  }

  // Which part of the board is painted, and which part is printed.
  void add_board() {
    // An outline's walls depend on the cells around its window.
    const Index margin = format_.layout == Layout::outline ? 1 : 0;
    const bool renumbers = labels_ == Labels::reading && (is_whole_ || problem_.has_other_boards());
    const bool is_cropped = window_.right != all && !renumbers;
    const bool is_banded =
        has_window(format_) && (window_.height() > 16 || margin > 0 || renumbers);
    for (const auto& [labels, name] : spellings(Labels{})) {
      values_[std::string(name)] = flag(labels == labels_);
    }
    values_.insert({{"banded", flag(is_banded)},
                    {"cropped", flag(is_cropped)},
                    {"renumbered", flag(renumbers)},
                    {"top", number(window_.top)},
                    {"left", number(window_.left)},
                    {"bottom", window_.bottom == all ? "" : number(window_.bottom)},
                    {"right", window_.right == all ? "" : number(window_.right)},
                    {"skips_rows", flag(window_.top > 0)},
                    {"skips_cols", flag(window_.left > 0)},
                    {"last", window_.bottom == all ? values_["rows"] : "last"},
                    {"shown", window_.right == all ? values_["cols"] : "count"},
                    {"paint_left", number(window_.left - margin)},
                    {"paint_right", number(std::min(window_.right, max_side) + margin)},
                    {"column", plus("col", is_cropped ? 1 + margin - window_.left : margin)},
                    {"painted_width", is_cropped ? plus("count", 2 + 2 * margin)
                                                 : plus(values_["cols"], 2 * margin)},
                    {"painted_rows", cat((is_banded ? 16 : std::min<Index>(window_.height(), 16)) +
                                         2 + 2 * margin)}});
  }

  // The lines that come before a board, or in its place.
  void add_lines() {
    const std::string tiles =
        problem_.has_other_boards() ? "whole.tiles()" : "n / 3 * n + n % 3 * n / 3";
    const std::string print_tiles =
        values_["long_count"].empty() ? cat("print_number(", tiles, ");") : "print_tiles(k);";
    const std::string print_case =
        format_.cases == Cases::one ? "print_number(1);" : "print_number(number);";
    const auto statements = [&](const std::string& line, std::string_view indent) {
      return join(code_for(line, print_case, print_tiles, "std::fputs(", ", stdout);"), indent);
    };
    const std::string header =
        format_.header == nullptr ? "" : statements(cat(format_.header, '\n'), "\n  ");
    const std::string impossible =
        values_["impossible"].empty() ? "" : statements(cat(format_.impossible, '\n'), "\n    ");
    const std::string printed = cat(header, impossible, shows_tiles(format_) ? "" : print_tiles);
    values_.insert({{"header", header},
                    {"print_impossible", impossible},
                    {"blank_line", flag(format_.blank_line)},
                    {"tiles", tiles},
                    {"print_tiles", print_tiles},
                    {"counts_cases", flag(contains(printed, "print_number(number);"))},
                    {"prints_numbers", flag(contains(printed, "print_number("))}});
  }

  const Problem& problem_;
  const Format& format_;
  Window window_;
  bool is_grid_;
  bool is_whole_;
  Labels labels_;
  Values values_;
};

}  // namespace

std::string submission(const Problem& problem, Index most_side) {
  return Submission(problem, most_side).code();
}

}  // namespace tromino::submit
