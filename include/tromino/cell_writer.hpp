/// Turns labels into padded cells, each followed by the separator.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>

#include "tromino/format.hpp"
#include "tromino/output.hpp"
#include "tromino/spelling.hpp"

namespace tromino {

// Renders each cell once and keeps it. Long labels that differ only in their last four digits
// share one. Every copy takes `length` bytes, and the next cell overwrites the excess.
///
/// Needs: no cell is longer than `length` bytes.
template <std::size_t length>
class CellWriter {
 public:
  explicit CellWriter(const Format& format) : format_(format) {
    for (unsigned i = 0; i < 100; ++i) write_digits(pairs_[i].data() + 2, 2, i);
  }

  /// Sets the width for this puzzle, and returns the most cells that one write() may take.
  Index start(const Puzzle& puzzle) {
    const Index width = format_.auto_width ? widest_label(format_, puzzle) : format_.width;
    if (width != width_) keys_.fill(-1);
    width_ = width;
    return Output::room / length;
  }

  /// Returns the end of the cells.
  template <class Word>
  char* write(char* out, const Word* label, const Word* end) {
    for (; label != end; ++label) {
      const Text& text = text_of(*label);
      const auto low = static_cast<unsigned>((*label + shift_) % 10000);
      char* const digits_end = *label > last_short ? out + text.digits_end : nullptr;
      std::memcpy(out, text.bytes.data(), length);
      out += text.size;
      if (digits_end == nullptr) continue;
      std::memcpy(digits_end - 4, pairs_[low / 100].data(), 2);
      std::memcpy(digits_end - 2, pairs_[low % 100].data(), 2);
    }
    return out;
  }

 protected:
  static constexpr Label last_short = 1000;

  struct Text {
    std::array<char, length> bytes;
    std::int16_t size, digits_end;
  };

  const Text& text_of(Label label) {
    const Label key = label > last_short ? last_short + 1 + (label + shift_) / 10000 : label;
    const auto slot = static_cast<std::size_t>(key) % keys_.size();
    if (keys_[slot] != key) {
      render(label, texts_[slot]);
      keys_[slot] = key;
    }
    return texts_[slot];
  }

  void render(Label label, Text& text) const {
    char* const begin = text.bytes.data();
    const Index padding = std::max<Index>(0, std::abs(width_) - label_width(format_, label));
    char* end = spell(std::fill_n(begin, width_ > 0 ? padding : 0, ' '), format_, label);
    text.digits_end = static_cast<std::int16_t>(end - begin);
    end = write_text(std::fill_n(end, width_ < 0 ? padding : 0, ' '), format_.separator);
    text.size = static_cast<std::int16_t>(end - begin);
  }

  const Format& format_;
  Label shift_ = format_.first_label - 1;
  Index width_ = all;
  std::array<std::array<char, 2>, 100> pairs_;
  std::array<Label, 1024> keys_;
  std::array<Text, 1024> texts_;
};

}  // namespace tromino
