// A plain printf solution for the format `luogu-p1911`.
#include <cstdio>
#include <vector>

#include "textbook.hpp"

int main() {
  const int n = textbook::solve(textbook::Size::exponent);
  std::vector<int> renamed(static_cast<std::size_t>(textbook::tile));
  int seen = 0;
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      int& label = renamed[static_cast<std::size_t>(textbook::board[r][c])];
      if (label == 0 && textbook::board[r][c] != 0) label = ++seen;
      std::printf(c + 1 < n ? "%d " : "%d\n", label);
    }
  }
}
