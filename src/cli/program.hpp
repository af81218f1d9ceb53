// From the command line to an exit status.
#pragma once

#include <string_view>
#include <vector>

namespace tromino::cli {

int run(std::vector<std::string_view> words);

}  // namespace tromino::cli
