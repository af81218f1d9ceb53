// Each layout's lines, read onto a tiling. They report what only the text can show.
#pragma once

#include "judge/lines.hpp"
#include "judge/task.hpp"
#include "judge/tiling.hpp"

namespace tromino::judge {

void read_grid(Lines& lines, const Rules& rules, Tiling& tiling);
void read_list(Lines& lines, Tiling& tiling);
void read_outline(Lines& lines, Tiling& tiling);

// For an output that ends before this row.
void report_missing_rows(Index row, Tiling& tiling);

}  // namespace tromino::judge
