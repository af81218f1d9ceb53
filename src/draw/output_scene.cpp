#include "draw/output_scene.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "support/unicode.hpp"

namespace tromino::draw {
namespace {

using judge::ways;

Cell step(Cell cell, Cell way) { return {cell.row + way.row, cell.col + way.col}; }

class Tracer {
 public:
  Tracer(const judge::Tiling& tiling, Scene& scene)
      : tiling_(tiling), scene_(scene), reach_(with_margin(scene.window)) {}

  void add_piece_at(Cell start) {
    const judge::Mark mark = tiling_.at(start);
    if (scene_.owners().at(start) != Scene::nobody || (mark < 0 && !tiling_.is_blamed(start))) {
      return;
    }
    Piece piece{Piece::Kind::tile, {start}, tiling_.text_at(start), alarm};
    if (mark >= 0) grow(piece.cells, mark);
    const bool blamed = std::any_of(piece.cells.begin(), piece.cells.end(),
                                    [&](Cell cell) { return tiling_.is_blamed(cell); });
    if (blamed) {
      piece.kind = Piece::Kind::fault;
    } else {
      piece.color = free_color(piece.cells);
      if (piece.cells.size() < 3) run_over_edge(piece.cells);
    }
    scene_.add(std::move(piece));
  }

 private:
  void grow(std::vector<Cell>& cells, judge::Mark mark) const {
    std::set<std::size_t> found{tiling_.index_of(cells.front())};
    for (std::size_t i = 0; i < cells.size(); ++i) {
      for (const Cell way : ways) {
        const Cell next = step(cells[i], way);
        if (reach_.contains(next) && tiling_.at(next) == mark &&
            found.insert(tiling_.index_of(next)).second) {
          cells.push_back(next);
        }
      }
    }
    // Of three cells found from an end, the second is the bend, which carries the label.
    if (cells.size() == 3 && cells[0].row != cells[2].row && cells[0].col != cells[2].col) {
      std::swap(cells[0], cells[1]);
    }
  }

  // Where the output's own window cuts a tile, the rest is not known, but it must look cut.
  void run_over_edge(std::vector<Cell>& cells) const {
    for (const Cell cell : std::vector(cells)) {
      for (const Cell way : ways) {
        const Cell next = step(cell, way);
        if (!tiling_.window.contains(next) && scene_.puzzle.board().contains(next)) {
          cells.push_back(next);
        }
      }
    }
  }

  // Paler than usual, so that faults stand out.
  [[nodiscard]] Color free_color(const std::vector<Cell>& cells) const {
    std::set<Color> taken;
    for (const Cell cell : cells) {
      for (const Cell way : ways) {
        const Piece* other =
            reach_.contains(step(cell, way)) ? scene_.piece_at(step(cell, way)) : nullptr;
        if (other != nullptr) taken.insert(other->color);
      }
    }
    Color color = paper;
    for (const Color strong : tile_colors) {
      color = mix(strong, paper, 0.35);
      if (taken.count(color) == 0) break;
    }
    return color;
  }

  const judge::Tiling& tiling_;
  Scene& scene_;
  Window reach_;
};

}  // namespace

Scene output_scene(const judge::Tiling& tiling, const Window& window,
                   const std::string& hole_text) {
  Scene scene(tiling.puzzle, window);
  const Cell hole = tiling.puzzle.hole;
  if (!tiling.window.contains(hole) ||
      (tiling.at(hole) == judge::hole_mark && !tiling.is_blamed(hole))) {
    scene.add({Piece::Kind::hole, {hole}, printable(hole_text), ink});
  }
  Tracer tracer(tiling, scene);
  const Window reach = with_margin(window).clipped_to(tiling.window);
  for (Index row = reach.top; row < reach.bottom; ++row) {
    for (Index col = reach.left; col < reach.right; ++col) tracer.add_piece_at({row, col});
  }
  return scene;
}

}  // namespace tromino::draw
