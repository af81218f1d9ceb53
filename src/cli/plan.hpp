// The options by which `test` and `gen` choose their inputs.
#pragma once

#include <algorithm>
#include <vector>

#include "cli/option.hpp"
#include "cli/settings.hpp"
#include "judge/cases.hpp"
#include "judge/checker.hpp"
#include "judge/readable.hpp"

namespace tromino::cli {

constexpr Option seed_option{"--seed", "N", "chooses the seeded holes [1]"};
constexpr Option max_k_option{"--max-k", "K", "the largest board has side 2^K [the judge's]"};

inline std::vector<std::vector<Puzzle>> planned_inputs(const Arguments& arguments,
                                                       const Settings& settings,
                                                       judge::Plan::Depth depth) {
  const Format& format = settings.format;
  const int countable =
      format.coords == Coords::none && format.size == Size::k ? max_count_k : max_k;
  const int limit = format.layout == Layout::count ? countable : judge::max_checked_k;
  const Value* largest = arguments.find(max_k_option.name);
  const Value* seed = arguments.find(seed_option.name);
  const int last = largest != nullptr
                       ? static_cast<int>(largest->integer(settings.named.min_k, limit))
                       : std::min(settings.named.max_k, limit);
  auto inputs = judge::choose_inputs(
      format, {depth, settings.named.min_k, last,
               static_cast<std::uint64_t>(seed != nullptr ? seed->integer(0, all) : 1)});
  for (const std::vector<Puzzle>& puzzles : inputs) {
    judge::require_checkable({format, settings.rules, puzzles});
  }
  return inputs;
}

}  // namespace tromino::cli
