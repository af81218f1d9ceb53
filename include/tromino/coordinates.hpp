/// How a format's input names the hole.
#pragma once

#include "tromino/format.hpp"
#include "tromino/geometry.hpp"

namespace tromino {

/// The cell that the input's two numbers, in their order, name on a board of this side.
inline Cell cell_named(const Format& format, Index side, Index first, Index second) {
  first -= format.base;
  second -= format.base;
  if (format.coords == Coords::row_col) return {first, second};
  return {format.coords == Coords::x_y ? side - 1 - second : second, first};
}

/// The least k for which 2^k >= side. Stops at 62.
inline int exponent_of(Index side) {
  int k = 0;
  while (k < 62 && Index{1} << k < side) ++k;
  return k;
}

}  // namespace tromino
