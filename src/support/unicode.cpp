#include "support/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <initializer_list>
#include <utility>

#include "tromino/spelling.hpp"

namespace tromino {
namespace {

constexpr char32_t not_text = 0xFFFFFFFF;

struct Decoded {
  char32_t code;
  std::size_t size;
};

bool among(char32_t code, std::initializer_list<std::pair<char32_t, char32_t>> ranges) {
  return std::any_of(ranges.begin(), ranges.end(), [code](const auto& range) {
    return range.first <= code && code <= range.second;
  });
}

// The standard library's decoders depend on the locale, or are deprecated.
Decoded decode(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < size) return {not_text, 1};
  char32_t code = lead & (0x7FU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if (starts_character(byte)) return {not_text, 1};
    code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  const bool valid = code >= least[size] && among(code, {{0, 0xD7FF}, {0xE000, 0x10FFFF}});
  return valid ? Decoded{code, size} : Decoded{not_text, 1};
}

bool is_hidden(char32_t code) {
  return among(code, {{0, 0x1F},
                      {0x7F, 0xA0},
                      {0xAD, 0xAD},
                      {0x61C, 0x61C},
                      {0x2000, 0x200F},
                      {0x2028, 0x202F},
                      {0x205F, 0x206F},
                      {0xFEFF, 0xFEFF},
                      {0xFFFE, 0xFFFF},
                      {not_text, not_text}});
}

bool is_wide(char32_t code) {
  return among(code, {{0x1100, 0x115F},
                      {0x2E80, 0xA4CF},
                      {0xAC00, 0xD7A3},
                      {0xF900, 0xFAFF},
                      {0xFF00, 0xFF60},
                      {0x1F300, 0x1FAFF},
                      {0x20000, 0x3FFFD}});
}

std::string escape(const char* pattern, char byte) {
  std::array<char, 8> text{};
  std::snprintf(text.data(), text.size(), pattern, static_cast<unsigned char>(byte));
  return text.data();
}

}  // namespace

std::string_view first_character(std::string_view text) {
  return text.substr(0, decode(text).size);
}

std::vector<std::string_view> characters(std::string_view text) {
  std::vector<std::string_view> result;
  for (; !text.empty(); text.remove_prefix(result.back().size())) {
    result.push_back(first_character(text));
  }
  return result;
}

bool is_utf8(std::string_view text) {
  const std::vector<std::string_view> parts = characters(text);
  return std::none_of(parts.begin(), parts.end(),
                      [](std::string_view one) { return decode(one).code == not_text; });
}

bool starts_as_utf16(std::string_view text) {
  return text.substr(0, 2) == "\xFF\xFE" || text.substr(0, 2) == "\xFE\xFF";
}

std::string printable(std::string_view text) {
  std::string result;
  for (const std::string_view character : characters(text)) {
    if (character == "\t" || character == "\n") {
      result += character == "\t" ? "\\t" : "\\n";
    } else if (is_hidden(decode(character).code)) {
      for (const char byte : character) result += escape("\\x%02X", byte);
    } else {
      result += character;
    }
  }
  return result;
}

std::string octal_escape(char byte) { return escape("\\%03o", byte); }

std::size_t columns(std::string_view text) {
  std::size_t count = 0;
  for (const std::string_view one : characters(text)) count += is_wide(decode(one).code) ? 2U : 1U;
  return count;
}

}  // namespace tromino
