/// The shapes that everything else speaks of. Rows and columns count from 0 at the top left.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace tromino {

using Index = std::int64_t;
using Label = std::int64_t;

/// The largest board has side 2^max_k; its last label still fits a Label.
constexpr int max_k = 32;

struct Cell {
  Index row, col;
};

inline bool operator==(Cell a, Cell b) { return a.row == b.row && a.col == b.col; }

/// A quadrant of a board, or a cell of a 2x2 box.
enum Corner : std::uint8_t { top_left, top_right, bottom_left, bottom_right };
using Order = std::array<Corner, 4>;

inline Corner corner_at(bool bottom, bool right) {
  return static_cast<Corner>((bottom ? 2 : 0) + (right ? 1 : 0));
}

/// `from`, moved `step` cells down for a bottom corner and `step` cells right for a right one.
inline Cell toward(Cell from, Corner corner, Index step) {
  return {from.row + (corner >> 1) * step, from.col + (corner & 1) * step};
}

/// An L: a 2x2 box that lacks one corner.
struct Tile {
  Cell box;  ///< The box's top left cell.
  Corner missing;
  Label number;  ///< From 1, in the order laid.
  Index size;    ///< The side of the sub-board at whose centre it lies.

  Cell bend() const { return toward(box, static_cast<Corner>(3 - missing), 1); }

  /// Its cells in reading order, for i = 0, 1, 2.
  Cell cell(int i) const { return toward(box, static_cast<Corner>(i < missing ? i : i + 1), 1); }
};

/// The rows [top, bottom) and the columns [left, right).
struct Window {
  Index top, left, bottom, right;

  Index height() const { return bottom - top; }
  Index width() const { return right - left; }
  bool empty() const { return top >= bottom || left >= right; }

  bool contains(Cell cell) const {
    return top <= cell.row && cell.row < bottom && left <= cell.col && cell.col < right;
  }
  bool contains(const Window& other) const {
    return top <= other.top && other.bottom <= bottom && left <= other.left && other.right <= right;
  }
  Window clipped_to(const Window& other) const {
    return {std::max(top, other.top), std::max(left, other.left), std::min(bottom, other.bottom),
            std::min(right, other.right)};
  }
};

inline Window square(Cell origin, Index size) {
  return {origin.row, origin.col, origin.row + size, origin.col + size};
}

/// A board of side 2^k that lacks one cell. side() and board() need k <= max_k.
struct Puzzle {
  int k;
  Cell hole;

  Index side() const { return Index{1} << k; }
  Window board() const { return square({0, 0}, side()); }
};

/// (size^2 - 1) / 3. At size 2^32 the square wraps to 0, and the subtraction wraps it back.
inline Label tile_count(Index size) {
  const auto side = static_cast<std::uint64_t>(size);
  return static_cast<Label>((side * side - 1) / 3);
}

}  // namespace tromino
