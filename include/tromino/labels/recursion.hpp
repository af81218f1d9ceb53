/// Labels in the order laid.
#pragma once

#include "tromino/geometry.hpp"
#include "tromino/labels/labelling.hpp"

namespace tromino {

struct RecursionLabels : Labelling {
  static constexpr bool counts = true;
  static Label of(const Tile& tile) { return tile.number; }
};

}  // namespace tromino
