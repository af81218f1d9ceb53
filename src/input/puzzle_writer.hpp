// Puzzles to the text that a format reads.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "tromino/format.hpp"

namespace tromino {

// The two numbers that name the hole, in the input's order: the inverse of cell_named().
std::array<Index, 2> hole_numbers(const Format& format, const Puzzle& puzzle);

std::string input_text(const Format& format, const std::vector<Puzzle>& puzzles);

}  // namespace tromino
