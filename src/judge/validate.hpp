// Proves that the marks on a board are a tiling, knowing nothing of how we would tile it.
#pragma once

#include "judge/tiling.hpp"

namespace tromino::judge {

enum class Search { first_fault, all_faults };

// Reports faults to the tiling. A tile that may go on into unknown cells is given the benefit of
// the doubt. Time: O(cells).
void find_faults(Tiling& tiling, Search search);

}  // namespace tromino::judge
