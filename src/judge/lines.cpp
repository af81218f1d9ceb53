#include "judge/lines.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "support/unicode.hpp"

namespace tromino::judge {

CleanText::CleanText(std::string_view text) {
  if (starts_with(text, byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  view_ = text;
  if (!view_.empty() && view_.back() == control_z) view_.remove_suffix(1);
  const bool ends_lines_by_cr = view_.find('\n') == std::string_view::npos;
  if (ends_lines_by_cr || view_.back() != '\n' ||
      view_.find(no_break_space) != std::string_view::npos) {
    copy_ = replace_all(view_, no_break_space, " ");
    if (ends_lines_by_cr) std::replace(copy_.begin(), copy_.end(), '\r', '\n');
    view_ = copy_;
  }
  view_ = view_.substr(0, view_.find_last_not_of(" \t\r\n") + 1);
}

}  // namespace tromino::judge
