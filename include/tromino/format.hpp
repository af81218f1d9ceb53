// How a puzzle is read, how tiles are labelled and how the result is laid out, as plain data.
#pragma once

#include <cstdint>

#include "tromino/geometry.hpp"

namespace tromino {

enum class Size { n, k, side, rows_cols };
enum class Coords { row_col, col_row, x_y, none };
enum class Cases { one, count, eof };
enum class Labels { recursion, reading, shape, color, letters };
enum class Layout { grid, elbows, cells, outline, count };

// As the end of a window: up to the board's edge.
constexpr Index all = INT64_MAX;

// As `hole_at`: we leave the top left cell, and a contestant may leave another.
constexpr Cell any_hole{-2, -2};

constexpr Order default_order{top_left, top_right, bottom_left, bottom_right};

// The defaults are the format `classic`. Texts are UTF-8, and the caller keeps them alive.
struct Format {
  Size size = Size::n;
  Coords coords = Coords::row_col;
  Cell hole_at = any_hole;  // Only where the input gives no coordinates.
  Index base = 1;
  Cases cases = Cases::one;
  Labels labels = Labels::recursion;
  Order order = default_order;
  Label first_label = 1;
  const char* symbols = nullptr;
  const char* hole = "0";
  Layout layout = Layout::grid;
  int width = 4;
  bool auto_width = false;
  const char* separator = "";
  bool trailing_separator = false;
  Window window{0, 0, 8, all};
  const char* header = nullptr;
  const char* impossible = nullptr;
  bool blank_line = false;
  bool hole_first = false;  // The input gives the hole before the size.
};

// Whether each tile has a label of its own.
inline bool numbered(const Format& format) {
  return format.labels == Labels::recursion || format.labels == Labels::reading;
}

inline bool has_window(const Format& format) {
  return format.layout == Layout::grid || format.layout == Layout::outline;
}

inline bool lists_tiles(const Format& format) {
  return format.layout == Layout::elbows || format.layout == Layout::cells;
}

inline bool shows_tiles(const Format& format) { return has_window(format) || lists_tiles(format); }

// The part of the board that is printed. A count shows none of it.
inline Window shown(const Format& format, const Puzzle& puzzle) {
  if (has_window(format)) return format.window.clipped_to(puzzle.board());
  return lists_tiles(format) ? puzzle.board() : Window{};
}

}  // namespace tromino
