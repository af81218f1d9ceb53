// A list is lines whose numbers give tiles, whatever stands between the numbers.
#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>
#include <span>
#include <utility>

#include "explain/observe.hpp"

namespace tromino::explain {
namespace {

using check::TileCells;

struct Numbers {
  void read(std::string_view line, Index most) {
    values.clear();
    bare = 0;
    bool has_word = false;
    int sign = 1;
    for (const char *at = line.data(), *end = at + line.size();
         at < end && size_of(values) < most;) {
      if (is_digit(*at)) {
        values.push_back(check::take_number(at) * sign);
        bare = std::exchange(has_word, false) ? 1 : bare + 1;
        continue;
      }
      sign = *at == '-' ? -1 : 1;
      has_word = has_word || is_letter(*at) || *at == ':' || (*at & 0x80) != 0;
      at += *at == '\x1B' ? std::max<std::size_t>(colour_code_size(between(at, end)), 1) : 1;
    }
    if (has_word) bare = 0;
  }

  std::vector<Index> values;
  Index bare = 0;  // How many of them end the line, with no word among them.
};

bool forms_l(const TileCells& cells) {
  const auto [top, bottom] = std::minmax({cells[0].row, cells[1].row, cells[2].row});
  const auto [left, right] = std::minmax({cells[0].col, cells[1].col, cells[2].col});
  return bottom - top == 1 && right - left == 1 && cells[0] != cells[1] && cells[0] != cells[2] &&
         cells[1] != cells[2];
}

// The side of the square that so many tiles cover, or 0.
Index side_for(Index tiles) {
  const Index side = std::llround(std::sqrt(static_cast<double>(3 * tiles + 1)));
  return side * side == 3 * tiles + 1 ? side : 0;
}

// Any three small numbers are a bend and a shape, so those count only on cells of their own. The
// first tiles stand for all.
Index cells_of_their_own(const std::vector<TileCells>& tiles) {
  const std::size_t count = std::min<std::size_t>(tiles.size(), 1U << 12U);
  std::set<Cell> cells;
  for (const TileCells& tile : std::span(tiles).first(count)) cells.insert_range(tile);
  return static_cast<Index>(cells.size() * tiles.size() / count);
}

// Gathers one kind of list, from its last line to its first.
struct ListFinder {
  // A line may also hold the tile's number, or a prompt, or all the tiles. They come last first.
  [[nodiscard]] std::vector<TileCells> tiles_on(const Numbers& numbers) const {
    const auto tile_at = [&](Index first) {
      return check::cells_of(numbers.values.data() + first, list.layout, 0);
    };
    const Index last = size_of(numbers.values) - length;
    if (last < 0) return {};
    if (list.layout == Layout::elbows) {
      const Index shape = numbers.values.back();
      if (numbers.bare != 3 || shape < 1 || shape > 4) return {};
      return {tile_at(last)};
    }
    // Bare numbers are a tile even if they form no L. More than one tile has must be whole tiles.
    if (numbers.bare == 6 || numbers.bare == 7) return {tile_at(last)};
    if (numbers.bare > 7 && numbers.bare % 6 != 0) return {};
    std::vector<TileCells> tiles;
    for (Index first = last; first >= 0; first -= 6) {
      if (!forms_l(tile_at(first))) return {};
      tiles.push_back(tile_at(first));
    }
    return tiles;
  }

  // Other lines may stand among a list's own. Once it is whole, a tile on its cells is of another.
  void take(std::string_view line, const Numbers& numbers) {
    const std::vector<TileCells> tiles = tiles_on(numbers);
    const bool is_after_gap = std::exchange(has_gap, tiles.empty());
    if (tiles.empty()) {
      const Index count = list.layout == Layout::elbows ? numbers.bare : size_of(numbers.values);
      list.misfits += count >= length ? 1 : 0;
      return;
    }
    const auto clashes = [&](const TileCells& known) {
      return std::ranges::find_first_of(known, tiles[0]) != known.end();
    };
    if (is_after_gap && side_for(size_of(list.tiles)) > 0 &&
        std::ranges::any_of(list.tiles, clashes)) {
      finish();
    }
    // Those above the tiles do not speak against the list, since they may be an empty board.
    misfits_among = list.misfits;
    list.tiles.append_range(tiles);
    list.lines.push_back(line);
  }

  void finish() {
    if (list.tiles.empty()) return;
    std::ranges::reverse(list.tiles);
    std::ranges::reverse(list.lines);
    // A few tiles may lie far off, so the side is what most of them need.
    const auto reach_of = [](const TileCells& tile) { return std::max(tile[1].row, tile[1].col); };
    auto reaches = list.tiles | std::views::transform(reach_of) | std::ranges::to<std::vector>();
    const auto usual = reaches.begin() + size_of(reaches) * 3 / 4;
    std::ranges::nth_element(reaches, usual);
    const Index whole = side_for(size_of(list.tiles));
    const Index needed = std::clamp<Index>(*usual, 2, 1 << 20);
    list.rows = list.cols = whole >= needed ? whole : Index{1} << exponent_of(needed);

    list.in_ls = list.layout == Layout::elbows ? cells_of_their_own(list.tiles) - misfits_among
                                               : 3 * std::ranges::count_if(list.tiles, forms_l);
    // Chance gives a few Ls in any grid of numbers, but not three in four.
    if (4 * list.in_ls < 9 * size_of(list.tiles)) list.in_ls = 0;
    // Where the lines are plain numbers, whatever else stands on the first is a prompt.
    constexpr std::string_view plain = " \t0123456789";
    if (list.lines.size() == 1 || trim(list.lines.back(), plain).empty()) {
      const std::string_view rest = list.lines[0].substr(list.lines[0].find_last_not_of(plain) + 1);
      if (trim(rest).size() >= 5) list.lines[0] = rest;
    }
    found.push_back(std::exchange(list, {list.layout, 0, 0, {}}));
  }

  Sighting list;
  Index length;  // How many of a line's last numbers a tile has. A seventh is its own number.
  std::vector<Sighting>& found;
  bool has_gap = false;
  Index misfits_among = 0;
};

}  // namespace

std::vector<Sighting> find_lists(const Texts& lines, Index most_cells) {
  std::vector<Sighting> found;
  std::array<ListFinder, 3> finders{{{{Layout::cells, 0, 0, {}}, 6, found},
                                     {{Layout::cells, 0, 0, {}}, 7, found},
                                     {{Layout::elbows, 0, 0, {}}, 3, found}}};
  Numbers numbers;
  Index left = 3 * most_cells;
  for (const std::string_view line : lines | std::views::reverse) {
    numbers.read(line, left);
    left -= size_of(numbers.values);
    if (left == 0) return {};
    for (ListFinder& finder : finders) finder.take(line, numbers);
  }
  for (ListFinder& finder : finders) finder.finish();
  return found;
}

}  // namespace tromino::explain
