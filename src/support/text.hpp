// Small helpers for messages, and for showing users' text safely.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "tromino/geometry.hpp"

namespace tromino {

// Joins texts and integers. Streams would do it, but their start-up costs more than a small board.
template <class... Parts>
std::string cat(const Parts&... parts) {
  std::string text;
  const auto append = [&text](const auto& part) {
    using Part = std::decay_t<decltype(part)>;
    if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
      text += std::to_string(part);
    } else {
      text += part;
    }
  };
  (append(parts), ...);
  return text;
}

template <class Texts>
std::string join(const Texts& texts, std::string_view between) {
  std::string text;
  std::string_view before;
  for (const auto& part : texts) {
    text.append(before).append(part);
    before = between;
  }
  return text;
}

inline bool starts_with(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}

inline bool ends_with(std::string_view text, std::string_view end) {
  return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}

inline bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

std::vector<std::string_view> split(std::string_view text, char separator);
std::string_view trim(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// A decimal integer, with nothing around it.
std::optional<std::int64_t> parse_integer(std::string_view text);

// "row 2, column 3", from 1 as --rows and --cols count.
std::string place_of(Cell cell);

// "1 row", "2 rows".
std::string counted(std::int64_t count, std::string_view noun);

// Fills the text up with spaces to this many terminal columns.
std::string pad_left(std::string_view text, std::size_t width);
std::string pad_right(std::string_view text, std::size_t width);

// The text between quotes, escaped, and cut short after `limit` bytes.
std::string quote(std::string_view text, std::size_t limit = 32);

// The first lines of a text, each escaped, cut short and indented.
std::string indented(std::string_view text, std::size_t most_lines);

// One word that a POSIX shell reads back as this text, with no control character in it.
std::string shell_word(std::string_view text);

}  // namespace tromino
