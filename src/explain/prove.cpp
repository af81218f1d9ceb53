// Finds the first fault of a board, whatever its labels are.
#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "explain/board.hpp"
#include "tromino/tiler.hpp"

namespace tromino::explain {
namespace {

using check::for_each_cell;
using check::hole_mark;
using check::Marks;
using check::no_mark;

enum class Meaning { tile, nothing, either };

int cells_beside_hole(const Board& board, std::size_t mark) {
  const bool marks_hole = board.hole != no_hole && std::cmp_equal(board.marks[board.hole], mark);
  return board.counts[mark] - (marks_hole ? 1 : 0);
}

// Labels of one family may be a series.
enum class Family { numbers, negatives, letters, signs, words };

Family family_of(std::string_view label) {
  if (const std::optional<Label> value = value_of(label)) {
    return *value < 0 ? Family::negatives : Family::numbers;
  }
  return label.size() != 1 ? Family::words : is_letter(label[0]) ? Family::letters : Family::signs;
}

// Of the labels, but for 0 and for one that only the hole has.
struct Census {
  explicit Census(const Board& board) {
    for (std::size_t mark = 0; mark < board.labels.size(); ++mark) {
      const Label value = value_of(board.labels[mark]).value_or(-1);
      if (value == 0 || cells_beside_hole(board, mark) == 0) continue;
      ++kinds[family_of(board.labels[mark])];
      most_cells = std::max(most_cells, board.counts[mark]);
      greatest = std::max(greatest, value);
    }
  }

