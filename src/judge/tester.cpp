#include "judge/tester.hpp"

#include <algorithm>
#include <filesystem>

#include "io/error.hpp"
#include "io/input.hpp"
#include "io/text.hpp"
#include "judge/trial.hpp"

namespace tromino::judge {
namespace {

namespace fs = std::filesystem;

bool has_one_cell(const std::vector<Puzzle>& puzzles) {
  return std::any_of(puzzles.begin(), puzzles.end(),
                     [](const Puzzle& puzzle) { return puzzle.side() == 1 && puzzle.has_hole(); });
}

std::string name_of_test(const std::vector<Puzzle>& puzzles) {
  if (puzzles.size() > 1) return cat(puzzles.size(), " cases");
  return puzzles[0].k > max_k ? cat("k = ", puzzles[0].k)
                              : cat("the ", size_text(puzzles[0].board()), " board");
}

bool is_among(const Difference& difference, const Differences& others) {
  return std::any_of(others.begin(), others.end(),
                     [&](const Difference& other) { return other.name == difference.name; });
}

class Tester {
 public:
  Tester(const Subject& subject, const Problem& problem, const Doubts& doubts, Inputs inputs)
      : subject_(subject),
        problem_(problem),
        harness_(subject, problem, doubts),
        inputs_(std::move(inputs)) {
    // So many right programs fail on the 1x1 board that it must not hide the other boards.
    std::stable_partition(inputs_.begin(), inputs_.end(), std::not_fn(has_one_cell));
  }

  TestResult run() {
    if (problem_.is_auto()) return run_auto();
    Index passed = 0;
    for (const std::vector<Puzzle>& puzzles : inputs_) {
      if (!can_feed(puzzles)) continue;
      const std::unique_ptr<Trial> trial = attempt(puzzles, problem_);
      if (!trial->passed())
        return diagnose(failure_of(*trial, puzzles),
                        has_one_cell(puzzles) && puzzles.size() == 1 && passed > 0);
      ++passed;
    }
    return {true, cat(passed > 1 ? "all " : "", counted(passed, "test")), ""};
  }

 private:
  [[nodiscard]] bool can_feed(const std::vector<Puzzle>& puzzles) const {
    return puzzles.size() == 1 || !(harness_.feed.input || subject_.arguments);
  }

  std::unique_ptr<Trial> attempt(const std::vector<Puzzle>& puzzles, const Problem& problem) {
    return harness_.attempt(harness_.feed, puzzles, problem);
  }

  [[nodiscard]] std::string right_answer(const std::vector<Puzzle>& puzzles) const {
    if (problem_.is_auto()) return "";
    return cat("To see a right answer:\n  printf '",
               replace_all(input_text(problem_.format, puzzles), "\n", "\\n"), "' | tromino",
               subject_.format_options, '\n');
  }

  [[nodiscard]] TestResult failure_of(const Trial& trial,
                                      const std::vector<Puzzle>& puzzles) const {
    return {false, cat("on ", name_of_test(puzzles), ", ", trial.summary()),
            trial.account() + right_answer(puzzles)};
  }

  void note_feed() {
    const Feed& feed = harness_.feed;
    differences_ = input_differences(feed.format, problem_.format);
    if (!feed.oddity.empty())
      differences_.push_back(
          {"--input " + shell_word(*feed.input), std::string(feed.oddity), true});
  }

  TestResult run_auto() {
    harness_.learn();
    note_feed();
    TestResult result = search_for_fault();
    const std::string habits =
        cat("It was given its input as ",
            differences_.empty() ? "the format classic has it" : "with " + names_of(differences_),
            ".\n");
    result.details.insert(0, habits + (result.passed ? printing_ : "\n"));
    return result;
  }

