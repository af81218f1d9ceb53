// Runs someone's program on one input, and judges all that it does.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "judge/task.hpp"

namespace tromino::judge {

struct TestCase {
  std::string input;

  // At least one of the two is there. An output equal to the answer passes.
  std::optional<Task> task;
  std::optional<std::string> answer;
};

// Whole lines that explain the failure, verdict first; nothing if the program passes.
std::optional<std::string> run_case(const std::vector<std::string>& program, const TestCase& test,
                                    std::chrono::duration<double> timeout);

}  // namespace tromino::judge