  std::map<Family, Index> kinds;
  int most_cells = 0;
  Label greatest = 0;
};

// A 0 is a label in programs that count from 0, and an uncovered cell in all others.
Meaning meaning_of_zero(const Board& board, std::size_t mark, Census& others) {
  const int count = cells_beside_hole(board, mark);
  const auto lie_in = [&](Cell box) {
    int inside = 0;
    for_each_cell(square(box, 2).clipped_to(board.window()),
                  [&](Cell cell) { inside += std::cmp_equal(board.tiles[cell], mark) ? 1 : 0; });
    return inside == count;
  };
  const Index rows = board.puzzle.rows();
  const Index cols = board.puzzle.cols();
  const bool labels_repeat = others.most_cells >= 6;
  if (others.greatest == 0 || others.greatest >= tile_count(board.puzzle)) return Meaning::nothing;
  // The first tile lies at the centre, and the last one in the bottom right corner.
  if (!labels_repeat && lie_in({rows / 2 - 1, cols / 2 - 1})) return Meaning::tile;
  // A label is about as common as the others are.
  if (count >= 3 * others.most_cells || 4 * count < others.most_cells) return Meaning::nothing;
  if (!labels_repeat && others.greatest > others.kinds[Family::numbers]) return Meaning::nothing;
  const bool may_be_last = !labels_repeat && (count > 3 || lie_in({rows - 2, cols - 2}));
  return may_be_last || count < board.counts[mark] ? Meaning::either : Meaning::tile;
}

// Before a tile is laid, a cell may hold 0, a negative number or a sign.
bool is_filler(std::string_view label) {
  constexpr std::array<std::string_view, 7> signs{".", "·", "_", "-", "?", "□", "None"};
  return std::ranges::contains(signs, label) || is_zero(label) ||
         (label.starts_with('-') && value_of(label));
}

// Needs: a filler, or a label that the hole has too.
Meaning meaning_of(const Board& board, std::size_t mark, Census& census) {
  const std::string_view label = board.labels[mark];
  if (tile_count(board.puzzle) == 1 && cells_beside_hole(board, mark) == 3) return Meaning::either;
  if (is_zero(label)) return meaning_of_zero(board, mark, census);
  // It may be one of a whole alphabet, of numbers that count down, or of several signs.
  const Family family = family_of(label);
  if (family != Family::words && census.kinds[family] > (family == Family::letters ? 16 : 1)) {
    return Meaning::tile;
  }
  return is_filler(label) ? Meaning::nothing : Meaning::either;
}

std::vector<Meaning> meanings_of(const Board& board, const Format& format) {
  std::vector<Meaning> meanings(board.labels.size(), Meaning::tile);
  std::optional<Census> census;
  for (std::size_t mark = 0; mark < meanings.size(); ++mark) {
    const std::string_view label = board.labels[mark];
    const int count = cells_beside_hole(board, mark);
    if (count == 0 || (!is_filler(label) && count == board.counts[mark]) ||
        check::is_our_label(format, board.puzzle, label)) {
      continue;
    }
    meanings[mark] = meaning_of(board, mark, census ? *census : census.emplace(board));
  }
  return meanings;
}

// Four labels may name the four shapes, and tiles of one shape may touch. The way of naming them
// that leaves most cells in Ls is taken.
void read_as_shapes(Board& board) {
  std::set<int> codes;
  for_each_cell(board.window(), [&](Cell cell) {
    if (board.tiles[cell] >= 0 && board.counts[static_cast<std::size_t>(board.tiles[cell])] > 1) {
      codes.insert(board.tiles[cell]);
    }
  });
  if (codes.size() > 4) return;
  const auto split = [&](const Window& part, const Order& order) {
    Marks shapes(part);
    int next_mark = 4;
    for_each_cell(part, [&](Cell cell) {
      const auto code = codes.find(board.tiles[cell]);
      shapes[cell] = code != codes.end()
                         ? order[static_cast<std::size_t>(std::distance(codes.begin(), code))]
                     : board.tiles[cell] < 0 ? board.tiles[cell]
                                             : next_mark++;
    });
    for (Index row = part.top; row < part.bottom; ++row) {
      check::split_shapes(shapes.row(row), shapes.row(row + 1), shapes.cols(), next_mark);
    }
    return shapes;
  };
  const Window sample = board.window().clipped_to({0, 0, board.window().top + 16, all});
  const auto strays = [&](const Marks& marks) {
    Index count = 0;
    for_each_cell(sample,
                  [&](Cell cell) { count += marks[cell] >= 0 && !marks.in_l(cell) ? 1 : 0; });
    return count;
  };
  // On a small broken board, a slip in counting is far likelier than shapes.
  const Index as_colours = strays(board.tiles);
  Index fewest = sample.has_more_cells_than(16) ? as_colours / 2 : std::min<Index>(as_colours, 1);
  Order order = default_order;
  std::optional<Order> best;
  do {
    const Index count = fewest > 0 ? strays(split(sample, order)) : 0;
    if (count < fewest) best = order;
    fewest = std::min(fewest, count);
  } while (std::ranges::next_permutation(order).found);
  if (best) board.tiles = split(board.window(), *best);
  board.has_shapes = best.has_value();
}

// What is wrong with an area that is no L. The rest of a tile may lie outside the window.
Fault::Kind fault_of(const Board& board, const std::vector<Cell>& area, bool labels_repeat) {
  const bool is_outline = board.layout == Layout::outline;
  if (board.tiles[area[0]] == no_mark) return is_outline ? Fault::bad_walls : Fault::uncovered;
  const bool is_cut = std::ranges::any_of(area, [&](Cell cell) { return board.is_at_cut(cell); });
  if (is_cut && area.size() < 3) return Fault::none;
  if (board.has_shapes) return Fault::bad_shape;
  if (is_outline) return Fault::bad_walls;
  const bool has_room = (area.size() > 3 && area.size() % 3 == 0) || (is_cut && labels_repeat);
  return has_room ? Fault::shared_label : Fault::no_l;
}

void blame_areas(Board& board) {
  // A picture shows no more than this, and a broken board of a million cells is common.
  constexpr std::size_t most_blamed = 1U << 18U;
  const bool labels_repeat = board.repeats_labels();
  Marks left = board.tiles;
  std::vector<Cell> area;
  for_each_cell(board.window(), [&](Cell cell) {
    const bool has_enough = board.tiling() == Tiling::wrong && board.blamed.size() >= most_blamed;
    if (left[cell] == hole_mark || has_enough || board.tiles.in_l(cell)) return;
    take_area(left, cell, area);
    const Fault::Kind kind = fault_of(board, area, labels_repeat);
    if (kind == Fault::none) return;
    board.blamed.append_range(area);
    if (board.tiling() == Tiling::wrong || kind == board.fault.kind) return;
    std::ranges::sort(area);
    board.fault = {kind, area, size_of(area)};
  });
}

// Proves it with the hole that `board.hole` names.
void prove_tiles(Board& board, const Format& format) {
  board.tiles = board.marks;
  board.fault = {};
  board.blamed = board.clashes;
  if (board.hole != no_hole) board.tiles[board.hole] = hole_mark;
  const std::vector<Meaning> meanings = meanings_of(board, format);
  Fault doubt;
  for_each_cell(board.window(), [&](Cell cell) {
    int& mark = board.tiles[cell];
    if (mark == hole_mark && cell != board.hole) mark = no_mark;
    if (mark < 0 || board.layout != Layout::grid) return;
    const Meaning meaning = meanings[static_cast<std::size_t>(mark)];
    if (meaning == Meaning::nothing) mark = no_mark;
    if (meaning == Meaning::either && doubt.cells.empty()) doubt = {Fault::doubtful_label, {cell}};
  });
  if (board.layout == Layout::grid && board.labels.size() <= 8) read_as_shapes(board);
  blame_areas(board);
  if (board.misfit.kind != Fault::none) board.fault = board.misfit;
  if (board.fault.kind == Fault::none) board.fault = doubt;
}

}  // namespace

bool Board::repeats_labels() const {
  return std::ranges::any_of(counts, [](int count) { return count >= 6; });
}

void prove(Board& board, Cell hole, const Format& format) {
  std::vector<Cell> tries;
  if (hole == any_hole || board.holes.size() == 1) tries = board.holes;
  if (board.may_be_hole(hole, format) && tries != std::vector{hole}) tries.push_back(hole);
  if (tries.empty()) tries.push_back(no_hole);
  for (const Cell tried : tries) {
    board.hole = tried;
    prove_tiles(board, format);
    if (board.tiling() != Tiling::wrong) break;
  }
  // Where the board shows none, the hole lies outside the window, or is not known.
  board.puzzle.hole = hole != any_hole        ? hole
                      : board.hole != no_hole ? board.hole
                                              : Cell{board.puzzle.rows() - 1, 0};
  if (hole == any_hole || hole == board.hole) return;

  const std::vector<Cell>& faulty = board.fault.cells;
  const bool is_sound = board.tiling() != Tiling::wrong;
  if (board.hole != no_hole && is_sound) {
    board.fault = {Fault::hole_misplaced, {board.hole, hole}};
  } else if (board.window().contains(hole) && board.tiles[hole] >= 0 &&
             (is_sound || std::ranges::contains(faulty, hole))) {
    board.fault = {Fault::hole_covered, {hole}};
  }
  board.blamed.push_back(hole);
}

void take_area(Marks& marks, Cell start, std::vector<Cell>& area) {
  const int mark = std::exchange(marks[start], hole_mark);
  area.assign(1, start);
  for (std::size_t i = 0; i < area.size() && mark >= 0; ++i) {
    for (const Cell next : check::neighbours(area[i])) {
      if (marks[next] != mark) continue;
      marks[next] = hole_mark;
      area.push_back(next);
    }
  }
}

}  // namespace tromino::explain