  // A failure may be due to the format, and that may hide a real fault.
  TestResult diagnose(TestResult failure, bool is_only_one_cell) {
    if (is_only_one_cell) {
      failure.verdict =
          "only the 1x1 board fails, and the tiling is right from 2x2 up; --min-k 1 leaves that "
          "board out";
      return failure;
    }
    const Format& format = problem_.format;
    const auto passes = [&](const Puzzle& probe) { return attempt({probe}, problem_)->passed(); };
    const bool has_probes =
        shows_tiles(format) && format.coords != Coords::none && format.size != Size::rows_cols;
    if (!has_probes || std::all_of(probes.begin(), probes.end(), passes) || !harness_.learn())
      return failure;
    note_feed();
    note_differences({probes.begin(), probes.end()});
    if (has_window(format) && format.window.bottom < 16)
      note_differences({{4, {2, 9}}, {4, {12, 5}}});
    TestResult result = search_for_fault();
    if (differences_.empty()) return result.passed ? failure : result;

    if (result.passed) {
      const std::unique_ptr<Trial> trial = attempt({probes[2]}, problem_);
      result.details = cat("For example, given:\n", indented(trial->input, 4), "it prints:\n",
                           indented(trial->run.output, 24), right_answer({probes[2]}));
    }
    std::stable_partition(
        differences_.begin(), differences_.end(),
        [](const Difference& difference) { return starts_with(difference.name, "--"); });
    return {
        false,
        cat(result.verdict, result.passed ? ", but" : "; and",
            " the format differs: ", names_of(differences_),
            like_.value_or("").empty() ? ""
                                       : cat(" (its boards are right in the format ", *like_, ')')),
        cat(lines_of(differences_), '\n', result.details)};
  }

  // Notes what differs from the problem's format on every one of these boards, if on several.
  void note_differences(const std::vector<Puzzle>& puzzles) {
    std::vector<Differences> found;
    for (const Puzzle& puzzle : puzzles) {
      const std::unique_ptr<Trial> trial = attempt({puzzle}, problem_);
      const Findings& findings = trial->findings;
      const int status = trial->run.exit_status;
      if (trial->run.end != Run::End::exited ||
          (findings.answers.empty() && findings.outcome != Outcome::ok))
        continue;
      found.push_back(findings.differences);
      if (status != 0 && findings.outcome != Outcome::ok)
        found.back().push_back({"the exit status", cat("it is ", status, ", not 0"), true});
      like_ = like_.value_or(findings.like) == findings.like ? findings.like : "";
    }
    for (const Difference& difference : found.size() > 1 ? found.back() : Differences()) {
      const bool is_common =
          std::all_of(found.begin(), found.end(),
                      [&](const Differences& others) { return is_among(difference, others); });
      if (is_common && !difference.meaning.empty() && !is_among(difference, differences_))
        differences_.push_back(difference);
    }
  }

  // Whether the tiling is right, whatever the exit status and however few rows the format has.
  bool shows_right_tiling(Trial& trial) {
    const Findings& findings = trial.findings;
    if (trial.run.end != Run::End::exited || findings.reading.puzzles.empty()) return false;
    trial.mishap.clear();
    if (!findings.like.empty())
      printing_ = cat("It prints as the format ", findings.like, " does.\n");
    if (!findings.answers.empty())
      printing_ = cat("It prints ", how_it_is_printed(findings.answers.back()), ".\n");
    const auto is_right = [](const Answer& answer) { return answer.proof.tiling == Tiling::right; };
    return findings.outcome == Outcome::ok ||
           (!problem_.is_auto() && !findings.answers.empty() &&
            std::all_of(findings.answers.begin(), findings.answers.end(), is_right));
  }

  // While its way of reading the hole is not known, only a fault under every reading is certain.
  std::optional<TestResult> fault_under_any_reading() {
    for (const Puzzle& probe : probes) {
      const auto trial = harness_.attempt(from_one(harness_.feed), {probe}, harness_.tiling_only,
                                          {false, true, true, false});
      const std::vector<Answer>& answers = trial->findings.answers;
      if (trial->findings.tiling == Tiling::wrong && !answers[0].proof.misplaces_hole)
        return failure_of(*trial, {probe});
    }
    return std::nullopt;
  }

