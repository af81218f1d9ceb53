// What the two halves of an SVG share: the board, and the little XML that they need.
#pragma once

#include <array>
#include <cmath>
#include <cstdio>
#include <initializer_list>
#include <string>
#include <string_view>

#include "draw/scene.hpp"
#include "io/text.hpp"

namespace tromino::draw {

inline std::string hex(Color color) {
  std::array<char, 16> digits{};
  std::snprintf(digits.data(), digits.size(), "#%06x", static_cast<unsigned>(color));
  return digits.data();
}

// To six decimal places at most.
inline std::string number(double value) {
  const long long millionths = std::llround(std::abs(value) * 1e6);
  std::string digits = cat(value < 0 ? "-" : "", millionths / 1000000, '.',
                           std::to_string(1000000 + millionths % 1000000).substr(1));
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == '.') digits.pop_back();
  return digits;
}

// Its value is a number or a text of ours, never a user's.
struct Attribute {
  Attribute(std::string_view name, std::string_view value)
      : code(cat(' ', name, "=\"", value, '"')) {}
  Attribute(std::string_view name, double value) : Attribute(name, number(value)) {}

  std::string code;
};

inline std::string element(std::string_view name, std::initializer_list<Attribute> attributes,
                           std::string_view content = "") {
  std::string code = cat('<', name);
  for (const Attribute& attribute : attributes) code += attribute.code;
  return content.empty() ? code + "/>\n" : cat(code, '>', content, "</", name, ">\n");
}

// How far a cut tile shows beyond the window's edge, in pixels.
double overhang(double cell_size);

// Pieces, labels and frame, with the board's top left corner at (0, 0).
std::string svg_board(const Scene& scene, double cell_size, bool animated);

}  // namespace tromino::draw
