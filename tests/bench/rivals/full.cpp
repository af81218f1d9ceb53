// The textbook rival for the format `full`.
#include <cstdio>

#define CAPACITY 4096
#include "textbook.hpp"

int main() {
  const int n = textbook::solve(textbook::Size::side);
  const int width = textbook::label_width();
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      std::printf(c + 1 < n ? "%*d " : "%*d\n", width, textbook::board[r][c]);
    }
  }
}
