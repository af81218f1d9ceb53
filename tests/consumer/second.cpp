// Two files that include every header must link.
#include <tromino/tromino.hpp>

std::string sample() { return tromino::to_string({3, {1, 2}}); }
