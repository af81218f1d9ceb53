#include "submit/cases.hpp"

#include <algorithm>
#include <random>
#include <set>

#include "check/marks.hpp"
#include "check/verify.hpp"
#include "io/error.hpp"
#include "io/input.hpp"
#include "io/text.hpp"
#include "tromino/validate.hpp"

namespace tromino::submit {
namespace {

// Up to this k, boards are small enough to take many holes.
constexpr int small_k = 4;

// Test data for other boards are thinned out to this many, unless an input can hold several.
constexpr Index most_other_puzzles = 30;

// On a diagonal, swapped or mirrored coordinates would go unnoticed.
bool is_telling(const Puzzle& puzzle) {
  const auto [row, col] = puzzle.hole;
  return row != col && row + col != puzzle.rows() - 1 && can_tile(puzzle);
}

class Chooser {
 public:
  Chooser(const Problem& problem, Depth depth, std::uint64_t seed)
      : problem_(problem), thorough_(depth == Depth::thorough), random_(seed) {}

  Inputs choose() {
    std::vector<Puzzles> by_board;
    Index left = 0;
    for (const Puzzle& board : is_power_ ? powers_of_two() : awkward_boards()) {
      left += size_of(by_board.emplace_back(puzzles_on(board)));
    }
    const Index step = is_power_ || several_ || thorough_ ? 1 : (left - 1) / most_other_puzzles + 1;
    for (const Puzzles& candidates : by_board) {
      Puzzles puzzles;
      std::ranges::copy_if(candidates, std::back_inserter(puzzles),
                           [&](const Puzzle& /*puzzle*/) { return --left % step == 0; });
      if (puzzles.empty()) continue;
      probe_window(puzzles);
      for (const Puzzle& puzzle : puzzles) add(puzzle);

      // Large, small, large: a counter or a board that is not reset shows.
      if (several_ && is_power_ && (puzzles[0].k <= small_k || puzzles[0].k == problem_.max_k)) {
        inputs_.push_back({puzzles.front(), inputs_.front().front(), puzzles.back()});
      }
    }
    // The most that the judge allows.
    if (several_ && !is_power_ && largest_ && problem_.largest_side() <= 100) {
      inputs_.emplace_back(problem_.max_cases, *largest_);
    }
    return inputs_;
  }

 private:
  // The standard fixes the engine's numbers but not a distribution's, so none is used.
  Index below(Index end) { return static_cast<Index>(random_() % static_cast<std::uint64_t>(end)); }

  // A test should be small enough to read and quick to run, and test data need few files.
  void add(const Puzzle& puzzle) {
    const Index area = shows_tiles(format_) ? puzzle.rows() * puzzle.cols() : 0;
    const bool is_alone =
        is_power_ || !several_ || (thorough_ && !puzzle.board().has_more_cells_than(144));
    cells_ += area;
    if (is_alone || inputs_.empty() || size_of(inputs_.back()) == problem_.max_cases ||
        cells_ > 1 << 20) {
      inputs_.emplace_back();
      cells_ = area;
    }
    inputs_.back().push_back(puzzle);
    if (can_tile(puzzle)) largest_ = puzzle;
  }

  [[nodiscard]] Puzzles powers_of_two() const {
    Puzzles boards;
    for (int k = problem_.min_k; k <= problem_.max_k; ++k) {
      // Counts go wrong where they outgrow a 32-bit or a 64-bit integer.
      const bool is_risky =
          k <= small_k || k == problem_.max_k || (k >= 16 && k <= 65 && k % 16 <= 1);
      if (shows_tiles(format_) || thorough_ || is_risky) boards.emplace_back(k, no_hole);
    }
    return boards;
  }

  // All small boards, narrow ones, and the largest in each remainder of a division by 6.
  Puzzles awkward_boards() {
    const Index least = Index{1} << std::min(problem_.min_k, 32);
    const Index most = std::min(problem_.largest_side(), max_side);
    std::set<Index> sides{14, 15, 17, 23, 1 + below(most), 1 + below(most), 1 + below(most)};
    for (Index side = 1; side <= 12; ++side) sides.insert(side);
    for (Index side = most - 5; side <= most; ++side) sides.insert(side);
    Puzzles boards;
    for (const Index rows : sides) {
      for (const Index cols : sides) {
        const bool is_allowed = std::min(rows, cols) >= least && std::max(rows, cols) <= most;
        const bool is_cheap =
            std::min(rows, cols) <= 6 || std::max(rows, cols) <= 100 || cols == most;
        if (is_allowed && (rows == cols || (format_.size == Size::rows_cols && is_cheap))) {
          boards.emplace_back(rows, cols, no_hole);
        }
      }
    }
    const auto area = [](const Puzzle& p) {
      return static_cast<double>(p.rows()) * static_cast<double>(p.cols());
    };
    std::ranges::stable_sort(boards,
                             [&](const Puzzle& a, const Puzzle& b) { return area(a) < area(b); });
    return boards;
  }

