// A sighting, laid on a puzzle's board: whether it is a tiling, and if not, where it fails.
#pragma once

#include <vector>

#include "explain/observe.hpp"

namespace tromino::explain {

enum class Tiling { right, unknown, wrong };

struct Fault {
  enum Kind {
    none,
    shared_label,    // An area has room for several tiles.
    doubtful_label,  // A label such as 0 may be a tile's, or may mean that nothing was laid.
    uncovered,
    no_l,
    bad_shape,
    bad_walls,
    covered_twice,
    off_board,
    hole_covered,
    hole_misplaced
  } kind = none;
  std::vector<Cell> cells{};  // The first is where it starts.
  Index count = 0;            // How many cells are in it, or the number of a listed tile.
};

// Its views point into the output.
struct Board {
  std::size_t index;  // Of its case.
  Puzzle puzzle;
  Layout layout;

  // In a grid, a cell's mark is its label's place in `labels`. Otherwise it is its tile's number.
  check::Marks marks{};
  Texts labels{};
  std::vector<int> counts{};  // Of each label's cells.
  Texts lines{};
  Index extra_rows = 0;  // Of zeros, below it.
  Index base = 1;        // Of a list's rows and columns.
  Fault misfit{};        // The first listed tile that could not be laid.
  std::vector<Cell> clashes{};

  // The cells that may be meant as the hole. If there is just one, the board shows it clearly.
  std::vector<Cell> holes{};

  // What prove() finds.
  Fault fault{};
  check::Marks tiles{};  // Cells that share an edge and a mark are one piece.
  std::vector<Cell> blamed{};
  Cell hole = no_hole;  // The cell that was taken for it.
  bool has_shapes = false;

  [[nodiscard]] const Window& window() const { return marks.window(); }
  [[nodiscard]] bool is_whole() const { return window().contains(puzzle.board()); }
  [[nodiscard]] bool repeats_labels() const;
  [[nodiscard]] bool may_be_hole(Cell cell, const Format& format) const;
  [[nodiscard]] bool is_at_cut(Cell cell) const;  // Whether the window hides a neighbour.
  [[nodiscard]] int count_at(Cell cell) const {
    return counts[static_cast<std::size_t>(marks[cell])];
  }
  [[nodiscard]] std::string_view label_at(Cell cell) const {
    return labels[static_cast<std::size_t>(marks[cell])];
  }
  [[nodiscard]] Tiling tiling() const {
    if (fault.kind == Fault::none) return Tiling::right;
    return fault.kind <= Fault::doubtful_label ? Tiling::unknown : Tiling::wrong;
  }
};

// Reads these rows of a grid, or these tiles of a list, as this window of the puzzle's board.
// The format says only which texts are known to be the hole's and the tiles'.
Board lay(const Sighting& sighting, Index first, Index end, const Puzzle& puzzle,
          const Window& window, const Format& format);

// Proves the board with this hole, or with any_hole, wherever it shows one.
void prove(Board& board, Cell hole, const Format& format);

// Gathers the cells that are joined to `start` by its mark, and leaves hole_mark in their place.
void take_area(check::Marks& marks, Cell start, std::vector<Cell>& area);

}  // namespace tromino::explain
