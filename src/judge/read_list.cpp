#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "judge/read_layout.hpp"
#include "support/text.hpp"

namespace tromino::judge {
namespace {

using Numbers = std::array<Index, 6>;
using ThreeCells = std::array<Cell, 3>;

// Whether the line is just `count` integers. A huge one is cut down to one that is off any board.
bool parse_line(std::string_view line, std::size_t count, Numbers& numbers) {
  const char* at = line.data();
  const char* const end = at + line.size();
  for (std::size_t i = 0; i < count; ++i) {
    const char* const previous_end = at;
    while (at != end && (*at == ' ' || *at == '\t')) ++at;
    if (i > 0 && at == previous_end) return false;
    const bool negative = at != end && *at == '-';
    if (negative) ++at;
    if (at == end || !is_digit(*at)) return false;
    Index value = 0;
    for (; at != end && is_digit(*at); ++at) {
      value = std::min(value * 10 + (*at - '0'), Index{1} << 40);
    }
    numbers[i] = negative ? -value : value;
  }
  return at == end;
}

std::optional<ThreeCells> cells_of(std::string_view line, const Format& format) {
  const bool is_elbow = format.layout == Layout::elbows;
  Numbers numbers{};
  if (!parse_line(line, is_elbow ? 3 : 6, numbers)) return std::nullopt;
  const auto cell = [&](std::size_t i) {
    return Cell{numbers[2 * i] - format.base, numbers[2 * i + 1] - format.base};
  };
  if (!is_elbow) return ThreeCells{cell(0), cell(1), cell(2)};
  if (numbers[2] < 1 || numbers[2] > 4) return std::nullopt;
  const auto missing = static_cast<Corner>(numbers[2] - 1);
  const Tile tile{toward(cell(0), static_cast<Corner>(3 - missing), -1), missing, 0, 0};
  return ThreeCells{tile.cell(0), tile.cell(1), tile.cell(2)};
}

bool is_l(const ThreeCells& cells) {
  const auto [a, b, c] = cells;
  return !(a == b) && !(b == c) && !(a == c) &&
         std::max({a.row, b.row, c.row}) - std::min({a.row, b.row, c.row}) == 1 &&
         std::max({a.col, b.col, c.col}) - std::min({a.col, b.col, c.col}) == 1;
}

// A tile's mark is its place in the list, from 1.
void lay(const ThreeCells& cells, Mark mark, std::string_view line, Tiling& tiling) {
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

  for (Mark mark = 1; mark <= tile_count(side); ++mark) {
    const std::optional<std::string_view> line = lines.next_filled();
    if (!line) {
      tiling.extent = Extent::too_short;
      tiling.listed_tiles = mark - 1;
      return;
    }
    if (const std::optional<ThreeCells> cells = cells_of(*line, tiling.format)) {
      lay(*cells, mark, *line, tiling);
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
