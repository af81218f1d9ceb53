// Reads a whole output back with every fault marked, for drawing it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/task.hpp"
#include "judge/tiling.hpp"

namespace tromino::judge {

// Gives each case's tiling, with a line or two on what is wrong with it. The output may hold the
// format's window, the whole board or just the `drawn` window. Throws an Error if it is unreadable.
void review(
    const Task& task, std::string_view bytes, const Window& drawn,
    const std::function<void(const Tiling&, const std::vector<std::string>& remarks)>& visit);

}  // namespace tromino::judge
