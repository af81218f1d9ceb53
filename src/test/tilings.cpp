// Judges a program's tilings alone, and claims only what its runs have shown.
#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "explain/report.hpp"
#include "io/input.hpp"
#include "io/printing.hpp"
#include "io/text.hpp"
#include "test/habits.hpp"
#include "tromino/tiler.hpp"

namespace tromino::test {
namespace {

using explain::Tiling;
using Hole = Habits::Hole;

std::string square_text(Index side) { return size_text(square({0, 0}, side)); }

// Without blank lines, and without blanks at the ends of lines.
std::string squeezed(std::string_view text) {
  std::string lines;
  for (std::string_view line : split(text, '\n')) {
    line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    if (!line.empty()) lines.append(line) += '\n';
  }
  return lines;
}

std::vector<Puzzles> inputs_for(const Habits& habits, const std::vector<Puzzles>& planned) {
  // A program that chooses its hole may do so at random, so a size is worth several runs.
  constexpr Index runs_for_a_size = 8;
  std::map<Index, Index> runs;
  std::vector<Puzzles> inputs;
  for (const Puzzles& puzzles : planned) {
    const Index side = puzzles[0].side();
    const auto [first, second] = hole_numbers(habits.feed.format, puzzles[0]);
    const bool is_hole_from_0_and_1 =
        std::min(first, second) >= 1 && std::max(first, second) < side;
    if ((habits.fixed_side > 0 && side != habits.fixed_side) ||
        std::ranges::any_of(puzzles, is_one_cell)) {
      continue;
    }
    if (habits.hole == Hole::given || (is_hole_from_0_and_1 && ++runs[side] <= runs_for_a_size)) {
      inputs.push_back(puzzles);
    }
  }
  if (!inputs.empty()) return inputs;
  for (const Puzzle& probe :
       probes_for(habits.fixed_side > 0 ? habits.fixed_side : planned[0][0].side())) {
    inputs.push_back({probe});
  }
  return inputs;
}

// What the program's right examples have shown lets it grade boards that could not be read alone.
class Grader {
 public:
  Grader(const Problem& asked, const Habits& habits) : habits_(habits) {
    problem_.accept = Accept::exact;
    take_input_options(problem_.format, habits.feed.format);
    problem_.format.impossible = asked.format.impossible;
    if (habits.hole != Hole::given) problem_.format.coords = Coords::none;
    for (const Trial& trial : habits.examples) {
      const explain::Evidence& evidence = trial.findings.evidence;
      if (!evidence.boards.empty() && evidence.tiling() == Tiling::right) {
        learn_from(*(example = &trial));
      }
    }
  }

  [[nodiscard]] Trial run(const Subject& subject, const Puzzles& puzzles) const {
    // A program that takes no puzzle may print more boards than one, and all of them are judged.
    const bool is_alone = habits_.fixed_side > 0 && habits_.hole != Hole::given;
    Trial trial = attempt(subject, habits_.feed, puzzles,
                          explain::Task(problem_, is_alone ? Puzzles() : puzzles));
    if (trial.run.end == Run::End::exited) trial.grade = grade_of(trial, puzzles);
    if (trial.run.end == Run::End::flooded && shows_steps(trial.run.output, puzzles[0])) {
      trial.grade = Grade::unread;
    }
    return trial;
  }

  [[nodiscard]] int usual_status() const {
    return example != nullptr ? example->run.exit_status : 0;
  }

  const Trial* example = nullptr;

 private:
  void learn_from(const Trial& trial) {
    const explain::Board& board = trial.findings.evidence.boards[0];
    if (board.layout != Layout::grid || board.hole == no_hole) return;
    most_tiles_ = std::max(most_tiles_, tile_count(board.puzzle));
    for (const std::string_view label : board.labels) {
      if (label != board.label_at(board.hole) || board.count_at(board.hole) > 1) {
        labels_.emplace(label);
      }
    }
    const explain::Inference found = explain::infer(problem_, trial.findings.evidence,
                                                    {problem_.format, {board.puzzle}}, store_);
    problem_.format.hole = found.problem.format.hole;
    formats_ = found.rivals;
    formats_.insert(formats_.begin(), found.problem.format);
  }

