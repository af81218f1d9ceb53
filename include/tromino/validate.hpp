// The limits, and checks of what the other headers only assume.
#pragma once

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <string>

#include "tromino/format.hpp"
#include "tromino/labels.hpp"
#include "tromino/tiler.hpp"

namespace tromino {

constexpr int max_width = 100;
constexpr Label max_first_label = 1000000;

// The most bytes in the hole's text, the separator and the symbols.
constexpr int max_text = 32;

// A count needs no board, so it takes far larger ones.
inline int largest_k(const Format& format) { return shows_tiles(format) ? max_k : 10000; }

// No puzzle may print more than 2^32 cells.
inline bool too_large(const Format& format, const Puzzle& puzzle) {
  return shown(format, puzzle).has_more_cells_than(Index{1} << 32);
}

// Why these labels cannot be had on this board, or null.
inline const char* why_unlabelled(Labels labels, const Puzzle& puzzle) {
  if (puzzle.is_classic()) return nullptr;
  if (labels == Labels::color) {
    return "the three colours work only on a 2^k square with a hole; use letters";
  }
  return labels == Labels::reading && puzzle.side() > 1 << 16
             ? "reading labels need a 2^k square with a hole, or sides of at most 65536"
             : nullptr;
}

// This and each validate() throw std::invalid_argument.
inline void require(bool holds, const char* what) {
  if (!holds) throw std::invalid_argument(std::string("tromino: ") + what);
}

inline void validate(const Order& order) {
  require(std::ranges::is_permutation(order, default_order),
          "the order must name each quadrant once");
}

inline void validate(Labels labels, const Puzzle& puzzle) {
  require(labels >= Labels::recursion && labels <= Labels::letters, "unknown labels");
  const char* const reason = why_unlabelled(labels, puzzle);
  require(reason == nullptr, reason);
}

inline void validate(const Puzzle& puzzle, int last_k = max_k, bool may_be_impossible = false) {
  require(puzzle.k >= 0 ? puzzle.k <= last_k : !puzzle.board().empty() && puzzle.side() <= max_side,
          "the board's sides must be from 1 to 2^32 (for a count, k may be up to 10000)");
  require(!puzzle.has_hole() || puzzle.board().contains(puzzle.hole),
          "the hole must be on the board, counted from 0");
  require(may_be_impossible || can_tile(puzzle), "the board cannot be tiled");
}

inline void validate(const Format& format) {
  const auto is_short = [](const char* text) {
    return text != nullptr && std::strlen(text) <= max_text;
  };
  validate(format.order);
  validate(format.labels, Puzzle{});
  require(format.layout >= Layout::grid && format.layout <= Layout::count, "unknown layout");
  require(format.base == 0 || format.base == 1, "the base must be 0 or 1");
  require(format.first_label >= 0 && format.first_label <= max_first_label,
          "the first label must be from 0 to 1000000");
  require(format.width >= -max_width && format.width <= max_width,
          "the width must be from -100 to 100");
  require(is_short(format.hole) && is_short(format.separator),
          "the hole and the separator must be texts of at most 32 bytes");
  require(
      format.symbols == nullptr || (is_short(format.symbols) &&
                                    character_count(format.symbols) >= symbol_count(format.labels)),
      "the symbols must have a character for each label, in at most 32 bytes");
}

inline void validate(const Format& format, const Puzzle& puzzle) {
  validate(puzzle, largest_k(format), format.impossible != nullptr);
  if (!can_tile(puzzle)) return;
  if (format.layout == Layout::grid) validate(format.labels, puzzle);
  require(!too_large(format, puzzle), "more than 2^32 cells to print; narrow the window");
}

}  // namespace tromino
