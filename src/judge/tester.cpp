#include "judge/tester.hpp"

#include <algorithm>
#include <array>

#include "format/words.hpp"
#include "io/input.hpp"
#include "io/text.hpp"
#include "judge/trial.hpp"

namespace tromino::judge {
namespace {

constexpr Doubts no_doubts{false, false, false, false};

// Counted from 1, these are holes under every reading, and lie on no diagonal under any.
constexpr std::array<Puzzle, 5> probes{
    {{2, {0, 2}}, {2, {2, 0}}, {3, {1, 2}}, {3, {6, 3}}, {3, {3, 5}}}};

// How a program is given a puzzle.
struct Feed {
  Format format;
  std::optional<std::string> input;  // A template.
  Differences differences{};         // What is odd about it, beyond the format.
};

std::string size_of_test(const std::vector<Puzzle>& puzzles) {
  if (puzzles.size() > 1) return cat(puzzles.size(), " cases");
  return puzzles[0].k > max_k ? cat("k = ", puzzles[0].k)
                              : cat("the ", size_text(puzzles[0].board()), " board");
}

// Keeps the differences that are in both.
void keep_common(Differences& known, const Differences& others) {
  const auto is_absent = [&](const Difference& difference) {
    return std::none_of(others.begin(), others.end(),
                        [&](const Difference& other) { return other.name == difference.name; });
  };
  known.erase(std::remove_if(known.begin(), known.end(), is_absent), known.end());
}

class Tester {
 public:
  Tester(const Subject& subject, const Problem& problem, const Doubts& doubts, Inputs inputs)
      : subject_(subject),
        problem_(problem),
        doubts_(doubts),
        inputs_(std::move(inputs)),
        feed_{problem.format, subject.input} {
    const bool has_template = subject.input || subject.arguments;
    const auto is_unfit = [&](const std::vector<Puzzle>& puzzles) {
      return has_template && puzzles.size() > 1;
    };
    inputs_.erase(std::remove_if(inputs_.begin(), inputs_.end(), is_unfit), inputs_.end());
    if (has_template) doubts_.size = doubts_.cases = false;
    // So many right programs fail on the 1x1 board that it must not hide the other boards.
    std::stable_partition(inputs_.begin(), inputs_.end(),
                          [](const auto& puzzles) { return !has_one_cell(puzzles); });
  }

  TestResult run() {
    if (problem_.is_auto()) {
      learn_feed();
      return run_in_own_format();
    }
    for (const std::vector<Puzzle>& puzzles : inputs_) {
      const std::unique_ptr<Trial> trial = attempt(feed_, puzzles, problem_);
      if (trial->passed()) continue;
      TestResult failure = failure_of(*trial, puzzles);
      if (has_one_cell(puzzles) && !has_one_cell(inputs_[0])) {
        failure.verdict =
            "only the 1x1 board fails, and the tiling is right from 2x2 up; --min-k 1 leaves that "
            "board out";
        return failure;
      }
      const bool can_learn = shows_tiles(problem_.format) &&
                             problem_.format.coords != Coords::none &&
                             problem_.format.size != Size::rows_cols && problem_.max_k >= 3;
      if (!can_learn || passes_probes() || !learn_feed()) return failure;
      const TestResult own = run_in_own_format();
      return own.passed && differences_.empty() ? failure : own;
    }
    return {true, cat(inputs_.size() > 1 ? "all " : "", counted(size_of(inputs_), "test")), ""};
  }

 private:
  static bool has_one_cell(const std::vector<Puzzle>& puzzles) {
    return std::any_of(puzzles.begin(), puzzles.end(), [](const Puzzle& puzzle) {
      return puzzle.side() == 1 && puzzle.has_hole();
    });
  }

  // {row} and {col} stand where the format that was asked for has them.
  [[nodiscard]] std::string filled(std::string text, const Format& format,
                                   const Puzzle& puzzle) const {
    std::array<Index, 2> numbers = hole_numbers(format, puzzle);
    if (problem_.format.coords != Coords::row_col) std::swap(numbers[0], numbers[1]);
    for (const auto& [name, value] : {std::pair{"{n}", puzzle.rows()},
                                      {"{k}", exponent_of(puzzle.rows())},
                                      {"{row}", numbers[0]},
                                      {"{col}", numbers[1]}}) {
      text = replace_all(text, name, cat(value));
    }
    return replace_all(text, "\\n", "\n");
  }

