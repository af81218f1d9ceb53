// What tiles are called, and what a label prints as.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <cstring>
#include <string>

#include "tromino/format.hpp"
#include "tromino/tiler.hpp"

namespace tromino {

#include "tromino/symbols.inc"

// Tiles are labelled from 1, which leaves this free.
constexpr Label hole_label = 0;

// How many labels all tiles share, or 0 if each tile has its own.
inline int symbol_count(Labels labels) {
  if (labels == Labels::letters) return 16;
  if (labels == Labels::shape) return 4;
  return labels == Labels::color ? 3 : 0;
}

// It repeats every four rows and columns.
inline Label symbol_of(const Tile& tile, Labels labels) {
  assert(symbol_count(labels) > 0);
  if (labels == Labels::letters) return letter_of(tile.box.row, tile.box.col);
  return labels == Labels::shape ? 1 + tile.missing : color_of(tile.box.row, tile.box.col);
}

inline bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }

inline Index character_count(const std::string& text) {
  return std::ranges::count_if(text, starts_character);
}

// Label i prints as the i-th character of this, unless labels are numbered.
inline const char* symbols_of(const Format& format) {
  if (format.symbols != nullptr) return format.symbols;
  return format.labels == Labels::letters ? "abcdefghijklmnopqrstuvwxyz" : "1234";
}

inline std::string spell(const Format& format, Label label) {
  if (label == hole_label) return format.hole;
  if (numbered(format)) return std::to_string(label - 1 + format.first_label);
  std::string symbol;
  for (const char* byte = symbols_of(format); *byte != 0; ++byte) {
    if (starts_character(*byte)) --label;
    if (label == 0) symbol += *byte;
  }
  return symbol;
}

// Fills a text up with spaces to this many characters. A negative width aligns left.
inline std::string padded(const std::string& text, Index width) {
  const Index spaces = std::max<Index>(std::abs(width) - character_count(text), 0);
  const std::string padding(static_cast<std::size_t>(spaces), ' ');
  return width < 0 ? text + padding : padding + text;
}

// In characters.
inline Index widest_label(const Format& format, const Puzzle& puzzle) {
  const Label last = std::min(tile_count(puzzle), numbered(format) ? all : 1);
  return std::max(puzzle.has_hole() ? character_count(format.hole) : 0,
                  character_count(spell(format, last)));
}

// A negative one aligns left.
inline Index cell_width(const Format& format, const Puzzle& puzzle) {
  return format.auto_width ? widest_label(format, puzzle) : format.width;
}

// No cell is longer than this, with its padding and its separator.
inline Index most_cell_bytes(const Format& format, const Puzzle& puzzle) {
  const Index width = std::max<Index>(widest_label(format, puzzle), std::abs(format.width));
  Index bytes = width + static_cast<Index>(std::strlen(format.separator));
  for (const char* text : {format.hole, format.symbols}) {
    if (text != nullptr) bytes += static_cast<Index>(std::strlen(text)) - character_count(text);
  }
  return bytes;
}

// A header's text, with {case} and {tiles} filled in. Cases count from 1.
inline std::string filled_in(const char* text, Index number, const Puzzle& puzzle) {
  std::string result = text;
  for (std::size_t at = 0; (at = result.find('{', at)) != std::string::npos; ++at) {
    if (result.compare(at, 6, "{case}") == 0) result.replace(at, 6, std::to_string(number));
    if (result.compare(at, 7, "{tiles}") == 0) result.replace(at, 7, tile_count_text(puzzle));
  }
  return result;
}

}  // namespace tromino