  // Its hole lies in the area, and is a telling one unless the area has next to none.
  Puzzle seeded(Puzzle puzzle, const Window& area) {
    for (int tries = 0; tries < 100; ++tries) {
      puzzle.hole = {area.top + below(area.height()), area.left + below(area.width())};
      if (is_telling(puzzle)) break;
    }
    return puzzle;
  }

  std::vector<Cell> holes_for(const Puzzle& board) {
    const bool is_idle = is_power_ && !shows_tiles(format_);  // No hole changes such a count.
    if (is_idle || format_.coords == Coords::none) return {fixed_hole(format_)};
    const Index rows = board.rows();
    const Index cols = board.cols();
    std::vector<Cell> holes;
    if (is_power_ ? board.k <= (thorough_ ? small_k : 1)
                  : board.side() <= 8 && rows * cols <= (thorough_ ? 49 : 25)) {
      check::for_each_cell(board.board(), [&](Cell cell) { holes.push_back(cell); });
      return holes;
    }
    // The only bad holes of larger boards are among the first two.
    if (!is_power_) {
      return {{std::min<Index>(2, rows - 1), std::min<Index>(1, cols - 1)},
              {std::min<Index>(1, rows - 1), std::min<Index>(2, cols - 1)},
              {below(rows), below(cols)}};
    }
    const Index half = rows / 2;
    for (const Corner corner : default_order) {
      if (thorough_) holes.push_back(toward({half - 1, half - 1}, corner, 1));
      if (thorough_ || board.k <= small_k || corner == board.k % 4) {
        holes.push_back(seeded(board, square(toward({0, 0}, corner, half), half)).hole);
      }
      if (thorough_ || (board.k == problem_.max_k && corner == bottom_right)) {
        holes.push_back(toward({0, 0}, corner, rows - 1));
      }
    }
    return holes;
  }

  Puzzles puzzles_on(Puzzle puzzle) {
    Puzzles puzzles;
    for (const Cell hole : holes_for(puzzle)) {
      puzzle.hole = hole;
      if (puzzle.has_hole() && !puzzle.board().contains(hole)) continue;
      if (!can_tile(puzzle) && format_.impossible == nullptr) continue;
      if (format_.layout == Layout::grid && can_tile(puzzle)) {
        require_labels(format_.labels, puzzle);
      }
      puzzles.push_back(puzzle);
      // Where the area is wrong, one hole says as much as all.
      if (puzzle.rows() % 3 * (puzzle.cols() % 3) % 3 != 1) break;
    }
    return puzzles;
  }

  // If only a part of a board is printed, its puzzles get a hole in that part and one beside it.
  void probe_window(Puzzles& puzzles) {
    const Window board = puzzles[0].board();
    const Window window = shown(format_, puzzles[0]);
    if (format_.coords == Coords::none || window.empty() || window.contains(board)) return;
    Window beside{window.bottom, 0, board.bottom, board.right};
    if (beside.empty()) beside = {0, window.right, board.bottom, board.right};
    if (beside.empty()) beside = {0, 0, window.top, board.right};
    if (beside.empty()) beside = {0, 0, board.bottom, window.left};
    for (const Window& area : {window, beside}) {
      const Puzzle added = seeded(puzzles[0], area);
      const bool is_needed = std::ranges::none_of(puzzles, [&](const Puzzle& other) {
        return other.hole == added.hole || (area.contains(other.hole) && is_telling(other));
      });
      if (is_needed && can_tile(added)) puzzles.push_back(added);
    }
  }

  const Problem& problem_;
  const Format& format_ = problem_.format;
  bool is_power_ = format_.size == Size::n || format_.size == Size::k;
  bool several_ = format_.cases != Cases::one;
  bool thorough_;
  std::mt19937_64 random_;
  Inputs inputs_;
  Index cells_ = 0;                // Of the last input.
  std::optional<Puzzle> largest_;  // Of those that can be tiled.
};

}  // namespace

Inputs choose_inputs(const Problem& problem, Depth depth, std::uint64_t seed) {
  Inputs inputs = Chooser(problem, depth, seed).choose();
  if (inputs.empty()) throw UsageError("these options leave no board that can be tiled");
  for (const Puzzles& puzzles : inputs) check::require_checkable(problem, puzzles);
  return inputs;
}

}  // namespace tromino::submit
