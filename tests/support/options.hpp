// Formats for tests, named by their options.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/format_options.hpp"
#include "cli/settings.hpp"
#include "judge/task.hpp"
#include "support/printing.hpp"
#include "support/text.hpp"

namespace tromino {

// The options are parted by single spaces, with no quoting.
struct Options : cli::Settings {
  explicit Options(std::string_view line)
      : Settings(cli::Arguments(split(line, ' '), cli::format_options())) {}

  [[nodiscard]] judge::Task task(const std::vector<Puzzle>& puzzles) const {
    return {format, rules, puzzles};
  }

  [[nodiscard]] std::string output(const std::vector<Puzzle>& puzzles) const {
    std::string text;
    print_cases(format, puzzles, [&](std::string_view bytes) { text += bytes; });
    return text;
  }
};

inline std::vector<std::string> format_names() {
  std::vector<std::string> names;
  names.reserve(cli::named_formats.size());
  for (const cli::NamedFormat& named : cli::named_formats) names.emplace_back(named.name);
  return names;
}

}  // namespace tromino
