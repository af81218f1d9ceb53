// The textbook rival for the format `classic`.
#include <cstdio>

#include "textbook.hpp"

int main() {
  const int n = textbook::solve(textbook::Size::side);
  for (int r = 0; r < n && r < 8; ++r) {
    for (int c = 0; c < n; ++c) std::printf("%4d", textbook::board[r][c]);
    std::printf("\n");
  }
}
