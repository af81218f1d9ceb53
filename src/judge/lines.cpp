#include "judge/lines.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "support/unicode.hpp"

namespace tromino::judge {

void normalise(std::string& text) {
  if (starts_with(text, byte_order_mark)) text.erase(0, byte_order_mark.size());
  if (!text.empty() && text.back() == control_z) text.pop_back();
  if (text.find(no_break_space) != std::string::npos) text = replace_all(text, no_break_space, " ");
  if (text.find('\n') == std::string::npos) std::replace(text.begin(), text.end(), '\r', '\n');
  text.erase(text.find_last_not_of(" \t\r\n") + 1);
}

std::string_view trim_end(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

std::optional<std::string_view> Lines::next() {
  if (rest_.empty()) return std::nullopt;
  const std::string_view line = rest_.substr(0, rest_.find('\n'));
  rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
  ++number_;
  return trim_end(line);
}

std::optional<std::string_view> Lines::next_filled() {
  std::optional<std::string_view> line = next();
  while (line && line->empty()) line = next();
  return line;
}

}  // namespace tromino::judge
