// The outline of a piece, as an SVG path.
#pragma once

#include <string>

#include "draw/scene.hpp"

namespace tromino::draw {

// A cell is one unit wide, and the window's top left corner is (0, 0).
std::string contour(const Piece& piece, const Window& window);

}  // namespace tromino::draw
