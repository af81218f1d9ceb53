// The text of --help, from the tables of commands and options.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace tromino::cli {

// The help of the first command, the default, also lists the others.
std::string help_text(const Command& command, const Options& options,
                      const std::vector<Command>& commands);

}  // namespace tromino::cli
