/// Labels 1 to 16, printed as letters, so that tiles which share an edge or a corner differ.
#pragma once

#include "tromino/geometry.hpp"
#include "tromino/labels/labelling.hpp"

namespace tromino {

// Boxes with the same letter start at least four cells apart, so they cannot touch.
struct LetterLabels : Labelling {
  static Label of(const Tile& tile) { return 1 + tile.box.row % 4 * 4 + tile.box.col % 4; }
};

}  // namespace tromino
