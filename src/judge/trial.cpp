#include "judge/trial.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>

#include "io/error.hpp"
#include "io/text.hpp"

namespace tromino::judge {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> joined(std::vector<std::string> first,
                                const std::vector<std::string>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string mishap_of(const Run& run, Seconds timeout) {
  std::array<char, 32> seconds{};
  std::snprintf(seconds.data(), seconds.size(), "%g", timeout.count());
  switch (run.end) {
    case Run::End::crashed: return "crash: the program was killed by " + run.signal;
    case Run::End::timed_out:
      return cat("time-out: the program was still running after ", seconds.data(), " s");
    case Run::End::flooded:
      return "endless output: far more than any answer; it starts " + quote(run.output);
    case Run::End::exited: break;
  }
  return run.exit_status == 0
             ? ""
             : cat("run-time error: the program ended with exit status ", run.exit_status);
}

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

Trial::Trial(const Subject& subject, const std::vector<std::string>& arguments,
             std::string its_input, std::size_t output_limit)
    : command(joined(subject.command, arguments)),
      input(std::move(its_input)),
      run(run_program(command, input, subject.timeout, output_limit)),
      mishap(mishap_of(run, subject.timeout)),
      output(run.output) {}

void Trial::judge(const Task& task) {
  if (run.end != Run::End::exited) return;
  findings = check(task, output);
  if (findings.outcome != Outcome::ok) report = judge::report(task, findings);
}

std::string Trial::summary() const {
  if (!mishap.empty()) return mishap;
  const std::string_view line = split(report, '\n')[0];
  return std::string(line.substr(starts_with(line, "wrong answer ") ? 13 : 20));
}

std::string Trial::account(const std::string& input_path) const {
  std::vector<std::string> words;
  for (const std::string& word : command) words.push_back(shell_word(word));
  const std::string feed =
      replace_all(replace_all(replace_all(input, "\\", "\\\\"), "%", "%%"), "\n", "\\n");
  return cat(input.empty() ? "" : "The input:\n", indented(input, 10), input.empty() ? "" : "\n",
             mishap.empty() ? report : mishap + '\n',
             run.read_input ? "" : "The program never read its standard input.\n",
             run.errors.empty() ? "" : "Its standard error ends:\n", indented(run.errors, 20),
             "\nTo run it again:\n  ",
             input.empty() || !input_path.empty() ? "" : cat("printf ", shell_word(feed), " | "),
             join(words, " "), input_path.empty() ? "" : " < " + shell_word(input_path), '\n');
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
    Trial trial(subject, {}, input, (task ? task->output_limit() : 1U << 24U) + 2 * answer.size());
    if (trial.mishap.empty()) judge_by_sample(trial, task, answer);
    if (trial.passed()) continue;
    return {false, cat("on ", shown_path(input_path), ", ", trial.summary()),
            cat(trial.account(input_path), "The answer is in ", shown_path(answer_path), ".\n")};
  }
  return {true, cat(runs > 1 ? "all " : "", counted(runs, "test")), ""};
}

}  // namespace tromino::judge
