// Compares an output with ours, or with an answer file, line by line.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/task.hpp"

namespace tromino::judge {

struct LineDifference {
  Index line;
  std::string expected;
  std::string found;

  // Both lines around the first byte that differs, one above the other.
  [[nodiscard]] std::string side_by_side() const;
};

// The texts are views of a CleanText.
std::optional<LineDifference> first_different_line(const Task& task, std::string_view output);
std::optional<LineDifference> first_different_line(std::string_view answer,
                                                   std::string_view output);

}  // namespace tromino::judge
