// Finds the options under which a rejected output would be right.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/task.hpp"

namespace tromino::judge {

struct Convention {
  std::string options;   // To type after those already given.
  std::string meanings;  // A line for each.
  bool spacing_differs;
};

// The one with the fewest changes.
std::optional<Convention> find_convention(const Task& task, std::string_view output);

}  // namespace tromino::judge
