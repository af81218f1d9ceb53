#include "judge/slips.hpp"

#include <algorithm>

#include "input/puzzle_writer.hpp"
#include "judge/readable.hpp"
#include "judge/tiling_reader.hpp"
#include "judge/values.hpp"
#include "support/text.hpp"
#include "tromino/coordinates.hpp"
#include "tromino/limits.hpp"

namespace tromino::judge {
namespace {

bool is_right(const Task& task, std::string_view output) {
  return task.takes_any() ? !first_faulty_case(task, output) : !first_wrong_value(task, output);
}

// A prompt ends near the start, with the last byte that no answer holds or with that byte's line.
std::optional<Verdict> find_prompt(const Task& task, std::string_view output) {
  const Format& format = task.format;
  const std::string answer_bytes = cat(
      "0123456789 \t\r\n", format.layout == Layout::outline ? "+-|#" : "", format.hole,
      format.separator, join(alphabet(format), ""), format.header != nullptr ? format.header : "");
  const std::size_t last = output.substr(0, 1000).find_last_not_of(answer_bytes);
  if (last == std::string_view::npos) return std::nullopt;
  for (const std::size_t end : {last + 1, output.find('\n', last)}) {
    if (end == std::string_view::npos) break;
    const std::size_t start = std::min(output.find_first_not_of(" \r\n", end), output.size());
    if (!is_right(task, output.substr(start))) continue;
    return Verdict{Outcome::wrong_format,
                   cat("the answer is right, but comes after ", quote(output.substr(0, end), 60),
                       "; print no prompt or title"),
                   ""};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Verdict> find_slip(const Task& task, std::string_view output) {
  const Format& format = task.format;
  if (lists_tiles(format)) {
    Task shifted = task;
    shifted.format.base = 1 - format.base;
    if (is_right(shifted, output)) {
      return Verdict{Outcome::wrong_answer,
                     cat("the tiles are right, but their rows and columns count from ",
                         shifted.format.base, ", not ", format.base),
                     ""};
    }
  }
  if (format.coords == Coords::x_y && format.layout != Layout::count) {
    Task swapped = task;
    for (Puzzle& puzzle : swapped.puzzles) {
      const auto [x, y] = hole_numbers(format, puzzle);
      puzzle.hole = cell_named(format, puzzle.side(), y, x);
    }
    if (is_right(swapped, output)) {
      return Verdict{Outcome::wrong_answer, "the output is right for the hole with x and y swapped",
                     ""};
    }
  }
  return find_prompt(task, output);
}

}  // namespace tromino::judge
