// Judges an output, and explains a rejection.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/task.hpp"

namespace tromino::judge {

// Throws an Error, with the reason, if no output could be judged.
void require_checkable(const Task& task);

// An output longer than this is wrong without being read. It depends on the task alone.
std::size_t output_limit(const Task& task);

// The verdict on an output that is too long, or is not text that we read.
std::optional<Verdict> reject_unread(const Task& task, std::string_view output);

// Any bytes at all get a verdict. Needs: the task is checkable.
Verdict check(const Task& task, std::string_view bytes);

// The verdict's own line as testlib words it, then the details.
std::string report(const Verdict& verdict);

}  // namespace tromino::judge
