#include "judge/runner.hpp"

#include <array>
#include <cstdio>

#include "judge/checker.hpp"
#include "judge/exact.hpp"
#include "judge/lines.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"

namespace tromino::judge {
namespace {

using End = platform::Run::End;

std::optional<std::string> judge_output(const TestCase& test, std::string_view output) {
  if (test.answer) {
    const std::optional<LineDifference> difference =
        first_different_line(CleanText(*test.answer).view(), CleanText(output).view());
    if (!difference) return std::nullopt;
    // The checker explains better, but only an answer in this format shows that it may judge.
    if (!test.task || check(*test.task, *test.answer).outcome != Outcome::ok) {
      return report(
          {Outcome::wrong_answer, cat("line ", difference->line, " differs from the answer file"),
           difference->side_by_side() +
               "The sample does not follow these format options, so only lines were compared.\n"});
    }
  }
  const Verdict verdict = check(test.task.value(), output);
  if (verdict.outcome == Outcome::ok) return std::nullopt;
  return report(verdict);
}

std::optional<std::string> judge_end(const platform::Run& run,
                                     std::chrono::duration<double> timeout) {
  std::array<char, 32> seconds{};
  std::snprintf(seconds.data(), seconds.size(), "%g", timeout.count());
  switch (run.end) {
    case End::crashed: return cat("crash: the program was killed by ", run.signal, '\n');
    case End::timed_out:
      return cat("time-out: the program was still running after ", seconds.data(), " s\n");
    case End::flooded:
      return cat("endless output: far more than any answer; it starts ", quote(run.output), '\n');
    case End::exited: break;
  }
  if (run.exit_status == 0) return std::nullopt;
  return cat("run-time error: the program ended with exit status ", run.exit_status, '\n');
}

}  // namespace

std::optional<std::string> run_case(const std::vector<std::string>& program, const TestCase& test,
                                    std::chrono::duration<double> timeout) {
  const std::size_t limit = (test.task ? output_limit(*test.task) : 1U << 24U) +
                            (test.answer ? 2 * test.answer->size() : 0);
  const platform::Run run = platform::run_program(program, test.input, {timeout, limit});
  std::optional<std::string> failure = judge_end(run, timeout);
  if (!failure) failure = judge_output(test, run.output);
  if (!failure) return std::nullopt;

  if (!run.read_input) *failure += "The program never read its standard input.\n";
  if (!run.errors.empty()) *failure += "Its standard error ends:\n";
  return *failure + indented(run.errors, 20);
}

}  // namespace tromino::judge
