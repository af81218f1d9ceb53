/// Only the number of tiles, for boards far larger than an integer can count.
#pragma once

#include <algorithm>
#include <array>

#include "tromino/format.hpp"
#include "tromino/geometry.hpp"
#include "tromino/output.hpp"

namespace tromino {

struct Count {
  explicit Count(const Format& /*format*/) {}
  void write(const Puzzle& puzzle, Output& output) const;
};

/// Writes (4^k - 1) / 3. Needs: 0 <= k <= max_count_k. Time: O(k^2).
inline void write_tiles(const Count& /*body*/, const Puzzle& puzzle, Output& output) {
  const Label radix = 1000000000;
  std::array<Label, max_count_k / 14> limbs;
  limbs[0] = 0;
  std::size_t used = 1;
  // A board 2^step times as wide holds 4^step of the smaller ones, and the tiles between them.
  for (int k = puzzle.k; k > 0; k -= 16) {
    const int step = std::min(k, 16);
    Label carry = tile_count(Index{1} << step);
    for (std::size_t i = 0; i < used || carry != 0; ++i) {
      if (i == used) limbs[used++] = 0;
      carry += limbs[i] << (2 * step);
      limbs[i] = carry % radix;
      carry /= radix;
    }
  }
  char* out = write_decimal(output.cursor(), limbs[--used]);
  while (used > 0) write_digits(out += 9, 9, limbs[--used]);
  output.advance(out);
}

inline void Count::write(const Puzzle& puzzle, Output& output) const {
  write_tiles(*this, puzzle, output);
  output.put('\n');
}

}  // namespace tromino
