// Finds the slips that no option describes, in an output that is right but for them.
#pragma once

#include <optional>
#include <string_view>

#include "judge/task.hpp"

namespace tromino::judge {

std::optional<Verdict> find_slip(const Task& task, std::string_view output);

}  // namespace tromino::judge
