// An output as lines, less what judges forgive.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tromino/geometry.hpp"

namespace tromino::judge {

// Drops a byte-order mark, a final Ctrl-Z and final blanks; makes no-break spaces and lone CRs
// plain.
void normalise(std::string& text);

// Without the blanks and CRs at its end.
std::string_view trim_end(std::string_view line);

class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  // Each comes trimmed at its end.
  std::optional<std::string_view> next();
  std::optional<std::string_view> next_filled();

  // Of the last line given, from 1.
  [[nodiscard]] Index number() const { return number_; }

 private:
  std::string_view rest_;
  Index number_ = 0;
};

}  // namespace tromino::judge
