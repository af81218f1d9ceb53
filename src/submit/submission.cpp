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

// The statements that turn one cell into text.
void add_cell_values(const Format& format, Values& values) {
  const bool is_grid = format.layout == Layout::grid;
  const bool holed = format.hole_at != no_hole;
  const std::string hole = holed ? format.hole : "?";
  std::vector<std::string> names{literal(hole)};
  std::string bytes = hole;
  for (Label label = 1; label <= symbol_count(format.labels); ++label) {
    names.push_back(literal(spell(format, label)));
    bytes += spell(format, label);
  }
  const bool has_byte_names = hole.size() == 1 && bytes.size() == names.size();
  const bool hole_is_zero = !holed || (hole == "0" && format.first_label == 1);
  const std::string put_number =
      cat("put_number(start, ", plus("cells[col]", format.first_label - 1), ')');
  values["names"] = numbered(format) || has_byte_names ? "" : join(names, ", ");
  values["put_label"] =
      !numbered(format)
          ? (has_byte_names ? cat("*--start = ", literal(holed ? bytes : bytes.substr(hole.size())),
                                  holed ? "[cells[col]];" : "[cells[col] - 1];")
                            : "start = put_text(start, names[cells[col]]);")
      : hole_is_zero ? cat("start = ", put_number, ';')
                     : cat("start = cells[col] == 0 ? put_text(start, ", literal(hole),
                           ") : ", put_number, ';');
  const std::string_view separator = format.separator;
  const std::string put_gap = separator == " "
                                  ? "*--start = ' ';"
                                  : cat("start = put_text(start, ", literal(separator), ");");
  values["put_separator"] =
      separator.empty() ? ""
                        : cat(format.trailing_separator ? "" : "if (col < count - 1) ", put_gap);
  values["puts_text"] =
      flag(is_grid && contains(values["put_label"] + values["put_separator"], "put_text"));

  const bool is_padded = is_grid && (format.auto_width || format.width != 0);
  const bool is_ascii = character_count(bytes) == size_of(bytes);
  // Where a cell prints as one byte and nothing else, the board can hold the text itself.
  const bool holds_text = is_grid && !numbered(format) && has_byte_names && !is_padded &&
                          separator.empty() && format.window.height() > 16;
  values["holds_text"] = flag(holds_text);
  values["letters_in_turn"] = literal(bytes.substr(hole.size()));
  values["blank"] = holds_text
                        ? (is_letter(hole[0]) || contains("*#.0", hole) ? cat('\'', hole, '\'')
                                                                        : literal(hole) + "[0]")
                    : format.layout == Layout::outline ? "-1"
                                                       : "0";
  values["padded"] = flag(is_padded);
  values["auto_width"] = flag(is_grid && format.auto_width);
  values["left_aligned"] = flag(is_padded && !format.auto_width && format.width < 0);
  values["width"] = format.auto_width ? "widest" : cat(std::abs(format.width));
  values["width_parameter"] = format.auto_width ? ", Index widest" : "";
  values["counts_characters"] = flag(is_padded && !is_ascii);
  values["cell_length"] = is_ascii ? "cell_end - start" : "characters(start, cell_end)";
  const Index cell_bytes = is_grid ? most_cell_bytes(format, {max_k, {}}) : 3;
  values["cell_bytes"] = cat(cell_bytes);
  values["hole_width"] = cat(holed ? character_count(hole) : 0);
  values["label_width"] = numbered(format) ? "digits" : "1";
  values["last_label"] = plus("tiles", format.first_label - 1);
  values["many_numbers"] =
      flag(lists_tiles(format) || (is_grid && numbered(format) && format.window.bottom == all));
  values["own_digits"] = flag(is_padded && numbered(format) && hole_is_zero && !format.auto_width &&
                              values["many_numbers"].empty());
}

