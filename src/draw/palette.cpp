#include "draw/palette.hpp"

#include <algorithm>
#include <cmath>

namespace tromino::draw {
namespace {

constexpr std::array<unsigned, 3> red_green_blue{16, 8, 0};

int channel(Color color, unsigned shift) { return static_cast<int>(color >> shift & 0xFFU); }

}  // namespace

Color mix(Color from, Color to, double share) {
  Color color = 0;
  for (const unsigned shift : red_green_blue) {
    const double level = channel(from, shift) * (1 - share) + channel(to, shift) * share;
    color |= static_cast<Color>(std::lround(level)) << shift;
  }
  return color;
}

Color ramp(double share) {
  // ColorBrewer's five-step yellow-green-blue.
  constexpr std::array<Color, 5> stops{0x253494, 0x2C7FB8, 0x41B6C4, 0xA1DAB4, 0xFFFFCC};
  const double place = share * (stops.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  return mix(stops[stop], stops[stop + 1], place - static_cast<double>(stop));
}

Color text_on(Color background) {
  const int brightness =
      3 * channel(background, 16) + 6 * channel(background, 8) + channel(background, 0);
  return brightness < 1250 ? paper : ink;
}

int terminal_color(Color color) {
  int index = 0;
  for (const unsigned shift : red_green_blue) {
    // The cube's levels are 0, 95, 135, 175, 215 and 255.
    const int level = channel(color, shift);
    index = index * 6 + (level < 48 ? 0 : std::max(1, (level - 35) / 40));
  }
  return 16 + index;
}

}  // namespace tromino::draw
