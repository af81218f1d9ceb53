#include "test/trial.hpp"

#include <array>
#include <atomic>
#include <cstdio>
#include <future>
#include <thread>

#include "explain/report.hpp"
#include "io/input.hpp"
#include "io/platform.hpp"
#include "io/text.hpp"

namespace tromino::test {
namespace {

std::string filled(std::string text, const Format& format, const Puzzle& puzzle) {
  std::array<Index, 2> hole = hole_numbers(format, puzzle);
  if (format.coords != Coords::row_col) std::swap(hole[0], hole[1]);
  text = replace_all(replace_all(text, "{n}", cat(puzzle.rows())), "{k}",
                     cat(exponent_of(puzzle.rows())));
  return replace_all(replace_all(replace_all(text, "{row}", cat(hole[0])), "{col}", cat(hole[1])),
                     "\\n", "\n");
}

// Grades tests until one fails. All that come before that one get their grade.
std::vector<std::optional<Grade>> run_side_by_side(const Subject& subject, std::size_t count,
                                                   const std::function<Trial(std::size_t)>& run) {
  std::vector<std::optional<Grade>> grades(count);
  std::atomic<std::size_t> next = 0;
  const auto work = [&](bool shows_progress) {
    for (std::size_t i = 0; !platform::interrupted() && (i = next++) < count;) {
      if (shows_progress) subject.progress(static_cast<Index>(i + 1));
      grades[i] = run(i).grade;
      if (grades[i] == Grade::failed) next = count;
    }
  };
  subject.progress(1);
  platform::without_interruption([&] {
    std::vector<std::future<void>> others;
    for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core) {
      others.push_back(std::async(std::launch::async, work, false));
    }
    work(true);
    for (std::future<void>& other : others) other.get();
  });
  return grades;
}

std::string mishap_of(const Run& run, Seconds timeout) {
  std::array<char, 32> seconds{};
  std::snprintf(seconds.data(), seconds.size(), "%g", timeout.count());
  switch (run.end) {
    case Run::End::crashed: return "crash: the program was killed by " + run.signal;
    case Run::End::timed_out:
      return cat("time-out: the program was still running after ", seconds.data(), " s");
    case Run::End::flooded: return "too much output: far more than any answer";
    default: return cat("run-time error: the program ended with exit status ", run.exit_status);
  }
}

std::string section(std::string_view title, std::string_view text, std::size_t most_lines) {
  return text.empty() ? "" : cat(title, ":\n", indented(text, most_lines));
}

}  // namespace

Trial attempt(const Subject& subject, const Feed& feed, const Puzzles& puzzles,
              const explain::Task& task) {
  Trial trial{subject.command, feed.arguments ? "" : input_text(feed.format, puzzles), task};
  const std::string arguments = filled(feed.arguments.value_or(""), feed.format, puzzles[0]);
  for (const std::string_view word : split(arguments, ' ')) {
    if (!word.empty()) trial.command.emplace_back(word);
  }
  if (feed.input) trial.input = filled(*feed.input, feed.format, puzzles[0]);
  if (!trial.input.empty() && trial.input.back() != '\n') trial.input += '\n';
  trial.run = run_program(trial.command, trial.input, subject.timeout,
                          check::output_limit(task.problem, puzzles));
  if (trial.run.end != Run::End::exited) return trial;
  check::Recording output(trial.run.output);
  trial.findings = explain::judge(task, output);
  if (trial.run.exit_status == 0 && trial.findings.outcome == check::Outcome::ok) {
    trial.grade = Grade::right;
  }
  return trial;
}

Survey survey(const Subject& subject, std::size_t count,
              const std::function<Trial(std::size_t)>& run) {
  std::vector<std::optional<Grade>> ahead = run_side_by_side(subject, count, run);
  Survey result;
  for (std::size_t i = 0; i < count && !result.failure; ++i) {
    if (ahead[i] && ahead[i] != Grade::failed &&
        (ahead[i] != Grade::unread || result.first_unread)) {
      result.grades.push_back(ahead[i].value());
      continue;
    }
    subject.progress(static_cast<Index>(i + 1));
    const Trial trial = run(i);
    // The program cannot share the machine, so the rest is run in order.
    if (ahead[i] && ahead[i] != trial.grade) ahead.assign(count, std::nullopt);
    result.grades.push_back(trial.grade);
    if (trial.grade == Grade::failed) result.failure = trial;
    if (trial.grade == Grade::unread && !result.first_unread) result.first_unread = trial;
  }
  return result;
}

Result failure_of(const Subject& subject, const Trial& trial, const std::string& name,
                  int usual_status, const std::string& input_path) {
  const Run& run = trial.run;
  const explain::Evidence& evidence = trial.findings.evidence;
  // A fault in a board says more than an exit status does.
  const bool has_fault = !evidence.boards.empty() && evidence.tiling() != explain::Tiling::right;
  const bool blames_run =
      run.end != Run::End::exited || (run.exit_status != usual_status && !has_fault);
  // Its picture stands for an output that holds nothing else.
  const bool is_only_board = has_fault && size_of(split(trim(run.output, "\r\n"), '\n')) <=
                                              size_of(evidence.boards[0].lines);
  const bool may_wait = run.read_input && !trial.input.empty() &&
                        (run.end == Run::End::timed_out || run.end == Run::End::flooded);
  const explain::Report report = blames_run ? explain::Report{mishap_of(run, subject.timeout), ""}
                                            : explain::report(trial.task, trial.findings);
  return {Verdict::failed, cat("on ", name, ", ", report.verdict), report.details,
          cat(section("The input", trial.input, 10),
              section("The output", is_only_board ? "" : run.output, 16),
              section("Its standard error ends", run.errors, 20),
              run.read_input ? "" : "The program never read its standard input.\n",
              may_wait ? "If it waits for more input, say what with --input.\n" : "",
              "To run it again:\n  ",
              command_line(trial.command, input_path.empty() ? trial.input : ""),
              input_path.empty() ? "" : " < " + shell_word(input_path), '\n')};
}

std::string name_of_test(const Puzzles& puzzles) {
  if (puzzles.size() > 1) return cat(puzzles.size(), " cases");
  return puzzles[0].k > max_k ? cat("k = ", puzzles[0].k)
                              : cat("the ", size_text(puzzles[0].board()), " board");
}

}  // namespace tromino::test
