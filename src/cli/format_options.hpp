// The one table of the options that make up a format. It drives parsing and --help.
#pragma once

#include "cli/option.hpp"

namespace tromino::cli {

Options format_options();

}  // namespace tromino::cli
