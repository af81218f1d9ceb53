// An output as lines, less what judges forgive.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tromino/geometry.hpp"

namespace tromino::judge {

// A text without its byte-order mark, final Ctrl-Z and final blanks, and with no-break spaces and
// lone CRs made plain. It is copied only if it must be, so the original outlives this.
class CleanText {
 public:
  explicit CleanText(std::string_view text);
  CleanText(const CleanText&) = delete;
  CleanText& operator=(const CleanText&) = delete;
  ~CleanText() = default;

  // A byte follows it that can be read, and is no part of a number.
  [[nodiscard]] std::string_view view() const { return view_; }

 private:
  std::string copy_;
  std::string_view view_;
};

// Without the blanks and CRs at its end.
inline std::string_view trim_end(std::string_view line) {
  // find_last_not_of would call memchr for each byte.
  while (!line.empty() && (line.back() == ' ' || line.back() == '\t' || line.back() == '\r')) {
    line.remove_suffix(1);
  }
  return line;
}

// Moves `at` past the digits there. Their value is right if there are at most 19.
inline std::uint64_t take_digits(const char*& at) {
  std::uint64_t value = 0;
  for (unsigned digit = 0; (digit = static_cast<unsigned char>(*at) - unsigned{'0'}) < 10; ++at) {
    value = value * 10 + digit;
  }
  return value;
}

// Each line is followed by a byte that can be read, and is no part of a number.
class Lines {
 public:
  // Needs: the text is the end of a CleanText, which supplies the last such byte.
  explicit Lines(std::string_view text) : rest_(text) {}

  // Each comes trimmed at its end.
  std::optional<std::string_view> next() {
    if (rest_.empty()) return std::nullopt;
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    ++number_;
    return trim_end(line);
  }

  std::optional<std::string_view> next_filled() {
    while (const std::optional<std::string_view> line = next()) {
      if (!line->empty()) return *line;
    }
    return std::nullopt;
  }

  // Of the last line given, from 1.
  [[nodiscard]] Index number() const { return number_; }

 private:
  std::string_view rest_;
  Index number_ = 0;
};

}  // namespace tromino::judge
