#include "explain/report.hpp"

#include <algorithm>

#include "format/format_options.hpp"
#include "io/text.hpp"
#include "tromino/tiler.hpp"

namespace tromino::explain {
namespace {

// A few rows and columns around a fault, with its cells in brackets.
std::string excerpt(const Board& board) {
  const std::vector<Cell>& marked = board.fault.cells;
  const Window& whole = board.window();
  if (marked.empty()) return "";
  const Index top = std::max(whole.top, std::min(marked[0].row - 2, whole.bottom - 5));
  const Index left = std::max(whole.left, std::min(marked[0].col - 3, whole.right - 8));
  const Window part = whole.clipped_to({top, left, top + 5, left + 8});
  std::size_t width = cat(part.right).size();
  check::for_each_cell(
      part, [&](Cell cell) { width = std::max(width, columns(label_text(board, cell))); });

  std::string text =
      board.layout == Layout::grid ? "" : "On the board, with the tiles numbered in turn:\n";
  for (Index row = part.top - 1; row < part.bottom; ++row) {
    text += pad_left(row < part.top ? "column |" : cat("row ", row + 1, " |"), 12);
    for (Index col = part.left; col < part.right; ++col) {
      const bool is_marked = row >= part.top && std::ranges::contains(marked, Cell{row, col});
      const std::string label = row < part.top ? cat(col + 1) : label_text(board, {row, col});
      text += pad_left(is_marked ? cat('[', label, ']') : label + ' ', width + 2);
    }
    text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
  }
  return text;
}

// Its name, and what it is. It ends a line.
std::pair<std::string_view, std::string> words_for(const Oddity& oddity) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> words{
      {{"other labels", "spacing aside, "},
       {"other tiles, or another order", ""},
       {"the list's coordinates", "they count from {}, and the input's do not"},
       {"a missing line", "the format has the line {}"},
       {"extra rows", "rows of zeros follow the board"},
       {"spacing", "no width or separator gives the line {}"},
       {"lines between the rows", "one is {}"},
       {"blank lines", "it has a blank line where the format has none, or lacks one"},
       {"text before the board", "it prints {}"},
       {"text after the board", "it prints {}"}}};
  const auto [name, meaning] = words.at(oddity.kind);
  return {name, cat(replace_all(meaning, "{}", quote(oddity.text, 60)), oddity.verdict.reason, '\n',
                    oddity.verdict.details)};
}

std::string case_prefix(const Format& format, std::size_t index) {
  return format.cases == Cases::one ? "" : cat("case ", index + 1, ": ");
}

std::string tiling_text(const Evidence& evidence) {
  const Board* const board = evidence.worst();
  if (board == nullptr) return "the tiling is right";
  const std::string prefix =
      evidence.readings.empty() ? "" : case_prefix(evidence.readings[0].format, board->index);
  if (board->tiling() == Tiling::wrong) {
    return cat("the tiling is wrong: ", prefix, fault_text(*board));
  }
  if (board->tiling() == Tiling::unknown) return prefix + fault_text(*board);
  return evidence.is_whole() ? "the tiling is right" : "the tiling is right as far as it is shown";
}

std::string puzzle_text(const Puzzle& puzzle) {
  return cat("a board of ", size_text(puzzle.board()),
             puzzle.has_hole() ? " with the hole at " + place_of(puzzle.hole) : "");
}

Report auto_report(const Task& task, const Findings& findings) {
  const Evidence& evidence = findings.evidence;
  if (evidence.obstacle != Obstacle::none) {
    return {cat(obstacle_text(task, evidence), findings.strict.reason.empty() ? "" : ", and then ",
                findings.strict.reason),
            ""};
  }
  const Board* const board = evidence.worst();
  Report report{tiling_text(evidence), board != nullptr ? excerpt(*board) : ""};
  if (board != nullptr && board->tiling() == Tiling::wrong && board->layout == Layout::elbows) {
    report.verdict.insert(0, "if its shapes are numbered as in luogu-p1228, ");
  }
  const auto is_cut = [](const Board& one) { return !one.is_whole(); };
  if (const auto cut = std::ranges::find_if(evidence.boards, is_cut);
      cut != evidence.boards.end() && evidence.tiling() == Tiling::right) {
    report.verdict = cat("only ", cut->window().height(), " of the ", cut->puzzle.rows(),
                         " rows were found, though they have no fault");
  } else if (evidence.readings.empty() && board->tiling() == Tiling::right) {
    report.verdict +=
        ": it is " + (board->holes.size() > 1 ? cat("a board of ", size_text(board->puzzle.board()),
                                                    ", whose hole prints as a tile does")
                                              : puzzle_text(board->puzzle));
  } else if (evidence.readings.empty()) {
    report.details += cat("It is a board of ", size_text(board->puzzle.board()), ".\n");
  }
  if (!evidence.readings.empty()) {
    const Reading& reading = evidence.readings[0];
    report.reading += cat("The input was read with ", reading_text(reading.format), ", as ",
                          reading.puzzles.size() > 1 ? counted(size_of(reading.puzzles), "case")
                                                     : puzzle_text(reading.puzzles[0]),
                          ".\n");
  }
  if (board != nullptr) report.reading += cat("The output was read as ", board_text(*board), ".\n");
  return report;
}

}  // namespace

