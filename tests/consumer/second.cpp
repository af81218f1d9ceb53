// Two files that include every header must link.
#include <tromino/tromino.hpp>

// NOLINTNEXTLINE(misc-use-internal-linkage): the linker must see it.
std::string sample() { return tromino::to_string({3, {1, 2}}); }
