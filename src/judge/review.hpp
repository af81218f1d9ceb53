// Reads a whole output back with every fault marked, for drawing it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judge/task.hpp"
#include "judge/tiling.hpp"

namespace tromino::judge {

// The output may hold any one of `windows`: the first that it fills is taken, or else the task's.
// Throws an Error if it cannot be read as a tiling.
void review(Task task, std::string output, const std::vector<Window>& windows,
            const std::function<void(const Tiling&)>& visit);

}  // namespace tromino::judge
