/// Where one tile ends and the next begins, on a board whose neighbouring tiles differ in label.
#pragma once

#include <initializer_list>

#include "tromino/board.hpp"
#include "tromino/geometry.hpp"
#include "tromino/labels/color.hpp"

namespace tromino {

constexpr Label off_board = -1;

/// The window and one cell around it: what a board must hold to tell the window's borders.
inline Window with_margin(const Window& window) {
  return {window.top - 1, window.left - 1, window.bottom + 1, window.right + 1};
}

/// Colours, which tell neighbouring tiles apart, and off_board for the margin beyond the board.
struct BorderLabels : ColorLabels {
  template <class Word>
  static void finish(const Puzzle& puzzle, const Board<Word>& board) {
    const Window& window = board.window;
    for (const Index edge : {Index{-1}, puzzle.side()}) {
      for (Index row = window.top; row < window.bottom; ++row) board.put({row, edge}, off_board);
      if (edge < window.top || edge >= window.bottom) continue;
      for (Index col = window.left; col < window.right; ++col) board.put({edge, col}, off_board);
    }
  }
};

template <class Word>
bool border_above(const Board<Word>& board, Cell cell) {
  return board.at(cell) != board.at({cell.row - 1, cell.col});
}

template <class Word>
bool border_left_of(const Board<Word>& board, Cell cell) {
  return board.at(cell) != board.at({cell.row, cell.col - 1});
}

}  // namespace tromino
