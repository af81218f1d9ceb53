// Turns labels into padded cells, each followed by the separator. A large grid's time goes here.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "tromino/labels.hpp"
#include "tromino/paint.hpp"

namespace tromino {

// Cells of one size differ in only one word, which is a constant plus an entry of a table: of
// last digits, or of symbols. So a cell is spelled once, and serves a thousand labels.
// Each write returns the end of its cells, and may scribble on 24 bytes after it.
class CellWriter {
 public:
  explicit CellWriter(const Format& format)
      : format_(format), shift_(format.first_label - 1), numbered_(numbered(format)) {}

  void start(const Puzzle& puzzle, const Window& window) {
    // A short output would not repay a large cache.
    cells_seen_ = std::min<Index>(cells_seen_ + window.height() * window.width(), 1 << 17);
    const std::size_t count = std::size_t{1} << exponent_of(std::max<Index>(cells_seen_ / 128, 32));
    const Index width = cell_width(format_, puzzle);
    if (count == texts_.size() && width == width_) return;
    width_ = width;
    texts_.assign(count, Text{});
    molds_.clear();
    runs_.fill(recent_ = Mold{});
    if (!numbered_) return make_symbol_table();
    // Molds point into the table, so it must not move later.
    largest_unit_ = count > 128 ? 10000 : 1000;
    table_.reserve(static_cast<std::size_t>((largest_unit_ + 2000) * word_size));
  }

  char* write(char* out, const Span& span) {
    if (span.count == 1) return write_singly(out, span);
    if (format_.labels == Labels::reading) return write_runs(out, span);
    if (span.stamp >= molds_.size()) molds_.resize(span.stamp + 1);
    Mold& mold = molds_[span.stamp];
    if (mold.first != span.offsets[0] || mold.reach < span.most_tiles) {
      mold = mold_for(span.offsets[0], span.most_tiles);
    }
    return mold.size != 0 ? press(out, mold, span.values, span.count) : write_singly(out, span);
  }

 private:
  using Word = std::uint64_t;
  static constexpr Index word_size = sizeof(Word);

  struct Text {
    Label label = -1;
    Index end = 0;  // Of the label.
    std::string bytes;
  };

  // Gives the cells of the labels from `first` on.
  struct Mold {
    // No byte of the sum carries into another, so the machine's byte order does not matter.
    [[nodiscard]] Word word(std::uint64_t step) const {
      return constant + word_at(table + step * word_size);
    }

    void put(char* out, Word word) const {
      if (size > word_size) std::memcpy(out, rest.data(), 16);
      if (size > 16) put_word(out + 16, word_at(rest.data() + 16));
      put_word(out + place, word);
    }

    Label first = -1;
    Label reach = 0;
    Word constant = 0;
    const char* table = nullptr;
    std::int32_t size = 0;  // 0 where no mold will do.
    std::int32_t place = 0;
    std::array<char, 24> rest{};  // The cell, but for its word.
  };

  // The rarer ways stay out of line and copy their span, so that the usual one works in registers.
  [[gnu::noinline]] char* write_singly(char* __restrict out, const Span span) {
    for (Index i = 0; i < span.count; ++i) {
      const Label label = span.label(span.values[i]);
      if (numbered_ && label >= 2000 && (label < recent_.first || label >= recent_.first + 1000)) {
        recent_ = mold_for(label - (label + shift_) % 1000, 999);
      }
      if (label >= 2000 && recent_.size != 0) {
        recent_.put(out, recent_.word(static_cast<std::uint64_t>(label - recent_.first)));
        out += recent_.size;
      } else {
        out = std::ranges::copy(text_of(label, label).bytes, out).out;
      }
    }
    return out;
  }

  // The two short runs of `reading` labels are spelled into one table, if their cells are alike.
  [[gnu::noinline]] char* write_runs(char* out, const Span span) {
    std::array<Word, 2 * std::size_t{Span::second_run}> table;
    for (std::size_t run = 0; run < 2; ++run) {
      const auto value = static_cast<std::uint16_t>(run * Span::second_run + 1);
      const Label first = span.label(value);
      const auto serves = [&](const Mold& mold) {
        return mold.size != 0 && mold.first <= first &&
               first + span.most_tiles <= mold.first + mold.reach;
      };
      // A row's first run is the second one of the row above.
      Mold& mold = runs_[run];
      if (!serves(mold)) mold = serves(runs_[1]) ? runs_[1] : mold_for(first, 400);
      const bool is_alike = std::tie(mold.size, mold.place, mold.rest) ==
                            std::tie(runs_[0].size, runs_[0].place, runs_[0].rest);
      if (mold.size == 0 || !is_alike) return write_singly(out, span);
      for (std::size_t i = 0; std::cmp_less(i, span.most_tiles); ++i) {
        table[value + i] = mold.word(static_cast<std::size_t>(first - mold.first) + i);
      }
    }
    Mold both = runs_[0];
    both.constant = 0;
    both.table = reinterpret_cast<const char*>(table.data());
    return press(out, both, span.values, span.count);
  }

