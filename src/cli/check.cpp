// tromino check: judges an output, in the protocols of judges' checkers.
#include <algorithm>
#include <array>
#include <filesystem>

#include "cli/command.hpp"
#include "cli/settings.hpp"
#include "input/puzzle_reader.hpp"
#include "judge/checker.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace tromino::cli {
namespace {

enum class Protocol { testlib, kattis, hustoj };

// A fault that is not the contestant's, under every protocol.
constexpr int fail_status = 3;

struct Paths {
  std::string input;
  std::string output;
  std::optional<std::string> answer;
  std::optional<std::string> feedback;
};

Paths paths_for(Protocol protocol, const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.operands;
  if (protocol == Protocol::kattis) {
    expect_operands(arguments, 3, 3, "INPUT ANSWER FEEDBACK_DIR");
    return {words[0], "-", words[1],
            (std::filesystem::path(words[2]) / "judgemessage.txt").string()};
  }
  if (protocol == Protocol::hustoj) {
    expect_operands(arguments, 3, 3, "INPUT ANSWER OUTPUT");
    return {words[0], words[2], words[1], std::nullopt};
  }
  expect_operands(arguments, 2, 3, "INPUT OUTPUT [ANSWER]");
  return {words[0], words[1], words.size() > 2 ? std::optional(words[2]) : std::nullopt,
          std::nullopt};
}

judge::Verdict check_file(const judge::Task& task, const std::string& path) {
  return judge::check(task, InputFile(path).read_all(judge::output_limit(task)));
}

int check(const Arguments& arguments) {
  const Settings settings(arguments);
  const auto protocol = arguments.choice<Protocol>("--protocol");
  const Paths paths = paths_for(protocol, arguments);
  const std::array<std::string, 3> read{paths.input, paths.output, paths.answer.value_or("")};
  if (std::count(read.begin(), read.end(), "-") > 1) {
    throw UsageError("only one file can be standard input");
  }

  InputFile input(paths.input);
  PuzzleReader reader(
      settings.format, [&] { return input.read_some(); }, input.name());
  const judge::Task task{settings.format, settings.rules, reader.rest()};
  judge::require_checkable(task);
  if (paths.answer) {
    const judge::Verdict verdict = check_file(task, *paths.answer);
    if (verdict.outcome != judge::Outcome::ok) {
      throw Error(cat("the ANSWER ", shown_path(*paths.answer), " is wrong: ", verdict.reason));
    }
  }

  const judge::Verdict verdict = check_file(task, paths.output);
  if (!paths.feedback) {
    print_error(judge::report(verdict));
    return static_cast<int>(verdict.outcome);
  }
  OutputFile feedback(*paths.feedback);
  feedback.write(judge::report(verdict));
  feedback.close();
  return verdict.outcome == judge::Outcome::ok ? 42 : 43;
}

}  // namespace

Command check_command() {
  return {"check",
          "check [OPTIONS] INPUT OUTPUT [ANSWER]",
          "judge an output, and say why it is wrong",
          R"(Judges OUTPUT for the puzzles in INPUT, on boards up to 8192; - is standard input.
Exit status: 0 right, 1 wrong answer, 2 wrong output format, 3 cannot judge.
With --protocol kattis the files are INPUT ANSWER FEEDBACK_DIR, and with hustoj
INPUT ANSWER OUTPUT.

Examples:
  ./a.out < case.in | tromino check case.in -
  tromino check --format timus-1401 case.in case.out
)",
          check,
          {{"--protocol", "testlib|kattis|hustoj", "how the judge calls its checker"}},
          true,
          "FAIL ",
          fail_status};
}

}  // namespace tromino::cli
