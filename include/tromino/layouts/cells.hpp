/// A line a tile: the row and column of each of its cells, in reading order.
#pragma once

#include "tromino/geometry.hpp"
#include "tromino/layouts/tile_list.hpp"

namespace tromino {

struct CellsLine {
  static char* write(char* out, const Tile& tile, const Numeral* numerals) {
    for (int i = 0; i < 3; ++i) {
      const Cell cell = tile.cell(i);
      out = numerals[cell.col].write(numerals[cell.row].write(out));
    }
    return out;
  }
};

using Cells = TileList<CellsLine>;

}  // namespace tromino
