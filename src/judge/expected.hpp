// Our own output, a line at a time, so that none of it is kept.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "tromino/format.hpp"

namespace tromino::judge {

struct ExpectedLine {
  std::size_t puzzle;  // Its index.
  Index row;           // From 0 at the case's first line after the header.
  std::string_view text;
};

// Stops as soon as `visit` returns false.
void for_each_expected_line(const Format& format, const std::vector<Puzzle>& puzzles,
                            const std::function<bool(const ExpectedLine&)>& visit);

}  // namespace tromino::judge
