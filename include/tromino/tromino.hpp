/// The library's public face. Rows and columns count from 0, the hole is label 0, and tiles are
/// labelled from 1. A bad argument throws std::invalid_argument.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "tromino/board.hpp"
#include "tromino/brush.hpp"
#include "tromino/format.hpp"
#include "tromino/geometry.hpp"
#include "tromino/labels/choose.hpp"
#include "tromino/printer.hpp"
#include "tromino/stamper.hpp"
#include "tromino/tiler.hpp"
#include "tromino/validate.hpp"

namespace tromino {
namespace detail {

struct Fill {
  const Puzzle& puzzle;
  const Order& order;
  Board<Label> board;

  template <class Names>
  void operator()(Names /*names*/) const {
    if (has_more_cells(board.window, 256)) {
      // Its patterns are too large for a small stack, and are left unset until they are used.
      const std::unique_ptr<Stamper<Names>> stamper(new Stamper<Names>);
      with(*stamper);
    } else {
      Brush<Names> brush;
      with(brush);
    }
  }

  template <class Painter>
  void with(Painter& brush) const {
    brush.board = board;
    brush.order = order;
    paint(puzzle, brush);
  }
};

template <class Visit>
struct TileVisitor {
  Window window;
  Visit& visit;

  bool enter(Cell origin, Index size, Cell /*hole*/, Label /*number*/) const {
    return !square(origin, size).clipped_to(window).empty();
  }
  void lay(const Tile& tile) const {
    if (window.contains(tile.cell(0)) || window.contains(tile.cell(1)) ||
        window.contains(tile.cell(2))) {
      visit(tile);
    }
  }
};

inline void validate_all(const Puzzle& puzzle, const Window& window, const Order& order) {
  validate(puzzle);
  validate(order);
  require(
      puzzle.board().contains(window) && window.top <= window.bottom && window.left <= window.right,
      "the window must be a part of the board");
}

}  // namespace detail

/// One cell's label. Time: O(k).
inline Label label_at(const Puzzle& puzzle, Cell cell, Labels labels = Labels::recursion,
                      const Order& order = Format{}.order) {
  validate(puzzle);
  validate(labels);
  validate(order);
  require(puzzle.board().contains(cell), "the cell must be on the board, counted from 0");
  Label label = hole_label;
  with_labelling(labels, detail::Fill{puzzle, order, {square(cell, 1), &label}});
  return label;
}

/// A window's labels, row after row. Needs: at most 2^27 cells. Time: O(cells + k * its outline).
inline std::vector<Label> fill_window(const Puzzle& puzzle, const Window& window,
                                      Labels labels = Labels::recursion,
                                      const Order& order = Format{}.order) {
  detail::validate_all(puzzle, window, order);
  validate(labels);
  require(!has_more_cells(window, Index{1} << 27), "the window must have at most 2^27 cells");
  std::vector<Label> cells(static_cast<std::size_t>(window.height() * window.width()));
  with_labelling(labels, detail::Fill{puzzle, order, {window, cells.data()}});
  return cells;
}

/// Calls `visit(const Tile&)`, in the order laid, for each tile with a cell in the window.
template <class Visit>
void visit_tiles(const Puzzle& puzzle, const Window& window, Visit visit,
                 const Order& order = Format{}.order) {
  detail::validate_all(puzzle, window, order);
  detail::TileVisitor<Visit> visitor{window, visit};
  cover(puzzle, order, visitor);
}

/// Hands the puzzles' output, piece by piece, to `sink(const char* bytes, std::size_t size)`.
template <class Sink>
void print(const std::vector<Puzzle>& puzzles, const Format& format, Sink sink) {
  validate(format);
  for (const Puzzle& puzzle : puzzles) validate(format, puzzle);
  const std::unique_ptr<Output> output(new Output(&sink));
  Printer printer(format);
  for (const Puzzle& puzzle : puzzles) printer.write(puzzle, *output);
  output->flush();
}

inline std::string to_string(const Puzzle& puzzle, const Format& format = Format{}) {
  std::string text;
  print({puzzle}, format,
        [&text](const char* bytes, std::size_t size) { text.append(bytes, size); });
  return text;
}

}  // namespace tromino
