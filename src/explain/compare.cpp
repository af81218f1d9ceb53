#include "explain/compare.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "tromino/tiler.hpp"

namespace tromino::explain {
namespace {

// Headings and prompts count as cells too, while a board is sought.
constexpr Index spare_cells = 1 << 16;

// Zeros that end an input may also be read as a last board of one cell.
bool have_same_boards(const Reading& a, const Reading& b) {
  const auto boards_of = [](const Reading& reading) {
    const Index count = size_of(reading.puzzles) - (reading.puzzles.back().side() == 1 ? 1 : 0);
    return reading.puzzles | std::views::take(count);
  };
  return std::ranges::equal(boards_of(a), boards_of(b), {}, &Puzzle::board, &Puzzle::board);
}

// Numbers that outgrow their width run together into long ones.
bool has_touching_labels(std::string_view text) {
  constexpr int longer_than_any_label = 12;
  const std::string_view end =
      text.substr(text.size() - std::min<std::size_t>(text.size(), 1U << 14U));
  return !std::ranges::search_n(end, longer_than_any_label, true, {}, is_digit).empty();
}

// Whether a grid is a step on the way to a later one: all the cells that differ were still empty.
bool leads_to(const Sighting& step, const Sighting& later) {
  if (step.cells.size() != later.cells.size()) return false;
  Texts changed;
  for (std::size_t i = 0; i < step.cells.size(); ++i) {
    if (step.cells[i] != later.cells[i]) changed.push_back(step.cells[i]);
  }
  return changed.size() >= 3 && value_of(changed[0]).value_or(0) <= 0 &&
         std::equal(changed.begin() + 1, changed.end(), changed.begin());
}

class Comparer {
 public:
  Comparer(const Task& task, std::vector<Window> windows, Evidence& evidence)
      : format_(task.problem.format),
        text_(*evidence.text),
        windows_(std::move(windows)),
        readings_(task.readings()),
        evidence_(evidence) {
    windows_.insert(windows_.begin(), {whole_board, window_of(format_)});
    const Index asked = sought_cells(whole_board, task.puzzles);
    most_cells_ = std::max(most_sought_cells, asked < all ? asked : 0);
    for (Sighting& seen : observe(text_, most_cells_ + spare_cells, format_.separator)) {
      if (seen.is_tiled() || has_boards_size(seen)) sightings_.push_back(std::move(seen));
    }
  }

  Obstacle compare() {
    if (sightings_.empty()) return without_board();
    // Of those that are as large, the last. A smaller one may be a legend, or a part of it.
    const auto rank = [&](const Sighting& seen) {
      return std::pair(has_boards_size(seen), std::min(seen.rows, seen.cols) * seen.cols);
    };
    const Sighting& largest = *std::ranges::max_element(sightings_ | std::views::reverse, {}, rank);
    if (size_of(largest.cells) > most_cells_) return Obstacle::too_long;
    if (readings_.empty()) return judge_alone(largest);
    for (const Reading& reading : readings_) {
      const Sighting& last = reading.puzzles.size() > 1 ? sightings_.back() : largest;
      if (!place(reading.puzzles, last)) continue;
      prove_under_likeliest(reading);
      return doubt_about(last, last.end());
    }
    const auto has_one_case = [](const Reading& reading) { return reading.puzzles.size() == 1; };
    if (!std::ranges::all_of(readings_, has_one_case) || !largest.is_square() ||
        !largest.is_tiled() || !stands_alone(largest)) {
      return Obstacle::no_board;
    }
    evidence_.other_size = square({0, 0}, largest.cols);
    return Obstacle::other_size;
  }

 private:
  // A board of one cell has no tile to get wrong, so any one word is right.
  Obstacle without_board() {
    const std::string_view word = trim(text_, " \t\n");
    if (word.empty()) return Obstacle::no_text;
    for (const Reading& reading : readings_) {
      if (reading.puzzles.size() > 1 || reading.puzzles[0].side() > 1) continue;
      evidence_.readings = {reading};
      if (word.find_first_of(" \t\n") == std::string_view::npos) return Obstacle::none;
    }
    return Obstacle::no_board;
  }

  [[nodiscard]] bool stands_alone(const Sighting& seen) const {
    const bool may_be_scrap = !seen.is_square() || seen.cols == 2;
    return !(may_be_scrap && has_row_before(seen, text_)) &&
           !has_rows_after(seen, seen.end(), text_);
  }

