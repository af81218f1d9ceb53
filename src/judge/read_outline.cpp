#include <deque>

#include "judge/read_layout.hpp"
#include "support/text.hpp"

namespace tromino::judge {
namespace {

// The lines of a picture: walls and rows of cells in turn, three characters to a cell.
class Picture {
 public:
  Picture(Lines& lines, Tiling& tiling) : tiling_(tiling), window_(tiling.window) {
    while (static_cast<Index>(lines_.size()) <= 2 * window_.height()) {
      // A row of a window can be blank, where its tiles run on past both edges.
      const auto line = lines_.size() % 2 == 0 ? lines.next_filled() : lines.next();
      if (!line) break;
      lines_.push_back(*line);
      check_line(lines.number());
    }
    bottom_ = window_.top + (static_cast<Index>(lines_.size()) - 1) / 2;
    if (bottom_ < window_.bottom) report_missing_rows(bottom_, tiling);
  }

  // Gives each walled area a mark.
  void mark_areas() {
    Mark next = 1;
    for (Index row = window_.top; row < bottom_; ++row) {
      for (Index col = window_.left; col < window_.right; ++col) {
        if (tiling_.at({row, col}) == unknown_mark) {
          fill({row, col}, is_hole({row, col}) ? hole_mark : next++);
        }
        check_walls({row, col});
      }
    }
  }

 private:
  [[nodiscard]] char at(Cell cell, Index down, Index across) const {
    const std::string_view line =
        lines_[static_cast<std::size_t>(2 * (cell.row - window_.top) + down)];
    const auto place = static_cast<std::size_t>(3 * (cell.col - window_.left) + across);
    return place < line.size() ? line[place] : ' ';
  }
  [[nodiscard]] bool is_hole(Cell cell) const { return at(cell, 1, 1) == '#'; }

  // `way` is one step along a row or a column.
  [[nodiscard]] bool is_open(Cell cell, Cell way) const {
    return (way.col == 0 ? at(cell, 1 + way.row, 1) : at(cell, 1, way.col < 0 ? 0 : 3)) == ' ';
  }

  void check_line(Index number) {
    const std::string_view line = lines_.back();
    const bool is_wall = lines_.size() % 2 == 1;
    const auto length = static_cast<std::size_t>(3 * window_.width() + 1);
    const auto byte = [line](std::size_t i) { return i < line.size() ? line[i] : ' '; };
    const auto fits = [&](std::size_t i) {
      if (i >= length) return false;
      if (i % 3 == 0) return is_wall ? byte(i) == '+' : byte(i) == '|' || byte(i) == ' ';
      return i % 3 == 2 ? byte(i) == byte(i - 1)
                        : byte(i) == ' ' || byte(i) == (is_wall ? '-' : '#');
    };
    std::size_t i = 0;
    while (fits(i)) ++i;
    if (i == length && line.size() <= length) return;
    tiling_.has_even_rows = false;
    const auto describe = [&] {
      return cat("line ", number, ", character ", i + 1, ": ",
                 i < line.size() ? quote(line.substr(i)) + " does not fit the outline"
                                 : "the line is too short");
    };
    tiling_.report_cause({}, describe, Outcome::wrong_format);
  }

  void fill(Cell start, Mark mark) {
    tiling_.at(start) = mark;
    if (mark == hole_mark) return;
    for (queue_.push_back(start); !queue_.empty(); queue_.pop_front()) {
      const Cell cell = queue_.front();
      for (const Cell way : ways) {
        const Cell next{cell.row + way.row, cell.col + way.col};
        if (is_open(cell, way) && window_.contains(next) && next.row < bottom_ &&
            tiling_.at(next) == unknown_mark && !is_hole(next)) {
          tiling_.at(next) = mark;
          queue_.push_back(next);
        }
      }
    }
  }

  // The areas show every other missing wall.
  void check_walls(Cell cell) {
    for (const Cell way : ways) {
      const bool at_edge = tiling_.at({cell.row + way.row, cell.col + way.col}) == beyond_mark;
      if ((!at_edge && tiling_.at(cell) != hole_mark) || !is_open(cell, way)) continue;
      tiling_.report({cell}, [&] {
        return cat(place_of(cell), " lacks a wall ",
                   at_edge ? "at the board's edge" : "around the hole");
      });
    }
  }

  Tiling& tiling_;
  const Window& window_;
  std::vector<std::string_view> lines_;
  Index bottom_ = 0;  // Of the rows that are there.
  std::deque<Cell> queue_;
};

}  // namespace

void read_outline(Lines& lines, Tiling& tiling) { Picture(lines, tiling).mark_areas(); }

}  // namespace tromino::judge
