#include "judge/review.hpp"

#include <algorithm>
#include <array>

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
    return tiling.extent == Extent::right && tiling.has_even_rows;
  });
}

Task with_window(Task task, const Window& window) {
  task.format.window = window;
  return task;
}

// What `check` says, if it rejects the output.
std::optional<std::string> rejection(const Task& task, std::string_view output) {
  if (task.takes_any() && !all_provable(task.format, task.puzzles)) return std::nullopt;
  const Verdict verdict = check(task, output);
  if (verdict.outcome == Outcome::ok) return std::nullopt;
  return verdict.reason;
}

}  // namespace

void review(const Task& task, std::string_view bytes, const Window& drawn,
            const std::function<void(const Tiling&, const std::vector<std::string>&)>& visit) {
  if (const auto verdict = reject_unread(task, bytes)) throw Error(verdict->reason);
  const CleanText clean(bytes);
  const std::string_view output = clean.view();
  const std::array guesses{task, with_window(task, {0, 0, all, all}), with_window(task, drawn)};
  const auto* const filled = std::find_if(guesses.begin(), guesses.end(), [&](const Task& guess) {
    return fills_window(guess, output);
  });
  const Task& read = filled != guesses.end() ? *filled : task;
  const std::optional<std::string> reason =
      rejection(filled == &guesses.back() ? read : task, bytes);
  const bool compares = !read.takes_any() && read.format.layout == Layout::grid;
  const std::optional<WrongValue> wrong = compares ? first_wrong_value(read, output) : std::nullopt;

  TilingReader reader(read, output);
  for (std::size_t i = 0; i < read.puzzles.size(); ++i) {
    if (const auto why = why_unreadable(read.format, read.puzzles[i])) {
      throw UsageError("the output cannot be read as a tiling: " + *why);
    }
    Tiling tiling = reader.next(Search::all_faults);
    if (tiling.may_be_misread()) {
      throw Error(
          "the output's labels touch, and its rows do not split into cells of one width; 'tromino "
          "check' can still find its first wrong cell");
    }
    const std::optional<Fault>& fault = tiling.first_fault;
    if (!fault && wrong && wrong->puzzle == i && wrong->cell) tiling.blame(*wrong->cell);
    std::vector<std::string> remarks{fault ? "First fault: " + fault->what
                                           : "No fault in the tiling"};
    if (reason && i + 1 == read.puzzles.size() && !(fault && ends_with(*reason, fault->what))) {
      remarks.push_back("Rejected: " + *reason);
    }
    visit(tiling, remarks);
  }
}

}  // namespace tromino::judge
