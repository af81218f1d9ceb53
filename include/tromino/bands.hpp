/// Walks a window of any size through one buffer that fits the cache.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>

#include "tromino/brush.hpp"
#include "tromino/geometry.hpp"

namespace tromino {

/// `Painter` is a Brush or a Stamper.
template <class Painter>
class Bands {
 public:
  explicit Bands(const Order& order) { brush_.order = order; }

  void start(const Puzzle& puzzle, const Window& whole) {
    puzzle_ = puzzle;
    whole_ = whole;
    brush_.board = {Window{}, cells_.data()};
  }

  /// A board that holds `needed`. Each new band reaches as far ahead, in reading order, as fits.
  /// Needs: `needed` is a part of the whole window, not empty, of at most `capacity` cells.
  Board<typename Painter::Value> holding(const Window& needed) {
    assert(!needed.empty() && whole_.contains(needed));
    Window& band = brush_.board.window;
    if (!band.contains(needed)) {
      band = {needed.top, whole_.left, whole_.bottom, whole_.right};
      if (needed.height() * band.width() > capacity) {
        band.left = needed.left;
        band.right = std::min(band.right, band.left + capacity / needed.height());
      }
      band.bottom = std::min(band.bottom, band.top + capacity / band.width());
      paint(puzzle_, brush_);
    }
    return brush_.board;
  }

 private:
  static constexpr Index capacity = 1 << 16;

  Puzzle puzzle_{};
  Window whole_{};
  Painter brush_;
  std::array<typename Painter::Value, capacity> cells_;
};

}  // namespace tromino
