// The colours of pictures.
#pragma once

#include <array>
#include <cstdint>

namespace tromino::draw {

using Color = std::uint32_t;  // 0xRRGGBB

// From Paul Tol's "light" scheme: distinct to colour-blind eyes, and pale enough for dark labels.
constexpr std::array<Color, 8> tile_colors{0x77AADD, 0xEEDD88, 0xEE8866, 0x44BB99,
                                           0xFFAABB, 0x99DDFF, 0xBBCC33, 0xDDDDDD};
constexpr Color ink = 0x1F2328;
constexpr Color paper = 0xFFFFFF;
constexpr Color alarm = 0xB2001D;

// `share` runs from 0, for `from`, to 1.
Color mix(Color from, Color to, double share);

// From dark at 0 to light at 1, so that the order shows without hue.
Color ramp(double share);

// Ink or paper, whichever is easier to read.
Color text_on(Color background);

// The nearest of the 216 that a terminal's 256 colours hold.
int terminal_color(Color color);

}  // namespace tromino::draw
