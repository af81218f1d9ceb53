// Compares an output's values with ours, whatever the spacing.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/task.hpp"

namespace tromino::judge {

struct WrongValue {
  std::size_t puzzle = 0;
  std::optional<Cell> cell;  // Only in a grid.
  std::string expected;      // Empty where our output has ended.
  std::string found;         // Empty where theirs has.

  // Needs: a cell.
  [[nodiscard]] std::string text() const;
};

std::optional<WrongValue> first_wrong_value(const Task& task, std::string_view output);

}  // namespace tromino::judge
