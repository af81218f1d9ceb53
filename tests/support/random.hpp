// Seeded choices for property tests.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <random>

#include "io/input.hpp"
#include "support/naive.hpp"
#include "tromino/tiler.hpp"

namespace tromino {

class Random {
 public:
  Index below(Index end) { return static_cast<Index>(engine_() % static_cast<std::uint64_t>(end)); }

  template <class T>
  T among(std::initializer_list<T> choices) {
    return choices.begin()[below(static_cast<Index>(choices.size()))];
  }

  Puzzle puzzle(Index k) {
    return {static_cast<int>(k), {below(Index{1} << k), below(Index{1} << k)}};
  }

  // One that the problem's input can give, with sides of at most `most`. It may have no tiling.
  Puzzle puzzle(const Format& format, Index most) {
    Puzzle chosen = puzzle(below(exponent_of(most + 1)));
    if (format.size == Size::side || format.size == Size::rows_cols) {
      const Index rows = 1 + below(most);
      const Index cols = format.size == Size::side ? rows : 1 + below(most);
      chosen = {rows, cols, {below(rows), below(cols)}};
    }
    if (format.coords == Coords::none) chosen.hole = fixed_hole(format);
    return chosen;
  }

  // The same, with at least one tile.
  Puzzle solvable(const Format& format, Index most) {
    while (true) {
      const Puzzle chosen = puzzle(format, most);
      const bool has_its_hole = !chosen.has_hole() || chosen.board().contains(chosen.hole);
      if (has_its_hole && can_tile(chosen) && tile_count(chosen) > 0) return chosen;
    }
  }

  Order order() {
    Order order = Format{}.order;
    for (Index turns = below(24); turns > 0; --turns) {
      std::ranges::next_permutation(order);
    }
    return order;
  }

  // Not empty, and at most `most` cells each way.
  Window window(const Puzzle& puzzle, Index most) {
    const Cell first{below(puzzle.rows()), below(puzzle.cols())};
    return Window{first.row, first.col, first.row + 1 + below(most), first.col + 1 + below(most)}
        .clipped_to(puzzle.board());
  }

  // Any tiling of a small board, most likely not ours.
  naive::Board tiling(const Puzzle& puzzle) {
    naive::Board board(puzzle.rows(), puzzle.cols());
    if (puzzle.has_hole()) board[puzzle.hole] = -1;
    complete(board);
    if (puzzle.has_hole()) board[puzzle.hole] = 0;
    return board;
  }

 private:
  // Lays Ls at the first free cell, in a random order, and backtracks.
  bool complete(naive::Board& board) {
    const Index first = std::ranges::find(board.numbers, 0) - board.numbers.begin();
    if (first == board.rows * board.cols) return true;
    for (const Corner missing : order()) {
      if (!board.lay({first / board.cols, first % board.cols - (missing == top_left ? 1 : 0)},
                     missing)) {
        continue;
      }
      if (complete(board)) return true;
      for (const Cell cell : board.tiles.back().cells) board[cell] = 0;
      board.tiles.pop_back();
    }
    return false;
  }

  std::mt19937_64 engine_{2718};
};

}  // namespace tromino
