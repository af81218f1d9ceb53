/// What a label prints as.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>

#include "tromino/board.hpp"
#include "tromino/format.hpp"
#include "tromino/output.hpp"

namespace tromino {

/// Whether each tile has a label of its own.
inline bool numbered(const Format& format) {
  return format.labels == Labels::recursion || format.labels == Labels::reading;
}

inline bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }

inline char* write_text(char* out, const char* text) {
  return std::copy_n(text, std::strlen(text), out);
}

/// Label i prints as the i-th character of this, unless labels are numbered.
inline const char* symbols_of(const Format& format) {
  if (format.labels == Labels::letters) return "abcdefghijklmnopqrstuvwxyz";
  return format.symbols != nullptr ? format.symbols : "1234";
}

/// Writes at most max_text bytes, and returns their end.
inline char* spell(char* out, const Format& format, Label label) {
  if (label == hole_label) return write_text(out, format.hole);
  if (numbered(format)) return write_decimal(out, label - 1 + format.first_label);
  for (const char* byte = symbols_of(format); *byte != 0; ++byte) {
    if (starts_character(*byte)) --label;
    if (label == 0) *out++ = *byte;
  }
  return out;
}

/// In characters.
inline Index label_width(const Format& format, Label label) {
  std::array<char, max_text> text;
  return std::count_if(text.data(), spell(text.data(), format, label), starts_character);
}

inline Index widest_label(const Format& format, const Puzzle& puzzle) {
  const Label last = numbered(format) || puzzle.k == 0 ? tile_count(puzzle.side()) : 1;
  return std::max(label_width(format, hole_label), label_width(format, last));
}

}  // namespace tromino
