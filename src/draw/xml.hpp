// The little XML that an SVG needs. Text goes in through text(), so it stays text.
#pragma once

#include <array>
#include <cmath>
#include <cstdio>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "draw/palette.hpp"
#include "support/text.hpp"

namespace tromino::draw::xml {

// Needs: printable text.
inline std::string text(std::string_view raw) {
  return replace_all(replace_all(replace_all(raw, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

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

}  // namespace tromino::draw::xml