  // The task for a problem's output, with the input as this format has it.
  static Task task_for(Problem problem, const Format& format, const std::vector<Puzzle>& puzzles,
                       const Doubts& doubts = no_doubts) {
    problem.format.size = format.size;
    problem.format.coords = format.coords;
    problem.format.base = format.base;
    problem.format.cases = format.cases;
    return {problem, input_text(format, puzzles), doubts};
  }

  std::unique_ptr<Trial> attempt(const Feed& feed, const std::vector<Puzzle>& puzzles,
                                 const Problem& problem, const Doubts& doubts = no_doubts) {
    const Task task = task_for(problem, feed.format, puzzles, doubts);
    std::vector<std::string> arguments;
    const std::string line = filled(subject_.arguments.value_or(""), feed.format, puzzles[0]);
    for (const std::string_view word : split(line, ' ')) {
      if (!word.empty()) arguments.emplace_back(word);
    }
    std::string input = subject_.arguments ? "" : task.input;
    if (feed.input) input = filled(*feed.input, feed.format, puzzles[0]);
    if (!input.empty() && input.back() != '\n') input += '\n';
    subject_.progress(++runs_);
    auto trial = std::make_unique<Trial>(subject_, arguments, input, task.output_limit());
    trial->judge(task);
    return trial;
  }

  [[nodiscard]] std::string right_answer(const std::vector<Puzzle>& puzzles) const {
    if (problem_.is_auto()) return "";
    return cat("To see a right answer:\n  printf '",
               replace_all(input_text(problem_.format, puzzles), "\n", "\\n"), "' | tromino",
               subject_.format_options, '\n');
  }

  [[nodiscard]] TestResult failure_of(const Trial& trial,
                                      const std::vector<Puzzle>& puzzles) const {
    return {false, cat("on ", size_of_test(puzzles), ", ", trial.summary()),
            trial.account() + right_answer(puzzles)};
  }

  bool passes_probes() {
    return std::all_of(probes.begin(), probes.end(), [&](const Puzzle& probe) {
      return attempt(feed_, {probe}, problem_)->passed();
    });
  }

  // The ways in which programs take a puzzle, other than the format's.
  [[nodiscard]] std::vector<Feed> feeds_to_try() const {
    std::vector<Feed> feeds{feed_};
    if (!doubts_.cases || feed_.format.cases != Cases::one || feed_.format.coords == Coords::none)
      return feeds;
    for (const auto& [text, meaning] :
         {std::pair{R"({n}\n{row} {col}\n0 0 0)", "it reads puzzles until a 0 stops it"},
          {R"({n}\n{row} {col}\n-1 -1 -1)", "it reads puzzles until a -1 stops it"},
          {R"(1\n{n}\n{row} {col})", "it reads the number of cases first"},
          {R"({row} {col}\n{n})", "it reads the hole before the size"}}) {
      feeds.push_back({feed_.format, text, {{"", meaning, true}}});
    }
    return feeds;
  }

