/// Checks what the other headers only assume. Each function throws std::invalid_argument.
#pragma once

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <string>

#include "tromino/format.hpp"
#include "tromino/geometry.hpp"
#include "tromino/limits.hpp"

namespace tromino {

inline void require(bool holds, const char* what) {
  if (!holds) throw std::invalid_argument(std::string("tromino: ") + what);
}

inline bool is_order(const Order& order) {
  return std::is_permutation(order.begin(), order.end(), Format{}.order.begin());
}

inline void validate(const Order& order) {
  require(is_order(order), "the order must name each quadrant once");
}

inline void validate(Labels labels) {
  require(labels >= Labels::recursion && labels <= Labels::letters, "unknown labels");
}

inline void validate(const Puzzle& puzzle) {
  require(puzzle.k >= 0 && puzzle.k <= max_k, "k, the side's exponent, must be from 0 to 32");
  require(puzzle.board().contains(puzzle.hole), "the hole must be on the board, counted from 0");
}

inline void validate(const Format& format) {
  const auto is_short = [](const char* text) {
    return text != nullptr && std::strlen(text) <= max_text;
  };
  validate(format.order);
  validate(format.labels);
  require(format.layout >= Layout::grid && format.layout <= Layout::count, "unknown layout");
  require(format.base == 0 || format.base == 1, "the base must be 0 or 1");
  require(format.first_label >= 0 && format.first_label <= max_first_label,
          "the first label must be from 0 to 1000000");
  require(format.width >= -max_width && format.width <= max_width,
          "the width must be from -100 to 100");
  require(is_short(format.hole) && is_short(format.separator),
          "the hole and the separator must be texts of at most 32 bytes");
  require(format.symbols == nullptr || (is_short(format.symbols) &&
                                        character_count(format.symbols) >= symbols_needed(format)),
          "the symbols must have a character for each label, in at most 32 bytes");
}

inline void validate(const Format& format, const Puzzle& puzzle) {
  if (format.layout == Layout::count) {
    require(puzzle.k >= 0 && puzzle.k <= max_count_k, "k must be from 0 to 10000");
    return;
  }
  validate(puzzle);
  require(!too_large(format, puzzle), "more than 2^32 cells to print; narrow the window");
}

}  // namespace tromino
