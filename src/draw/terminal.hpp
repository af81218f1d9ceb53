// A scene in box-drawing characters.
#pragma once

#include <optional>
#include <string>

#include "draw/scene.hpp"

namespace tromino::draw {

// A picture wider than `screen_width` is cut into panels, one below the other.
std::string terminal_picture(const Scene& scene, bool colored,
                             std::optional<std::size_t> screen_width);

}  // namespace tromino::draw
