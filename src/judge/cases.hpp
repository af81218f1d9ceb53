// Chooses the inputs that find faults: for running a program, and for a judge's test data.
#pragma once

#include <cstdint>
#include <vector>

#include "tromino/format.hpp"

namespace tromino::judge {

struct Plan {
  enum class Depth { compact, thorough };

  Depth depth;
  int min_k;
  int max_k;
  std::uint64_t seed;
};

// Each input is a list of puzzles. The smallest come first, and a seed gives the same everywhere.
std::vector<std::vector<Puzzle>> choose_inputs(const Format& format, const Plan& plan);

}  // namespace tromino::judge
