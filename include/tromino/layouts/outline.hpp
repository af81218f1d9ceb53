/// `+--+` and `|` along the tiles' borders, and the hole as `##`.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "tromino/bands.hpp"
#include "tromino/borders.hpp"
#include "tromino/format.hpp"
#include "tromino/output.hpp"
#include "tromino/stamper.hpp"

namespace tromino {

class Outline {
 public:
  explicit Outline(const Format& format) : format_(format), bands_(format.order) {}

  void write(const Puzzle& puzzle, Output& output) {
    const Window window = format_.window.clipped_to(puzzle.board());
    if (window.empty()) return;
    bands_.start(puzzle, with_margin(window));
    for (Index row = window.top; row <= window.bottom; ++row) {
      write_line(window, row, output, [](const Colors& board, Cell cell) -> Index {
        return border_above(board, cell) ? wall_above : open_above;
      });
      if (row == window.bottom) break;
      write_line(window, row, output, [](const Colors& board, Cell cell) -> Index {
        return (border_left_of(board, cell) ? wall_left : 0) +
               (board.at(cell) == hole_label ? hole : 0);
      });
    }
  }

 private:
  using Colors = Board<std::int32_t>;

  /// Places in `pieces`.
  static constexpr Index wall_left = 4, hole = 8, wall_above = 16, open_above = 20;

  // A cell takes three characters. The line ends with the first of the next column's three.
  template <class Choose>
  void write_line(const Window& window, Index row, Output& output, Choose choose) {
    const char* const pieces =
        "    "
        "|   "
        " ## "
        "|## "
        "+-- "
        "+   ";
    const Index batch = Output::room / 4;
    for (Index left = window.left; left <= window.right; left += batch) {
      const Index right = std::min(left + batch, window.right + 1);
      const Colors board = bands_.holding({row - 1, left - 1, row + 1, right});
      char* out = output.cursor();
      for (Index col = left; col < right; ++col, out += 3) {
        std::memcpy(out, pieces + choose(board, {row, col}), 4);
      }
      output.advance(right > window.right ? out - 2 : out);
    }
    output.put('\n');
  }

  const Format& format_;
  Bands<Stamper<BorderLabels, std::int32_t>> bands_;
};

}  // namespace tromino
