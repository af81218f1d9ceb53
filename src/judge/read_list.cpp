#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "judge/read_layout.hpp"
#include "support/text.hpp"

namespace tromino::judge {
namespace {

using ThreeCells = std::array<Cell, 3>;

// Takes a line's integers in turn. The byte after the line stops every scan.
class Numbers {
 public:
  explicit Numbers(std::string_view line) : at_(line.data()), end_(at_ + line.size()) {}

  // A negative or huge one is cut down to one that is off any board.
  Index next() {
    bool off_board = false;
    if (!is_digit(*at_)) {
      while (at_ != end_ && (*at_ == ' ' || *at_ == '\t')) ++at_;
      off_board = *at_ == '-';
      at_ += off_board ? 1 : 0;
      sound_ = sound_ && is_digit(*at_);
    }
    const char* const start = at_;
    const std::uint64_t value = take_digits(at_);
    off_board = off_board || at_ - start > 12;
    if (at_ != end_) {
      sound_ = sound_ && (*at_ == ' ' || *at_ == '\t');
      ++at_;
    }
    return off_board ? -1 : static_cast<Index>(value);
  }

  // Whether the line was just the integers taken.
  [[nodiscard]] bool were_all() const { return sound_ && at_ == end_; }

 private:
  const char* at_;
  const char* end_;
  bool sound_ = true;
};

std::optional<ThreeCells> cells_of(std::string_view line, const Format& format) {
  Numbers numbers(line);
  const auto cell = [&] {
    return Cell{numbers.next() - format.base, numbers.next() - format.base};
  };
  if (format.layout == Layout::cells) {
    const ThreeCells cells{cell(), cell(), cell()};
    return numbers.were_all() ? std::optional(cells) : std::nullopt;
  }
  const Cell bend = cell();
  const Index shape = numbers.next();
  if (!numbers.were_all() || shape < 1 || shape > 4) return std::nullopt;
  // The arms point from the bend toward the missing corner's row and column.
  const Cell way = toward({-1, -1}, static_cast<Corner>(shape - 1), 2);
  return ThreeCells{{bend, {bend.row + way.row, bend.col}, {bend.row, bend.col + way.col}}};
}

bool is_l(const ThreeCells& cells) {
  // Two sides of length 1 and a diagonal: no other three cells are as close together.
  const auto [a, b, c] = cells;
  const auto apart = [](Cell x, Cell y) {
    return (x.row - y.row) * (x.row - y.row) + (x.col - y.col) * (x.col - y.col);
  };
  return apart(a, b) + apart(b, c) + apart(a, c) == 4 && !(a == b) && !(b == c) && !(a == c);
}

// Lays the tile if it is an L on free cells of the board.
bool lay(const ThreeCells& cells, Mark mark, Tiling& tiling) {
  // A side is a power of two, so one test finds any coordinate that is negative or too large.
  const auto [a, b, c] = cells;
  if (((a.row | a.col | b.row | b.col | c.row | c.col) & -tiling.window.right) != 0) return false;
  if (tiling.format.layout == Layout::cells && !is_l(cells)) return false;
  Mark& first = tiling.at(a);
  Mark& second = tiling.at(b);
  Mark& third = tiling.at(c);
  if (first != uncovered_mark || second != uncovered_mark || third != uncovered_mark) return false;
  first = second = third = mark;
  return true;
}

// Reports why the tile could not be laid, and lays what it can of it.
void report_tile(const ThreeCells& cells, Mark mark, std::string_view line, Tiling& tiling) {
  const auto name = [&] { return cat("tile ", mark, " (", quote(trim(line)), ')'); };
  const auto on_board = [&](Cell cell) { return tiling.window.contains(cell); };
  const bool fits = std::all_of(cells.begin(), cells.end(), on_board);
  if (!fits || !is_l(cells)) {
    std::vector<Cell> seen;
    std::copy_if(cells.begin(), cells.end(), std::back_inserter(seen), on_board);
    tiling.report_cause(seen, [&] {
      if (fits) return cat(name(), " has three cells that form no L, from ", place_of(cells[0]));
      return cat(name(), " lies off the board, whose rows and columns run from ",
                 tiling.format.base, " to ", tiling.puzzle.side() - 1 + tiling.format.base);
    });
  }
  for (const Cell cell : cells) {
    if (!on_board(cell)) continue;
    const Mark old = std::exchange(tiling.at(cell), mark);
    if (old == uncovered_mark || old == mark) continue;
    tiling.at(cell) = old;
    tiling.report_cause({cell}, [&] {
      if (old == hole_mark) return cat("the hole at ", place_of(cell), " is covered by ", name());
      return cat(place_of(cell), " is covered twice: by tile ", old, " and by ", name());
    });
  }
}

}  // namespace

void read_list(Lines& lines, Tiling& tiling) {
  const Index side = tiling.puzzle.side();
  for (Index row = 0; row < side; ++row) std::fill_n(&tiling.at({row, 0}), side, uncovered_mark);
  tiling.at(tiling.puzzle.hole) = hole_mark;

  // A tile's mark is its place in the list, from 1.
  const Label count = tile_count(side);
  for (Mark mark = 1; mark <= count; ++mark) {
    const std::optional<std::string_view> line = lines.next_filled();
    if (!line) {
      tiling.extent = Extent::too_short;
      tiling.listed_tiles = mark - 1;
      return;
    }
    if (const std::optional<ThreeCells> cells = cells_of(*line, tiling.format)) {
      if (!lay(*cells, mark, tiling)) report_tile(*cells, mark, *line, tiling);
      continue;
    }
    const auto describe = [&] {
      const bool is_elbow = tiling.format.layout == Layout::elbows;
      return cat("line ", lines.number(), " is ", quote(*line), ", but a tile is ",
                 is_elbow ? "a row, a column and a shape from 1 to 4"
                          : "six numbers: the row and column of each cell");
    };
    tiling.report_cause({}, describe, Outcome::wrong_format);
  }
}

}  // namespace tromino::judge
