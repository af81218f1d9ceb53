/// Prints puzzles in a format that is chosen at run time.
#pragma once

#include <functional>
#include <memory>

#include "tromino/blank_line.hpp"
#include "tromino/format.hpp"
#include "tromino/header.hpp"
#include "tromino/labels/choose.hpp"
#include "tromino/layouts/cells.hpp"
#include "tromino/layouts/count.hpp"
#include "tromino/layouts/elbows.hpp"
#include "tromino/layouts/fast_grid.hpp"
#include "tromino/layouts/outline.hpp"
#include "tromino/output.hpp"

namespace tromino {

/// Keeps its buffers and tables from case to case, so a further case allocates nothing.
class Printer {
 public:
  /// Needs: a format that passes validate(), and that outlives the printer.
  explicit Printer(const Format& format) {
    switch (format.layout) {
      case Layout::grid: with_labelling(format.labels, MakeGrid{*this, format}); break;
      case Layout::elbows: make<Elbows>(format); break;
      case Layout::cells: make<Cells>(format); break;
      case Layout::outline: make<Outline>(format); break;
      case Layout::count: make<Count>(format); break;
    }
  }

  /// Needs: a puzzle that passes validate() with this format.
  void write(const Puzzle& puzzle, Output& output) { write_(puzzle, output); }

 private:
  struct MakeGrid {
    Printer& printer;
    const Format& format;

    template <class Names>
    void operator()(Names /*names*/) const {
      printer.make<FastGrid<Names>>(format);
    }
  };

  template <class Body>
  void make(const Format& format) {
    const auto writer = std::make_shared<WithBlankLine<WithHeader<Body>>>(format);
    write_ = [writer](const Puzzle& puzzle, Output& output) { writer->write(puzzle, output); };
  }

  std::function<void(const Puzzle&, Output&)> write_;
};

}  // namespace tromino