  // A program that prints every step of a large board has a long output, but is not stuck.
  static bool shows_steps(std::string_view output, const Puzzle& puzzle) {
    const std::vector<explain::Sighting> last =
        explain::observe(output, explain::most_sought_cells / 16, "");
    return puzzle.side() > 16 &&
           std::ranges::any_of(last, [&](const auto& seen) { return seen.cols == puzzle.cols(); });
  }

  // Where labels touch, a board is right if it is what the program's own format would print.
  [[nodiscard]] Grade grade_by_printing(const Trial& trial, const Puzzles& puzzles) const {
    const std::string theirs = squeezed(trial.run.output);
    const auto is_row = [](std::string_view line) {
      return 2 * std::ranges::count_if(line, is_digit) > size_of(replace_all(line, " ", ""));
    };
    for (Format format : formats_) {
      format.header = nullptr;
      const std::string ours = squeezed(printed(format, puzzles));
      const std::size_t at = theirs.rfind(ours);
      if (at == std::string::npos || (at > 0 && is_digit(theirs[at - 1]))) continue;
      const explain::Texts rest = split(std::string_view(theirs).substr(at + ours.size()), '\n');
      if (std::ranges::none_of(rest, is_row)) {
        const auto is_whole = [&](const Puzzle& one) {
          return format.window.contains(one.board());
        };
        return std::ranges::all_of(puzzles, is_whole) ? Grade::right : Grade::cut;
      }
    }
    return Grade::unread;
  }

  [[nodiscard]] Grade grade_of(Trial& trial, const Puzzles& puzzles) const {
    explain::Evidence& evidence = trial.findings.evidence;
    for (explain::Board& board : evidence.boards) {
      explain::Fault& fault = board.fault;
      if (fault.kind != explain::Fault::doubtful_label) continue;
      // A board with more tiles may have labels that no example has.
      if (tile_count(board.puzzle) <= most_tiles_) fault.kind = explain::Fault::uncovered;
      if (labels_.contains(board.label_at(fault.cells[0]))) fault.kind = explain::Fault::none;
    }
    if (evidence.tiling() == Tiling::wrong) return Grade::failed;
    if (evidence.tiling() == Tiling::right && evidence.is_whole()) return Grade::right;
    if (evidence.tiling() == Tiling::right) {
      return evidence.lacks_rows() ? Grade::failed : Grade::cut;
    }
    const Grade grade = grade_by_printing(trial, puzzles);
    return grade == Grade::unread && evidence.boards.empty() &&
                   trial.run.exit_status != usual_status()
               ? Grade::failed
               : grade;
  }

