// The library's printer, behind a wall: its many templates are compiled here and nowhere else.
#pragma once

#include <memory>
#include <vector>

#include "support/files.hpp"
#include "tromino/format.hpp"
#include "tromino/geometry.hpp"

namespace tromino {

class CasePrinter {
 public:
  // The format outlives the printer.
  CasePrinter(const Format& format, Sink sink);
  ~CasePrinter();

  void write(const Puzzle& puzzle);
  void flush();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

void print_cases(const Format& format, const std::vector<Puzzle>& puzzles, Sink sink);

// About how many bytes the puzzle prints.
double estimated_bytes(const Format& format, const Puzzle& puzzle);

}  // namespace tromino
