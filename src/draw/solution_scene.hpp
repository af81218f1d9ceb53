// Our own tiling as a scene.
#pragma once

#include <optional>
#include <string>

#include "draw/scene.hpp"
#include "tromino/format.hpp"

namespace tromino::draw {

enum class Shade { color, shape, depth };

struct Style {
  Shade shade;
  std::optional<Label> step;  // How many tiles have been laid.
  std::string hole_text;
};

// Time: O(the window's cells), whatever the board.
Scene solution_scene(const Format& format, const Puzzle& puzzle, const Window& window,
                     const Style& style);

}  // namespace tromino::draw
