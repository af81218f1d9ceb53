/// A line a tile: the row and column of its bend, and its shape.
#pragma once

#include "tromino/geometry.hpp"
#include "tromino/labels/shape.hpp"
#include "tromino/layouts/tile_list.hpp"

namespace tromino {

struct ElbowLine {
  static char* write(char* out, const Tile& tile, const Numeral* numerals) {
    const Cell bend = tile.bend();
    out = numerals[bend.col].write(numerals[bend.row].write(out));
    *out = static_cast<char>('0' + ShapeLabels::of(tile));
    return out + 2;
  }
};

using Elbows = TileList<ElbowLine>;

}  // namespace tromino
