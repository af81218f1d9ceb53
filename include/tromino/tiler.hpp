/// The recursion: the only place that knows how to tile.
#pragma once

#include <cassert>

#include "tromino/geometry.hpp"

namespace tromino {

// Covers the board of side `size` whose top left cell is (tr, tc), all but the hole (dr, dc).
// Tiles count from `number`. The visitor is handed each one, and may skip any sub-board.
///
/// Needs: size is a power of two, and the hole is on the board.
/// Time: O(1) for each sub-board that the visitor enters.
template <class Visitor>
void cover(Index tr, Index tc, Index dr, Index dc, Index size, Label number, const Order& order,
           Visitor& visitor) {
  // A board of one cell is all hole.
  if (size == 1 || !visitor.enter({tr, tc}, size, {dr, dc}, number)) return;

  // An L at the centre takes one cell from each quadrant but the one with the hole...
  const Index half = size / 2;
  const Cell centre{tr + half - 1, tc + half - 1};
  const Corner holed = corner_at(dr >= tr + half, dc >= tc + half);
  visitor.lay(Tile{centre, holed, number++, size});
  if (half == 1) return;

  // ...so each quadrant now lacks one cell: the same puzzle at half the size.
  for (const Corner quadrant : order) {
    const Cell origin = toward({tr, tc}, quadrant, half);
    const Cell hole = quadrant == holed ? Cell{dr, dc} : toward(centre, quadrant, 1);
    cover(origin.row, origin.col, hole.row, hole.col, half, number, order, visitor);
    number += tile_count(half);
  }
}

template <class Visitor>
void cover(const Puzzle& puzzle, const Order& order, Visitor& visitor) {
  assert(puzzle.k >= 0 && puzzle.k <= max_k && puzzle.board().contains(puzzle.hole));
  cover(0, 0, puzzle.hole.row, puzzle.hole.col, puzzle.side(), 1, order, visitor);
}

}  // namespace tromino