std::string obstacle_text(const Task& task, const Evidence& evidence) {
  switch (evidence.obstacle) {
    case Obstacle::no_text: return "the output is empty";
    case Obstacle::labels_touch: return "no board could be read, as its labels seem to touch";
    case Obstacle::other_size:
      return cat("the output is a board of ", size_text(evidence.other_size),
                 ", which is not the size that the input asks for");
    case Obstacle::stray_rows:
      return "more lines look like a part of the board than could be read as one";
    case Obstacle::utf16: return "the output is UTF-16; save it as ASCII or UTF-8";
    case Obstacle::too_long:
      return task.puzzles.empty() ? "the output is too long to judge without its INPUT"
                                  : "the output is far longer than any answer";
    case Obstacle::too_large:
      return "so large a board is read only by itself, as a plain grid of numbers from 1";
    default: break;
  }
  return task.puzzles.size() > 1 ? "a board for each case was not found in the output"
                                 : "no board was found in the output";
}

std::string label_text(const Board& board, Cell cell) {
  const int mark = board.marks[cell];
  if (mark < 0) return mark == check::hole_mark ? "#" : ".";
  if (board.layout != Layout::grid) return cat(mark);
  const std::string quoted = quote(board.label_at(cell), 20);
  return quoted.substr(1, quoted.size() - 2);
}

std::string fault_text(const Board& board) {
  const Fault& fault = board.fault;
  if (fault.kind == Fault::off_board) {
    return cat("tile ", fault.count, " of the list lies off the board");
  }
  const Cell cell = fault.cells[0];
  const std::string place = place_of(cell);
  const std::string name =
      cat(board.layout == Layout::grid ? "label " : "tile ", label_text(board, cell));
  switch (fault.kind) {
    case Fault::shared_label:
      return cat("tiles that touch seem to share ", name, ", starting at ", place,
                 ", so they cannot be told apart");
    case Fault::doubtful_label:
      return cat("it is not clear whether ", place, " is uncovered, or has a tile with ", name);
    case Fault::uncovered: return place + " is uncovered";
    case Fault::bad_shape:
      return cat("the cells of ", name, " do not lie as its other tiles do, starting at ", place);
    case Fault::bad_walls: return cat("the walls at ", place, " enclose no L");
    case Fault::covered_twice:
      return cat(place, " is covered twice: by ", name, " and by tile ", fault.count);
    case Fault::hole_covered:
      return cat("the hole at ", place, " is covered",
                 board.layout == Layout::outline ? "" : " by " + name);
    case Fault::hole_misplaced:
      return cat("the hole is misplaced: it is shown at ", place, ", but belongs at ",
                 place_of(fault.cells[1]));
    default: break;
  }
  // A label that is not used for many tiles is best counted over the whole board.
  const bool is_own = board.layout == Layout::grid && board.count_at(cell) < 6;
  const Index count = is_own                         ? board.count_at(cell)
                      : board.layout == Layout::grid ? fault.count
                                                     : 3;
  const bool is_part = board.layout == Layout::grid && count != board.count_at(cell);
  return cat(is_part ? "an area of " : "", name,
             count == 3 ? " is on three cells that form no L"
                        : cat(" is on ", counted(count, "cell"), ", not 3"),
             ", starting at ", place);
}

