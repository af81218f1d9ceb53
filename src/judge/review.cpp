#include "judge/review.hpp"

#include <algorithm>

#include "judge/checker.hpp"
#include "judge/readable.hpp"
#include "judge/tiling_reader.hpp"
#include "judge/values.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace tromino::judge {
namespace {

bool fills_window(const Task& task, std::string_view output) {
  TilingReader reader(task, output);
  return std::all_of(task.puzzles.begin(), task.puzzles.end(), [&](const Puzzle& puzzle) {
    if (why_unreadable(task.format, puzzle)) return false;
    const Tiling tiling = reader.next(Search::first_fault);
    return tiling.has_all_rows && tiling.has_even_rows;
  });
}

}  // namespace

void review(Task task, std::string output, const std::vector<Window>& windows,
            const std::function<void(const Tiling&)>& visit) {
  if (const std::optional<Verdict> verdict = reject_unread(task, output))
    throw Error(verdict->reason);
  normalise(output);
  const auto filled = std::find_if(windows.begin(), windows.end(), [&](const Window& window) {
    Task guess = task;
    guess.format.window = window;
    return fills_window(guess, output);
  });
  if (filled != windows.end()) task.format.window = *filled;
  const bool compares = task.rules.accept == Accept::exact && task.format.layout == Layout::grid;
  const std::optional<WrongValue> wrong = compares ? first_wrong_value(task, output) : std::nullopt;

  TilingReader reader(task, output);
  for (std::size_t i = 0; i < task.puzzles.size(); ++i) {
    if (const auto reason = why_unreadable(task.format, task.puzzles[i])) {
      throw UsageError("the output cannot be read as a tiling: " + *reason);
    }
    Tiling tiling = reader.next(Search::all_faults);
    if (tiling.may_be_misread()) {
      throw Error("the output's labels touch, and its rows do not split into cells of one width");
    }
    if (!tiling.first_fault && wrong && wrong->puzzle == i && wrong->cell) {
      tiling.report({*wrong->cell}, [&] { return "a valid tiling, but " + wrong->text(); });
    }
    visit(tiling);
  }
}

}  // namespace tromino::judge
