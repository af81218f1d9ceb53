#include "submit/source.hpp"

#include <array>
#include <vector>

#include "submit/bundle.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "tromino/limits.hpp"

namespace tromino::submit {
namespace {

// A type of the library, and the header that holds it.
struct Part {
  std::string_view header;
  std::string_view type;
};

// In the order of their enums.
constexpr std::array<Part, 5> labellings{{{"recursion", "RecursionLabels"},
                                          {"reading", "ReadingLabels"},
                                          {"shape", "ShapeLabels"},
                                          {"color", "ColorLabels"},
                                          {"letters", "LetterLabels"}}};
constexpr std::array<Part, 5> layouts{{{"grid", "Grid"},
                                       {"elbows", "Elbows"},
                                       {"cells", "Cells"},
                                       {"outline", "Outline"},
                                       {"count", "Count"}}};
constexpr std::array<std::string_view, 4> coords{"row_col", "col_row", "x_y", "none"};
constexpr std::array<std::string_view, 3> cases{"one", "count", "eof"};
constexpr std::array<std::string_view, 4> corners{"top_left", "top_right", "bottom_left",
                                                  "bottom_right"};

template <class Table, class Enum>
auto pick(const Table& table, Enum value) {
  return table.at(static_cast<std::size_t>(value));
}

// Octal escapes cannot run on into the next character, and a hidden ? cannot start a trigraph.
std::string literal(const char* text) {
  if (text == nullptr) return "nullptr";
  std::string code = "\"";
  for (const char byte : std::string_view(text)) {
    const bool plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?';
    code += plain ? std::string(1, byte) : octal_escape(byte);
  }
  return code + '"';
}

std::vector<std::string> assignments(const Format& f) {
  const auto bound = [](Index end) { return end == all ? "all" : cat(end); };
  const auto flag = [](bool on) { return on ? "true" : "false"; };
  std::vector<std::string> lines{cat("size = Size::", f.size == Size::n ? 'n' : 'k'),
                                 cat("coords = Coords::", pick(coords, f.coords)),
                                 cat("base = ", f.base),
                                 cat("cases = Cases::", pick(cases, f.cases)),
                                 cat("layout = Layout::", pick(layouts, f.layout).header),
                                 cat("order = {{", corners[f.order[0]], ", ", corners[f.order[1]],
                                     ", ", corners[f.order[2]], ", ", corners[f.order[3]], "}}"),
                                 cat("header = ", literal(f.header)),
                                 cat("blank_line = ", flag(f.blank_line))};
  if (!has_window(f)) return lines;
  lines.push_back(cat("window = {", f.window.top, ", ", f.window.left, ", ", bound(f.window.bottom),
                      ", ", bound(f.window.right), '}'));
  if (f.layout != Layout::grid) return lines;
  lines.insert(lines.end(),
               {cat("labels = Labels::", pick(labellings, f.labels).header),
                cat("first_label = ", f.first_label), cat("symbols = ", literal(f.symbols)),
                cat("hole = ", literal(f.hole)), cat("width = ", f.width),
                cat("auto_width = ", flag(f.auto_width)), cat("separator = ", literal(f.separator)),
                cat("trailing_separator = ", flag(f.trailing_separator))});
  return lines;
}

std::string main_function(const Format& format, std::string_view writer) {
  std::string code = "int main() {\n\tusing namespace tromino;\n\tFormat format;\n";
  const std::vector<std::string> defaults = assignments(Format{});
  const std::vector<std::string> wanted = assignments(format);
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (wanted[i] != defaults[i]) code += cat("\tformat.", wanted[i], ";\n");
  }
  const int last_k = lists_tiles(format) ? max_whole_k : largest_k(format);
  return cat(code, "\tsolve_all<", writer, ">(format, ", last_k, ");\n}\n");
}

// It must still fit in 16 KiB when a browser's form or Windows has made its line ends CR LF.
bool fits(const std::string& code) {
  return code.size() < size_limit && replace_all(code, "\n", "\r\n").size() <= 16384;
}

std::string source_with(const Format& format, std::string_view title, Part painter, Detail detail) {
  const Part layout = pick(layouts, format.layout);
  std::vector<std::string> headers;
  std::string writer(layout.type);
  if (format.layout == Layout::grid) {
    const Part labelling = pick(labellings, format.labels);
    const Index length = (most_cell_bytes(format, {max_k, {}}) + 15) / 16 * 16;
    headers = {cat(painter.header, ".hpp"), cat("labels/", labelling.header, ".hpp"),
               "cell_writer.hpp"};
    writer += cat('<', painter.type, '<', labelling.type, ">, CellWriter<", length, ">>");
  }
  headers.push_back(cat("layouts/", layout.header, ".hpp"));
  const auto wrap = [&](Part wrapper) {
    headers.push_back(cat(wrapper.header, ".hpp"));
    writer = cat(wrapper.type, '<', writer, '>');
  };
  if (format.header != nullptr) wrap({"header", "WithHeader"});
  if (format.blank_line) wrap({"blank_line", "WithBlankLine"});
  headers.emplace_back("submission.hpp");
  return cat("// Covers a 2^k x 2^k board that lacks one cell with L-shaped trominoes.\n// ", title,
             '\n', bundle(headers, detail), '\n', main_function(format, writer));
}

}  // namespace

std::string source(const Format& format, std::string_view title) {
  // Where not everything fits, the comments go first, and then the stamps.
  for (const Part painter : {Part{"stamper", "Stamper"}, Part{"brush", "Brush"}}) {
    for (const Detail detail : {Detail::commented, Detail::bare}) {
      std::string code = source_with(format, title, painter, detail);
      if (fits(code)) return code;
    }
  }
  throw UsageError(cat("with these options the submission would pass ", size_limit,
                       " bytes, a judge's limit; shorten --header, --hole or --separator"));
}

}  // namespace tromino::submit
