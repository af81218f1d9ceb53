#include "format/words.hpp"

#include <array>
#include <cstdlib>

#include "io/input.hpp"
#include "tromino/labels.hpp"

namespace tromino {
namespace {

std::string task_text(const Problem& problem) {
  const bool has_method =
      !problem.takes_any() && shows_tiles(problem.format) && !problem.has_other_boards();
  return cat(
      "Cover a board", problem.format.hole_at == no_hole ? "" : " that lacks one cell, the hole,",
      " with L-shaped tiles of three cells each. Tiles may be turned, and must not overlap.",
      has_method ? " Use this method. Cut the board into four quadrants, and lay one tile at the "
                   "centre, on the three quadrants that do not hold the hole. Each quadrant now "
                   "lacks one cell, so cover it in the same way."
                 : "");
}

// For an input that does not give the hole.
std::string fixed_hole_text(const Problem& problem) {
  if (problem.format.hole_at == no_hole) return "The board has no hole.";
  if (!shows_tiles(problem.format) && !problem.has_other_boards()) return "It lacks one cell.";
  if (problem.takes_any_hole()) return "Any one cell may be left as the hole.";
  return cat("The hole is at ", place_of(fixed_hole(problem.format)), ", counted from 1.");
}

std::string input_sentences(const Problem& problem) {
  const Format& format = problem.format;
  std::string_view opening = "The input is ";
  if (format.cases == Cases::count) opening = "The first line has the number of cases. A case is ";
  if (format.cases == Cases::eof) opening = "Cases follow until the input ends. A case is ";
  std::string size = "the board's side n, a power of two";
  if (format.size == Size::k) size = "k, for a board whose side is 2 to the power k";
  if (format.size == Size::side) size = "the side n of a square board";
  if (format.size == Size::rows_cols) size = "the board's numbers of rows and columns";
  if (format.coords == Coords::none) return cat(opening, size, ". ", fixed_hole_text(problem));
  const std::string hole =
      cat("the hole's ", format.coords == Coords::row_col ? "row and column" : "column and row",
          ", counted from ", format.base,
          format.coords == Coords::x_y ? " at the bottom left" : " at the top left");
  return cat(opening, format.hole_first ? hole : size, ", and then ",
             format.hole_first ? size : hole, '.');
}

std::string limits_text(const Problem& problem) {
  const Format& format = problem.format;
  const std::string sizes =
      format.size == Size::k
          ? cat("The number k is from ", problem.min_k, " to ", problem.max_k)
          : cat("A side is from ", Index{1} << problem.min_k, " to ", problem.largest_side());
  const std::string cases = cat(", and there are at most ", problem.max_cases, " cases.");
  const bool is_promised = problem.has_other_boards() && format.impossible == nullptr;
  return cat(sizes, format.cases == Cases::one ? "." : cases,
             is_promised ? " Every board can be covered." : "");
}

std::string window_text(const Window& window) {
  const auto range = [](Index begin, Index end, std::string_view noun) {
    return begin == 0 ? "first " + counted(end, noun) : cat(noun, "s ", begin + 1, " to ", end);
  };
  std::vector<std::string> parts;
  if (window.bottom != all) parts.push_back(range(window.top, window.bottom, "row"));
  if (window.right != all) parts.push_back(range(window.left, window.right, "column"));
  return parts.empty() ? "the board" : "the board, but at most its " + join(parts, " and its ");
}

std::string laying_order(const Problem& problem) {
  if (problem.has_other_boards()) return "as they are laid";
  std::vector<std::string_view> corners;
  for (const Corner corner : problem.format.order) corners.push_back(corner_text(corner));
  return "as they are laid: the centre, and then all of each quadrant in the order " +
         join(corners, ", ");
}

constexpr std::string_view shapes_text =
    "the corner that its 2 by 2 box lacks: 1 for top left, 2 for top right, 3 for bottom left and "
    "4 for bottom right";

// Which numbers the tiles of any tiling may have.
std::string numbers_text(const Problem& problem, Quoter quoted) {
  const Label first = problem.format.first_label;
  const char* const hole = problem.format.hole;
  if (!problem.label_limit) {
    if (std::string_view(hole) == "0") return cat(first == 0 ? 0 : 1, " up");
    return cat("0 up", is_digit(*hole) ? ", other than " + quoted(hole) : "");
  }
  const Index side = std::min(problem.largest_side(), max_side / 2);
  const bool is_enough = first + side * side / 3 - 1 <= *problem.label_limit;
  return cat(first, is_enough ? cat(" to ", *problem.label_limit) : " up, with none left out");
}

std::string labels_text(const Problem& problem, Quoter quoted) {
  const Format& format = problem.format;
  if (numbered(format) && problem.takes_any()) {
    return "Each tile has a number of its own, from " + numbers_text(problem, quoted);
  }
  if (numbered(format)) {
    return cat("Tiles are numbered from ", format.first_label, ' ',
               format.labels == Labels::reading ? "as they first appear, row by row"
                                                : laying_order(problem));
  }
  const std::string start = "A tile prints as a character of " + quoted(join(alphabet(format), ""));
  if (format.labels == Labels::shape) return cat(start, ", numbered by ", shapes_text);
  if (problem.takes_any()) return start + ", and tiles that share an edge must differ";
  return cat(
      start, ". If its 2 by 2 box starts at row r and column c, counted from 0, it is number ",
      format.labels == Labels::letters ? "1 + 4 (r mod 4) + (c mod 4)"
                                       : "3 for an odd r, and otherwise 1 + ((r + c) / 2 mod 2)");
}

// Such as "right-aligned in a width of 4", or empty if cells are not padded or set apart.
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

// What is printed, as it follows the word "print".
std::string layout_text(const Problem& problem, Quoter quoted) {
  const Format& format = problem.format;
  const bool has_hole = format.hole_at != no_hole;
  if (format.layout == Layout::grid) {
    const std::string spacing = spacing_text(format, quoted);
    return cat(window_text(format.window), ", with cells ", spacing,
               spacing.empty() || *format.separator != 0 ? "" : " and ",
               *format.separator == 0 ? "not separated. " : ". ",
               has_hole ? cat("The hole is ", quoted(format.hole), ". ") : "",
               labels_text(problem, quoted));
  }
  if (format.layout == Layout::outline) {
    return cat(
        window_text(format.window), ", with ", quoted("+"), " at every corner of a cell, and with ",
        quoted("--"), " and ", quoted("|"),
        " as the walls around each tile. A cell is two characters wide, and all else is spaces",
        has_hole ? ", but the hole is " + quoted("##") : "");
  }
  if (!lists_tiles(format)) return "one line with the exact number of tiles";
  const bool has_cells = format.layout == Layout::cells;
  const std::string order =
      cat("List tiles ", laying_order(problem), has_cells ? ". List cells row by row" : "");
  return cat("one line per tile, with the row and column of ",
             has_cells ? "each of its three cells" : "its middle cell", ", counted from ",
             format.base, " at the top left", has_cells ? "" : cat(", and then ", shapes_text),
             ". ", problem.takes_any() ? "The order is free" : order);
}

std::string line_text(std::string_view text, Quoter quoted) {
  return cat(
      "the line ", quoted(text),
      text.contains("{case}") ? ", with the case's number from 1 for " + quoted("{case}") : "",
      text.contains("{tiles}") ? ", with the number of tiles for " + quoted("{tiles}") : "");
}

}  // namespace

std::string order_text(const Order& order) {
  return cat(name_of(order[0]), ',', name_of(order[1]), ',', name_of(order[2]), ',',
             name_of(order[3]));
}

std::string_view corner_text(Corner corner) {
  constexpr std::array<std::string_view, 4> texts{"top left", "top right", "bottom left",
                                                  "bottom right"};
  return texts[corner];
}

std::string in_quotes(std::string_view text) { return quote(text); }

std::vector<std::string_view> alphabet(const Format& format) {
  std::vector<std::string_view> symbols = characters(symbols_of(format));
  if (format.labels != Labels::letters) {
    symbols.resize(static_cast<std::size_t>(symbol_count(format.labels)));
  }
  return symbols;
}

Description describe(const Problem& problem, Quoter quoted) {
  const Format& format = problem.format;
  std::string output = format.cases == Cases::one ? "Print " : "For each case, print ";
  if (format.header != nullptr) output += line_text(format.header, quoted) + ", and then ";
  output +=
      layout_text(problem, quoted) + (problem.takes_any() ? ". Any tiling is accepted." : ".");
  if (format.impossible != nullptr) {
    output += cat(" If the board cannot be covered, print only ",
                  line_text(format.impossible, quoted), '.');
  }
  if (format.blank_line) output += " Print an empty line after each case.";
  return {task_text(problem), input_sentences(problem), limits_text(problem), output};
}

}  // namespace tromino
