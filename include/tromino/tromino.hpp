// The library's public face. Rows and columns count from 0, the hole is label 0, and tiles are
// labelled from 1. A bad argument throws std::invalid_argument.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "tromino/format.hpp"
#include "tromino/geometry.hpp"
#include "tromino/paint.hpp"
#include "tromino/printer.hpp"
#include "tromino/tiler.hpp"
#include "tromino/validate.hpp"

namespace tromino {

inline void validate(const Puzzle& puzzle, const Window& window, const Order& order) {
  validate(puzzle);
  validate(order);
  require(
      puzzle.board().contains(window) && window.top <= window.bottom && window.left <= window.right,
      "the window must be a part of the board");
}

// A window's labels, row after row. Needs: at most 2^27 cells.
// Time: O(cells + k * its outline), but `reading` labels on other boards take whole rows.
inline std::vector<Label> fill_window(const Puzzle& puzzle, const Window& window,
                                      Labels labels = Labels::recursion,
                                      const Order& order = default_order) {
  validate(puzzle, window, order);
  validate(labels, puzzle);
  require(!window.has_more_cells_than(Index{1} << 27), "the window must have at most 2^27 cells");
  std::vector<Label> cells(static_cast<std::size_t>(window.height() * window.width()));
  Painter painter(labels, order);
  painter.start(puzzle, window);
  for (Index row = window.top; row < window.bottom && !window.empty(); ++row) {
    painter.fill(row, window.left, window.right,
                 cells.data() + (row - window.top) * window.width());
  }
  return cells;
}

// One cell's label. Time: O(k).
inline Label label_at(const Puzzle& puzzle, Cell cell, Labels labels = Labels::recursion,
                      const Order& order = default_order) {
  validate(puzzle);
  require(puzzle.board().contains(cell), "the cell must be on the board, counted from 0");
  if (labels == Labels::reading) return fill_window(puzzle, square(cell, 1), labels, order).front();
  validate(labels, puzzle);
  validate(order);
  Label label = hole_label;
  for_each_tile(whole_of(puzzle), square(cell, 1), order, [&](const Tile& tile) {
    label = labels == Labels::recursion ? tile.number : symbol_of(tile, labels);
  });
  return label;
}

// Calls `visit(const Tile&)`, in the order laid, for each tile with a cell in the window.
template <class Visit>
void visit_tiles(const Puzzle& puzzle, const Window& window, Visit visit,
                 const Order& order = default_order) {
  validate(puzzle, window, order);
  for_each_tile<Visit&>(whole_of(puzzle), window, order, visit);
}

// Hands the puzzles' output, piece by piece, to `sink(const char* bytes, std::size_t size)`.
template <class Sink>
void print(const std::vector<Puzzle>& puzzles, const Format& format, Sink sink) {
  validate(format);
  for (const Puzzle& puzzle : puzzles) validate(format, puzzle);
  Printer printer(format, std::ref(sink));
  for (const Puzzle& puzzle : puzzles) printer.write(puzzle);
  printer.flush();
}

inline std::string to_string(const Puzzle& puzzle, const Format& format = Format{}) {
  std::string text;
  print({puzzle}, format,
        [&text](const char* bytes, std::size_t size) { text.append(bytes, size); });
  return text;
}

}  // namespace tromino
