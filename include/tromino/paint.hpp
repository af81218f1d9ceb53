// Gives the labels of a window of any size, row by row, in little memory.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <map>
#include <vector>

#include "tromino/labels.hpp"
#include "tromino/tiler.hpp"

namespace tromino {

// Neighbouring cells of a row. Their labels are an offset plus each of the values.
struct Span {
  static constexpr Index longest = 80;

  // `reading` labels come in two runs, each with its offset. The tiles that start in the row above
  // have values from 1, and those that start in this row have values above this number.
  static constexpr std::uint16_t second_run = 64;

  [[nodiscard]] Label label(std::uint16_t value) const {
    return value + offsets[value > second_run ? 1 : 0];
  }

  const std::uint16_t* values;
  Index count;
  std::array<Label, 2> offsets;
  Label most_tiles;   // In its stamp, or for `reading`, in one run.
  std::size_t stamp;  // That stamp's place in the band.
};

// A small part of a board has the same tiling wherever it lies, and nearly all parts are alike.
// So the recursion stops at that size, and a band of rows is just a list of stamps.
class Painter {
 public:
  // For an outline, a cell's value is 1, plus 1 if its tile goes on to the left and 2 if upward.
  Painter(Labels labels, const Order& order, Layout layout = Layout::grid)
      : labels_(layout == Layout::outline ? Labels::shape : labels),
        order_(order),
        layout_(layout) {}

  void start(const Puzzle& puzzle, const Window& window) {
    puzzle_ = puzzle;
    // On other boards, a `reading` label depends on all of its row.
    const bool needs_rows = labels_ == Labels::reading && !puzzle.is_classic();
    window_ = needs_rows ? Window{window.top, 0, window.bottom, puzzle.cols()} : window;
    band_ = {};
    // Large stamps print faster, but a small window would not repay making them.
    stamp_side_ = window_.has_more_cells_than(1 << 14) ? 64 : 16;
    if (patterns_.size() > 256) patterns_.clear();
  }

  // Calls `visit(const Span&)` for the columns [left, right) of a row, from left to right.
  template <class Visit>
  void for_each_span(Index row, Index left, Index right, Visit visit) {
    assert(window_.contains(Window{row, left, row + 1, right}));
    while (left < right) {
      if (!band_.contains(Cell{row, left})) stamp_band({row, left});
      if (labels_ == Labels::reading && row != numbered_row_) number_row(row);
      const Index end = std::min(right, band_.right);
      const auto is_behind = [left](const Stamp& s) { return s.part.tc + Span::longest <= left; };
      const Stamp* const stamps = stamps_.data();
      const Stamp* stamp = std::partition_point(stamps, stamps + stamps_.size(), is_behind);
      for (; left < end; ++stamp) {
        const Part& part = stamp->part;
        if (!stamp->crosses(row) || part.tc + part.cols <= left) continue;
        const auto visit_up_to = [&](Index col, std::array<Label, 2> offsets) {
          if (col > left) {
            visit(Span{stamp->values_of(row) + (left - part.tc), col - left, offsets,
                       stamp->most_tiles, static_cast<std::size_t>(stamp - stamps)});
          }
          left = col;
        };
        if (row == part.dr && left <= part.dc && part.dc < end) {
          visit_up_to(part.dc, stamp->offsets);
          // Any hole but the real one is a corner, and the next stamp covers it.
          if (Cell{row, left} != puzzle_.hole) continue;
          visit_up_to(left + 1, {});
        }
        visit_up_to(std::min(end, part.tc + part.cols), stamp->offsets);
      }
    }
  }

  // Writes the labels of those cells.
  void fill(Index row, Index left, Index right, Label* labels) {
    for_each_span(row, left, right, [&labels](const Span span) {
      for (Index i = 0; i < span.count; ++i) *labels++ = span.label(span.values[i]);
    });
  }

 private:
  struct Stamp {
    [[nodiscard]] bool crosses(Index row) const {
      return part.tr <= row && row < part.tr + part.rows;
    }
    [[nodiscard]] const std::uint16_t* values_of(Index row) const {
      return values + (row - part.tr) * part.cols;
    }

    Part part;
    const std::uint16_t* values;  // Its hole's is 0.
    std::array<Label, 2> offsets;
    Label most_tiles;
  };

  // The board that the recursion works on. It collects the stamps of one band.
  struct Stamper : Viewer {
    explicit Stamper(Painter& owner) : Viewer(owner.band_, owner.order_), painter(owner) {}

    // NOLINTBEGIN(*-shadowing-base-method): the recursion knows its board's type.
    bool shows(Index tr, Index tc, Index size) {
      return size >= painter.stamp_side_ && Viewer::shows(tr, tc, size);
    }
    bool shows(const Part& part, Label number) {
      if (!Viewer::shows(part, number)) return false;
      const Index side = painter.stamp_side_;
      if (std::max(part.rows, part.cols) > Span::longest || part.rows * part.cols > side * side) {
        return true;
      }
      painter.add_stamp(part, number);
      return false;
    }
    // NOLINTEND(*-shadowing-base-method)

    // A small square's first tile stands for all of it. A larger one's is a stamp by itself.
    void lay(Index row, Index col, int missing, Label number) {
      const Index side = size_ > painter.stamp_side_ ? 2 : size_;
      const Cell origin{row + 1 - side / 2, col + 1 - side / 2};
      // Away from the real hole, a square lacks the corner that its first tile points to.
      Cell hole = painter.puzzle_.hole;
      if (side < size_ || !square(origin, side).contains(hole)) {
        hole = toward(origin, static_cast<Corner>(missing), side - 1);
      }
      if (!Viewer::shows(origin.row, origin.col, side)) return;
      painter.add_stamp({origin.row, origin.col, side, side, hole.row, hole.col}, number);
    }

