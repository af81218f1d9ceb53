#include <iostream>
#include <tromino/tromino.hpp>

int main() try {
  const tromino::Puzzle puzzle{3, {1, 2}};  // Side 2^3; rows and columns count from 0.

  std::cout << tromino::label_at(puzzle, {7, 7}) << '\n';  // 21

  // Rows [0, 2) and columns [2, 4): 4 4 0 4
  for (const tromino::Label label : tromino::fill_window(puzzle, {0, 2, 2, 4})) {
    std::cout << label << ' ';
  }

  tromino::visit_tiles(puzzle, puzzle.board(), [](const tromino::Tile& tile) {
    if (tile.number == 1) std::cout << '\n' << tile.bend().row << ' ' << tile.bend().col << '\n';
  });

  tromino::Format format;  // The format `classic`, until you change it.
  format.window = {0, 0, 2, tromino::all};
  format.hole = "#";
  std::cout << tromino::to_string(puzzle, format);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
