/// A flat buffer that holds the labels of one window.
#pragma once

#include "tromino/geometry.hpp"

namespace tromino {

/// Tiles are labelled from 1, which leaves this free.
constexpr Label hole_label = 0;

/// A view of `window`, row after row; its owner keeps the cells.
/// `Word` is a signed integer that holds every label. A narrow one is filled faster.
template <class Word>
struct Board {
  Window window;
  Word* cells;

  /// Needs: the cell is in the window.
  Word& at(Cell cell) const {
    return cells[(cell.row - window.top) * window.width() + cell.col - window.left];
  }

  /// Does nothing outside the window.
  void put(Cell cell, Label label) const {
    if (window.contains(cell)) at(cell) = static_cast<Word>(label);
  }
};

}  // namespace tromino