  // Finds how the program takes the size, and whether it needs more than a puzzle. It fails if no
  // way gives a board.
  bool learn_feed() {
    int time_outs = 0;
    for (Feed feed : feeds_to_try()) {
      // The size 2 comes first, since a program that takes it as k needs little room for that.
      for (const Puzzle& probe : {Puzzle{1, {0, 0}}, probes[0]}) {
        Feed as_side = feed;
        as_side.format.base = 1;
        as_side.format.coords = feed.format.coords == Coords::none ? Coords::none : Coords::row_col;
        if (doubts_.size) as_side.format.size = Size::n;
        const auto trial = attempt(as_side, {probe}, problem_.is_auto() ? problem_ : judging_only(),
                                   {doubts_.size, true, true, false});
        const Reading& reading = trial->findings.reading;
        if (trial->run.end == Run::End::timed_out && ++time_outs == 3) return false;
        if (trial->run.end == Run::End::timed_out || trial->run.end == Run::End::flooded) break;
        if (reading.puzzles.empty()) continue;
        const bool takes_k = reading.puzzles[0].side() > probe.side();
        if (doubts_.size && (takes_k || feed.format.size == Size::k))
          feed.format.size = takes_k ? Size::k : Size::n;
        if (!feed.differences.empty()) {
          if (takes_k) feed.input = replace_all(*feed.input, "{n}", "{k}");
          feed.differences[0].name = "--input " + shell_word(*feed.input);
        }
        feed_ = feed;
        learn_hole();
        return true;
      }
    }
    return false;
  }

  // Judges the tiling alone, but knows the problem's boards.
  [[nodiscard]] Problem judging_only() const {
    Problem problem = auto_problem;
    problem.format.hole_at = problem_.format.hole_at;
    return problem;
  }

