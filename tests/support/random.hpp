// Seeded choices for property tests.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <random>

#include "tromino/format.hpp"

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

  Order order() {
    Order order = Format{}.order;
    for (Index turns = below(24); turns > 0; --turns) {
      std::next_permutation(order.begin(), order.end());
    }
    return order;
  }

  // Not empty, and at most `most` cells each way.
  Window window(const Puzzle& puzzle, Index most) {
    const Cell first = this->puzzle(puzzle.k).hole;
    return Window{first.row, first.col, first.row + 1 + below(most), first.col + 1 + below(most)}
        .clipped_to(puzzle.board());
  }

 private:
  std::mt19937_64 engine_{2718};
};

}  // namespace tromino
