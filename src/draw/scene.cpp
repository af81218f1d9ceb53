#include "draw/scene.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "explain/report.hpp"
#include "format/words.hpp"
#include "io/text.hpp"
#include "tromino/paint.hpp"

namespace tromino::draw {
namespace {

using check::neighbours;

// Tiles of one kind have one colour.
Label kind_of(const Tile& tile, const Puzzle& puzzle, Shade shade) {
  if (shade == Shade::depth) return puzzle.k - exponent_of(tile.size) + 1;
  return symbol_of(tile, shade == Shade::shape ? Labels::shape : Labels::color);
}

std::map<Label, LegendEntry> kinds_among(const std::vector<Tile>& tiles, const Puzzle& puzzle,
                                         Shade shade) {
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
      entry = {tile_colors.at(index), cat("lacks ", corner_text(static_cast<Corner>(index)))};
    }
  }
  return kinds;
}

// The first colour that no piece beside these cells has yet. An L has only seven cells beside it.
Color free_color(const Scene& scene, const std::vector<Cell>& cells, double paleness) {
  std::set<Color> taken;
  for (const Cell cell : cells) {
    for (const Cell next : neighbours(cell)) {
      const Piece* other =
          scene.window.with_margin().contains(next) ? scene.piece_at(next) : nullptr;
      if (other != nullptr) taken.insert(other->color);
    }
  }
  Color color = paper;
  for (const Color strong : tile_colors) {
    color = mix(strong, paper, paleness);
    if (!taken.contains(color)) break;
  }
  return color;
}

// Of an L's cells, the bend goes first, to carry the label.
void put_bend_first(std::vector<Cell>& cells) {
  const auto is_bend = [&](Cell cell) {
    return std::ranges::all_of(
        cells, [cell](Cell other) { return other.row == cell.row || other.col == cell.col; });
  };
  const auto bend = std::ranges::find_if(cells, is_bend);
  if (cells.size() == 3 && bend != cells.end()) std::iter_swap(cells.begin(), bend);
}

// Where the output's own window cuts a tile, the rest is not known, but it must look cut.
void run_over_edge(std::vector<Cell>& cells, const Window& known, const Window& board) {
  for (const Cell cell : std::vector(cells)) {
    for (const Cell next : neighbours(cell)) {
      if (!known.contains(next) && board.contains(next)) cells.push_back(next);
    }
  }
}

}  // namespace

Scene::Scene(const Puzzle& its_puzzle, const Window& its_window)
    : puzzle(its_puzzle), window(its_window), owners_(window) {
  caption.push_back(cat(puzzle.rows(), " × ", puzzle.cols(), " board, ",
                        puzzle.has_hole() ? "hole at " + place_of(puzzle.hole) : "no hole", ", ",
                        counted(tile_count(puzzle), "tile")));
  if (window.contains(puzzle.board())) return;
  caption.push_back(cat("Rows ", window.top + 1, " to ", window.bottom, ", columns ",
                        window.left + 1, " to ", window.right));
}

void Scene::add(Piece piece) {
  for (const Cell cell : piece.cells) {
    if (window.with_margin().contains(cell)) owners_[cell] = static_cast<int>(pieces.size());
  }
  pieces.push_back(std::move(piece));
}

const Piece* Scene::piece_at(Cell cell) const {
  const int owner = owner_of(cell);
  return owner >= 0 ? &pieces[static_cast<std::size_t>(owner)] : nullptr;
}

std::optional<Cell> anchor(const Piece& piece, const Window& window) {
  const auto seen =
      std::ranges::find_if(piece.cells, [&](Cell cell) { return window.contains(cell); });
  return seen != piece.cells.end() ? std::optional(*seen) : std::nullopt;
}

