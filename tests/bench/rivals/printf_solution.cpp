// The textbook recursion with one printf for each cell or tile. FORMAT names what it prints.
#include <cstdio>
#include <string_view>
#include <vector>

#include "textbook.hpp"

namespace {

using textbook::board;

constexpr std::string_view format = FORMAT;

void list_tiles(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return;
  const int s = size / 2;
  const int down = dr >= tr + s ? 1 : 0;
  const int across = dc >= tc + s ? 1 : 0;
  const int r = tr + s - 1;
  const int c = tc + s - 1;
  const int missing = 2 * down + across;
  if (format == "luogu-p1228") {
    std::printf("%d %d %d\n", r + 1 - down, c + 1 - across, missing + 1);
  } else {
    std::printf("%d %d %d %d %d %d\n", r, missing == 0 ? c + 1 : c, r + 1 - down, c + down, r + 1,
                missing == 3 ? c : c + 1);
  }
  for (int i = 0; i < 4; ++i) {
    list_tiles(tr + i / 2 * s, tc + i % 2 * s, i == missing ? dr : r + i / 2,
               i == missing ? dc : c + i % 2, s);
  }
}

void print_renumbered(int n) {
  std::vector<int> renamed(static_cast<std::size_t>(textbook::tile));
  int seen = 0;
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      int& label = renamed[static_cast<std::size_t>(board[r][c])];
      if (label == 0 && board[r][c] != 0) label = ++seen;
      std::printf(c + 1 < n ? "%d " : "%d\n", label);
    }
  }
}

// A tile's letter comes from the top left cell of its box.
void print_letters(int n) {
  std::vector<char> letters(static_cast<std::size_t>(textbook::tile));
  letters[0] = '*';
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      char& letter = letters[static_cast<std::size_t>(board[r][c])];
      const int left = letter == 0 && c > 0 && board[r + 1][c - 1] == board[r][c] ? c - 1 : c;
      if (letter == 0) letter = static_cast<char>('a' + r % 4 * 4 + left % 4);
      std::printf("%c", letter);
    }
    std::printf("\n");
  }
  std::printf("\n");
}

void print_outline(int n) {
  const auto at = [n](int r, int c) {
    return r < 0 || c < 0 || r == n || c == n ? -1 : board[r][c];
  };
  for (int r = 0; r <= n; ++r) {
    for (int c = 0; c < n; ++c) std::printf("+%s", at(r, c) == at(r - 1, c) ? "  " : "--");
    std::printf("+\n");
    for (int c = 0; c < n && r < n; ++c) {
      std::printf("%c%s", at(r, c) == at(r, c - 1) ? ' ' : '|', at(r, c) == 0 ? "##" : "  ");
    }
    if (r < n) std::printf("|\n");
  }
}

void print_numbers(int n) {
  const int width = format == "full" ? textbook::label_width() : 0;
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      format == "full" ? std::printf(c + 1 < n ? "%*d " : "%*d\n", width, board[r][c])
                       : std::printf(c + 1 < n ? "%d " : "%d\n", board[r][c]);
    }
  }
}

}  // namespace

int main() {
  int n = 0;
  int row = 0;
  int col = 0;
  if (std::scanf("%d %d %d", &n, &row, &col) != 3) return 1;
  if (format != "full") n = 1 << n;
  if (format == "luogu-p1228" || format == "hackerrank") {
    list_tiles(1, 1, row, col, n);
    return 0;
  }
  const int base = format == "codingame" ? 0 : 1;
  if (format == "uva-10230" || format == "codingame") std::swap(row, col);
  textbook::chess_board(0, 0, row - base, col - base, n);
  if (format == "luogu-p1911") {
    print_renumbered(n);
  } else if (format == "uva-10230") {
    print_letters(n);
  } else if (format == "codingame") {
    print_outline(n);
  } else {
    print_numbers(n);
  }
}
