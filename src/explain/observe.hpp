// Finds what looks like a board in an output, with no knowledge of the input. No rule says what a
// prompt is: a board is recognised by being one, since most of its cells lie in Ls.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "check/marks.hpp"
#include "io/text.hpp"

namespace tromino::explain {

using Texts = std::vector<std::string_view>;

// A way to cut a line into cells.
struct Cut {
  enum Kind { at_punctuation, at_blanks, at_colours, by_width } kind = at_punctuation;
  int width = 0;                 // In characters.
  std::string_view separator{};  // It counts as a blank.
};

// Its views point into the output.
struct Sighting {
  Layout layout;
  Index rows;  // A list's board is a square, whose side is guessed.
  Index cols;
  Texts lines;

  Texts cells{};  // Of a grid, row after row.
  Cut cut{};
  Index extra_rows = 0;                   // Of zeros. They are among its lines, but not its rows.
  std::vector<check::TileCells> tiles{};  // Of a list, as it prints them.
  Index misfits = 0;                      // Lines that have enough numbers, but give no tile.
  Index in_ls = 0;                        // About how many cells lie in Ls.

  [[nodiscard]] Index length() const { return tiles.empty() ? rows : size_of(tiles); }
  [[nodiscard]] bool is_square() const { return rows == cols; }
  [[nodiscard]] bool is_tiled() const { return 2 * in_ls >= rows * cols; }

  // A badly broken board has few Ls, but its words still form a square. Any text's characters can.
  [[nodiscard]] bool is_likely() const {
    return is_tiled() || (tiles.empty() && cut.kind != Cut::by_width && rows % cols == 0 &&
                          (cols % 3 != 0 || is_square()));
  }

  [[nodiscard]] const char* begin() const { return lines.front().data(); }
  [[nodiscard]] const char* end() const { return lines.back().data() + lines.back().size(); }
};

// From the top, and with no line in two of them. It reads only the last `most_cells` cells or so.
std::vector<Sighting> observe(std::string_view text, Index most_cells, std::string_view separator);

// Whether lines like the board's own follow `end`. They may be a later board, and a broken one.
bool has_rows_after(const Sighting& board, const char* end, std::string_view text);

// Whether such a line comes just before it, so that it may be a scrap of something larger.
bool has_row_before(const Sighting& board, std::string_view text);

// A label's value, if it is a whole number such as -1, 007 or 2.0.
std::optional<Label> value_of(std::string_view label);

inline bool is_zero(std::string_view label) {
  return label.starts_with('0') && value_of(label) == 0;
}

// The rest is what the parts of observe() share.

inline std::string_view between(const char* begin, const char* end) {
  return {begin, static_cast<std::size_t>(end - begin)};
}

// Whether it starts as one does.
inline bool is_number(std::string_view word) {
  if (word.starts_with('-')) word.remove_prefix(1);
  return !word.empty() && is_digit(word[0]);
}

std::size_t colour_code_size(std::string_view text);

// Adds the line's cells. It gives up, and returns false, once there are `most` in all.
bool cut_line(std::string_view line, const Cut& cut, Index most, Texts& cells);

std::vector<Sighting> find_grids(const Texts& lines, const Cut& cut, Index most_cells);
std::vector<Sighting> find_lists(const Texts& lines, Index most_cells);

}  // namespace tromino::explain
