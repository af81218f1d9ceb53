/// Labels by first appearance, row by row.
#pragma once

#include "tromino/board.hpp"
#include "tromino/geometry.hpp"
#include "tromino/labels/labelling.hpp"

namespace tromino {

// A tile first appears in its box's top row, and the boxes lie in the same places for any hole:
// a row holds the boxes of one size of sub-board, evenly spaced. So no earlier row is needed.
struct ReadingLabels : Labelling {
  static Label of(const Tile& tile) { return tile.size == 2 ? 1 : 2; }

  template <class Word>
  static void finish(const Puzzle& puzzle, const Board<Word>& board) {
    const Window window = board.window;
    if (window.empty()) return;
    for (Index row = window.top; row < window.bottom; ++row) {
      /// The smallest sub-boards have their boxes on even rows, and all others on odd rows.
      const Index odd_row = row % 2 == 1 || row == 0 ? row : row - 1;
      int level = 1;
      while (((odd_row >> (level - 1)) & 1) != 0) ++level;
      const auto even = static_cast<Word>(first_in(row - row % 2, puzzle.k));
      const auto odd = static_cast<Word>(first_in(odd_row, puzzle.k));
      Word* cell = &board.at({row, window.left});
      for (auto col = static_cast<Word>(window.left); col < static_cast<Word>(window.right);
           ++col, ++cell) {
        *cell = *cell == 1 ? even + (col >> 1) : odd + (col >> level);
      }
    }
    board.put(puzzle.hole, hole_label);
  }

  /// The label of the first box that starts in this row.
  static Label first_in(Index row, int k) {
    Label label = 1;
    for (int level = 1; level <= k; ++level) {
      label += (((row >> (level - 1)) + 1) / 2) << (k - level);
    }
    return label;
  }
};

}  // namespace tromino
