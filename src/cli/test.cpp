// tromino test: runs someone's solution until it fails.
#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "cli/command.hpp"
#include "cli/plan.hpp"
#include "cli/progress.hpp"
#include "input/puzzle_reader.hpp"
#include "input/puzzle_writer.hpp"
#include "judge/checker.hpp"
#include "judge/runner.hpp"
#include "support/error.hpp"
#include "support/platform.hpp"

namespace tromino::cli {
namespace {

namespace fs = std::filesystem;

// A sample's files are read only when its turn comes.
struct Entry {
  std::vector<Puzzle> puzzles;
  std::string input_path;
  std::string answer_path;
};

std::vector<Entry> samples_in(const std::string& folder) {
  std::error_code failure;
  std::vector<Entry> entries;
  for (const fs::path& path : fs::directory_iterator(folder, failure)) {
    if (path.extension() != ".in" || fs::is_directory(path)) continue;
    fs::path answer = fs::path(path).replace_extension(".out");
    if (!fs::exists(answer)) answer.replace_extension(".ans");
    if (!fs::exists(answer)) {
      throw UsageError(shown_path(path.string()) + " has no .out or .ans file");
    }
    entries.push_back({{}, path.string(), answer.string()});
  }
  if (failure) {
    throw UsageError(cat("cannot read the folder ", shown_path(folder), ": ", failure.message()));
  }
  if (entries.empty()) {
    throw UsageError(shown_path(folder) + " holds no pair of NAME.in and NAME.out or NAME.ans");
  }
  std::sort(entries.begin(), entries.end(),
            [](const Entry& a, const Entry& b) { return a.input_path < b.input_path; });
  return entries;
}

std::vector<Entry> entries_for(const Arguments& arguments, const Settings& settings) {
  if (const Value* folder = arguments.find("--samples")) {
    refuse_options(arguments, {seed_option.name, max_k_option.name}, "with --samples");
    return samples_in(folder->text);
  }
  std::vector<Entry> entries;
  for (const std::vector<Puzzle>& puzzles :
       planned_inputs(arguments, settings, judge::Plan::Depth::thorough)) {
    entries.push_back({puzzles, "", ""});
  }
  return entries;
}

judge::TestCase load(const Entry& entry, const Settings& settings) {
  if (entry.input_path.empty()) {
    return {input_text(settings.format, entry.puzzles),
            judge::Task{settings.format, settings.rules, entry.puzzles}, std::nullopt};
  }
  const auto read = [](const std::string& path) {
    constexpr std::size_t largest_sample = 1U << 30U;
    InputFile file(path);
    const std::string_view text = file.read_all(largest_sample);
    if (text.size() > largest_sample) throw UsageError(shown_path(path) + " is larger than 1 GiB");
    return std::string(text);
  };
  judge::TestCase test{read(entry.input_path), std::nullopt, read(entry.answer_path)};
  try {
    test.task = {settings.format, settings.rules, parse_puzzles(settings.format, test.input)};
    judge::require_checkable(*test.task);
  } catch (const Error&) {
    test.task.reset();  // Its answer file can still judge it.
  }
  return test;
}

std::chrono::duration<double> timeout_of(const Arguments& arguments) {
  const Value* value = arguments.find("--timeout");
  if (value == nullptr) return std::chrono::seconds(2);
  char* end = nullptr;
  const double seconds = std::strtod(value->text.c_str(), &end);
  if (*end != 0 || !(seconds > 0 && seconds <= 86400)) {
    value->refuse("seconds, above 0 and up to 86400");
  }
  return std::chrono::duration<double>(seconds);
}

std::string how_to_repeat(const Arguments& arguments, const Entry& entry,
                          const judge::TestCase& test) {
  std::vector<std::string> words;
  for (const std::string& word : arguments.operands) words.push_back(shell_word(word));
  if (!entry.input_path.empty()) {
    return cat("To run it again:\n  ", join(words, " "), " < ", shell_word(entry.input_path),
               "\nThe answer is in ", shown_path(entry.answer_path), ".\n");
  }
  const std::string feed = cat("  printf '", replace_all(test.input, "\n", "\\n"), "' | ");
  return cat("To run it again:\n", feed, join(words, " "), "\nTo see a right answer:\n", feed,
             "tromino", typed_format(arguments), '\n');
}

int test(const Arguments& arguments) {
  expect_operands(arguments, 1, SIZE_MAX, "a program to run, as in: tromino test -- ./a.out");
  const Settings settings(arguments);
  const std::chrono::duration<double> timeout = timeout_of(arguments);
  const std::vector<Entry> entries = entries_for(arguments, settings);

  Progress progress(platform::is_terminal(stderr), std::chrono::seconds(0));
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const std::string title = cat("test ", i + 1, " of ", entries.size());
    progress.show([&] { return "Running " + title; });
    const judge::TestCase test = load(entries[i], settings);
    const std::optional<std::string> failure = judge::run_case(arguments.operands, test, timeout);
    if (!failure) continue;
    progress.clear();
    print_out(cat("Failed ", title, ". Its input:\n", indented(test.input, 10), '\n', *failure,
                  '\n', how_to_repeat(arguments, entries[i], test)));
    return 1;
  }
  progress.clear();
  print_out(cat("Passed ", entries.size() > 1 ? "all " : "",
                counted(static_cast<Index>(entries.size()), "test"), ".\n"));
  return 0;
}

}  // namespace

Command test_command() {
  return {"test",
          "test [OPTIONS] -- PROGRAM [ARG...]",
          "run a solution, and show its first failure",
          R"(Runs PROGRAM on every hole up to 16x16, then on chosen holes up to the judge's
largest board, and explains the first failure. Exit status: 0 if all pass, 1 if not.

Examples:
  tromino test -- ./a.out
  tromino test --format luogu-p1228 -- python3 main.py
)",
          test,
          {{"--samples", "DIR", "run this folder's .in files against their .out or .ans files"},
           {"--timeout", "SECONDS", "for each run [2]"},
           seed_option,
           max_k_option}};
}

}  // namespace tromino::cli
