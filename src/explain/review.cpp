// Reads an output for a picture. Of one that is too large to hold, it keeps only what is drawn.
#include "explain/findings.hpp"

namespace tromino::explain {
namespace {

// What a line gives to the window, if anything. `row` counts the lines that were whole rows.
std::string cropped(std::string_view line, const Format& format, const Puzzle& puzzle,
                    const Window& window, Index& row) {
  const auto slice = [](const auto& whole, Index begin, Index end) {
    return std::decay_t<decltype(whole)>(whole.begin() + begin, whole.begin() + end);
  };
  // An outline has two lines to a row, and three characters to a cell.
  if (format.layout == Layout::outline) {
    if (size_of(line) != 3 * puzzle.cols() + 1) return "";
    const bool is_drawn = 2 * window.top <= row && row <= 2 * window.bottom;
    ++row;
    return is_drawn ? slice(std::string(line), 3 * window.left, 3 * window.right + 1) + '\n' : "";
  }
  Texts cells;
  check::cut_row(line, format, puzzle, lists_tiles(format) ? 2 : puzzle.cols() + 1, cells);
  if (lists_tiles(format)) {
    cells.resize(2);
    const Cell first{value_of(cells[0]).value_or(all), value_of(cells[1]).value_or(all)};
    return window.with_margin().with_margin().contains(first) ? cat(line, '\n') : "";
  }
  if (size_of(cells) != puzzle.cols() || !window.contains(Cell{row++, window.left})) return "";
  return join(slice(cells, window.left, window.right), " ") + '\n';
}

// So large a board must be printed as its format says.
Evidence evidence_of_window(const Task& task, check::Recording& output, const Window& window) {
  const Format& format = task.problem.format;
  const Puzzle& puzzle = task.puzzles[0];
  std::string text;
  check::Lines lines(output);
  Index row = 0;
  for (std::optional<std::string_view> line;
       text.size() < check::Recording::most_kept && (line = lines.next());) {
    text += cropped(*line, format, puzzle, window, row);
  }
  if (!lists_tiles(format)) return compare(task, std::move(text), {window});
  Evidence evidence{std::make_shared<const std::string>(std::move(text)), Obstacle::no_board};
  for (const Sighting& list : observe(*evidence.text, most_sought_cells, "")) {
    if (list.layout != format.layout) continue;
    evidence.boards = {lay(list, 0, list.length(), puzzle, window, format)};
    prove(evidence.boards[0], leaves_hole_open(format) ? any_hole : puzzle.hole, format);
    evidence.obstacle = Obstacle::none;
  }
  return evidence;
}

}  // namespace

Findings review(const Task& task, check::Recording& output, const Window& drawn,
                const Window& usual) {
  Findings findings;
  Evidence& evidence = findings.evidence = evidence_in(task, output, whole_board, {drawn, usual});
  Problem wanted = task.problem;
  if (evidence.obstacle == Obstacle::too_large && task.puzzles.size() == 1) {
    wanted.format.window = whole_board;
    output.restart(check::output_limit(wanted, task.puzzles), false);
    evidence = evidence_of_window(task, output, drawn.clipped_to(task.puzzles[0].board()));
    evidence.readings.push_back({wanted.format, task.puzzles});
  } else if (!wanted.is_auto() && !evidence.boards.empty() && evidence.tiling() == Tiling::right) {
    // Here --rows and --cols may only say what to draw.
    const Board& board = evidence.boards.back();
    if (!drawn.contains(whole_board)) {
      wanted.format.window = board.is_whole() ? whole_board : board.window();
    }
    findings.differences = differences_from(wanted, evidence);
  }
  return findings;
}

}  // namespace tromino::explain
