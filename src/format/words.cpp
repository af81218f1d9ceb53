#include "format/words.hpp"

#include <cstdlib>

#include "io/input.hpp"
#include "io/text.hpp"
#include "tromino/labels.hpp"

namespace tromino {
namespace {

std::string task_text(const Problem& problem) {
  std::string task = cat(
      "Cover a board", problem.format.hole_at == no_hole ? "" : " that lacks one cell, the hole,",
      " with L-shaped tiles of three cells each. Tiles may be turned, and must not overlap.");
  if (problem.takes_any() || !shows_tiles(problem.format) || problem.has_other_boards()) {
    return task;
  }
  return task +
         " Use this method. Cut the board into four quadrants, and lay one tile at the centre, on "
         "the three quadrants that do not hold the hole. Each quadrant now lacks one cell, so "
         "cover it in the same way.";
}

std::string hole_text(const Problem& problem) {
  const Format& format = problem.format;
  if (format.coords != Coords::none) {
    return cat(", and then the hole's ",
               format.coords == Coords::row_col ? "row and column" : "column and row",
               ", counted from ", format.base, " at the ",
               format.coords == Coords::x_y ? "bottom" : "top", " left.");
  }
  if (format.hole_at == no_hole) return ". The board has no hole.";
  if (!shows_tiles(format) && !problem.has_other_boards()) return ". The board lacks one cell.";
  if (problem.takes_any_hole()) return ". Any one cell may be left as the hole.";
  return cat(". The hole is at ", place_of(fixed_hole(format)), ", counted from 1.");
}

std::string input_sentences(const Problem& problem) {
  const Format& format = problem.format;
  std::string_view opening = "The input is ";
  if (format.cases == Cases::count) opening = "The first line has the number of cases. A case is ";
  if (format.cases == Cases::eof) opening = "Cases follow until the input ends. A case is ";
  std::string_view size = "the board's side n, a power of two";
  if (format.size == Size::k) size = "k, for a board whose side is 2 to the power k";
  if (format.size == Size::side) size = "the side n of a square board";
  if (format.size == Size::rows_cols) size = "the board's numbers of rows and columns";
  return cat(opening, size, hole_text(problem));
}

std::string limits_text(const Problem& problem) {
  const Format& format = problem.format;
  return cat(
      format.size == Size::k
          ? cat("The number k is from ", problem.min_k, " to ", problem.max_k)
          : cat("A side is from ", Index{1} << problem.min_k, " to ", problem.largest_side()),
      format.cases == Cases::one ? ""
                                 : cat(", and there are at most ", problem.max_cases, " cases"),
      problem.has_other_boards() && format.impossible == nullptr ? ". Every board can be covered."
                                                                 : ".");
}

std::string window_text(const Window& window) {
  const auto range = [](Index begin, Index end, std::string_view noun) {
    return begin == 0 ? "the first " + counted(end, noun) : cat(noun, "s ", begin + 1, " to ", end);
  };
  std::vector<std::string> parts;
  if (window.bottom != all) parts.push_back(range(window.top, window.bottom, "row"));
  if (window.right != all) parts.push_back(range(window.left, window.right, "column"));
  return parts.empty() ? "the board" : join(parts, " and ") + " of the board";
}

std::string laying_order(const Problem& problem) {
  if (problem.has_other_boards()) return "as they are laid";
  std::vector<std::string_view> corners;
  for (const Corner corner : problem.format.order) corners.push_back(corner_text(corner));
  return cat("as they are laid: first the centre, and then the quadrants in the order ",
             join(corners, ", "));
}

constexpr std::string_view shapes_text =
    "the corner that its 2 by 2 box lacks: 1 for top left, 2 for top right, 3 for bottom left and "
    "4 for bottom right";

std::string labels_text(const Problem& problem, Quoter quoted) {
  const Format& format = problem.format;
  const Label first = format.first_label;
  if (numbered(format) && problem.takes_any()) {
    const Label limit = problem.label_limit.value_or(-1);
    const std::string start = "Each tile has a number of its own, from ";
    if (limit >= 0) {
      return cat(start, first, limit == 0 ? " up, with none left out." : cat(" to ", limit, '.'));
    }
    if (std::string_view(format.hole) == "0") return cat(start, first == 0 ? 0 : 1, " up.");
    return cat(start, "0 up",
               is_digit(*format.hole) ? cat(", other than ", quoted(format.hole), '.') : ".");
  }
  if (numbered(format)) {
    return cat("Tiles are numbered from ", first, ' ',
               format.labels == Labels::reading ? "as they first appear, row by row"
                                                : laying_order(problem),
               '.');
  }
  const std::string start =
      cat("A tile prints as a character of ", quoted(join(alphabet(format), "")));
  if (format.labels == Labels::shape) return cat(start, ", numbered by ", shapes_text, '.');
  if (problem.takes_any()) return start + ", and tiles that share an edge must differ.";
  return cat(
      start, ". If its 2 by 2 box starts at row r and column c, counted from 0, it is number ",
      format.labels == Labels::letters ? "1 + 4 (r mod 4) + (c mod 4)."
                                       : "3 for an odd r, and otherwise 1 + ((r + c) / 2 mod 2).");
}

std::string layout_text(const Problem& problem, Quoter quoted) {
  const Format& format = problem.format;
  const bool has_hole = format.hole_at != no_hole;
  if (format.layout == Layout::grid) {
    const std::string spacing = spacing_text(format, quoted);
    return cat("Print ", window_text(format.window), spacing.empty() ? "" : ", with cells ",
               spacing, ". ", has_hole ? cat("The hole is ", quoted(format.hole), ". ") : "",
               labels_text(problem, quoted));
  }
  if (format.layout == Layout::outline) {
    return cat("Draw ", window_text(format.window), " with ", quoted("+"),
               " at every corner of a cell, and with ", quoted("--"), " and ", quoted("|"),
               " as the walls around each tile. A cell is two spaces",
               has_hole ? cat(", and the hole is ", quoted("##"), '.') : ".");
  }
  if (!lists_tiles(format)) return "Print the number of tiles.";
  return cat(
      "Print one line per tile, with the row and column of ",
      format.layout == Layout::elbows ? "its bend" : "each of its three cells", ", counted from ",
      format.base, " at the top left",
      format.layout == Layout::elbows ? cat(", and then ", shapes_text) : "", '.',
      problem.takes_any() ? "" : cat(" List tiles ", laying_order(problem), '.'),
      problem.takes_any() || format.layout == Layout::elbows ? "" : " List cells row by row.");
}

std::string line_text(const char* text, Quoter quoted) {
  return cat(
      "the line ", quoted(text),
      contains(text, "{case}") ? cat(", with the case's number for ", quoted("{case}")) : "",
      contains(text, "{tiles}") ? cat(", with the number of tiles for ", quoted("{tiles}")) : "");
}

}  // namespace

std::string order_text(const Order& order) {
  return cat(name_of(order[0]), ',', name_of(order[1]), ',', name_of(order[2]), ',',
             name_of(order[3]));
}

std::string_view layout_noun(Layout layout) {
  if (layout == Layout::elbows) return "a list of each tile's bend and shape";
  if (layout == Layout::cells) return "a list of each tile's cells";
  return layout == Layout::grid ? "a grid" : "an outline";
}

std::string_view corner_text(Corner corner) {
  constexpr std::array<std::string_view, 4> texts{"top left", "top right", "bottom left",
                                                  "bottom right"};
  return texts[corner];
}

std::vector<std::string> input_options(const Format& format, const Format& usual) {
  std::vector<std::string> options;
  if (format.size != usual.size) options.push_back("--size " + name_of(format.size));
  if (format.coords != usual.coords) options.push_back("--coords " + name_of(format.coords));
  if (format.base != usual.base) options.push_back(cat("--base ", format.base));
  if (format.cases != usual.cases) options.push_back("--cases " + name_of(format.cases));
  return options;
}

std::string in_quotes(std::string_view text) { return quote(text); }

std::string spacing_text(const Format& format, Quoter quoted) {
  std::vector<std::string> parts;
  if (format.auto_width) {
    parts.emplace_back("right-aligned and all as wide as the longest label");
  } else if (format.width != 0) {
    parts.push_back(cat(format.width < 0 ? "left" : "right", "-aligned in a width of ",
                        std::abs(format.width)));
  }
  const std::string_view separator = format.separator;
  if (!separator.empty()) {
    parts.push_back(cat(format.trailing_separator ? "each followed by " : "separated by ",
                        separator == " " ? "one space" : quoted(separator)));
  }
  return join(parts, " and ");
}

std::vector<std::string_view> alphabet(const Format& format) {
  std::vector<std::string_view> symbols = characters(symbols_of(format));
  if (format.labels != Labels::letters) {
    symbols.resize(static_cast<std::size_t>(symbol_count(format.labels)));
  }
  return symbols;
}

Description describe(const Problem& problem, Quoter quoted) {
  const Format& format = problem.format;
  std::string output = layout_text(problem, quoted);
  if (problem.takes_any()) output += " Any tiling is accepted.";
  if (format.header != nullptr) {
    output += cat(" Before it, print ", line_text(format.header, quoted), '.');
  }
  if (format.impossible != nullptr) {
    output += cat(" If the board cannot be covered, print only ",
                  line_text(format.impossible, quoted), '.');
  }
  if (format.blank_line) output += " Print an empty line after each case.";
  return {task_text(problem), input_sentences(problem), limits_text(problem), output};
}

}  // namespace tromino
