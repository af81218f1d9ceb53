/// An empty line after each case.
#pragma once

#include "tromino/format.hpp"
#include "tromino/output.hpp"

namespace tromino {

/// Wraps one of the classes in layouts/.
template <class Body>
class WithBlankLine {
 public:
  explicit WithBlankLine(const Format& format) : wanted_(format.blank_line), body_(format) {}

  void write(const Puzzle& puzzle, Output& output) {
    body_.write(puzzle, output);
    if (wanted_) output.put('\n');
  }

 private:
  bool wanted_;
  Body body_;
};

}  // namespace tromino
