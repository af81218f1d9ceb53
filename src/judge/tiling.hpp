// One case of someone's output, read back onto a board, with what is wrong with it.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/task.hpp"

namespace tromino::judge {

// Cells that share an edge and a mark of 0 or more are one tile.
using Mark = std::int32_t;
constexpr Mark beyond_mark = -1;     // Off the board.
constexpr Mark unknown_mark = -2;    // Outside the window, missing or unreadable.
constexpr Mark hole_mark = -3;       // Printed as the hole.
constexpr Mark uncovered_mark = -4;  // In no listed tile.

// Marks reach this far around the window, so that no look at a neighbour needs a test.
constexpr Index mark_margin = 2;

// The steps from a cell to those that share an edge with it.
constexpr std::array<Cell, 4> ways{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

enum class Extent { right, too_short, too_long };

struct Fault {
  Outcome outcome;
  std::string what;
  std::vector<Cell> cells;
};

class Tiling {
 public:
  // Every cell starts unknown. The format outlives the tiling.
  Tiling(const Format& its_format, const Puzzle& its_puzzle);

  [[nodiscard]] Mark& at(Cell cell) { return marks_[index_of(cell)]; }
  [[nodiscard]] Mark at(Cell cell) const { return marks_[index_of(cell)]; }
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>((cell.row - window.top + mark_margin) * stride() + cell.col -
                                    window.left + mark_margin);
  }
  [[nodiscard]] Index stride() const { return window.width() + 2 * mark_margin; }
  [[nodiscard]] std::size_t size() const { return marks_.size(); }

  // Small numbers are their own marks. Large ones are given the next free mark, so that no memory
  // is sized by a number in the output.
  Mark mark_for(Label label) {
    return label < small_labels ? static_cast<Mark>(label) : intern(label);
  }

  // The cell as the output names it: by its label, its line in a list or its area in an outline.
  [[nodiscard]] std::string text_at(Cell cell) const;

  // Notes a fault, whose first cell is its place. `describe()` gives its text, and is called only
  // if the fault is the first so far by row and column.
  template <class Describe>
  void report(const std::vector<Cell>& cells, Describe describe,
              Outcome outcome = Outcome::wrong_answer) {
    for (const Cell cell : cells) blame(cell);
    if (!has_fault_before(cells.front())) first_fault = {outcome, describe(), cells};
  }

  // Notes a fault that comes before those it causes, such as the gap that a stray tile leaves.
  template <class Describe>
  void report_cause(const std::vector<Cell>& cells, Describe describe,
                    Outcome outcome = Outcome::wrong_answer) {
    for (const Cell cell : cells) blame(cell);
    if (!has_cause_) first_fault = {outcome, describe(), cells};
    has_cause_ = true;
  }

  void blame(Cell cell);
  [[nodiscard]] bool is_blamed(Cell cell) const {
    return !blamed_.empty() && blamed_[index_of(cell)];
  }
  [[nodiscard]] bool has_fault_before(Cell cell) const;

  // Labels that overflow their width cannot be split, so a fault may be only our misreading.
  [[nodiscard]] bool may_be_misread() const;

  const Format& format;
  const Puzzle puzzle;
  const Window window;
  const Label small_labels;
  std::optional<Fault> first_fault;
  std::string text_at_hole;
  std::optional<Label> listed_tiles;  // If a list ends early.

  // Whether there are as many lines, and as many cells in each, as the format asks for.
  Extent extent = Extent::right;
  bool has_even_rows = true;

 private:
  Mark intern(Label label);

  bool has_cause_ = false;
  std::vector<Mark> marks_;
  std::vector<bool> blamed_;
  std::map<Label, Mark> large_marks_;
  std::vector<Label> large_labels_;
};

}  // namespace tromino::judge