    Painter& painter;
  };

  // A window too wide for its stamps to be kept is cut into pieces, again for each row.
  void stamp_band(Cell first) {
    const Index bottom = (first.row / stamp_side_ + 1) * stamp_side_;
    const Index most_cols = puzzle_.is_classic() ? 1 << 20 : 1 << 16;
    const bool fits = window_.width() <= most_cols;
    band_ =
        window_.clipped_to(fits ? Window{first.row, 0, bottom, all}
                                : Window{first.row, first.col, first.row + 1, first.col + 8192});
    stamps_.clear();
    numbered_row_ = -1;
    Recursion<Stamper>(*this).cover_part(whole_of(puzzle_), 1);
    std::ranges::sort(stamps_, {}, [](const Stamp& stamp) { return stamp.part.tc; });
  }

  void add_stamp(Part part, Label number) {
    if (!part.holed()) part.dr = part.dc = -1;
    const Index hole = part.holed() ? (part.dr - part.tr) * part.cols + part.dc - part.tc : -1;
    const bool has_phase = labels_ == Labels::letters || labels_ == Labels::color;
    const Index phase = has_phase ? part.tr % 4 * 4 + part.tc % 4 : 0;
    std::vector<std::uint16_t>& values =
        patterns_[((hole * 128 + part.rows) * 128 + part.cols) * 16 + phase];
    if (values.empty()) values = pattern_of(part);
    const Label offset = labels_ == Labels::recursion ? number - 1 : 0;
    // The tiles of one run lie within two rows.
    const Label most_tiles = labels_ == Labels::reading ? 2 * part.cols / 3 : part.tiles();
    stamps_.push_back({part, values.data(), {{offset, offset}}, most_tiles});
  }

  [[nodiscard]] std::vector<std::uint16_t> pattern_of(const Part& part) const {
    std::vector<std::uint16_t> values(static_cast<std::size_t>(part.rows * part.cols));
    const Grid<std::uint16_t> grid{window_of(part), values.data()};
    const bool is_reading = labels_ == Labels::reading;
    std::array<Label, Span::longest> tiles_in_row{};
    // The default order lays the tiles of each row from left to right.
    for_each_tile(part, grid.window, is_reading ? default_order : order_, [&](const Tile& tile) {
      Label label = symbol_count(labels_) > 0 ? symbol_of(tile, labels_) : tile.number;
      if (is_reading) label = ++tiles_in_row[static_cast<std::size_t>(tile.box.row - part.tr)];
      for (int corner = 0; corner < 4; ++corner) {
        if (corner == tile.missing) continue;
        const int joins = (corner % 2 == 1 && corner - 1 != tile.missing ? 1 : 0) +
                          (corner >= 2 && corner - 2 != tile.missing ? 2 : 0);
        const Label run = is_reading && corner < 2 ? Span::second_run : 0;
        grid.at(toward(tile.box, static_cast<Corner>(corner), 1)) =
            static_cast<std::uint16_t>(layout_ == Layout::outline ? 1 + joins : label + run);
      }
    });
    return values;
  }

  // On a classic board, boxes lie in the same places for any hole. Those that start in one row are
  // evenly spaced: twice as far apart as the greatest power of two that divides row + 1.
  [[nodiscard]] Label boxes_in(Index row) const {
    return puzzle_.cols() / 2 / ((row + 1) & -(row + 1));
  }

  // Gives the stamps their offsets for the `reading` labels of one row.
  void number_row(Index row) {
    numbered_row_ = row;
    if (puzzle_.is_classic()) {
      const int k = puzzle_.k;
      Label before = 0;  // The tiles that start above this row, size by size.
      for (int i = 0; i < k; ++i) before += ((row >> i) + 1) / 2 << (k - 1 - i);
      const Label upper = boxes_in(std::max<Index>(row - 1, 0));
      const Label own = boxes_in(row);
      for (Stamp& stamp : stamps_) {
        stamp.offsets = {{std::max<Label>(before - upper, 0) + (stamp.part.tc * upper >> k),
                          before + (stamp.part.tc * own >> k) - Span::second_run}};
      }
      return;
    }
    // The tiles that start above this row cover all rows above it, and some cells of its own.
    Index covered = row * puzzle_.cols();
    std::array<Label, 2> tiles{};
    for (Stamp& stamp : stamps_) {
      if (!stamp.crosses(row)) continue;
      stamp.offsets = tiles;
      std::array<std::uint16_t, 2> last{{0, Span::second_run}};
      std::for_each(stamp.values_of(row), stamp.values_of(row + 1), [&](std::uint16_t value) {
        const std::uint16_t from_above = value < Span::second_run ? value : 0;
        covered += from_above > 0 ? 1 : 0;
        last = {{std::max(last[0], from_above), std::max(last[1], value)}};
      });
      tiles = {{tiles[0] + last[0], tiles[1] + last[1] - Span::second_run}};
    }
    for (Stamp& stamp : stamps_) {
      stamp.offsets[0] += covered / 3 - tiles[0];
      stamp.offsets[1] += covered / 3 - Span::second_run;
    }
  }

  Labels labels_;
  Order order_;
  Layout layout_;
  Puzzle puzzle_;
  Window window_{};
  Index stamp_side_ = 0;
  Window band_{};
  std::vector<Stamp> stamps_;
  std::map<Index, std::vector<std::uint16_t>> patterns_;
  Index numbered_row_ = -1;
};

}  // namespace tromino