Scene solution_scene(const Format& format, const Puzzle& puzzle, const Window& window,
                     const Style& style) {
  Scene scene(puzzle, window);
  if (puzzle.has_hole()) {
    scene.add({Piece::Kind::hole, {puzzle.hole}, printable(style.hole_text), ink});
  }
  if (style.step) scene.caption.push_back(cat("Step ", *style.step, " of ", tile_count(puzzle)));

  std::vector<Tile> tiles;
  for_each_tile(whole_of(puzzle), window.with_margin(), format.order,
                [&](const Tile& tile) { tiles.push_back(tile); });
  const bool has_kinds = style.shade != Shade::color || puzzle.is_classic();
  const auto kinds = kinds_among(has_kinds ? tiles : std::vector<Tile>(), puzzle, style.shade);
  for (const auto& kind : kinds) {
    if (style.shade != Shade::color) scene.legend.push_back(kind.second);
  }

  std::vector<Label> labels(static_cast<std::size_t>(window.height() * window.width()));
  const Grid<Label> grid{window, labels.data()};
  Painter painter(format.labels, format.order);
  painter.start(puzzle, window);
  for (Index row = window.top; row < window.bottom; ++row) {
    painter.fill(row, window.left, window.right, &grid.at({row, window.left}));
  }
  for (const Tile& tile : tiles) {
    if (tile.number > style.step.value_or(all)) break;
    Piece piece{Piece::Kind::tile, {tile.cell(0), tile.cell(1), tile.cell(2)}, "", paper};
    put_bend_first(piece.cells);
    piece.color = has_kinds ? kinds.at(kind_of(tile, puzzle, style.shade)).color
                            : free_color(scene, piece.cells, 0);
    if (const std::optional<Cell> cell = anchor(piece, window)) {
      piece.label = printable(spell(format, grid.at(*cell)));
    }
    if (tile.number == style.step) {
      piece.kind = Piece::Kind::newest_tile;
      scene.split = square(toward(tile.box, bottom_right, 1 - tile.size / 2), tile.size);
    }
    scene.add(std::move(piece));
  }
  return scene;
}

Scene answer_scene(const explain::Board& board, const Window& window, const Style& style) {
  const Window& known = board.window();
  const Window reach = window.with_margin().clipped_to(known);
  check::Marks unseen(reach);
  check::Marks blamed(reach);
  check::for_each_cell(reach, [&](Cell cell) { unseen[cell] = board.tiles[cell]; });
  for (const Cell cell : board.blamed) {
    if (reach.contains(cell)) blamed[cell] = 0;
  }

  Scene scene(board.puzzle, window);
  const explain::Tiling tiling = board.tiling();
  scene.caption.push_back(
      tiling == explain::Tiling::right
          ? cat("No fault in the tiling", board.is_whole() ? "" : ", as far as it was read")
          : cat(tiling == explain::Tiling::wrong ? "First fault: " : "In doubt: ",
                explain::fault_text(board)));
  if (board.hole != no_hole) {
    const bool is_misplaced = board.hole != board.puzzle.hole;
    scene.add({is_misplaced ? Piece::Kind::fault : Piece::Kind::hole,
               {board.hole},
               is_misplaced ? explain::label_text(board, board.hole) : printable(style.hole_text),
               is_misplaced ? alarm : ink});
  }
  check::for_each_cell(reach, [&](Cell cell) {
    if (unseen[cell] == check::hole_mark) return;
    Piece piece{Piece::Kind::fault, {}, explain::label_text(board, cell), alarm};
    explain::take_area(unseen, cell, piece.cells);
    put_bend_first(piece.cells);
    if (std::ranges::none_of(piece.cells, [&](Cell its) { return blamed[its] == 0; })) {
      piece.kind = Piece::Kind::tile;
      // Paler than usual, so that faults stand out.
      piece.color = free_color(scene, piece.cells, 0.35);
      if (piece.cells.size() < 3) run_over_edge(piece.cells, known, board.puzzle.board());
    }
    scene.add(std::move(piece));
  });
  return scene;
}

}  // namespace tromino::draw
