/// One label a cell.
#pragma once

#include <algorithm>
#include <cstring>

#include "tromino/bands.hpp"
#include "tromino/format.hpp"
#include "tromino/output.hpp"

namespace tromino {

/// `Painter` is a Brush or a Stamper, and `Writer` a CellWriter or a RunWriter.
template <class Painter, class Writer>
class Grid {
 public:
  explicit Grid(const Format& format) : format_(format), writer_(format), bands_(format.order) {}

  void write(const Puzzle& puzzle, Output& output) {
    const Window window = format_.window.clipped_to(puzzle.board());
    if (window.empty()) return;
    bands_.start(puzzle, window);
    const Index batch = writer_.start(puzzle);
    const std::size_t surplus = format_.trailing_separator ? 0 : std::strlen(format_.separator);
    for (Index row = window.top; row < window.bottom; ++row) {
      for (Index left = window.left; left < window.right; left += batch) {
        const Window piece{row, left, row + 1, std::min(left + batch, window.right)};
        const auto* labels = &bands_.holding(piece).at({row, left});
        char* end = writer_.write(output.cursor(), labels, labels + piece.width());
        output.advance(piece.right == window.right ? end - surplus : end);
      }
      output.put('\n');
    }
  }

 private:
  const Format& format_;
  Writer writer_;
  Bands<Painter> bands_;
};

}  // namespace tromino
