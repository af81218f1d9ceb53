// The colours of pictures.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace tromino::draw {

using Color = std::uint32_t;  // 0xRRGGBB

// From Paul Tol's "light" scheme: distinct to colour-blind eyes, and pale enough for dark labels.
constexpr std::array<Color, 8> tile_colors{0x77AADD, 0xEEDD88, 0xEE8866, 0x44BB99,
                                           0xFFAABB, 0x99DDFF, 0xBBCC33, 0xDDDDDD};
constexpr Color ink = 0x1F2328;
constexpr Color paper = 0xFFFFFF;
constexpr Color alarm = 0xB2001D;

constexpr std::array<unsigned, 3> red_green_blue{16, 8, 0};

inline int channel(Color color, unsigned shift) { return static_cast<int>(color >> shift & 0xFFU); }

// `share` runs from 0, for `from`, to 1.
inline Color mix(Color from, Color to, double share) {
  Color color = 0;
  for (const unsigned shift : red_green_blue) {
    const double level = channel(from, shift) * (1 - share) + channel(to, shift) * share;
    color |= static_cast<Color>(std::lround(level)) << shift;
  }
  return color;
}

// From dark at 0 to light at 1, so that the order shows without hue.
inline Color ramp(double share) {
  // ColorBrewer's five-step yellow-green-blue.
  constexpr std::array<Color, 5> stops{0x253494, 0x2C7FB8, 0x41B6C4, 0xA1DAB4, 0xFFFFCC};
  const double place = share * (stops.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  return mix(stops[stop], stops[stop + 1], place - static_cast<double>(stop));
}

// Ink or paper, whichever is easier to read.
inline Color text_on(Color background) {
  const int brightness =
      3 * channel(background, 16) + 6 * channel(background, 8) + channel(background, 0);
  return brightness < 1250 ? paper : ink;
}

// The nearest of the 216 that a terminal's 256 colours hold.
inline int terminal_color(Color color) {
  int index = 0;
  for (const unsigned shift : red_green_blue) {
    // The cube's levels are 0, 95, 135, 175, 215 and 255.
    const int level = channel(color, shift);
    index = index * 6 + (level < 48 ? 0 : std::max(1, (level - 35) / 40));
  }
  return 16 + index;
}

}  // namespace tromino::draw
