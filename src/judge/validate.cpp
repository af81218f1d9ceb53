#include "judge/validate.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "support/text.hpp"
#include "tromino/limits.hpp"

namespace tromino::judge {
namespace {

// A fault shows no more cells than this.
constexpr std::size_t most_cells = 64;

struct Area {
  std::vector<Cell> cells;
  Index size = 0;

  void add(Cell cell) {
    if (++size <= static_cast<Index>(most_cells)) cells.push_back(cell);
  }
};

class Validator {
 public:
  explicit Validator(Tiling& tiling)
      : tiling_(tiling),
        is_grid_(tiling.format.layout == Layout::grid),
        unique_(is_grid_ && numbered(tiling.format)),
        visited_(tiling.size()),
        used_(unique_ ? static_cast<std::size_t>(tiling.small_labels) + tiling.size() : 0) {}

  void run(Search search) {
    check_hole();
    check_areas(search);
    if (unique_ && tiling_.first_fault) check_counts();
  }

 private:
  template <class Visit>
  void for_each_cell(Visit visit) const {
    for (Index row = tiling_.window.top; row < tiling_.window.bottom; ++row) {
      for (Index col = tiling_.window.left; col < tiling_.window.right; ++col) {
        visit(Cell{row, col}, tiling_.at({row, col}));
      }
    }
  }

  void check_areas(Search search) {
    const Window& window = tiling_.window;
    for (Index row = window.top; row < window.bottom; ++row) {
      std::size_t index = tiling_.index_of({row, window.left});
      const Mark* mark = &tiling_.at({row, window.left});
      for (Index col = window.left; col < window.right; ++col, ++index, ++mark) {
        if (visited_[index] != 0 || take_l(mark, index)) continue;
        if (search == Search::first_fault && tiling_.has_fault_before({row, col})) return;
        *mark >= 0 ? check_area({row, col}) : check_gap({row, col});
      }
    }
  }

  // Takes the area that starts here if it is a sound tile: three cells of a 2x2 box, with none
  // like them along the box's sides, and under a new label. That is nearly every area.
  bool take_l(const Mark* first, std::size_t index) {
    const Mark mark = *first;
    const Index down = tiling_.stride();
    const Index shift = first[down - 1] == mark && first[down] == mark ? 1 : 0;
    const Mark* box = first - shift;
    const auto same = [&](Index offset) { return static_cast<int>(box[offset] == mark); };
    const int top_left = same(0);
    const int top_right = same(1);
    const int bottom_left = same(down);
    const int bottom_right = same(down + 1);
    const int beside = (top_left & (same(-1) | same(-down))) |
                       (top_right & (same(2) | same(1 - down))) |
                       (bottom_left & (same(down - 1) | same(2 * down))) |
                       (bottom_right & (same(down + 2) | same(2 * down + 1)));
    if (mark < 0 || top_left + top_right + bottom_left + bottom_right != 3 || beside != 0) {
      return false;
    }
    if (unique_ && used_[static_cast<std::size_t>(mark)]) return false;
    if (unique_) used_[static_cast<std::size_t>(mark)] = true;
    std::uint8_t* visited = &visited_[index] - shift;
    visited[1] |= static_cast<std::uint8_t>(top_right);
    visited[down] |= static_cast<std::uint8_t>(bottom_left);
    visited[down + 1] |= static_cast<std::uint8_t>(bottom_right);
    visited[0] |= static_cast<std::uint8_t>(top_left);
    return true;
  }

  void check_area(Cell start) {
    const Mark mark = tiling_.at(start);
    Area area;
    bool may_go_on = false;
    visited_[tiling_.index_of(start)] = 1;
    for (std::deque<Cell> queue{start}; !queue.empty(); queue.pop_front()) {
      const Cell cell = queue.front();
      area.add(cell);
      if (area.size > 3) tiling_.blame(cell);
      for (const Cell way : ways) {
        const Cell next{cell.row + way.row, cell.col + way.col};
        may_go_on = may_go_on || tiling_.at(next) == unknown_mark;
        if (tiling_.at(next) == mark && std::exchange(visited_[tiling_.index_of(next)], 1) == 0) {
          queue.push_back(next);
        }
      }
    }
    if (area.size < 3 && may_go_on) return;
    for (const Cell cell : area.cells) tiling_.blame(cell);
    if (tiling_.has_fault_before(start)) return;
    // A number names one tile, wherever on the board it is found.
    report(unique_ ? cells_marked(mark) : area);
  }

  // A sound L is at fault too, if its label turns up again further on.
  void check_counts() {
    std::vector<std::uint8_t> counts(used_.size());
    for_each_cell([&](Cell /*cell*/, Mark mark) {
      if (mark >= 0 && counts[static_cast<std::size_t>(mark)] < 4) {
        ++counts[static_cast<std::size_t>(mark)];
      }
    });
    for_each_cell([&](Cell cell, Mark mark) {
      if (mark < 0 || counts[static_cast<std::size_t>(mark)] < 4) return;
      tiling_.blame(cell);
      if (!tiling_.has_fault_before(cell)) report(cells_marked(mark));
    });
  }

  void report(const Area& area) {
    tiling_.report(area.cells, [&] {
      const std::string label = tiling_.text_at(area.cells.front());
      const std::string name = unique_    ? "label " + label
                               : is_grid_ ? cat("an area of ", label)
                                          : "a walled area";
      return cat(name,
                 area.size == 3 ? " is on three cells that form no L"
                                : cat(" is on ", counted(area.size, "cell"), ", not 3"),
                 ", from ", place_of(area.cells.front()));
    });
  }

  [[nodiscard]] Area cells_marked(Mark mark) const {
    Area area;
    for_each_cell([&](Cell cell, Mark found) {
      if (found == mark) area.add(cell);
    });
    return area;
  }

  void check_gap(Cell cell) {
    const Mark mark = tiling_.at(cell);
    if (mark == unknown_mark || cell == tiling_.puzzle.hole) return;
    tiling_.report({cell}, [&] {
      const std::string gap = place_of(cell) + " is uncovered";
      if (mark == hole_mark) {
        return cat(gap, ": it shows the hole, which is at ", place_of(tiling_.puzzle.hole));
      }
      return cat(gap, ": the list ends after ", tiling_.listed_tiles.value_or(0), " of ",
                 counted(tile_count(tiling_.puzzle.side()), "tile"));
    });
  }

  void check_hole() {
    const Cell hole = tiling_.puzzle.hole;
    if (!tiling_.window.contains(hole) || tiling_.at(hole) < 0) return;
    const Area shown = cells_marked(hole_mark);
    // A stray line or word shifts the hole too, and is then the real cause.
    const bool is_garbled =
        tiling_.first_fault &&
        (!tiling_.has_even_rows || tiling_.first_fault->outcome == Outcome::wrong_format);
    if (shown.size != 1 || is_garbled) {
      return tiling_.report({hole}, [&] {
        return cat("the hole at ", place_of(hole), " is covered",
                   is_grid_ ? " by label " + tiling_.text_at(hole) : "");
      });
    }
    tiling_.report_cause({shown.cells.front(), hole}, [&] {
      return cat("the hole is misplaced: it is shown at ", place_of(shown.cells.front()),
                 ", but belongs at ", place_of(hole));
    });
  }

  Tiling& tiling_;
  bool is_grid_;
  bool unique_;
  std::vector<std::uint8_t> visited_;
  std::vector<bool> used_;
};

}  // namespace

void find_faults(Tiling& tiling, Search search) { Validator(tiling).run(search); }

}  // namespace tromino::judge
