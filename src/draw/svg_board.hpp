// The board itself in an SVG: pieces, labels and frame, with its top left corner at (0, 0).
#pragma once

#include <string>

#include "draw/scene.hpp"

namespace tromino::draw {

// How far a cut tile shows beyond the window's edge, in pixels.
double overhang(double cell_size);

std::string svg_board(const Scene& scene, double cell_size, bool animated);

}  // namespace tromino::draw
