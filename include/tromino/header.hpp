/// A line before each case.
#pragma once

#include <cstring>

#include "tromino/format.hpp"
#include "tromino/output.hpp"

namespace tromino {

/// Layout count, whose boards are larger, has an overload of its own.
template <class Body>
void write_tiles(const Body& /*body*/, const Puzzle& puzzle, Output& output) {
  output.advance(write_decimal(output.cursor(), tile_count(puzzle.side())));
}

/// `number` counts cases from 1. Needs: the format has a header.
template <class Body>
void write_header(const Format& format, Index number, const Body& body, const Puzzle& puzzle,
                  Output& output) {
  for (const char* text = format.header; *text != 0;) {
    if (std::strncmp(text, "{case}", 6) == 0) {
      output.advance(write_decimal(output.cursor(), number));
      text += 6;
    } else if (std::strncmp(text, "{tiles}", 7) == 0) {
      write_tiles(body, puzzle, output);
      text += 7;
    } else {
      output.put(*text++);
    }
  }
  output.put('\n');
}

/// Wraps one of the classes in layouts/.
template <class Body>
class WithHeader {
 public:
  explicit WithHeader(const Format& format) : format_(format), body_(format) {}

  void write(const Puzzle& puzzle, Output& output) {
    if (format_.header != nullptr) write_header(format_, ++cases_, body_, puzzle, output);
    body_.write(puzzle, output);
  }

 private:
  const Format& format_;
  Index cases_ = 0;
  Body body_;
};

}  // namespace tromino
