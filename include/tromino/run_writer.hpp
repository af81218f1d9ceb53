/// A faster CellWriter, which looks a cell up once for a whole run. A large grid's time goes here.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "tromino/cell_writer.hpp"
#include "tromino/digit_table.hpp"

namespace tromino {

template <std::size_t length>
class RunWriter : public CellWriter<length> {
 public:
  using Base = CellWriter<length>;
  using Base::Base;

  template <class Word>
  char* write(char* out, const Word* label, const Word* end) {
    while (label != end) {
      out = *label > Base::last_short ? copy_long(out, label, end) : copy_short(out, label, end);
    }
    return out;
  }

 private:
  /// Takes cells for as long as they are short and already rendered.
  template <class Word>
  char* copy_short(char* out, const Word*& next, const Word* end) {
    this->text_of(*next);
    return copy_while(out, next, end, [this](char*& cell, Label label) -> bool {
      const auto slot = static_cast<std::size_t>(label);
      if (label > Base::last_short || this->keys_[slot] != label) return false;
      const Index size = this->texts_[slot].size;
      std::memcpy(cell, this->texts_[slot].bytes.data(), length);
      cell += size;
      return true;
    });
  }

  /// Takes cells for as long as only their last four digits change.
  template <class Word>
  char* copy_long(char* out, const Word*& next, const Word* end) {
    const typename Base::Text& text = this->text_of(*next);
    const auto bytes = text.bytes;
    const Index size = text.size;
    const Index digits_at = text.digits_end - 4;
    const Label round = *next - (*next + this->shift_) % 10000;
    const Label first = std::max(round, Base::last_short + 1);
    const auto count = static_cast<std::uint64_t>(round + 10000 - first);
    const char* digits = four_digit_groups() + 4 * (first - round);
    return copy_while(out, next, end, [=](char*& cell, Label label) -> bool {
      const auto index = static_cast<std::uint64_t>(label - first);
      if (index >= count) return false;
      std::memcpy(cell, bytes.data(), length);
      std::memcpy(cell + digits_at, digits + 4 * index, 4);
      cell += size;
      return true;
    });
  }

  /// In eights, which compilers unroll, because the loop's own branch would cost as much as the
  /// copy.
  template <class Word, class Copy>
  static char* copy_while(char* out, const Word*& next, const Word* end, Copy copy) {
    const Word* label = next;
    for (; end - label >= 8; label += 8) {
      for (int i = 0; i < 8; ++i) {
        if (copy(out, label[i])) continue;
        next = label + i;
        return out;
      }
    }
    while (label != end && copy(out, *label)) ++label;
    next = label;
    return out;
  }
};

}  // namespace tromino
