/// Labels by the corner missing from the tile's box: 1 top left to 4 bottom right.
#pragma once

#include "tromino/geometry.hpp"
#include "tromino/labels/labelling.hpp"

namespace tromino {

struct ShapeLabels : Labelling {
  static Label of(const Tile& tile) { return tile.missing + 1; }
};

}  // namespace tromino
