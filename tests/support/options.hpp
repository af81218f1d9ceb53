// Problems for tests, named by their options.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/settings.hpp"
#include "explain/report.hpp"
#include "io/input.hpp"
#include "io/printing.hpp"
#include "io/text.hpp"

namespace tromino {

inline std::vector<Puzzle> parse_puzzles(const Format& format, std::string_view text) {
  return PuzzleReader(format, source_of(text)).rest();
}

// As `check` prints it.
inline std::string testlib_report(const explain::Task& task, const explain::Findings& findings) {
  const auto [verdict, details, reading] = explain::report(task, findings);
  return cat(explain::testlib_words.at(static_cast<std::size_t>(findings.outcome)), verdict, '\n',
             details, reading);
}

// The options are separated by single spaces, with no quoting.
struct Options : cli::Settings {
  explicit Options(std::string_view line)
      : Settings(Arguments(split(line, ' '), {format_options()}), cli::Use::judging) {}

  [[nodiscard]] std::string input(const std::vector<Puzzle>& puzzles) const {
    return input_text(format, puzzles);
  }

  [[nodiscard]] std::string output(const std::vector<Puzzle>& puzzles) const {
    return printed(format, puzzles);
  }

  // What `check` prints. Under `auto`, there may be no input.
  // The output arrives in pieces of this size, as from a pipe.
  [[nodiscard]] std::string verdict(const std::string& input, std::string_view output,
                                    std::size_t piece = 4096) const {
    const explain::Task task = input.empty() && problem.is_auto()
                                   ? explain::Task(problem)
                                   : explain::Task(problem, input, doubts);
    const auto next = [&] {
      const std::string_view bytes = output.substr(0, piece);
      output.remove_prefix(bytes.size());
      return bytes;
    };
    check::Recording recording(next, nullptr);
    return testlib_report(task, explain::judge(task, recording));
  }

  const Format& format = problem.format;
};

inline std::vector<std::string> format_names() {
  std::vector<std::string> names;
  names.reserve(named_problems.size());
  for (const Problem& named : named_problems) names.emplace_back(named.name);
  return names;
}

}  // namespace tromino
