/// What stands around each case: a header line before it, a blank line after it.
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

/// Wraps one of the classes in layouts/.
template <class Body>
class Framed {
 public:
  explicit Framed(const Format& format) : format_(format), body_(format) {}

  void write(const Puzzle& puzzle, Output& output) {
    if (format_.header != nullptr) write_header(puzzle, output);
    body_.write(puzzle, output);
    if (format_.blank_line) output.put('\n');
  }

 private:
  void write_header(const Puzzle& puzzle, Output& output) {
    ++cases_;
    for (const char* text = format_.header; *text != 0;) {
      if (std::strncmp(text, "{case}", 6) == 0) {
        output.advance(write_decimal(output.cursor(), cases_));
        text += 6;
      } else if (std::strncmp(text, "{tiles}", 7) == 0) {
        write_tiles(body_, puzzle, output);
        text += 7;
      } else {
        output.put(*text++);
      }
    }
    output.put('\n');
  }

  const Format& format_;
  Index cases_ = 0;
  Body body_;
};

}  // namespace tromino
