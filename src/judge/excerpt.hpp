// A few rows of a tiling, with some cells marked.
#pragma once

#include <string>
#include <vector>

#include "judge/tiling.hpp"

namespace tromino::judge {

// Centred on the first of the cells; empty if there are none.
std::string excerpt(const Tiling& tiling, const std::vector<Cell>& marked);

}  // namespace tromino::judge
