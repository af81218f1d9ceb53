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

}  // namespace tromino::judge
