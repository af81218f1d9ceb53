// A format in words: how its values are typed, and the sentences that describe it.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "format/problem.hpp"

namespace tromino {

// An enum that users type has a function spellings(), which lists its default first.
template <class Enum, std::size_t count>
using Spellings = std::array<std::pair<Enum, std::string_view>, count>;

constexpr Spellings<Size, 4> spellings(Size /*tag*/) {
  return {{{Size::n, "n"}, {Size::k, "k"}, {Size::side, "side"}, {Size::rows_cols, "rows-cols"}}};
}
constexpr Spellings<Coords, 4> spellings(Coords /*tag*/) {
  return {{{Coords::row_col, "row-col"},
           {Coords::col_row, "col-row"},
           {Coords::x_y, "x-y"},
           {Coords::none, "none"}}};
}
constexpr Spellings<Cases, 3> spellings(Cases /*tag*/) {
  return {{{Cases::one, "one"}, {Cases::count, "count"}, {Cases::eof, "eof"}}};
}
constexpr Spellings<Labels, 5> spellings(Labels /*tag*/) {
  return {{{Labels::recursion, "recursion"},
           {Labels::reading, "reading"},
           {Labels::shape, "shape"},
           {Labels::color, "color"},
           {Labels::letters, "letters"}}};
}
constexpr Spellings<Layout, 5> spellings(Layout /*tag*/) {
  return {{{Layout::grid, "grid"},
           {Layout::elbows, "elbows"},
           {Layout::cells, "cells"},
           {Layout::outline, "outline"},
           {Layout::count, "count"}}};
}
constexpr Spellings<Accept, 2> spellings(Accept /*tag*/) {
  return {{{Accept::exact, "exact"}, {Accept::any, "any"}}};
}
constexpr Spellings<Corner, 4> spellings(Corner /*tag*/) {
  return {{{top_left, "tl"}, {top_right, "tr"}, {bottom_left, "bl"}, {bottom_right, "br"}}};
}

template <class Enum>
std::string name_of(Enum value) {
  for (const auto& [known, name] : spellings(value)) {
    if (known == value) return std::string(name);
  }
  return "";
}

// Such as tl,tr,bl,br.
std::string order_text(const Order& order);

// Such as "a grid".
std::string_view layout_noun(Layout layout);

// Such as "top left".
std::string_view corner_text(Corner corner);

// The options that say how the input is read, where they differ from `usual`.
std::vector<std::string> input_options(const Format& format, const Format& usual);

// Shows one of a format's own texts, such as its hole. The plain way is for a terminal.
using Quoter = std::string (*)(std::string_view);
std::string in_quotes(std::string_view text);

// Such as "right-aligned in a width of 4", or empty if cells are not padded or set apart.
std::string spacing_text(const Format& format, Quoter quoted);

// The characters that a grid may use as labels, unless those are numbers.
std::vector<std::string_view> alphabet(const Format& format);

// Full sentences. They are plain ASCII, but for what `quoted` makes of the format's own texts.
struct Description {
  std::string task;
  std::string input;
  std::string limits;
  std::string output;
};
Description describe(const Problem& problem, Quoter quoted);

}  // namespace tromino
