/// A line a tile, in the order laid.
#pragma once

#include <array>
#include <cassert>
#include <cstring>

#include "tromino/format.hpp"
#include "tromino/output.hpp"
#include "tromino/tiler.hpp"

namespace tromino {

// A row or column number and a space, ready to copy.
struct Numeral {
  std::array<char, 7> text;
  char size;

  char* write(char* out) const {
    const Numeral copy = *this;
    std::memcpy(out, &copy, sizeof copy);
    return out + copy.size;
  }
};

/// `Line::write(out, tile, numerals)` writes a tile's numbers, and one byte for the line's end.
template <class Line>
class TileList {
 public:
  explicit TileList(const Format& format) : format_(format) {}

  /// Needs: k <= 16.
  void write(const Puzzle& puzzle, Output& output) {
    assert(puzzle.side() <= static_cast<Index>(numerals_.size()));
    for (; numeral_count_ < puzzle.side(); ++numeral_count_) {
      Numeral& numeral = numerals_[static_cast<std::size_t>(numeral_count_)];
      char* end = write_decimal(numeral.text.data(), numeral_count_ + format_.base);
      *end++ = ' ';
      numeral.size = static_cast<char>(end - numeral.text.data());
    }
    Lister lister{numerals_.data(), output};
    cover(puzzle, format_.order, lister);
  }

 private:
  struct Lister {
    const Numeral* numerals;
    Output& output;

    static bool enter(Cell /*origin*/, Index /*size*/, Cell /*hole*/, Label /*number*/) {
      return true;
    }
    void lay(const Tile& tile) const {
      char* end = Line::write(output.cursor(), tile, numerals);
      end[-1] = '\n';
      output.advance(end);
    }
  };

  const Format& format_;
  Index numeral_count_ = 0;
  std::array<Numeral, 1 << 16> numerals_;
};

}  // namespace tromino
