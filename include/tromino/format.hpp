/// How a puzzle is read, how tiles are labelled and how the result is laid out, as plain data.
#pragma once

#include <cstdint>

#include "tromino/geometry.hpp"

namespace tromino {

enum class Size { n, k };
enum class Coords { row_col, col_row, x_y, none };
enum class Cases { one, count, eof };
enum class Labels { recursion, reading, shape, color, letters };
enum class Layout { grid, elbows, cells, outline, count };

/// As the end of a window: up to the board's edge.
constexpr Index all = INT64_MAX;

/// Layout count needs no board, so it takes any k up to this.
constexpr int max_count_k = 10000;

/// The most bytes in the hole's text, the separator and the symbols.
constexpr int max_text = 32;

/// The defaults are the format `classic`. Texts are UTF-8, and the caller keeps them alive.
struct Format {
  Size size = Size::n;
  Coords coords = Coords::row_col;
  Index base = 1;
  Cases cases = Cases::one;
  Labels labels = Labels::recursion;
  Order order{{top_left, top_right, bottom_left, bottom_right}};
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
  bool blank_line = false;
};

}  // namespace tromino
