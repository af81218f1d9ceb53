#include "check/verify.hpp"

#include <algorithm>
#include <cstring>

#include "check/marks.hpp"
#include "io/error.hpp"
#include "io/text.hpp"
#include "tromino/printer.hpp"

namespace tromino::check {

bool is_checkable(const Puzzle& puzzle) {
  return !puzzle.board().has_more_cells_than(most_checked_cells) && puzzle.side() <= 1 << 20;
}

std::size_t output_limit(const Problem& problem, const std::vector<Puzzle>& puzzles) {
  // It leaves room for doubled spacing, for longer labels and, up to n = 1024, for every row.
  const Format& format = problem.format;
  Index bytes = 1 << 24;
  for (const Puzzle& puzzle : puzzles) {
    for (const char* const line : {format.header, format.impossible}) {
      bytes += static_cast<Index>(line != nullptr ? std::strlen(line) : 1) * (puzzle.k + 8);
    }
    if (!shows_tiles(format)) continue;
    const Window window = shown(format, puzzle);
    const Index cells = std::min(puzzle.rows() * puzzle.cols(), Index{1} << 20);
    bytes += std::max(cells, window.empty() ? 0 : window.height() * window.width()) *
             (2 * most_cell_bytes(format, puzzle) + 8);
  }
  return static_cast<std::size_t>(std::min<Index>(bytes, PTRDIFF_MAX));
}

void require_checkable(const Problem& problem, const std::vector<Puzzle>& puzzles) {
  if (puzzles.empty()) throw InputError("the input holds no puzzle");
  for (const Puzzle& puzzle : puzzles) {
    if (shows_tiles(problem.format) && !is_checkable(puzzle)) {
      throw InputError(cat("a ", size_text(puzzle.board()),
                           " board is too large to check; the largest has ", 1 << max_checked_k,
                           'x', 1 << max_checked_k, " cells, with no side above ", 1 << 20));
    }
    const auto reason =
        problem.takes_any() && can_tile(puzzle) ? why_unprovable(problem, puzzle) : std::nullopt;
    if (reason) throw UsageError("--accept any cannot judge this format: " + *reason);
  }
}

Verdict verify(const Problem& problem, const std::vector<Puzzle>& puzzles, Recording& output) {
  if (problem.takes_any()) return prove_tilings(problem, puzzles, output);
  const auto print = [&](const Sink& sink, std::size_t& index) {
    Printer printer(problem.format,
                    [&](const char* bytes, std::size_t size) { sink({bytes, size}); });
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      printer.write(puzzles[index = i]);
      printer.flush();
    }
  };
  return compare_text(print, output);
}

}  // namespace tromino::check
