/// The body of a judge's solution: standard input to standard output, with no messages.
#pragma once

#include <algorithm>
#include <cstdio>
#include <new>

#include "tromino/coordinates.hpp"
#include "tromino/format.hpp"
#include "tromino/output.hpp"

namespace tromino {

// Whatever is not a digit parts the numbers. Returns -1 at the end.
inline Index read_number() {
  Index value = -1;
  for (int byte = 0; (byte = std::getchar()) != EOF && value < all / 10;) {
    const bool digit = byte >= '0' && byte <= '9';
    if (digit) value = std::max<Index>(value, 0) * 10 + (byte - '0');
    if (!digit && value >= 0) break;
  }
  return value;
}

/// False if what follows is not a puzzle with k <= last_k.
inline bool read_puzzle(const Format& format, int last_k, Puzzle& puzzle) {
  const Index size = read_number();
  const Index k = format.size == Size::n && size >= 0 ? exponent_of(size) : size;
  if (k < 0 || k > last_k) return false;
  puzzle.k = static_cast<int>(k);
  if (format.size == Size::n && size != puzzle.side()) return false;
  if (format.coords == Coords::none) return true;
  const Index first = read_number();
  const Index second = read_number();
  if (format.layout == Layout::count) return true;
  puzzle.hole = cell_named(format, puzzle.side(), first, second);
  return puzzle.board().contains(puzzle.hole);
}

template <class Writer>
void solve_all(const Format& format, int last_k) {
  auto sink = [](const char* bytes, std::size_t size) { std::fwrite(bytes, 1, size, stdout); };
  Output output(&sink);
  /// A judge's stack may be small. A plain static or `new` would load the C++ runtime library,
  /// which takes longer than all the rest.
  alignas(Writer) static char storage[sizeof(Writer)];  /// NOLINT(modernize-avoid-c-arrays)
  Writer& writer = *new (storage) Writer(format);
  Index left = format.cases == Cases::count ? read_number() : format.cases == Cases::one ? 1 : all;
  for (Puzzle puzzle{}; left > 0 && read_puzzle(format, last_k, puzzle); --left) {
    writer.write(puzzle, output);
  }
  output.flush();
}

}  // namespace tromino