  // A reading is adopted only if it puts the hole where most of the boards show it.
  void learn_hole() {
    if (feed_.format.coords == Coords::none) return;
    std::vector<std::pair<Format, int>> votes{{feed_.format, 0}};
    for (const Coords coords : {Coords::row_col, Coords::col_row, Coords::x_y}) {
      for (const Index base : {1, 0}) {
        if ((!doubts_.coords && coords != feed_.format.coords) ||
            (!doubts_.base && base != feed_.format.base))
          continue;
        Format& format = votes.emplace_back(feed_.format, 0).first;
        format.coords = coords;
        format.base = base;
      }
    }
    Feed plain = feed_;
    plain.format.base = 1;
    plain.format.coords = Coords::row_col;
    for (const Puzzle& probe : probes) {
      const std::unique_ptr<Trial> trial = attempt(plain, {probe}, judging_only());
      for (auto& [format, count] : votes) {
        const Puzzle meant(probe.k,
                           hole_named(format, probe.rows(), hole_numbers(plain.format, probe)));
        trial->judge(task_for(judging_only(), format, {meant}));
        const Findings& findings = trial->findings;
        const bool shows_hole =
            !findings.answers.empty() && findings.answers[0].proof.hole != no_hole;
        if (trial->run.end == Run::End::exited)
          count += findings.outcome == Outcome::ok ? 3 : shows_hole ? 2 : 0;
      }
    }
    const auto best =
        std::max_element(votes.begin(), votes.end(),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    if (best->second >= 8) feed_.format = best->first;
  }

  // Notes what differs from the problem's format on every one of these boards.
  void note_differences(const std::vector<Puzzle>& puzzles) {
    std::optional<Differences> common;
    for (const Puzzle& puzzle : puzzles) {
      const std::unique_ptr<Trial> trial = attempt(feed_, {puzzle}, problem_);
      Findings& findings = trial->findings;
      if (findings.answers.empty() && findings.outcome != Outcome::ok) continue;
      if (trial->run.exit_status != 0)
        findings.differences.push_back(
            {"the exit status", cat("it is ", trial->run.exit_status, ", not 0"), true});
      if (!findings.like.empty())
        findings.differences.push_back(
            {cat("--format ", findings.like), "its boards are right in that format", true});
      if (common) keep_common(findings.differences, *common);
      if (trial->run.end == Run::End::exited) common = findings.differences;
    }
    for (const Difference& difference : common.value_or(Differences{})) {
      Differences same{difference};
      keep_common(same, differences_);
      if (same.empty() && !difference.meaning.empty()) differences_.push_back(difference);
    }
  }

  TestResult run_in_own_format() {
    differences_ = input_differences(feed_.format, problem_.format);
    differences_.insert(differences_.end(), feed_.differences.begin(), feed_.differences.end());
    if (!problem_.is_auto()) note_differences({probes.begin(), probes.end()});
    TestResult result = search_for_fault();
    if (problem_.is_auto()) {
      const std::string options =
          differences_.empty() ? "as the format classic does" : "as with " + names_of(differences_);
      result.details.insert(
          0, cat("It reads its input ", options, ".\n", result.passed ? printing_ : "\n"));
      return result;
    }
    if (differences_.empty()) return result;
    if (problem_.max_k >= 4 && has_window(problem_.format) && problem_.format.window.bottom < 16) {
      note_differences({{4, {2, 9}}, {4, {12, 5}}});
    }
    // The name of a format stands for the options before it.
    std::stable_partition(differences_.begin(), differences_.end(),
                          [](const Difference& d) { return starts_with(d.name, "--"); });
    const auto named =
        std::find_if(differences_.begin(), differences_.end(),
                     [](const Difference& d) { return starts_with(d.name, "--format "); });
    const std::string like = named != differences_.end() ? named->name.substr(9) : "";
    if (named != differences_.end()) differences_.erase(named);
    if (result.passed) {
      const std::unique_ptr<Trial> trial = attempt(feed_, {probes[2]}, problem_);
      result.details = cat("For example, given:\n", indented(trial->input, 4), "it prints:\n",
                           indented(trial->run.output, 24), right_answer({probes[2]}));
    }
    result.verdict +=
        cat(result.passed ? ", but" : "; and", " the format differs: ", names_of(differences_),
            like.empty() ? "" : cat(" (as in ", like, ')'));
    result.details.insert(0, lines_of(differences_) + '\n');
    result.passed = false;
    return result;
  }

  // Runs every input in the program's own format, and judges the tiling alone.
  TestResult search_for_fault() {
    Index passed = 0;
    Index side = 0;  // Up to which all boards have passed.
    Index last_side = 0;
    std::string unread;
    for (const std::vector<Puzzle>& puzzles : inputs_) {
      if ((has_one_cell(puzzles) && !problem_.is_auto()) || (puzzles.size() > 1 && feed_.input))
        continue;
      if (puzzles[0].side() > last_side) side = std::exchange(last_side, puzzles[0].side());
      const std::unique_ptr<Trial> trial = attempt(feed_, puzzles, judging_only());
      const Findings& findings = trial->findings;
      // Where only the tiling counts, so does a board that is printed before a failing exit.
      const bool is_read = trial->run.end == Run::End::exited &&
                           (findings.outcome == Outcome::ok || !findings.answers.empty());
      if (is_read) trial->mishap.clear();
      const bool is_cut = is_read && !problem_.is_auto() && findings.tiling == Tiling::unknown &&
                          findings.answers.back().proof.tiling == Tiling::right;
      if (trial->passed() || is_cut) {
        ++passed;
        if (!findings.answers.empty())
          printing_ = cat("It prints ", how_it_is_printed(findings.answers.back()), ".\n");
        if (!findings.like.empty())
          printing_ = cat("It prints as the format ", findings.like, " does.\n");
        continue;
      }
      const bool is_untold = trial->mishap.empty() && findings.tiling == Tiling::unknown;
      // A tiny board can be in doubt where the larger ones are not.
      if (is_untold && is_read && last_side <= 4 && inputs_.back()[0].side() > 4) continue;
      if (is_untold && side >= 16 && !trim(trial->run.output, " \t\r\n").empty()) {
        unread = cat("; larger boards were not judged, since ", findings.fault);
        last_side = side;
        break;
      }
      TestResult failure = failure_of(*trial, puzzles);
      if (side >= 4 && passed > 0)
        failure.verdict += cat(" (it is right up to ", side, 'x', side, ')');
      return failure;
    }
    return {true,
            cat("the tiling is right in ", counted(passed, "test"), " up to ", last_side, 'x',
                last_side, unread),
            ""};
  }

  const Subject& subject_;
  const Problem& problem_;
  Doubts doubts_;
  Inputs inputs_;
  Feed feed_;
  Differences differences_;
  std::string printing_;
  Index runs_ = 0;
};

}  // namespace

TestResult test_inputs(const Subject& subject, const Problem& problem, const Doubts& doubts,
                       const Inputs& inputs) {
  return Tester(subject, problem, doubts, inputs).run();
}

}  // namespace tromino::judge
