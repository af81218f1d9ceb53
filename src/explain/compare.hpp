// Holds the boards that were observed to the input, and proves them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "explain/board.hpp"
#include "explain/task.hpp"

namespace tromino::explain {

// No larger board is sought in an output.
constexpr Index most_sought_cells = Index{1} << 20;

// Why no board stands for a puzzle.
enum class Obstacle {
  none,
  not_sought,
  no_text,
  no_board,
  labels_touch,
  other_size,
  stray_rows,
  utf16,
  too_long,
  too_large
};

struct Evidence {
  std::shared_ptr<const std::string> text;  // The boards point into it.
  Obstacle obstacle = Obstacle::not_sought;
  Window other_size{};

  std::vector<Board> boards{};  // For each puzzle that has tiles. With no input, the largest first.

  // The one under which the boards were proved, and then any others that give the same boards.
  std::vector<Reading> readings{};

  // The first of the boards that are worst off, or null.
  [[nodiscard]] const Board* worst() const;
  [[nodiscard]] Tiling tiling() const;
  [[nodiscard]] bool is_whole() const;

  // Whether a board ends early, and not after the 8 rows at which `classic` does.
  [[nodiscard]] bool lacks_rows() const;
};

// How many cells the window has on all these boards, or `all` if that is more than are sought.
Index sought_cells(const Window& window, const std::vector<Puzzle>& puzzles);

// A board may be whole, or the top of one, or any of these windows.
// Needs: a text that the Cleaner has cleaned.
Evidence compare(const Task& task, std::string text, std::vector<Window> windows = {});

}  // namespace tromino::explain
