// The library's headers, which the build embeds, joined into one source file.
#pragma once

#include <string>
#include <vector>

namespace tromino::submit {

// `commented` keeps the comments that explain (//), and drops only those that document (///).
enum class Detail { commented, bare };

// These headers (such as "layouts/grid.hpp") and all that they include, each once, tightened as
// judges limit a file's size.
std::string bundle(const std::vector<std::string>& headers, Detail detail);

}  // namespace tromino::submit
