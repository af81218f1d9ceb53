#include "check/recording.hpp"

#include <algorithm>

#include "io/platform.hpp"
#include "io/text.hpp"

namespace tromino::check {

std::string_view Cleaner::clean(std::string_view piece, bool is_last) {
  const auto has = [piece](char byte) { return piece.contains(byte); };
  if (started_ && held_.empty() && !has('\r') && !has(no_break_space[0]) && !has(control_z)) {
    return piece;
  }
  const std::string raw = std::exchange(held_, "").append(piece);
  std::string_view rest = raw;
  if (!is_last) {
    // Only what follows tells what these mean: the start of a longer character, or a last return.
    std::size_t settled = std::min(raw.find('\r', raw.find_last_not_of("\r \t") + 1), raw.size());
    if (raw.size() - settled > 4096) settled = raw.size();
    if (raw.ends_with(no_break_space.substr(0, 1)) || raw.ends_with(control_z)) --settled;
    if (!started_ && byte_order_mark.starts_with(raw)) settled = 0;
    held_ = raw.substr(settled);
    rest = rest.substr(0, settled);
  } else if (rest.ends_with(control_z)) {
    rest.remove_suffix(1);
  }
  if (!started_ && rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
  started_ = started_ || held_.size() < raw.size();

  text_.clear();
  for (std::size_t at = 0; (at = rest.find('\r')) != std::string_view::npos;) {
    // Returns before a line feed are part of it. Others end lines themselves.
    const auto is_filled = [](char byte) { return byte != '\r' && !is_blank(byte); };
    const auto end = static_cast<std::size_t>(
        std::find_if(rest.begin() + at, rest.end(), is_filled) - rest.begin());
    text_ += rest.substr(0, end < rest.size() && rest[end] == '\n' ? at : end);
    rest.remove_prefix(end);
  }
  text_ += rest;
  std::ranges::replace(text_, '\r', '\n');
  if (text_.contains(no_break_space)) text_ = replace_all(text_, no_break_space, " ");
  return text_;
}

Recording::Recording(std::string_view text) : Recording(source_of(text), [] {}) {}

Recording::Recording(InputFile& file) : Recording([&file] { return file.read_some(); }, nullptr) {
  if (platform::can_rewind(file.stream())) rewind_ = [&file] { platform::rewind(file.stream()); };
}

bool Recording::restart(std::size_t limit, bool will_restart) {
  if (!is_whole_) {
    if (!rewind_) return false;
    rewind_();
    *this = Recording(unread_, rewind_);
  }
  limit_ = limit;
  replayed_ = 0;
  keeps_ = will_restart && !rewind_;
  return true;
}

std::string_view Recording::next() {
  constexpr std::size_t longest_piece = 1U << 17U;
  std::string_view piece = std::string_view(kept_).substr(replayed_, longest_piece);
  replayed_ += piece.size();
  while (piece.empty() && !ended_ && !was_cut_off()) {
    const std::string_view raw = source_();
    read_ += raw.size();
    ended_ = raw.empty();
    piece = cleaner_.clean(raw, ended_);
    is_whole_ = is_whole_ && keeps_ && kept_.size() <= most_kept;
    if (!is_whole_) continue;
    // Growing by doubling would take three times the memory.
    if (kept_.size() > longest_piece) kept_.reserve(std::min(limit_, most_kept) + longest_piece);
    replayed_ = kept_.append(piece).size();
  }
  return piece;
}

std::optional<std::string> Recording::text(std::size_t limit) {
  if (!restart(limit, true)) return std::nullopt;
  keeps_ = true;
  while (kept_.size() <= most_kept && !next().empty()) continue;
  if (!ended_ || was_cut_off()) return std::nullopt;
  is_whole_ = false;
  return std::move(kept_);
}

std::optional<std::string_view> Lines::next() {
  if (again_) return std::exchange(again_, std::nullopt);
  joined_.clear();
  std::size_t end = 0;
  // A line that may never end is cut short, and what follows of it counts as another.
  while ((end = rest_.find('\n')) == std::string_view::npos && joined_.size() < longest_line) {
    joined_ += rest_;
    rest_ = recording_.next();
    if (rest_.empty()) break;
  }
  if (end == std::string_view::npos && joined_.empty()) return std::nullopt;
  std::string_view line = joined_;
  if (end != std::string_view::npos) {
    line = joined_.empty() ? rest_.substr(0, end) : joined_.append(rest_.substr(0, end));
    rest_.remove_prefix(end + 1);
  }
  while (!line.empty() && is_blank(line.back())) line.remove_suffix(1);
  ++number_;
  return line;
}

std::optional<std::string_view> Lines::next_filled() {
  while (true) {
    const std::optional<std::string_view> line = next();
    if (!line || !line->empty()) return line;
  }
}

}  // namespace tromino::check
