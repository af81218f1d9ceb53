/// Every group of four digits, made by the compiler: filling a table at run time would take a
/// twentieth of the time of the judge's largest board.
#pragma once

#include <array>

namespace tromino {

/// Ten tables of one digit fewer, down to the group that spells `n`. C++11 has no constexpr loop.
template <int step>
struct DigitTable {
  using Part = DigitTable<step / 10>;
  constexpr explicit DigitTable(int n)
      : parts{{Part(n), Part(n + step), Part(n + 2 * step), Part(n + 3 * step), Part(n + 4 * step),
               Part(n + 5 * step), Part(n + 6 * step), Part(n + 7 * step), Part(n + 8 * step),
               Part(n + 9 * step)}} {}
  std::array<Part, 10> parts;
};

template <>
struct DigitTable<0> {
  static constexpr char digit(int n) { return static_cast<char>('0' + n % 10); }
  constexpr explicit DigitTable(int n)
      : text{{digit(n / 1000), digit(n / 100), digit(n / 10), digit(n)}} {}
  std::array<char, 4> text;
};

// "0000", "0001", ... "9999", end to end.
inline const char* four_digit_groups() {
  static constexpr DigitTable<1000> table(0);
  return reinterpret_cast<const char*>(&table);
}

}  // namespace tromino