  // The part of the puzzle's board that a sighting would be, if it had so many rows or tiles.
  [[nodiscard]] std::optional<Window> part_for(const Sighting& seen, Index length,
                                               const Puzzle& puzzle) const {
    if (!seen.tiles.empty()) {
      const bool fits = length == tile_count(puzzle) || seen.cols == puzzle.side();
      return fits && seen.is_tiled() ? std::optional(puzzle.board()) : std::nullopt;
    }
    for (const Window& window : windows_) {
      const Window part = window.clipped_to(puzzle.board());
      if (part.height() == length && part.width() == seen.cols) return part;
    }
    // With too many rows, it is the last of them, and with too few, it is the board's top.
    const bool is_like_it = length < puzzle.rows() ? seen.is_tiled() : seen.layout == Layout::grid;
    if (seen.cols != puzzle.cols() || !is_like_it) return std::nullopt;
    return puzzle.board().clipped_to({0, 0, length, all});
  }

  [[nodiscard]] bool has_boards_size(const Sighting& seen) const {
    const auto suits = [&](const Reading& reading) {
      const Puzzle& last = reading.puzzles.back();
      return part_for(seen, share_of(seen, seen.length(), last, reading.puzzles[0]), last)
          .has_value();
    };
    return (seen.is_likely() && (seen.is_square() || readings_.empty())) ||
           std::ranges::any_of(readings_, suits);
  }

  // The lists of several cases run into each other. Each but the first takes what it needs.
  static Index share_of(const Sighting& seen, Index left, const Puzzle& puzzle,
                        const Puzzle& first) {
    return seen.tiles.empty() || &puzzle == &first ? left : std::min(left, tile_count(puzzle));
  }

  // Lays a board for each puzzle that has tiles, from the last one up.
  bool place(const std::vector<Puzzle>& puzzles, const Sighting& last) {
    std::vector<Board>& boards = evidence_.boards = {};
    const Sighting* seen = &last;
    Index left = last.length();
    for (std::size_t i = puzzles.size(); i-- > 0;) {
      if (!can_tile(puzzles[i]) || tile_count(puzzles[i]) == 0) continue;
      if (left == 0 && seen == sightings_.data()) return false;
      if (left == 0) left = (--seen)->length();
      const Index end = left;
      const Index share = share_of(*seen, end, puzzles[i], puzzles[0]);
      const std::optional<Window> part = part_for(*seen, share, puzzles[i]);
      if (!part) return false;
      left -= seen->tiles.empty() ? part->height() : share;
      boards.insert(boards.begin(), lay(*seen, left, end, puzzles[i], *part, format_))->index = i;
    }
    if (boards.empty()) return false;
    // An earlier print of one board is harmless, but among cases it may have been given to one.
    has_spare_rows_ =
        boards.size() > 1 ? seen != sightings_.data() : left % boards[0].window().height() != 0;
    return boards.size() == 1 || left == 0;
  }

  // The lines around the last board must be accounted for.
  [[nodiscard]] Obstacle doubt_about(const Sighting& seen, const char* end) const {
    const Board& board = evidence_.boards.back();
    // Any scrap of a larger board, or of text, may look like a 2x2 board or like the top of one.
    if (!board.is_whole() || (tile_count(board.puzzle) == 1 && evidence_.boards.size() == 1)) {
      return has_spare_rows_ || !stands_alone(seen) ? Obstacle::no_board : Obstacle::none;
    }
    // A fault may come of taking the wrong rows, or of leaving out a line that gave no tile.
    const Fault::Kind fault = evidence_.worst()->fault.kind;
    const bool is_in_doubt = (has_spare_rows_ && fault != Fault::none) ||
                             (seen.misfits > 0 && fault == Fault::uncovered) ||
                             has_rows_after(seen, end, text_);
    return is_in_doubt ? Obstacle::stray_rows : Obstacle::none;
  }

  // With no input, a sighting is taken as a board of so many rows, with its hole anywhere.
  Tiling prove_alone(const Sighting& seen, Index rows) {
    const Puzzle puzzle(rows, seen.cols, rows * seen.cols % 3 != 0 ? Cell{0, 0} : no_hole);
    const Window part = puzzle.board().clipped_to({0, 0, seen.rows, all});
    Board& board = evidence_.boards.emplace_back(
        lay(seen, seen.rows - part.height(), seen.length(), puzzle, part, format_));
    prove(board, puzzle.has_hole() ? any_hole : no_hole, format_);
    return board.tiling();
  }