  // Runs every input in the program's own format, and judges the tiling alone.
  TestResult search_for_fault() {
    if (const auto failure = harness_.knows_hole ? std::nullopt : fault_under_any_reading())
      return *failure;
    Index passed = 0;
    Index side = 0;
    Index sound_side = 0;  // Up to which all boards have passed.
    const auto up_to = [](Index last) { return cat(" up to ", last, 'x', last); };
    for (const std::vector<Puzzle>& puzzles : inputs_) {
      if ((has_one_cell(puzzles) && !problem_.is_auto()) || !can_feed(puzzles)) continue;
      if (puzzles[0].side() > side) sound_side = std::exchange(side, puzzles[0].side());
      // A program that is known to fail is not worth a long wait.
      if (side > 64 && !problem_.is_auto() && (&puzzles - inputs_.data()) % 4 != 0 &&
          puzzles[0].is_classic())
        continue;
      const std::unique_ptr<Trial> trial = attempt(puzzles, harness_.tiling_only);
      if (shows_right_tiling(*trial)) {
        ++passed;
        continue;
      }
      const Findings& findings = trial->findings;
      const std::string& output = trial->run.output;
      const bool is_in_doubt = trial->mishap.empty() && findings.tiling == Tiling::unknown;
      // A tiny board can be in doubt where larger ones are not, and on a large one labels may
      // touch.
      if (is_in_doubt && !findings.answers.empty() && side <= 4 && problem_.largest_side() > 4)
        continue;
      if (is_in_doubt && sound_side >= 16 &&
          (size_of(output) > 8 * side || contains(output, "..."))) {
        return {true,
                cat("the tiling is right in ", counted(passed, "test"), up_to(sound_side),
                    " (larger boards were not judged: ", findings.fault, ')'),
                ""};
      }
      TestResult failure = failure_of(*trial, puzzles);
      if (has_one_cell(puzzles) && puzzles.size() == 1 && passed > 0)
        return diagnose(failure, true);
      if (sound_side >= 4 && passed > 0)
        failure.verdict.insert(0, cat("the tiling is right", up_to(sound_side), ", but "));
      if (problem_.is_auto() && !findings.answers.empty() &&
          findings.answers[0].proof.misplaces_hole) {
        failure.details += "If the program is not meant to read a hole, add --coords none.\n";
      }
      return failure;
    }
    return {true, cat("the tiling is right in ", counted(passed, "test"), up_to(side)), ""};
  }

  const Subject& subject_;
  const Problem& problem_;
  Harness harness_;
  Inputs inputs_;
  Differences differences_;
  std::optional<std::string_view> like_;  // A named format that has taken every board so far.
  std::string printing_;
};

// Each input's path, with its answer's.
std::vector<std::pair<std::string, std::string>> samples_in(const std::string& folder) {
  std::error_code failure;
  std::vector<std::pair<std::string, std::string>> samples;
  for (const fs::path& path : fs::directory_iterator(folder, failure)) {
    if (path.extension() != ".in" || fs::is_directory(path)) continue;
    fs::path answer = fs::path(path).replace_extension(".out");
    if (!fs::exists(answer)) answer.replace_extension(".ans");
    if (!fs::exists(answer))
      throw UsageError(shown_path(path.string()) + " has no .out or .ans file");
    samples.emplace_back(path.string(), answer.string());
  }
  if (failure)
    throw UsageError(cat("cannot read the folder ", shown_path(folder), ": ", failure.message()));
  if (samples.empty())
    throw UsageError(shown_path(folder) + " holds no pair of NAME.in and NAME.out or NAME.ans");
  std::sort(samples.begin(), samples.end());
  return samples;
}

void judge_by_sample(Trial& trial, const std::optional<Task>& task, std::string_view answer) {
  trial.output.restart(trial.run.output.size(), false);
  const Verdict verdict =
      compare_text([&](const Sink& sink, std::size_t& /*puzzle*/) { sink(answer); }, trial.output);
  if (verdict.outcome == Outcome::ok) return;
  // The checker explains better, but only an answer in this format shows that it may judge.
  Recording recorded_answer(answer);
  if (task && check(*task, recorded_answer).outcome == Outcome::ok) return trial.judge(*task);
  trial.findings.outcome = verdict.outcome;
  trial.report =
      cat("wrong answer ", verdict.reason, '\n', verdict.details,
          "The sample does not follow these format options, so only lines were compared.\n");
}

}  // namespace

TestResult test_inputs(const Subject& subject, const Problem& problem, const Doubts& doubts,
                       const Inputs& inputs) {
  return Tester(subject, problem, doubts, inputs).run();
}

TestResult test_samples(const Subject& subject, const Problem& problem, const Doubts& doubts,
                        const std::string& folder) {
  Index runs = 0;
  for (const auto& [input_path, answer_path] : samples_in(folder)) {
    subject.progress(++runs);
    const std::string input = InputFile(input_path).read_all(1024);
    const std::string answer = InputFile(answer_path).read_all(1024);
    std::optional<Task> task;
    try {
      task.emplace(problem, input, doubts);
    } catch (const Error&) {
      task.reset();  // Its answer file can still judge it.
    }
    Trial trial(subject.command, input, subject.timeout,
                (task ? task->output_limit() : 1U << 24U) + 2 * answer.size());
    if (trial.mishap.empty()) judge_by_sample(trial, task, answer);
    if (trial.passed()) continue;
    return {false, cat("on ", shown_path(input_path), ", ", trial.summary()),
            cat(trial.account(input_path), "The answer is in ", shown_path(answer_path), ".\n")};
  }
  return {true, cat(runs > 1 ? "all " : "", counted(runs, "test")), ""};
}

}  // namespace tromino::judge
