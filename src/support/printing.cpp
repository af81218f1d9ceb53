#include "support/printing.hpp"

#include <string>
#include <utility>

#include "tromino/limits.hpp"
#include "tromino/printer.hpp"

namespace tromino {

struct CasePrinter::Parts {
  Parts(const Format& format, Sink to) : sink(std::move(to)), printer(format) {}
  void operator()(const char* bytes, std::size_t size) const { sink({bytes, size}); }

  Sink sink;
  Printer printer;
  Output output{this};
};

CasePrinter::CasePrinter(const Format& format, Sink sink)
    : parts_(std::make_unique<Parts>(format, std::move(sink))) {}

CasePrinter::~CasePrinter() = default;

void CasePrinter::write(const Puzzle& puzzle) { parts_->printer.write(puzzle, parts_->output); }

void CasePrinter::flush() { parts_->output.flush(); }

void print_cases(const Format& format, const std::vector<Puzzle>& puzzles, Sink sink) {
  CasePrinter printer(format, std::move(sink));
  for (const Puzzle& puzzle : puzzles) printer.write(puzzle);
  printer.flush();
}

double estimated_bytes(const Format& format, const Puzzle& puzzle) {
  if (format.layout == Layout::count) return puzzle.k + 2;
  const Window window = shown(format, puzzle);
  if (window.empty()) return 0;
  const double cells = static_cast<double>(window.height()) * static_cast<double>(window.width());
  const auto coordinate = static_cast<double>(std::to_string(puzzle.side()).size() + 1);
  switch (format.layout) {
    case Layout::elbows: return cells / 3 * (2 * coordinate + 2);
    case Layout::cells: return cells * 2 * coordinate;
    case Layout::outline: return cells * 6;
    default: return cells * static_cast<double>(most_cell_bytes(format, puzzle));
  }
}

}  // namespace tromino
