#include "test/tester.hpp"

#include <algorithm>
#include <utility>

#include "explain/report.hpp"
#include "explain/sample.hpp"
#include "format/format_options.hpp"
#include "io/error.hpp"
#include "io/input.hpp"
#include "io/text.hpp"
#include "test/habits.hpp"

namespace tromino::test {
namespace {

constexpr Option input_template{
    "--input", "TEXT", "", nullptr, nullptr, {}, "it reads its numbers as {}"};
constexpr Option arguments_template{
    "--args", "TEXT", "", nullptr, nullptr, {}, "it takes the arguments {}"};

Result all_passed(Index count) {
  return {Verdict::passed, cat(count > 1 ? "all " : "", counted(count, "test"))};
}

Problem fed_as(Problem problem, const Feed& feed) {
  take_input_options(problem.format, feed.format);
  return problem;
}

// The options that say how the program was fed, where that is not as it was asked.
std::vector<Value> options_of(const Feed& feed, const Problem& problem, const Feed& asked) {
  std::vector<Value> values = differing_options(fed_as(problem, feed), problem);
  if (feed.input != asked.input) values.push_back({&input_template, feed.input.value_or("")});
  if (feed.arguments != asked.arguments) {
    values.push_back({&arguments_template, feed.arguments.value_or("")});
  }
  return values;
}

// How the largest of a few right boards differs from the format. Only 16 rows show if it cuts at 8.
explain::Differences differences_of(const Subject& subject, const Problem& problem,
                                    const Feed& feed) {
  for (int k = std::clamp(4, problem.min_k, problem.max_k); k >= std::max(problem.min_k, 1); --k) {
    const Puzzles puzzles{probes_for(Index{1} << k)[0]};
    const Trial trial =
        attempt(subject, feed, puzzles, explain::Task(fed_as(problem, feed), puzzles));
    if (!trial.findings.differences.empty()) return trial.findings.differences;
  }
  return {{}, {}, true};
}

// A failure may be due to the format, and that may hide a real fault.
Result diagnose(const Subject& subject, const Problem& problem, const Feed& asked,
                const std::vector<Puzzles>& inputs, Result failure) {
  const Format& format = problem.format;
  if (format.coords == Coords::none || format.size == Size::rows_cols) {
    return failure;
  }
  const Habits habits = learn_habits(subject, problem, asked, {});
  if (habits.fixed_side > 0 || habits.hole != Habits::Hole::given) return failure;
  explain::Differences differences = differences_of(subject, problem, habits.feed);
  const std::vector<Value> fed = options_of(habits.feed, problem, asked);
  differences.options.insert_range(differences.options.begin(), fed);
  if (differences.empty()) return failure;
  const Result tiling = test_tilings(subject, problem, habits, inputs);
  // The run that failed shows the program's output only if it was fed as the program expects.
  const bool has_fault = tiling.verdict == Verdict::failed;
  return {Verdict::failed,
          cat(tiling.line, tiling.verdict == Verdict::passed ? ", but" : "; and",
              " the format differs: ", explain::names_of(differences)),
          explain::lines_of(differences) + (has_fault ? tiling.details : ""),
          has_fault     ? tiling.example
          : fed.empty() ? failure.example
                        : ""};
}

Result test_format(const Subject& subject, const Problem& problem, const Feed& feed,
                   std::vector<Puzzles> inputs) {
  // So many right programs fail on the 1x1 board that it comes last, and must not hide the others.
  for (Puzzles puzzles : std::vector(inputs)) {
    if (std::erase_if(puzzles, is_one_cell) > 0 && puzzles.size() > 1) inputs.push_back(puzzles);
  }
  const auto has_none = [](const Puzzles& some) { return std::ranges::none_of(some, is_one_cell); };
  const Index others = std::ranges::stable_partition(inputs, has_none).begin() - inputs.begin();
  const Survey found = survey(subject, inputs.size(), [&](std::size_t i) {
    return attempt(subject, feed, inputs[i], explain::Task(problem, inputs[i]));
  });
  if (!found.failure) return all_passed(size_of(inputs));

  const Puzzles& puzzles = inputs[found.grades.size() - 1];
  Result failure = failure_of(subject, *found.failure, name_of_test(puzzles));
  failure.example += cat("To see a right answer:\n  ",
                         command_line(subject.solver, input_text(problem.format, puzzles)), '\n');
  if (size_of(found.grades) <= others || others == 0) {
    return diagnose(subject, problem, feed, inputs, failure);
  }
  failure.line =
      cat(puzzles.size() == 1 ? "only the 1x1 board fails" : "only inputs with a 1x1 board fail",
          ", and the tiling is right from 2x2 up; --min-k 1 leaves that board out");
  return failure;
}

Trial try_sample(const Subject& subject, const Problem& problem, const explain::Doubts& doubts,
                 const explain::Sample& sample) {
  constexpr std::size_t most_mebibytes = 1024;
  const std::string answer = InputFile(sample.answer).read_all(most_mebibytes);
  Trial trial{subject.command, InputFile(sample.input).read_all(most_mebibytes),
              explain::Task(Problem{})};
  trial.run = run_program(trial.command, trial.input, subject.timeout,
                          2 * (answer.size() + check::Recording::most_kept));
  check::Recording output(trial.run.output);
  output.restart(trial.run.output.size(), false);
  explain::Findings& findings = trial.findings;
  findings.strict =
      check::compare_text([&](const Sink& sink, std::size_t& /*puzzle*/) { sink(answer); }, output);
  findings.outcome = findings.strict.outcome;
  try {
    // The checker explains better, but only an answer in this format shows that it may judge.
    check::Recording recorded_answer(answer);
    const explain::Task task(problem, trial.input, doubts);
    if (findings.outcome != check::Outcome::ok &&
        explain::judge(task, recorded_answer).outcome == check::Outcome::ok) {
      findings = explain::judge(trial.task = task, output);
    }
  } catch (const Error&) {
    // No fault: the answer file has judged it.
  }
  const bool has_ended_well = trial.run.end == Run::End::exited && trial.run.exit_status == 0;
  if (has_ended_well && findings.outcome == check::Outcome::ok) trial.grade = Grade::right;
  return trial;
}

}  // namespace

Result test_inputs(const Subject& subject, const Problem& problem, const Feed& feed,
                   const explain::Doubts& doubts, std::vector<Puzzles> inputs) {
  // A template holds one puzzle.
  for (const Puzzles& puzzles :
       feed.input || feed.arguments ? std::exchange(inputs, {}) : std::vector<Puzzles>()) {
    for (const Puzzle& puzzle : puzzles) inputs.push_back({puzzle});
  }
  if (!problem.is_auto()) return test_format(subject, problem, feed, std::move(inputs));
  const Habits habits = learn_habits(subject, problem, feed, doubts);
  const std::string options = typed(options_of(habits.feed, problem, feed));
  Result result = test_tilings(subject, problem, habits, inputs);
  if (!options.empty()) {
    result.details.insert(0, cat("It was given its input as with ", options, ".\n"));
  }
  return result;
}

Result test_samples(const Subject& subject, const Problem& problem, const explain::Doubts& doubts,
                    const std::string& path) {
  const std::vector<explain::Sample> samples = explain::samples_at(path);
  const Survey found = survey(subject, samples.size(), [&](std::size_t i) {
    return try_sample(subject, problem, doubts, samples[i]);
  });
  if (!found.failure) return all_passed(size_of(samples));
  const explain::Sample& sample = samples[found.grades.size() - 1];
  Result result = failure_of(subject, *found.failure, shown_path(sample.input), 0, sample.input);
  if (found.failure->task.puzzles.empty() &&
      found.failure->findings.outcome != check::Outcome::ok) {
    result.example +=
        "The sample does not follow these format options, so only lines were compared.\n";
  }
  result.example += cat("The answer is in ", shown_path(sample.answer), ".\n");
  return result;
}

}  // namespace tromino::test
