/// Fills a board with labels, doing work only for the cells in its window.
#pragma once

#include "tromino/board.hpp"
#include "tromino/geometry.hpp"
#include "tromino/tiler.hpp"

namespace tromino {

/// A visitor for cover() that paints tile by tile. `Names` is one of the structs in labels/.
template <class Names, class Word = Label>
struct Brush : Names {
  using Value = Word;
  Board<Word> board{};
  Order order{};

  bool enter(Cell origin, Index size, Cell /*hole*/, Label /*number*/) const {
    return !square(origin, size).clipped_to(board.window).empty();
  }
  void lay(const Tile& tile) const {
    for (int i = 0; i < 3; ++i) board.put(tile.cell(i), Names::of(tile));
  }
};

/// Paints the brush's board. Time: O(cells + k * (rows + columns)) at worst; O(k) for one cell.
template <class Painter>
void paint(const Puzzle& puzzle, Painter& brush) {
  brush.board.put(puzzle.hole, hole_label);
  cover(puzzle, brush.order, brush);
  Painter::finish(puzzle, brush.board);
}

}  // namespace tromino