// Which part of the board is painted, how, and which part is printed.
void add_window_values(const Problem& problem, Values& values) {
  const Format& format = problem.format;
  const Window window = has_window(format) ? format.window : Window{0, 0, all, all};
  const std::string rows = values["rows"];
  const std::string cols = values["cols"];
  const bool is_outline = format.layout == Layout::outline;
  const Labels labels = format.layout == Layout::grid ? format.labels : Labels::recursion;
  const bool is_whole = window.bottom == all && window.right == all;
  const bool renumbers = labels == Labels::reading && (is_whole || problem.has_other_boards());
  const bool counts_labels = labels == Labels::reading && !renumbers;
  const bool is_cropped = window.right != all && !renumbers;
  const bool is_banded = has_window(format) && (window.height() > 16 || is_outline || renumbers);
  // An outline's walls depend on the cells around its window.
  const Index margin = is_outline ? 1 : 0;
  const std::string count = window.right == all ? cols : "count";
  const std::string width = is_cropped ? plus("count", 2 + 2 * margin) : plus(cols, 2 * margin);
  const std::string last = window.bottom == all ? rows : "last";
  const std::string row_width = width == cols ? cols : "width";
  const std::string board_rows = is_banded || !has_window(format)
                                     ? "0, 0"
                                     : cat(number(window.top), ", ", number(window.bottom));
  std::vector<std::string> empty;
  if (window.top > 0) empty.push_back(cat(rows, " <= ", number(window.top)));
  if (window.left > 0) empty.emplace_back("count <= 0");
  const bool holds_text = !values["holds_text"].empty();
  const std::string symbol = labels == Labels::letters ? "(row & 3) * 4 + (col & 3)"
                             : labels == Labels::color ? "(row % 2 == 0 ? (row + col) / 2 % 2 : 2)"
                             : labels == Labels::shape ? "missing"
                                                       : "";
  const std::string label = counts_labels    ? "reading_label(n, row, col)"
                            : symbol.empty() ? ""
                            : holds_text     ? cat(values["letters_in_turn"], '[', symbol, ']')
                                             : "1 + " + symbol;
  values.insert({{"banded", flag(is_banded)},
                 {"cropped", flag(is_cropped)},
                 {"renumbered", flag(renumbers)},
                 {"counted_labels", flag(counts_labels)},
                 {"letters", flag(labels == Labels::letters)},
                 {"color", flag(labels == Labels::color)},
                 {"label", label},
                 {"number_parameter", label.empty() ? " number" : ""},
                 {"first_row", number(window.top)},
                 {"first_row_is_late", flag(window.top > 0)},
                 {"paint_top", number(renumbers ? 0 : window.top)},
                 {"bottom", window.bottom == all ? "" : number(window.bottom)},
                 {"last", last},
                 {"left", number(window.left)},
                 {"right", window.right == all ? "" : number(window.right)},
                 {"count_of_columns", count},
                 {"paint_left", number(window.left - margin)},
                 {"paint_right", number(std::min(window.right, max_side) + margin)},
                 {"column", plus("col", is_cropped ? 1 + margin - window.left : margin)},
                 {"painted_width", width},
                 {"painted_rows",
                  cat((is_banded ? 16 : std::min<Index>(window.height(), 16)) + 2 + 2 * margin)},
                 {"cell", holds_text                                   ? "char"
                          : is_whole && format.size != Size::rows_cols ? "int"
                                                                       : "Index"},
                 {"laid", label.empty() ? "number" : "label"},
                 {"may_be_empty", flag(!empty.empty())},
                 {"window_is_empty", join(empty, " || ")},
                 {"has_spare_columns", flag(width != cols)},
                 {"row_width", row_width},
                 {"above", plus("", -margin)},
                 {"below", plus("", margin)},
                 {"board_fields", cat(board_rows, ", ", row_width)},
                 {"board_side", counts_labels ? ", n" : ""},
                 {"print_row",
                  cat("print_row(board.at(r, ", number(window.left), "), ", count, ", line + ",
                      count, " * ", values["cell_bytes"], format.auto_width ? ", widest)" : ")")}});
}

// Memory is taken for whole rows, and no more than 2^32 cells are printed.
Index largest_side(const Problem& problem) {
  const Format& format = problem.format;
  const Window window = has_window(format) ? format.window : Window{0, 0, all, all};
  if (!shows_tiles(format)) return max_side;
  const bool is_reading = format.layout == Layout::grid && format.labels == Labels::reading;
  const bool is_whole = window.bottom == all && window.right == all;
  if ((is_whole && format.size != Size::rows_cols) || (is_reading && problem.has_other_boards()))
    return 1 << 16;
  return window.width() <= 1 << 24 ? max_side : 1 << 24;
}

}  // namespace

