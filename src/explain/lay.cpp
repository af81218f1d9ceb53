// Turns a sighting into marks, and notes where it shows a hole.
#include <algorithm>

#include "explain/board.hpp"

namespace tromino::explain {
namespace {

using check::for_each_cell;
using check::no_mark;

// The standard hash table would take four times the memory and the time for a million labels.
void lay_grid(Board& board, const std::string_view* cell) {
  const Window& window = board.window();
  // A part of the hash stands beside each mark, so that few labels need to be compared.
  struct Slot {
    std::uint32_t mark : 22;  // Plus 1. No board that is laid has more cells.
    std::uint32_t hash : 10;
  };
  std::vector<Slot> slots(std::size_t{2} << exponent_of(window.height() * window.width()));
  for_each_cell(window, [&](Cell at) {
    const std::size_t hash = std::hash<std::string_view>()(*cell);
    const Slot fresh{static_cast<std::uint32_t>(board.labels.size() + 1) & 0x3FFFFFU,
                     static_cast<std::uint32_t>(hash) & 0x3FFU};
    std::size_t i = hash >> 10U;
    while (slots[i &= slots.size() - 1].mark != 0 &&
           (slots[i].hash != fresh.hash || board.labels[slots[i].mark - 1U] != *cell)) {
      ++i;
    }
    if (slots[i].mark == 0) {
      slots[i] = fresh;
      board.labels.push_back(*cell);
      board.counts.push_back(0);
    }
    board.marks[at] = static_cast<int>(slots[i].mark) - 1;
    ++board.counts[slots[i].mark - 1U];
    ++cell;
  });
}

// A list that counts from 0 has zeros, and one that counts from 1 reaches the board's size.
Index base_of(const std::vector<check::TileCells>& tiles, const Puzzle& puzzle, Index usual_base) {
  Index lead = 0;
  for (const check::TileCells& tile : tiles) {
    for (const auto [row, col] : tile) {
      if (std::max(row - puzzle.rows(), col - puzzle.cols()) == 0) ++lead;
      if (std::min(row, col) == 0) --lead;
    }
  }
  return lead == 0 ? usual_base : lead > 0 ? 1 : 0;
}

void lay_list(Board& board, const std::vector<check::TileCells>& tiles, Index usual_base) {
  board.base = base_of(tiles, board.puzzle, usual_base);
  int number = 0;
  for (const check::TileCells& tile : tiles) {
    ++number;
    for (const auto [row, col] : tile) {
      const Cell cell{row - board.base, col - board.base};
      const bool is_seen = board.window().contains(cell);
      const bool clashes = is_seen && board.marks[cell] != no_mark;
      if (is_seen && !clashes) board.marks[cell] = number;
      if (clashes) board.clashes.push_back(cell);
      if (board.misfit.kind != Fault::none) continue;
      if (clashes) board.misfit = {Fault::covered_twice, {cell}, number};
      if (!board.puzzle.board().contains(cell)) board.misfit = {Fault::off_board, {}, number};
    }
  }
}

void lay_outline(Board& board) {
  const Window& window = board.window();
  int next_mark = 1;
  for (Index row = window.top; row < window.bottom; ++row) {
    const auto at = static_cast<std::size_t>(2 * (row - window.top));
    // Where the window cuts the board, its edge is closed with walls.
    const std::string wall = at == 0 && window.top > 0 ? replace_all(board.lines[0], "  ", "--")
                                                       : std::string(board.lines[at]);
    std::string line = pad_right(board.lines[at + 1], wall.size());
    if (window.left > 0) line.front() = '|';
    if (window.right < board.puzzle.cols()) line.back() = '|';
    check::join_cells(wall.data(), line.data(), board.marks.row(row - 1), board.marks.row(row),
                      board.marks.cols(), next_mark);
  }
  const std::size_t gap = board.lines.back().find(' ');
  if (window.bottom == board.puzzle.rows() && gap != std::string_view::npos) {
    board.marks[{window.bottom - 1, window.left + static_cast<Index>(gap / 3)}] = no_mark;
  }
}

// A hole may print as a tile does: as 0 where they count from 0, or as X among letters.
bool is_usual_for_hole(std::string_view label, const Format& format) {
  return label == format.hole || is_zero(label) || label == "X" || label == "x";
}

// How well a cell shows a hole. A label that stands once does so best, unless it is a tile's
// number, or the rest of its tile may lie outside the window.
std::size_t hole_likeness(const Board& board, Cell cell, const Format& format) {
  if (board.marks.in_l(cell) || !board.may_be_hole(cell, format)) return 0;
  if (board.layout != Layout::grid) return 1;
  const std::string_view label = board.label_at(cell);
  if (is_usual_for_hole(label, format)) return board.count_at(cell) == 1 ? 2 : 1;
  if (board.is_at_cut(cell)) return 0;
  return is_number(label) && label[0] != '-' ? 1 : 2;
}

std::vector<Cell> holes_of(const Board& board, const Format& format) {
  // A hole that prints as its neighbour does may be any of four cells.
  constexpr std::size_t most_holes = 4;
  std::array<std::vector<Cell>, 3> by_likeness;
  for_each_cell(board.window(), [&](Cell cell) {
    std::vector<Cell>& cells = by_likeness.at(hole_likeness(board, cell, format));
    if (cells.size() <= most_holes) cells.push_back(cell);
  });
  const std::vector<Cell>& best = by_likeness[by_likeness[2].empty() ? 1 : 2];
  return best.size() <= most_holes ? best : std::vector<Cell>();
}

}  // namespace

bool Board::may_be_hole(Cell cell, const Format& format) const {
  if (!window().contains(cell)) return false;
  if (layout == Layout::grid) {
    return count_at(cell) == 1 || is_usual_for_hole(label_at(cell), format);
  }
  return marks[cell] == (layout == Layout::outline ? check::hole_mark : no_mark);
}

bool Board::is_at_cut(Cell cell) const {
  const std::array<Cell, 4> near = check::neighbours(cell);
  return std::ranges::any_of(
      near, [&](Cell next) { return !window().contains(next) && puzzle.board().contains(next); });
}

Board lay(const Sighting& sighting, Index first, Index end, const Puzzle& puzzle,
          const Window& window, const Format& format) {
  Board board{0, puzzle, sighting.layout, check::Marks(window)};
  const bool has_line_for_each =
      sighting.layout != Layout::outline && size_of(sighting.lines) >= sighting.length();
  board.lines = has_line_for_each
                    ? Texts(sighting.lines.begin() + first, sighting.lines.begin() + end)
                    : sighting.lines;
  board.extra_rows = sighting.extra_rows;
  if (sighting.layout == Layout::grid) {
    lay_grid(board, sighting.cells.data() + first * sighting.cols);
  } else if (sighting.layout == Layout::outline) {
    lay_outline(board);
  } else {
    lay_list(board, {sighting.tiles.begin() + first, sighting.tiles.begin() + end}, format.base);
  }
  if (puzzle.has_hole()) board.holes = holes_of(board, format);
  return board;
}

}  // namespace tromino::explain
