/// The fastest Grid for each puzzle: the narrowest labels and the shortest copies that will do.
#pragma once

#include <cstdint>
#include <memory>

#include "tromino/format.hpp"
#include "tromino/layouts/grid.hpp"
#include "tromino/limits.hpp"
#include "tromino/run_writer.hpp"
#include "tromino/stamper.hpp"

namespace tromino {

template <class Names>
class FastGrid {
 public:
  explicit FastGrid(const Format& format) : format_(format) {}

  void write(const Puzzle& puzzle, Output& output) {
    if (puzzle.k != k_) bytes_ = most_cell_bytes(format_, puzzle);
    k_ = puzzle.k;
    if (bytes_ <= 16 && puzzle.k <= 16) {
      use(usual_).write(puzzle, output);
    } else if (bytes_ <= 32) {
      use(huge_board_).write(puzzle, output);
    } else {
      use(long_cells_).write(puzzle, output);
    }
  }

 private:
  template <class Word, std::size_t length>
  using Lazy = std::unique_ptr<Grid<Stamper<Names, Word>, RunWriter<length>>>;

  template <class Kind>
  Kind& use(std::unique_ptr<Kind>& grid) const {
    if (!grid) grid.reset(new Kind(format_));
    return *grid;
  }

  const Format& format_;
  int k_ = -1;
  Index bytes_ = 0;
  Lazy<std::int32_t, 16> usual_;
  Lazy<Label, 32> huge_board_;
  Lazy<Label, max_width + 2 * max_text> long_cells_;
};

}  // namespace tromino