  const Habits& habits_;
  Problem problem_ = auto_problem;
  std::set<std::string_view> labels_;  // Of the examples' tiles.
  Label most_tiles_ = 0;
  explain::Store store_;
  std::vector<Format> formats_;
};

using Sides = std::map<Grade, std::set<Index>>;

std::vector<std::string> what_was_not_checked(const Problem& problem, const Habits& habits,
                                              Sides& sides, const Survey& found) {
  std::vector<std::string> gaps;
  if (habits.fixed_side > 0) {
    gaps.push_back(cat("other sizes, since it printed a board of ", square_text(habits.fixed_side),
                       " for any input"));
  }
  if (habits.hole == Hole::own) gaps.emplace_back("other holes, since it chose its own hole");
  if (habits.hole == Hole::unknown) {
    gaps.emplace_back("the hole's place, since it is not clear how the program reads it");
  }
  if (!sides[Grade::cut].empty() && window_of(problem.format).bottom > classic_rows) {
    gaps.push_back(cat("the lower rows from ", square_text(*sides[Grade::cut].begin()),
                       " up, since it printed only 8 rows"));
  }
  if (const std::optional<Trial>& trial = found.first_unread) {
    const auto names = sides[Grade::unread] | std::views::transform(square_text);
    const Index count = std::ranges::count(found.grades, Grade::unread);
    gaps.push_back(cat(counted(count, "test"), " on boards of ", join(names, ", "), ", where ",
                       trial->run.end == Run::End::flooded
                           ? "it printed too much"
                           : explain::report(trial->task, trial->findings).verdict));
  }
  return gaps;
}

}  // namespace

Result test_tilings(const Subject& subject, const Problem& problem, const Habits& habits,
                    const std::vector<Puzzles>& inputs) {
  const Grader grader(problem, habits);
  const std::vector<Puzzles> tests = inputs_for(habits, inputs);
  const Survey found =
      survey(subject, tests.size(), [&](std::size_t i) { return grader.run(subject, tests[i]); });
  Sides sides;
  Index count = 0;
  Index largest = 0;
  for (std::size_t i = 0; i < found.grades.size(); ++i) {
    sides[found.grades[i]].insert(tests[i][0].side());
    if (found.grades[i] > Grade::cut) continue;
    ++count;
    largest = std::max(largest, tests[i][0].side());
  }
  const auto has_no_board = [](const Trial& one) { return one.findings.evidence.boards.empty(); };
  const std::vector<Trial>& examples = habits.examples;
  // If most examples show no board, then what looks like one is no ground for naming a fault.
  if (count == 0 && grader.example == nullptr &&
      2 * std::ranges::count_if(examples, has_no_board) > size_of(examples)) {
    Result result =
        failure_of(subject, *std::ranges::find_if(examples, has_no_board), "the likeliest input");
    result.line.insert(0, "no way was found to get boards from it; ");
    result.example += "If the program needs an input of its own, use --input or --args.\n";
    return result;
  }
  if (found.failure || count == 0) {
    const Puzzles& puzzles = tests[found.failure ? found.grades.size() - 1 : 0];
    const Trial& trial = found.failure ? *found.failure : found.first_unread.value();
    Result result = failure_of(subject, trial, name_of_test(puzzles), grader.usual_status());
    std::set<Index>& right = sides[Grade::right];
    right.erase(puzzles[0].side());
    if (!right.empty() && sides.count(Grade::cut) + sides.count(Grade::unread) == 0) {
      result.line.insert(0,
                         cat("the tiling is right up to ", square_text(*right.rbegin()), ", but "));
    }
    // A hole in the wrong place is no matter of size.
    const explain::Board* const board = trial.findings.evidence.worst();
    if (puzzles[0].side() == 2 && grader.example != nullptr &&
        (board == nullptr || board->fault.kind != explain::Fault::hole_misplaced)) {
      result.example += "If the program need not take so small a board, add --min-k 2.\n";
    }
    return result;
  }
  const std::vector<std::string> gaps = what_was_not_checked(problem, habits, sides, found);
  return {gaps.empty() ? Verdict::passed : Verdict::partial,
          cat("the tiling is right in ", counted(count, "test"),
              habits.fixed_side > 0 ? "" : " up to " + square_text(largest),
              gaps.empty() ? "" : "; not checked: ", join(gaps, "; ")),
          cat(grader.example != nullptr
                  ? cat("It prints ",
                        explain::board_text(grader.example->findings.evidence.boards[0]), ".\n")
                  : "",
              grader.usual_status() != 0
                  ? cat("It ends with exit status ", grader.usual_status(), ".\n")
                  : "",
              habits.hole == Hole::own ? "If the program may choose its hole, add --coords none.\n"
                                       : ""),
          found.first_unread ? "This is the first test that could not be read.\n" +
                                   failure_of(subject, *found.first_unread, "").example
                             : ""};
}

}  // namespace tromino::test
