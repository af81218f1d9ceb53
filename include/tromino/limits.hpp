/// How large a format's values, and the output that they ask for, may be.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <initializer_list>

#include "tromino/format.hpp"
#include "tromino/geometry.hpp"
#include "tromino/spelling.hpp"

namespace tromino {

constexpr int max_width = 100;
constexpr Label max_first_label = 1000000;

/// No puzzle may print more cells than a whole board of this k has: 2^32.
constexpr int max_whole_k = 16;

inline int largest_k(const Format& format) {
  return format.layout == Layout::count ? max_count_k : max_k;
}

inline bool has_window(const Format& format) {
  return format.layout == Layout::grid || format.layout == Layout::outline;
}

inline bool lists_tiles(const Format& format) {
  return format.layout == Layout::elbows || format.layout == Layout::cells;
}

/// The part of the board that is printed. Needs: a layout other than count.
inline Window shown(const Format& format, const Puzzle& puzzle) {
  return has_window(format) ? format.window.clipped_to(puzzle.board()) : puzzle.board();
}

inline bool has_more_cells(const Window& window, Index cells) {
  return !window.empty() && window.height() > cells / window.width();
}

inline bool too_large(const Format& format, const Puzzle& puzzle) {
  return format.layout != Layout::count && puzzle.k > max_whole_k &&
         has_more_cells(shown(format, puzzle), Index{1} << (2 * max_whole_k));
}

/// How many characters `symbols` must have, or 0 if the labels take none.
inline Index symbols_needed(const Format& format) {
  if (format.labels == Labels::shape) return 4;
  return format.labels == Labels::color ? 3 : 0;
}

inline Index character_count(const char* text) {
  return std::count_if(text, text + std::strlen(text), starts_character);
}

/// No cell is longer than this, with its padding and its separator.
inline Index most_cell_bytes(const Format& format, const Puzzle& puzzle) {
  const Index width = std::max<Index>(widest_label(format, puzzle), std::abs(format.width));
  Index bytes = width + static_cast<Index>(std::strlen(format.separator));
  for (const char* text : {format.hole, format.symbols}) {
    if (text != nullptr) bytes += static_cast<Index>(std::strlen(text)) - character_count(text);
  }
  return bytes;
}

}  // namespace tromino
