// tromino solve: prints each puzzle's tiling.
#include <algorithm>

#include "cli/command.hpp"
#include "io/error.hpp"
#include "io/platform.hpp"
#include "io/printing.hpp"
#include "tromino/printer.hpp"
#include "tromino/validate.hpp"

namespace tromino::cli {
namespace {

void require_printable(const Format& format, const Puzzle& puzzle, const PuzzleReader& reader) {
  if (!too_large(format, puzzle) || !can_tile(puzzle)) return;
  const Window window = shown(format, puzzle);
  throw InputError(cat(reader.place(), window.height(), " x ", window.width(),
                       " cells are more than the 2^32 that a puzzle may print; choose a part with ",
                       has_window(format) ? "" : "--layout grid, ", "--rows and --cols"));
}

// Someone who sees only the default's first rows may take them for the board.
void mention_hidden_rows(const Arguments& arguments, const Format& format, Index rows) {
  if (!has_window(format) || rows <= format.window.bottom || arguments.find("--rows") != nullptr) {
    return;
  }
  print_error(cat("tromino: these are the first ", format.window.bottom, " of ", rows,
                  " rows, as the judge wants; --format full prints them all\n"));
}

int solve(const Arguments& arguments) {
  const Settings settings(arguments);
  const Format& format = settings.problem.format;
  PuzzleInput input(arguments);
  Outlet outlet;
  Printer printer(format,
                  [&](const char* bytes, std::size_t size) { outlet.write({bytes, size}); });
  // All that is solved is shown before a wait for input, before an error, and at the end.
  const auto catch_up = [&] {
    printer.flush();
    outlet.hide_progress();
  };
  PuzzleReader reader = input.reader(format, catch_up);
  Index most_rows = 0;
  try {
    while (const std::optional<Puzzle> puzzle = reader.next()) {
      require_printable(format, *puzzle, reader);
      outlet.expect(format, *puzzle);
      printer.write(*puzzle);
      if (can_tile(*puzzle)) most_rows = std::max(most_rows, puzzle->rows());
    }
  } catch (const Error&) {
    catch_up();
    throw;
  }
  catch_up();
  if (outlet.is_terminal()) mention_hidden_rows(arguments, format, most_rows);
  return 0;
}

}  // namespace

PuzzleInput::PuzzleInput(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands;
  if (!operands.empty() && is_digit(operands[0][0]) && trim(operands[0], "0123456789, ").empty() &&
      (operands.size() > 1 || !exists(status_of(operands[0])))) {
    numbers_ = join(operands, " ");
    return;
  }
  arguments.expect_operands(0, 1, "one FILE or a puzzle's numbers, after any command's name");
  file_.emplace(operands.empty() ? "-" : operands.front());
}

PuzzleReader PuzzleInput::reader(const Format& format,
                                 const std::function<void()>& before_waiting) {
  if (!file_) return {format, source_of(numbers_)};
  const Source source = [this, before_waiting] {
    before_waiting();
    return file_->read_some();
  };
  const Sink prompt = [before_waiting](std::string_view text) {
    before_waiting();
    print_error(text);
  };
  return {format, source, file_->name(), platform::is_terminal(file_->stream()) ? prompt : nullptr};
}

std::string PuzzleInput::text() { return file_ ? file_->read_all(most_input_mebibytes) : numbers_; }

constexpr Command solve_command{
    "solve",
    "[solve] [OPTIONS] [FILE | NUMBER...]",
    "print the tiling (the default)",
    R"(Tiles a board that lacks one cell with L-shaped trominoes. It reads the side, and
then the hole's row and column, from its arguments, from FILE or from standard input.)",
    R"(  echo 8 2 3 | tromino                 # what the judge wants
  tromino --format full 16 2 3         # every row, in even columns
  tromino --size side 7 2 3            # a side that is no power of two
  tromino --cols 1:8 4294967296 2 3    # a corner of the largest board
  tromino submission -o main.cpp       # a solution to submit
)",
    solve};

}  // namespace tromino::cli
