// Someone's own output as a scene, with its faults marked.
#pragma once

#include <string>

#include "draw/scene.hpp"
#include "judge/tiling.hpp"

namespace tromino::draw {

// Needs: the window is a part of the tiling's, and all of its faults have been searched for.
Scene output_scene(const judge::Tiling& tiling, const Window& window, const std::string& hole_text);

}  // namespace tromino::draw
