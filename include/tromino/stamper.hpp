/// A faster brush, which copies whole sub-boards.
#pragma once

#include <array>

#include "tromino/board.hpp"
#include "tromino/brush.hpp"
#include "tromino/geometry.hpp"
#include "tromino/tiler.hpp"

namespace tromino {

// Nearly every sub-board has its hole in a corner, so it is a copy of one of four patterns.
template <class Names, class Word = Label>
class Stamper : public Brush<Names, Word> {
 public:
  bool enter(Cell origin, Index size, Cell hole, Label number) {
    if (!Brush<Names, Word>::enter(origin, size, hole, number)) return false;
    /// Large stamps copy faster, but a small window would not repay making them.
    const Index area = this->board.window.height() * this->board.window.width();
    if (area <= 256 || size != (area > 1 << 14 ? 64 : 16)) return true;
    const Corner corner = corner_at(hole.row != origin.row, hole.col != origin.col);
    if (!(hole == toward(origin, corner, size - 1))) return true;

    Brush<Names, Word> pattern;
    pattern.board = {square(origin, size), patterns_.data() + corner * size * size};
    if (size_ != size) made_.fill(false);
    size_ = size;
    if (!made_[corner]) {
      pattern.board.put(hole, hole_label);
      cover(origin.row, origin.col, hole.row, hole.col, size, 1, this->order, pattern);
      made_[corner] = true;
    }
    copy(pattern.board, this->board, hole, static_cast<Word>(Names::counts ? number - 1 : 0));
    return false;
  }

 private:
  static void copy(Board<Word> pattern, Board<Word> board, Cell hole, Word offset) {
    const Window seen = pattern.window.clipped_to(board.window);
    const Label at_hole = seen.contains(hole) ? board.at(hole) : hole_label;
    for (Index row = seen.top; row < seen.bottom; ++row) {
      const Word* from = &pattern.at({row, seen.left});
      Word* to = &board.at({row, seen.left});
      for (Index i = 0; i < seen.width(); ++i) to[i] = from[i] + offset;
    }
    board.put(hole, at_hole);
  }

  Index size_ = 0;
  std::array<bool, 4> made_{};
  std::array<Word, 1 << 14> patterns_;
};

}  // namespace tromino
