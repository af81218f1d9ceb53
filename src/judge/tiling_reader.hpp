// Reads an output back, case by case, and finds each case's faults.
#pragma once

#include <optional>
#include <string_view>

#include "judge/lines.hpp"
#include "judge/task.hpp"
#include "judge/tiling.hpp"
#include "judge/validate.hpp"

namespace tromino::judge {

// Needs: why_unreadable() finds nothing for any of the task's puzzles.
class TilingReader {
 public:
  TilingReader(const Task& task, std::string_view output) : task_(task), lines_(output) {}

  // Needs: a case is left. Output that goes on after the last case is that case's fault.
  Tiling next(Search search);

 private:
  void read_header(Tiling& tiling);

  const Task& task_;
  Lines lines_;
  std::size_t cases_ = 0;
};

std::optional<Tiling> first_faulty_case(const Task& task, std::string_view output);

}  // namespace tromino::judge
