#include "draw/scene.hpp"

#include <algorithm>
#include <utility>

#include "support/text.hpp"

namespace tromino::draw {

Scene::Scene(const Puzzle& its_puzzle, const Window& its_window)
    : puzzle(its_puzzle),
      window(its_window),
      owners_(static_cast<std::size_t>((window.height() + 2) * (window.width() + 2)), nobody) {
  BorderLabels::finish(puzzle, Board<std::int32_t>{with_margin(window), owners_.data()});
  caption.push_back(cat(puzzle.side(), " × ", puzzle.side(), " board, hole at ",
                        place_of(puzzle.hole), ", ", counted(tile_count(puzzle.side()), "tile")));
  if (window.contains(puzzle.board())) return;
  caption.push_back(cat("Rows ", window.top + 1, " to ", window.bottom, ", columns ",
                        window.left + 1, " to ", window.right));
}

void Scene::add(Piece piece) {
  const Board<std::int32_t> board{with_margin(window), owners_.data()};
  for (const Cell cell : piece.cells) board.put(cell, static_cast<Label>(pieces.size()));
  pieces.push_back(std::move(piece));
}

const Piece* Scene::piece_at(Cell cell) const {
  const std::int32_t owner = owners().at(cell);
  return owner >= 0 ? &pieces[static_cast<std::size_t>(owner)] : nullptr;
}

std::optional<Cell> anchor(const Piece& piece, const Window& window) {
  const auto seen = std::find_if(piece.cells.begin(), piece.cells.end(),
                                 [&](Cell cell) { return window.contains(cell); });
  return seen != piece.cells.end() ? std::optional(*seen) : std::nullopt;
}

}  // namespace tromino::draw
