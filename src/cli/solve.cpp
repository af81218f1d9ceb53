// tromino solve: prints each puzzle's tiling.
#include <algorithm>
#include <utility>

#include "cli/command.hpp"
#include "cli/progress.hpp"
#include "cli/puzzle_input.hpp"
#include "cli/settings.hpp"
#include "support/error.hpp"
#include "support/platform.hpp"
#include "support/printing.hpp"
#include "tromino/limits.hpp"

namespace tromino::cli {
namespace {

void require_printable(const Format& format, const Puzzle& puzzle, const PuzzleReader& reader) {
  if (!too_large(format, puzzle)) return;
  const Window window = shown(format, puzzle);
  throw InputError(cat(reader.place(), window.height(), " x ", window.width(),
                       " cells are more than the 2^32 that a puzzle may print; choose a part with ",
                       has_window(format) ? "" : "--layout grid, ", "--rows and --cols"));
}

int solve(const Arguments& arguments) {
  const Settings settings(arguments);
  const Format& format = settings.format;
  const bool on_terminal = platform::is_terminal(stdout);
  const bool shows_progress = !on_terminal && platform::is_terminal(stderr);
  if (on_terminal) platform::prepare_terminal();

  ByteProgress progress(shows_progress);
  bool widened = false;
  CasePrinter printer(format, [&](std::string_view bytes) {
    if (bytes.size() >= 1U << 16U && !std::exchange(widened, true)) platform::widen_pipe(stdout);
    print_out(bytes);
    progress.advance(bytes.size());
  });
  PuzzleInput input(arguments, format, [&] {
    printer.flush();
    progress.clear();
  });
  Index largest_side = 0;
  try {
    while (const std::optional<Puzzle> puzzle = input.reader.next()) {
      require_printable(format, *puzzle, input.reader);
      if (shows_progress) progress.expect(estimated_bytes(format, *puzzle));
      if (has_window(format)) largest_side = std::max(largest_side, puzzle->side());
      printer.write(*puzzle);
    }
  } catch (const InputError&) {
    printer.flush();
    throw;
  }
  printer.flush();

  if (on_terminal && arguments.find("--rows") == nullptr && largest_side > format.window.bottom) {
    print_error(cat("tromino: these are the first ", format.window.bottom, " of ", largest_side,
                    " rows, as the judge wants; --format full prints them all\n"));
  }
  return 0;
}

}  // namespace

Command solve_command() {
  return {"solve", "[solve] [OPTIONS] [FILE]", "print the tiling (the default)",
          R"(Tiles a 2^k x 2^k board that lacks one cell with L-shaped trominoes. It reads
the side, then the hole's row and column, from FILE or standard input.

Examples:
  echo 8 2 3 | tromino                        what the judge wants
  echo 16 2 3 | tromino --format full         every row, in even columns
  echo 4294967296 2 3 | tromino --cols 1:8    a corner of the largest board
  tromino submission > main.cpp               a solution to submit
)",
          solve};
}

}  // namespace tromino::cli
