// The shapes that everything else speaks of. Rows and columns count from 0 at the top left.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <compare>
#include <cstdint>

namespace tromino {

using Index = std::int64_t;
using Label = std::int64_t;

// The largest board has side 2^max_k; its last label still fits a Label.
constexpr int max_k = 32;
constexpr Index max_side = Index{1} << max_k;

struct Cell {
  Index row, col;

  auto operator<=>(const Cell&) const = default;  // In reading order.
};

// The hole of a board that has none.
constexpr Cell no_hole{-1, -1};

// A quadrant of a board, or a cell of a 2x2 box.
enum Corner : std::uint8_t { top_left, top_right, bottom_left, bottom_right };
using Order = std::array<Corner, 4>;

inline Corner corner_at(bool bottom, bool right) {
  return static_cast<Corner>((bottom ? 2 : 0) + (right ? 1 : 0));
}

// `from`, moved `step` cells down for a bottom corner and `step` cells right for a right one.
inline Cell toward(Cell from, Corner corner, Index step) {
  return {from.row + (corner >> 1) * step, from.col + (corner & 1) * step};
}

// An L: a 2x2 box that lacks one corner.
struct Tile {
  Cell box;  // The box's top left cell.
  Corner missing;
  Label number;  // From 1, in the order laid.
  Index size;    // The side of the 2^k square at whose centre it lies, or 0 if there is none.

  [[nodiscard]] Cell bend() const { return toward(box, static_cast<Corner>(3 - missing), 1); }

  // Its cells in reading order, for i = 0, 1, 2.
  [[nodiscard]] Cell cell(int i) const {
    return toward(box, static_cast<Corner>(i < missing ? i : i + 1), 1);
  }
};

// The rows [top, bottom) and the columns [left, right).
struct Window {
  Index top, left, bottom, right;

  [[nodiscard]] Index height() const { return bottom - top; }
  [[nodiscard]] Index width() const { return right - left; }
  [[nodiscard]] bool empty() const { return top >= bottom || left >= right; }

  [[nodiscard]] bool has_more_cells_than(Index cells) const {
    return !empty() && height() > cells / width();
  }
  [[nodiscard]] Window with_margin() const { return {top - 1, left - 1, bottom + 1, right + 1}; }

  bool operator==(const Window&) const = default;

  [[nodiscard]] bool contains(Cell cell) const {
    return top <= cell.row && cell.row < bottom && left <= cell.col && cell.col < right;
  }
  [[nodiscard]] bool contains(const Window& other) const {
    return top <= other.top && other.bottom <= bottom && left <= other.left && other.right <= right;
  }
  [[nodiscard]] Window clipped_to(const Window& other) const {
    return {std::max(top, other.top), std::max(left, other.left), std::min(bottom, other.bottom),
            std::min(right, other.right)};
  }
};

inline Window square(Cell origin, Index size) {
  return {origin.row, origin.col, origin.row + size, origin.col + size};
}

// The least k for which 2^k >= side. It stops at 62.
inline int exponent_of(Index side) {
  return side > 1 ? std::min(62, std::bit_width(static_cast<std::uint64_t>(side - 1))) : 0;
}

// A board, and the cell that it lacks.
class Puzzle {
 public:
  Puzzle() = default;

  // A square of side 2^exponent.
  constexpr Puzzle(int exponent, Cell its_hole) : k(exponent), hole(its_hole) {}

  // Any rectangle. Its hole may be no_hole.
  Puzzle(Index rows, Index cols, Cell its_hole)
      : k(rows == cols && rows == Index{1} << exponent_of(rows) ? exponent_of(rows) : -1),
        hole(its_hole),
        rows_(rows),
        cols_(cols) {}

  // Only the tiles of a square above 2^62 can be counted, so its size is cut off there.
  [[nodiscard]] Index rows() const { return k < 0 ? rows_ : Index{1} << std::min(k, 62); }
  [[nodiscard]] Index cols() const { return k < 0 ? cols_ : rows(); }
  [[nodiscard]] Index side() const { return std::max(rows(), cols()); }
  [[nodiscard]] Window board() const { return {0, 0, rows(), cols()}; }

  [[nodiscard]] bool has_hole() const { return hole != no_hole; }

  // Whether it is the textbook's puzzle, which `cover` solves alone.
  [[nodiscard]] bool is_classic() const { return k >= 0 && has_hole(); }

  int k = 0;  // -1 unless the board is a square of side 2^k.
  Cell hole{};

 private:
  Index rows_ = 0;
  Index cols_ = 0;
};

// A view of one value for each cell of a window, row after row.
template <class Value>
struct Grid {
  Window window;
  Value* cells;

  [[nodiscard]] Value& at(Cell cell) const {
    assert(window.contains(cell));
    return cells[(cell.row - window.top) * window.width() + cell.col - window.left];
  }
};

}  // namespace tromino
