// The recursion as textbooks print it: a global counter, and the whole board in an array.
// The rivals share it, so they differ only in how they print.
#pragma once

#include <iostream>

#ifndef CAPACITY
#define CAPACITY 1024
#endif

namespace textbook {

// NOLINTBEGIN: the rival is meant to be the usual program, globals and all.
static int board[CAPACITY][CAPACITY];
static int tile = 1;
// NOLINTEND

inline void chess_board(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return;
  const int t = tile++;
  const int s = size / 2;
  if (dr < tr + s && dc < tc + s) {
    chess_board(tr, tc, dr, dc, s);
  } else {
    board[tr + s - 1][tc + s - 1] = t;
    chess_board(tr, tc, tr + s - 1, tc + s - 1, s);
  }
  if (dr < tr + s && dc >= tc + s) {
    chess_board(tr, tc + s, dr, dc, s);
  } else {
    board[tr + s - 1][tc + s] = t;
    chess_board(tr, tc + s, tr + s - 1, tc + s, s);
  }
  if (dr >= tr + s && dc < tc + s) {
    chess_board(tr + s, tc, dr, dc, s);
  } else {
    board[tr + s][tc + s - 1] = t;
    chess_board(tr + s, tc, tr + s, tc + s - 1, s);
  }
  if (dr >= tr + s && dc >= tc + s) {
    chess_board(tr + s, tc + s, dr, dc, s);
  } else {
    board[tr + s][tc + s] = t;
    chess_board(tr + s, tc + s, tr + s, tc + s, s);
  }
}

enum class Size { side, exponent };

// Reads a puzzle and covers its board. Returns the side.
inline int solve(Size given) {
  int size = 0;
  int row = 0;
  int col = 0;
  std::cin >> size >> row >> col;
  if (given == Size::exponent) size = 1 << size;
  chess_board(0, 0, row - 1, col - 1, size);
  return size;
}

// The width of the last label, once the board is covered.
inline int label_width() {
  int width = 1;
  for (int last = tile - 1; last >= 10; last /= 10) ++width;
  return width;
}

}  // namespace textbook
