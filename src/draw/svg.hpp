// A scene as one standalone SVG, on a card of its own so that it suits light and dark pages.
#pragma once

#include <string>

#include "draw/scene.hpp"

namespace tromino::draw {

// An animated picture lays its tiles in order, over and over. Without animation it is finished.
std::string svg_picture(const Scene& scene, bool animated);

}  // namespace tromino::draw
