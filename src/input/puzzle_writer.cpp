#include "input/puzzle_writer.hpp"

#include "support/text.hpp"

namespace tromino {

std::array<Index, 2> hole_numbers(const Format& format, const Puzzle& puzzle) {
  const auto [row, col] = puzzle.hole;
  if (format.coords == Coords::row_col) return {row + format.base, col + format.base};
  const Index second = format.coords == Coords::x_y ? puzzle.side() - 1 - row : row;
  return {col + format.base, second + format.base};
}

std::string input_text(const Format& format, const std::vector<Puzzle>& puzzles) {
  std::string text = format.cases == Cases::count ? cat(puzzles.size(), '\n') : "";
  for (const Puzzle& puzzle : puzzles) {
    text += cat(format.size == Size::n ? puzzle.side() : puzzle.k);
    if (format.coords != Coords::none) {
      // Judges that give many puzzles put each on one line.
      const auto [first, second] = hole_numbers(format, puzzle);
      text += cat(format.cases == Cases::one ? '\n' : ' ', first, ' ', second);
    }
    text += '\n';
  }
  return text;
}

}  // namespace tromino
