#include "submit/programs.hpp"

#include <algorithm>
#include <cstdlib>

#include "check/marks.hpp"
#include "check/verify.hpp"
#include "format/words.hpp"
#include "io/input.hpp"
#include "io/text.hpp"
#include "submit/template.hpp"
#include "tromino/validate.hpp"

namespace tromino::submit {
namespace {

// The number of cells of such a board fits an int.
constexpr Index int_side = 1 << 15;

// It is safe in a comment too: it has no trigraph, and no line can end in it.
std::string literal(std::string_view text) {
  std::string code = "\"";
  for (const char byte : text) {
    const bool is_plain = byte >= ' ' && byte <= '~' && !std::string_view("\"\\?").contains(byte);
    code += is_plain ? cat(byte) : byte == '\n' ? "\\n" : byte == '\t' ? "\\t" : octal_escape(byte);
  }
  return code + '"';
}

std::string plus(std::string_view code, Index value) {
  return value == 0 ? cat(code) : cat(code, value < 0 ? " - " : " + ", std::abs(value));
}

std::string opening(const Problem& problem, std::string_view kind, const std::string& rules) {
  const std::string text = cat(kind, ' ', describe(problem, literal).input, ' ', rules,
                               " Made by tromino " TROMINO_VERSION ".");
  return "// " + join(wrapped(text, 97), "\n// ");
}

// Whether only k is read, and only tiles are counted, so that a program needs no board.
bool is_long_count(const Format& format) {
  return !shows_tiles(format) && format.size == Size::k && format.coords == Coords::none &&
         format.hole_at == any_hole;
}

// What all three programs need. They take k from `min_k` to `most_k`, or sides up to `most_side`.
Values values_of(const Problem& problem, int min_k, int most_k, Index most_side) {
  const Format& format = problem.format;
  const std::string rows = format.size == Size::rows_cols ? "rows" : "n";
  const std::string cols = format.size == Size::rows_cols ? "cols" : "n";
  const std::string sides = rows == cols ? "n" : "rows, cols";
  const std::string size = format.size == Size::k ? "k" : sides;
  const std::string hole = format.coords == Coords::row_col ? "row, col" : "col, row";
  const bool reads_hole = format.coords != Coords::none;
  const std::string both = format.hole_first ? cat(hole, ", ", size) : cat(size, ", ", hole);
  const std::string reads =
      cat("read_number(", replace_all(reads_hole ? both : size, ", ", ") && read_number("), ')');
  // In a list of cases, the first number alone may be missing.
  const std::size_t first = format.cases == Cases::one ? 0 : reads.find(')') + 1;
  const std::string row = format.coords == Coords::x_y ? plus(rows + " - row", format.base - 1)
                                                       : plus("row", -format.base);
  return {{"size", name_of(format.size)},
          {"cases", name_of(format.cases)},
          {"layout", name_of(format.layout)},
          {"labels", format.layout == Layout::grid ? name_of(format.labels) : ""},
          {"list", flag(lists_tiles(format))},
          {"numbered", flag(format.layout == Layout::grid && numbered(format))},
          {"long_count", flag(is_long_count(format))},
          {"other_boards", flag(problem.has_other_boards())},
          {"impossible", flag(format.impossible != nullptr && problem.has_other_boards())},
          {"holed", flag(format.hole_at != no_hole)},
          {"shift", plus("", format.first_label - 1)},
          {"rows", rows},
          {"cols", cols},
          {"zeroed_sides", rows == cols ? "n = 0" : "rows = 0, cols = 0"},
          {"tiles", cat(rows, " * ", cols, " / 3")},
          {"reads_hole", flag(reads_hole)},
          {"read_first", reads.substr(0, first)},
          {"read_rest", cat(trim(reads.substr(first), " &"))},
          {"numbers_cases", flag(format.cases != Cases::one)},
          {"min_k", cat(min_k)},
          {"max_k", cat(most_k)},
          {"min_side", cat(Index{1} << std::min(min_k, 62))},
          {"max_side", cat(most_side)},
          {"dr", reads_hole ? row : cat(fixed_hole(format).row)},
          {"dc", reads_hole ? plus("col", -format.base) : cat(fixed_hole(format).col)}};
}

// The rows that a submission keeps, and the part of them that it prints.
void add_window(const Format& format, Values& values) {
  const Window window = window_of(format);
  const auto clipped = [](const std::string& side, Index end) {
    return end < int_side ? cat("std::min(", side, ", ", end, ')') : side;
  };
  // The walls below an outline's last row depend on the next one.
  const Index margin = format.layout == Layout::outline ? 1 : 0;
  values.insert({{"holds_board", flag(has_window(format))},
                 {"top", cat(std::min(window.top, int_side))},
                 {"left", cat(std::min(window.left, int_side))},
                 {"bottom", clipped(values["rows"], window.bottom)},
                 {"right", clipped(values["cols"], window.right)},
                 {"cropped", flag(std::min(window.bottom, window.right) < int_side)},
                 {"may_show_nothing", flag(window.top > 0 || window.left > 0)},
                 {"height", window.bottom < int_side ? cat(window.bottom + margin) : ""},
                 {"kept_rows", window.bottom < int_side ? "height" : values["rows"]}});
}

// How a submission prints a grid's cells. Texts are padded here, as printf would count their bytes.
void add_cells(const Format& format, bool is_fast, Values& values) {
  const bool has_hole = format.hole_at != no_hole;
  const Index hole_width = has_hole ? character_count(format.hole) : 0;
  const auto printed = [is_fast](std::string_view text) {
    return text.empty() ? "" : literal(is_fast ? cat(text) : replace_all(text, "%", "%%"));
  };
  const bool has_symbols = format.layout == Layout::grid && !numbered(format);
  std::vector<std::string> symbols;
  for (Label label = 1; has_symbols && label <= symbol_count(format.labels); ++label) {
    symbols.push_back(
        literal(padded(spell(format, label), format.auto_width ? hole_width : format.width)));
  }
  const bool spells_hole =
      has_hole && (has_symbols || format.first_label != 1 || cat(format.hole) != "0");
  const std::string fixed = cat("\"%", format.width == 0 ? "" : cat(format.width), "d\"");
  values.insert(
      {{"symbols", join(symbols, ", ")},
       {"conversion", format.auto_width ? "\"%*d\", width" : fixed},
       {"width", format.auto_width ? "width" : cat(format.width)},
       {"auto_width", flag(format.auto_width && (spells_hole || !has_symbols))},
       {"spells_hole", flag(spells_hole)},
       {"hole", printed(padded(format.hole, format.auto_width ? 0 : format.width))},
       {"hole_width", cat(hole_width)},
       {"separator", printed(format.separator)},
       {"line_end", printed(cat(format.trailing_separator ? format.separator : "", '\n'))}});
}

// The arguments with which printf prints a line that may hold {case} and {tiles}.
std::string printf_arguments(const Format& format, std::string_view line, const Values& values) {
  const bool is_long = is_long_count(format);
  std::string code = literal(replace_all(line, "%", "%%") + '\n');
  code = replace_all(code, "{case}", format.cases == Cases::one ? "1" : "%d");
  code = replace_all(code, "{tiles}", is_long ? "%s" : "%d");
  for (; !line.empty(); line.remove_prefix(1)) {
    if (line.starts_with("{case}") && format.cases != Cases::one) code += ", case_number";
    if (!line.starts_with("{tiles}")) continue;
    code += is_long ? ", count_tiles(k).c_str()" : ", " + values.at("tiles");
  }
  return code;
}

// A condition for a checker: that the output lacks some line of this text. It may be null.
std::string is_missing(const Format& format, const char* text, const Values& values) {
  const std::string cleaned(check::Cleaner().clean(text != nullptr ? text : "", true));
  const std::string number = format.cases == Cases::one ? "1" : "\" + to_string(case_number) + \"";
  std::vector<std::string> tests;
  for (const std::string_view line : split(cleaned, '\n')) {
    const std::string code =
        replace_all(replace_all(literal(trim(line)), "{case}", number), "{tiles}",
                    "\" + to_string(" + values.at("tiles") + ") + \"");
    if (!trim(line).empty()) tests.push_back(cat("!next_line_is(", code, ')'));
  }
  return join(tests, " || ");
}

}  // namespace

Index largest_submission_side(const Problem& problem) {
  return is_long_count(problem.format) ? all : int_side;
}

std::string submission(const Problem& problem, std::optional<Index> most_side, Printing printing) {
  const Format& format = problem.format;
  const bool is_fast = printing == Printing::buffer && shows_tiles(format);
  const Index side = std::min(most_side.value_or(all), largest_submission_side(problem));
  Values values =
      values_of(problem, 0, side == all ? largest_k(format) : exponent_of(side + 1) - 1, side);
  add_window(format, values);
  add_cells(format, is_fast, values);
  const std::string header = format.header != nullptr ? format.header : "";
  const std::string impossible = values["impossible"].empty() ? "" : format.impossible;
  std::vector<std::string> order;
  for (const Corner corner : format.order) order.push_back(cat(static_cast<int>(corner)));
  values.insert(
      {{"opening", opening(problem, "Chessboard covering: cover a board with Ls of three cells.",
                           describe(problem, literal).output)},
       {"order", join(order, ", ")},
       {"plus_base", plus("", format.base)},
       {"fast", flag(is_fast)},
       {"print", is_fast ? "put_text" : "std::printf"},
       {"refusal_status", most_side ? "0" : "1"},
       {"solved", format.cases == Cases::one ? "0" : "true"},
       {"header", format.header != nullptr ? printf_arguments(format, header, values) : ""},
       {"impossible_line",
        printf_arguments(format, cat(impossible, format.blank_line ? "\n" : ""), values)},
       {"count_line", printf_arguments(format, "{tiles}", values)},
       {"blank_line", flag(format.blank_line)}});
  if (!cat(header, ' ', impossible).contains("{case}")) values["numbers_cases"] = "";
  return expand("@paste submission.in", values);
}

std::string checker(const Problem& problem, const Protocol& protocol, std::size_t output_limit) {
  using Message = Protocol::Message;
  const Format& format = problem.format;
  Values values = values_of(problem, 0, check::max_checked_k, check::most_checked_cells);
  std::vector<std::string> symbols;
  for (const std::string_view symbol : alphabet(format)) symbols.push_back(literal(symbol));
  const bool is_grid = format.layout == Layout::grid;
  const Label hole_number = parse_integer(format.hole).value_or(0) - format.first_label;
  const std::string header = is_missing(format, format.header, values);
  const std::string impossible =
      values["impossible"].empty() ? "" : is_missing(format, format.impossible, values);
  const std::vector<std::string_view> arguments = split(protocol.usage, ' ');
  const Index output = std::ranges::find(arguments, "OUTPUT") - arguments.begin();
  values.insert(
      {{"opening",
        opening(problem, "A checker for chessboard covering.", describe(problem, literal).output)},
       {"output_limit", cat(output_limit)},
       {"touching", flag(is_grid && *format.separator == 0 &&
                         (format.auto_width || std::abs(format.width) <= 1))},
       {"gap", is_grid && !trim(format.separator).empty() ? literal(trim(format.separator)) : ""},
       {"symbols", join(symbols, ", ")},
       {"hole", literal(format.hole)},
       {"hole_may_be_label",
        check::is_our_label(format, {max_k, {}}, format.hole) ? cat(hole_number) : ""},
       {"any_hole", flag(problem.takes_any_hole())},
       {"first_label", cat(format.first_label)},
       {"label_limit", problem.label_limit ? cat(*problem.label_limit) : ""},
       {"words", format.layout == Layout::elbows ? "3" : "6"},
       {"minus_base", plus("", -format.base)},
       {"header_is_missing", header},
       {"impossible_is_missing", impossible},
       {"expects_lines", header + impossible},
       {"usage", cat(protocol.usage)},
       {"least_arguments", cat(std::min(output + 1, size_of(arguments)))},
       {"output_file", output == size_of(arguments)
                           ? "stdin"
                           : cat("std::fopen(words[", output, "].c_str(), \"rb\")")},
       {"accepted", cat(protocol.accepted)},
       {"rejected", cat(protocol.rejected)},
       {"failed", cat(protocol.failed)},
       {"testlib", flag(protocol.message == Message::testlib ||
                        protocol.message == Message::testlib_and_output)},
       {"tells_stdout", flag(protocol.message == Message::testlib_and_output)},
       {"kattis", flag(protocol.message == Message::feedback_folder)}});
  return expand("@paste checker.in", values);
}

std::string validator(const Problem& problem, int valid, int invalid) {
  Values values = values_of(problem, problem.min_k, problem.max_k, problem.largest_side());
  // What stands after each number of a puzzle is what we write there.
  std::string spacing = input_text(problem.format, {Puzzle{}});
  spacing.erase(0, problem.format.cases == Cases::count ? spacing.find('\n') + 1 : 0);
  std::erase_if(spacing, is_digit);
  values.insert({{"opening", opening(problem, "An input validator for chessboard covering.",
                                     describe(problem, literal).limits)},
                 {"valid", cat(valid)},
                 {"invalid", cat(invalid)},
                 {"max_cases", cat(problem.max_cases)},
                 {"spacing", literal(spacing)}});
  return expand("@paste validator.in", values);
}

}  // namespace tromino::submit