  static char* press(char* __restrict out, const Mold& shared, const std::uint16_t* value,
                     Index count) {
    const Mold mold = shared;
    const std::uint16_t* const end = value + count;
    // A cell that fills one word is the usual case. Compilers unroll this, and store two at once.
    for (; mold.size == word_size && end - value >= 16; value += 16, out += 16 * word_size) {
      for (Index i = 0; i < 16; ++i) put_word(out + i * word_size, mold.word(value[i]));
    }
    for (; mold.size <= word_size && value != end; ++value, out += mold.size) {
      put_word(out, mold.word(*value));
    }
    for (; value != end; ++value, out += mold.size) {
      mold.put(out, mold.word(*value));
    }
    return out;
  }

  const Text& text_of(Label label, Label key) {
    Text& text = texts_[static_cast<std::size_t>(key) & (texts_.size() - 1)];
    if (text.label == label) return text;
    const std::string name = spell(format_, label);
    text.label = label;
    text.bytes = padded(name, width_);
    text.end = static_cast<Index>(width_ < 0 ? name.size() : text.bytes.size());
    text.bytes += format_.separator;
    return text;
  }

  // Needs: the label prints as a round number, to which steps of up to `reach` can be added.
  Mold round_mold(Label label, Label reach) {
    const Text& text = text_of(label, label / 100);
    Mold mold;
    mold.first = label;
    if (text.bytes.size() > mold.rest.size()) return mold;
    extend_digit_table(reach);
    std::ranges::copy(text.bytes, mold.rest.begin());
    mold.size = static_cast<std::int32_t>(text.bytes.size());
    mold.place = static_cast<std::int32_t>(std::max<Index>(text.end - word_size, 0));
    mold.table = table_.data() + word_size + mold.place - text.end;
    mold.constant = word_at(mold.rest.data() + mold.place);
    put_word(mold.rest.data() + mold.place, 0);
    return mold;
  }

  // For the labels from `offset` to `offset + greatest`.
  [[gnu::noinline]] Mold mold_for(Label offset, Label greatest) {
    Mold mold = symbols_;
    // The table may raise the round number's last digit that is not 0, but cannot carry past it.
    for (Label unit = greatest < 100 ? 100 : 1000;
         numbered_ && mold.size == 0 && unit <= largest_unit_; unit *= 10) {
      const Label number = offset + shift_;
      const Label low = number % unit;
      if (offset <= low || number < unit || number % (10 * unit) + greatest >= 10 * unit) continue;
      mold = round_mold(offset - low, low + greatest);
      if (mold.size != 0) mold.table += low * word_size;
    }
    mold.first = offset;
    mold.reach = greatest;
    return mold;
  }

  // A word for each number: three zeros, and then its digits as values, not as characters.
  void extend_digit_table(Label last) {
    auto number = static_cast<unsigned>(table_.size() / word_size);
    if (number > last + 1) return;
    table_.resize(static_cast<std::size_t>((last + 2) * word_size));
    for (; number <= last + 1; ++number) {
      char* const word = &table_[number * sizeof(Word)];
      std::memmove(word + 3, &table_[number / 10 * sizeof(Word) + 4], 4);
      word[7] = static_cast<char>(number % 10);
    }
  }

  void make_symbol_table() {
    table_.assign(17 * word_size, 0);
    const std::size_t size = text_of(1, 1).bytes.size();
    symbols_.table = table_.data();
    symbols_.size = size <= word_size ? static_cast<std::int32_t>(size) : 0;
    for (Label label = 1; label <= symbol_count(format_.labels); ++label) {
      const std::string& bytes = text_of(label, label).bytes;
      if (bytes.size() != size) symbols_.size = 0;
      bytes.copy(table_.data() + label * word_size, word_size);
    }
  }

  static Word word_at(const char* bytes) {
    Word word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
  }
  static void put_word(char* out, Word word) { std::memcpy(out, &word, sizeof word); }

  const Format& format_;
  Label shift_;  // From a label to the number that it prints as.
  bool numbered_;
  Index cells_seen_ = 0;
  Index width_ = 0;
  Label largest_unit_ = 0;
  std::vector<Text> texts_;
  std::vector<char> table_;
  Mold symbols_;              // For all labels, unless they are numbered.
  std::vector<Mold> molds_;   // One for each stamp of a band.
  Mold recent_;               // For labels that come one by one.
  std::array<Mold, 2> runs_;  // One for each run of `reading` labels.
};

}  // namespace tromino
