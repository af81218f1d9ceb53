// The buffered rival for the format `full`: a two-digit table, and fwrite.
#include <array>
#include <cstdio>
#include <cstring>
#include <vector>

#define CAPACITY 4096
#include "textbook.hpp"

int main() {
  const int n = textbook::solve(textbook::Size::side);

  std::array<std::array<char, 2>, 100> pairs{};
  for (unsigned i = 0; i < 100; ++i) {
    pairs[i] = {{static_cast<char>('0' + i / 10), static_cast<char>('0' + i % 10)}};
  }
  const int width = textbook::label_width();
  std::vector<char> line(static_cast<std::size_t>(n) * static_cast<std::size_t>(width + 1));
  for (int r = 0; r < n; ++r) {
    std::memset(line.data(), ' ', line.size());
    char* cell = line.data();
    for (int c = 0; c < n; ++c, cell += width + 1) {
      char* out = cell + width;
      auto label = static_cast<unsigned>(textbook::board[r][c]);
      for (; label >= 100; label /= 100) std::memcpy(out -= 2, pairs[label % 100].data(), 2);
      out[-1] = pairs[label][1];
      if (label >= 10) out[-2] = pairs[label][0];
    }
    line.back() = '\n';
    std::fwrite(line.data(), 1, line.size(), stdout);
  }
}
