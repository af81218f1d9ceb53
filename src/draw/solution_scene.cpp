#include "draw/solution_scene.hpp"

#include <array>
#include <map>
#include <vector>

#include "support/text.hpp"
#include "support/unicode.hpp"
#include "tromino/coordinates.hpp"
#include "tromino/tromino.hpp"

namespace tromino::draw {
namespace {

// Tiles of one kind have one colour.
Label kind_of(const Tile& tile, const Puzzle& puzzle, Shade shade) {
  if (shade == Shade::depth) return puzzle.k - exponent_of(tile.size) + 1;
  return shade == Shade::shape ? ShapeLabels::of(tile) : ColorLabels::of(tile);
}

std::map<Label, LegendEntry> kinds_among(const std::vector<Tile>& tiles, const Puzzle& puzzle,
                                         Shade shade) {
  constexpr std::array<const char*, 4> gaps{"top left", "top right", "bottom left", "bottom right"};
  std::map<Label, LegendEntry> kinds;
  for (const Tile& tile : tiles) kinds[kind_of(tile, puzzle, shade)];
  // Only the depths that occur share the ramp, so that they differ even on a huge board.
  double rank = 0;
  for (auto& [kind, entry] : kinds) {
    const auto index = static_cast<std::size_t>(kind - 1);
    if (shade == Shade::depth) {
      entry = {ramp(rank++ / std::max(1.0, static_cast<double>(kinds.size() - 1))),
               cat("depth ", kind)};
    } else {
      entry = {tile_colors.at(index), cat("lacks ", gaps.at(index))};
    }
  }
  return kinds;
}

// The bend comes first, to carry the label.
std::vector<Cell> cells_of(const Tile& tile) {
  std::vector<Cell> cells{tile.cell(0), tile.cell(1), tile.cell(2)};
  std::iter_swap(cells.begin(), std::find(cells.begin(), cells.end(), tile.bend()));
  return cells;
}

}  // namespace

Scene solution_scene(const Format& format, const Puzzle& puzzle, const Window& window,
                     const Style& style) {
  Scene scene(puzzle, window);
  scene.add({Piece::Kind::hole, {puzzle.hole}, printable(style.hole_text), ink});
  if (style.step) {
    scene.caption.push_back(cat("Step ", *style.step, " of ", tile_count(puzzle.side())));
  }

  std::vector<Tile> tiles;
  visit_tiles(
      puzzle, with_margin(window).clipped_to(puzzle.board()),
      [&](const Tile& tile) { tiles.push_back(tile); }, format.order);
  const std::map<Label, LegendEntry> kinds = kinds_among(tiles, puzzle, style.shade);
  for (const auto& kind : kinds) {
    if (style.shade != Shade::color) scene.legend.push_back(kind.second);
  }

  const std::vector<Label> labels = fill_window(puzzle, window, format.labels, format.order);
  for (const Tile& tile : tiles) {
    if (tile.number > style.step.value_or(all)) break;
    Piece piece{tile.number == style.step ? Piece::Kind::newest_tile : Piece::Kind::tile,
                cells_of(tile), "", kinds.at(kind_of(tile, puzzle, style.shade)).color};
    if (const std::optional<Cell> cell = anchor(piece, window)) {
      std::array<char, max_text> text{};
      const Label label = Board<const Label>{window, labels.data()}.at(*cell);
      piece.label = printable(std::string(text.data(), spell(text.data(), format, label)));
    }
    scene.add(std::move(piece));
  }
  return scene;
}

}  // namespace tromino::draw