std::string submission(const Problem& problem, Index most_side) {
  const Format& format = problem.format;
  Values values = values_of(problem);
  add_cell_values(format, values);
  add_window_values(problem, values);
  const std::string rows = values["rows"];
  const std::string cols = values["cols"];
  const bool is_one = format.cases == Cases::one;
  const bool reads_hole = format.coords != Coords::none;
  const bool is_long = format.size == Size::k && !shows_tiles(format);
  const Index side = std::min(most_side, largest_side(problem));
  const int largest_exponent =
      is_long && most_side == all ? largest_k(format) : exponent_of(side + 1) - 1;

  const std::string tiles =
      problem.has_other_boards() ? "whole.tiles()" : "n / 3 * n + n % 3 * n / 3";
  const std::string print_tiles = is_long ? "print_tiles(k)" : cat("print_number(", tiles, ')');
  const auto print_line = [&](const char* text, std::string_view indent) {
    const std::string line = cat(text != nullptr ? text : "", '\n');
    std::vector<std::string> statements;
    for (const std::string_view piece : pieces_of(line)) {
      statements.push_back(piece == "{case}" ? cat("print_number(", is_one ? "1" : "number", ");")
                           : piece == "{tiles}" ? print_tiles + ';'
                                                : cat("std::fputs(", literal(piece), ", stdout);"));
    }
    return join(statements, indent);
  };
  const std::string header = print_line(format.header, "\n  ");
  const std::string impossible =
      values["impossible"].empty()
          ? ""
          : print_line(cat(format.impossible, format.blank_line ? "\n" : "").c_str(), "\n    ");
  const std::string printed = cat(header, impossible, shows_tiles(format) ? "" : print_tiles);
  const bool counts_cases = contains(printed, "print_number(number)");
  const bool labels_are_numbers =
      lists_tiles(format) || (!values["numbered"].empty() && values["own_digits"].empty());

  const auto coordinate = [&](const std::string& name) {
    return cat(name, ", ", format.base, ", ", plus(name == "row" ? rows : cols, format.base - 1));
  };
  const Cell hole = fixed_hole(format);
  const bool may_miss_hole = !reads_hole && (hole.row > 0 || hole.col > 0);
  std::string order;
  for (const Corner corner : format.order) order += cat(static_cast<int>(corner));
  const Description description = describe(problem, literal);
  values.insert(
      {{"opening", comment("Chessboard covering by divide and conquer", problem,
                           cat(description.input, ' ', description.output))},
       {"variables", cat(format.size == Size::k           ? "k"
                         : format.size == Size::rows_cols ? "rows, cols"
                                                          : "n",
                         reads_hole ? ", row, col" : "")},
       {"largest", format.size == Size::k ? cat(largest_exponent) : number(side)},
       {"first_coordinate", coordinate(values["first_name"])},
       {"second_coordinate", coordinate(values["second_name"])},
       {"hole_is_off",
        may_miss_hole ? cat(rows, " <= ", number(hole.row), " || ", cols, " <= ", number(hole.col))
                      : ""},
       {"needs_side", flag(reads_hole || may_miss_hole || problem.has_other_boards())},
       {"stop", is_one ? "0" : "false"},
       {"go_on", is_one ? "0" : "true"},
       {"fail", is_one ? "1" : "false"},
       {"case_parameter", counts_cases ? "Index number" : ""},
       {"case_argument", counts_cases ? "number" : ""},
       {"header", flag(format.header != nullptr)},
       {"print_header", header},
       {"print_impossible", impossible},
       {"blank_line", flag(format.blank_line)},
       {"tiles", tiles},
       {"print_tiles", print_tiles},
       {"long_count", flag(is_long)},
       {"prints_numbers", flag(contains(printed, "print_number("))},
       {"puts_numbers", flag(labels_are_numbers || contains(printed, "print_number("))},
       {"value_type", contains(printed, "print_number(") || side > 1 << 16 ? "Index" : "unsigned"},
       {"quadrant", format.order == default_order ? "turn" : cat('"', order, "\"[turn] - '0'")},
       {"cover", problem.has_other_boards()
                     ? "cover_part(board, whole, 1)"
                     : cat("cover(board, 0, 0, ", values["dr"], ", ", values["dc"], ", n, 1)")}});
  return expand("@paste submission.in", values);
}

}  // namespace tromino::submit
