// The library's headers, which the build embeds, joined into one source file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tromino::submit {

// These headers (such as "layouts/grid.hpp") and all that they include, each once, tightened as
// judges limit a file's size. Whatever follows `cut` on a line is left out: "///" keeps the
// comments that explain and drops those that document, and "//" drops both.
std::string bundle(const std::vector<std::string>& headers, std::string_view cut);

}  // namespace tromino::submit
