/// What a labelling is. Each one derives from this and adds `static Label of(const Tile&)`.
#pragma once

#include "tromino/board.hpp"
#include "tromino/geometry.hpp"

namespace tromino {

struct Labelling {
  /// Whether a stamp's labels move on by the number of tiles laid before it.
  /// If not, of() must repeat every 16 rows and columns.
  static constexpr bool counts = false;

  /// May rewrite the painted board.
  template <class Word>
  static void finish(const Puzzle& /*puzzle*/, const Board<Word>& /*board*/) {}
};

}  // namespace tromino
