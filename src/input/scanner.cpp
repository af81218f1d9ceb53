#include "input/scanner.hpp"

#include <algorithm>
#include <array>

#include "support/error.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace tromino {
namespace {

// Past this many blanks in a row, the input is taken to be endless.
constexpr Index longest_gap = 100'000'000;

bool is_blank(char byte) {
  return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t' || byte == ',' ||
         byte == control_z;
}

// Takes a no-break space, a full-width space or a full-width comma off the word's end.
bool drop_wide_blank(std::string& word) {
  constexpr std::array<std::string_view, 6> blanks{no_break_space, "\xE2\x80\x87", "\xE2\x80\xAF",
                                                   "\xE3\x80\x80", "\xE3\x80\x81", "\xEF\xBC\x8C"};
  const auto* const blank = std::find_if(
      blanks.begin(), blanks.end(), [&](std::string_view end) { return ends_with(word, end); });
  if (blank == blanks.end() && word != byte_order_mark) return false;
  word.resize(blank == blanks.end() ? 0 : word.size() - blank->size());
  return true;
}

}  // namespace

bool Scanner::has_byte() {
  if (bytes_.empty() && !ended_) bytes_ = source_();
  ended_ = bytes_.empty();
  return !ended_;
}

void Scanner::take_blank() {
  const char byte = bytes_.front();
  bytes_.remove_prefix(1);
  if (byte == '\r' || (byte == '\n' && !after_return_)) ++line_;
  after_return_ = byte == '\r';
}

std::string_view Scanner::next() {
  word_.clear();
  bool past_end_mark = false;
  for (Index seen = 0; word_.size() <= longest_word && has_byte(); ++seen) {
    if (seen > longest_gap) {
      throw InputError(
          cat("line ", word_line_, ": more than ", longest_gap, " blank bytes follow"));
    }
    const char byte = bytes_.front();
    if (is_blank(byte)) {
      if (!word_.empty()) break;
      past_end_mark = past_end_mark || byte == control_z;
      take_blank();
      continue;
    }
    word_ += byte;
    bytes_.remove_prefix(1);
    after_return_ = false;
    if (!is_digit(byte) && drop_wide_blank(word_) && !word_.empty()) break;
  }
  if (word_.empty()) return word_;
  // Ctrl-Z may only end the input. Anywhere else it spoils the word after it.
  if (past_end_mark) word_.insert(0, 1, control_z);
  word_line_ = line_;
  return word_;
}

bool Scanner::line_is_over() {
  const std::size_t next = bytes_.find_first_not_of(" \t,");
  return next == std::string_view::npos || bytes_[next] == '\n' || bytes_[next] == '\r';
}

void Scanner::skip_line() {
  while (has_byte() && bytes_.front() != '\n') bytes_.remove_prefix(1);
}

}  // namespace tromino