  // The largest board comes first. Every other is judged too, unless it is a step towards a later.
  Obstacle judge_alone(const Sighting& largest) {
    // Any three small numbers are a bend and a shape.
    if (largest.layout == Layout::elbows && largest.length() == 1) return Obstacle::no_board;
    // Lines of some other kind may be tiled by chance, so only a square, or its top, has a fault.
    if (prove_alone(largest, largest.rows) != Tiling::right && !largest.is_square()) {
      const bool is_stack =
          largest.layout == Layout::grid && largest.cols > 2 && largest.rows % largest.cols == 0;
      if (!is_stack && (largest.rows != classic_rows || largest.cols < largest.rows)) {
        return Obstacle::no_board;
      }
      evidence_.boards.clear();
      prove_alone(largest, largest.cols);
    }
    std::vector<const Sighting*> others;
    for (const Sighting& seen : sightings_) {
      if (!seen.is_tiled() || !seen.is_square() || seen.cols == 2) continue;
      if (!others.empty() && leads_to(*others.back(), seen)) others.pop_back();
      others.push_back(&seen);
    }
    const char* const end =
        others.empty() ? largest.end() : std::max(largest.end(), others.back()->end());
    const Obstacle obstacle = doubt_about(largest, end);
    for (const Sighting* const seen : others) {
      if (seen != &largest) prove_alone(*seen, seen->rows);
    }
    return obstacle;
  }

  bool prove_under(const Reading& reading) {
    evidence_.readings = {reading};
    for (Board& board : evidence_.boards) {
      Puzzle& puzzle = evidence_.readings[0].puzzles[board.index];
      prove(board, leaves_hole_open(reading.format) ? any_hole : puzzle.hole, format_);
      puzzle = board.puzzle;
    }
    return evidence_.worst()->tiling() != Tiling::wrong;
  }

  // The reading is one that puts the holes where the boards show them, if there is one.
  void prove_under_likeliest(const Reading& first) {
    const std::vector<Board>& boards = evidence_.boards;
    const auto agrees = [&](const Reading& reading) {
      const auto shows_hole = [&](const Board& board) {
        const Cell hole = reading.puzzles[board.index].hole;
        return board.window().contains(hole) ? std::ranges::contains(board.holes, hole)
                                             : board.holes.size() != 1;
      };
      return have_same_boards(reading, first) && std::ranges::all_of(boards, shows_hole);
    };
    const bool is_clear =
        std::ranges::all_of(boards, [](const Board& board) { return board.holes.size() == 1; });
    for (auto reading = readings_.begin(); reading != readings_.end(); ++reading) {
      if (!agrees(*reading) || (!prove_under(*reading) && !is_clear)) continue;
      std::copy_if(reading + 1, readings_.end(), std::back_inserter(evidence_.readings), agrees);
      return;
    }
    prove_under(first);
  }

  const Format& format_;
  std::string_view text_;
  std::vector<Window> windows_;
  std::vector<Reading> readings_;
  Evidence& evidence_;
  Index most_cells_ = 0;
  std::vector<Sighting> sightings_;
  bool has_spare_rows_ = false;  // Above the boards that were placed.
};

}  // namespace

const Board* Evidence::worst() const {
  const auto found = std::ranges::max_element(boards, {}, &Board::tiling);
  return found != boards.end() ? &*found : nullptr;
}

Tiling Evidence::tiling() const {
  if (obstacle != Obstacle::none) {
    return obstacle == Obstacle::other_size ? Tiling::wrong : Tiling::unknown;
  }
  return boards.empty() ? Tiling::right : worst()->tiling();
}

bool Evidence::is_whole() const { return std::ranges::all_of(boards, &Board::is_whole); }

bool Evidence::lacks_rows() const {
  return std::ranges::any_of(boards, [](const Board& board) {
    return !board.is_whole() && board.window().bottom != classic_rows;
  });
}

Index sought_cells(const Window& window, const std::vector<Puzzle>& puzzles) {
  Index cells = 0;
  for (const Puzzle& puzzle : puzzles) {
    const Window part = window.clipped_to(puzzle.board());
    if (part.has_more_cells_than(most_sought_cells)) return all;
    cells += part.empty() ? 0 : part.height() * part.width();
  }
  // There is room for the test data's largest file, which has two boards of the largest size.
  return cells <= 2 * most_sought_cells + spare_cells ? cells : all;
}

Evidence compare(const Task& task, std::string text, std::vector<Window> windows) {
  Evidence evidence;
  evidence.text = std::make_shared<const std::string>(std::move(text));
  if (starts_as_utf16(*evidence.text)) {
    evidence.obstacle = Obstacle::utf16;
    return evidence;
  }
  evidence.obstacle = Comparer(task, std::move(windows), evidence).compare();
  if (evidence.obstacle != Obstacle::none) evidence.boards.clear();
  if (evidence.obstacle == Obstacle::no_board && has_touching_labels(*evidence.text)) {
    evidence.obstacle = Obstacle::labels_touch;
  }
  return evidence;
}

}  // namespace tromino::explain