std::string board_text(const Board& board) {
  if (board.layout == Layout::outline) return "an outline";
  if (board.layout != Layout::grid) {
    return cat("a list of each tile's ", board.layout == Layout::cells ? "cells" : "bend and shape",
               ", counted from ", board.base);
  }
  return cat(
      "a grid",
      board.tiling() != Tiling::right ? ""
      : board.has_shapes              ? " with codes for the tiles' shapes"
      : board.repeats_labels()        ? " with labels that repeat"
                                      : " with a label for each tile",
      board.hole != no_hole ? cat(", in which the hole is '", label_text(board, board.hole), '\'')
                            : "",
      board.hole != no_hole && board.count_at(board.hole) > 1 ? ", as other cells are" : "",
      board.extra_rows > 0 ? cat(", and then ", counted(board.extra_rows, "extra row"), " of zeros")
                           : "");
}

std::string reading_text(const Format& format) {
  return cat("--size ", name_of(format.size), " --coords ", name_of(format.coords),
             format.coords == Coords::none ? "" : cat(" --base ", format.base),
             format.hole_first ? " --hole-first" : "",
             format.cases == Cases::one ? "" : cat(" --cases ", name_of(format.cases)));
}

std::string names_of(const Differences& differences) {
  std::vector<std::string> names;
  if (!differences.options.empty()) names.push_back(typed(differences.options));
  for (const Oddity& oddity : differences.oddities) names.emplace_back(words_for(oddity).first);
  return join(names, ", ");
}

std::string lines_of(const Differences& differences) {
  std::string text;
  for (const Value& value : differences.options) {
    text += cat("  ", value.typed(), ": ", effect_of(value), '\n');
  }
  for (const Oddity& oddity : differences.oddities) {
    const auto [name, meaning] = words_for(oddity);
    text += cat("  ", name, ": ", meaning);
  }
  if (differences.options.empty()) return text;
  if (!differences.reproduce) {
    return text + "Even with these options, the output would be rejected.\n";
  }
  return cat(text, "The output would be right with these options",
             differences.named.empty() ? "" : cat(", as it is in the format ", differences.named),
             ". If your judge's rules are not those, change the program.\n");
}

Report report(const Task& task, const Findings& findings) {
  const Problem& problem = task.problem;
  if (problem.is_auto()) return auto_report(task, findings);
  if (findings.outcome == check::Outcome::ok) {
    const bool has_tiling =
        std::ranges::any_of(task.puzzles, [](const Puzzle& puzzle) { return can_tile(puzzle); });
    return {problem.takes_any() && has_tiling ? "a valid tiling" : "the expected output", ""};
  }
  const Evidence& evidence = findings.evidence;
  const check::Verdict& strict = findings.strict;
  const std::string reason = case_prefix(problem.format, strict.puzzle) + strict.reason;
  if (evidence.obstacle == Obstacle::not_sought) {
    return {cat(strict.blames_tiling || strict.blames_claim ? "the tiling is wrong: " : "", reason),
            strict.details};
  }
  if (evidence.obstacle == Obstacle::no_board || evidence.obstacle == Obstacle::labels_touch) {
    return {cat(reason, "; ", obstacle_text(task, evidence)), strict.details};
  }
  if (evidence.obstacle != Obstacle::none) return {obstacle_text(task, evidence), ""};
  if (evidence.tiling() != Tiling::right) {
    Problem as_read = problem;
    take_input_options(as_read.format, evidence.readings[0].format);
    const std::string options = typed(differing_options(as_read, problem));
    return {tiling_text(evidence),
            excerpt(*evidence.worst()) +
                (options.empty()
                     ? ""
                     : cat("The program also seems to read its input as with ", options, ".\n"))};
  }
  const Differences& differences = findings.differences;
  return {cat(tiling_text(evidence),
              ", but the format differs: ", differences.empty() ? reason : names_of(differences)),
          differences.empty() ? strict.details : lines_of(differences)};
}

}  // namespace tromino::explain
