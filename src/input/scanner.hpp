// Bytes to words, past everything that people and editors put between numbers.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "tromino/geometry.hpp"

namespace tromino {

// Gives the next bytes, or none at the end.
using Source = std::function<std::string_view()>;

// It asks for no byte past a word's line, so a person at a terminal is answered at once.
class Scanner {
 public:
  // A longer word is cut off here, since it may never end.
  static constexpr std::size_t longest_word = 64;

  explicit Scanner(Source source) : source_(std::move(source)) {}

  // Empty at the end of the input. It lasts until the next call.
  std::string_view next();

  // Of the last word, from 1.
  [[nodiscard]] Index line() const { return word_line_; }

  // Whether the last word's line has no other.
  bool line_is_over();
  void skip_line();

 private:
  bool has_byte();
  void take_blank();

  Source source_;
  std::string_view bytes_;
  bool ended_ = false;
  bool after_return_ = false;
  std::string word_;
  Index line_ = 1;
  Index word_line_ = 1;
};

}  // namespace tromino
