/// Labels 1 to 3, so that tiles which share an edge differ.
#pragma once

#include "tromino/geometry.hpp"
#include "tromino/labels/labelling.hpp"

namespace tromino {

// The tiles of 2x2 sub-boards alternate like a chessboard. The others never share an edge.
struct ColorLabels : Labelling {
  static Label of(const Tile& tile) {
    return tile.size == 2 ? 1 + (tile.box.row / 2 + tile.box.col / 2) % 2 : 3;
  }
};

}  // namespace tromino
