// Chessboard covering: cover a board with Ls of three cells. The input is the board's side n, a
// power of two, and then the hole's row and column, counted from 1 at the top left. Print the
// board, but at most its first 8 rows, with cells right-aligned in a width of 4 and not separated.
// The hole is "0". Tiles are numbered from 1 as they are laid: the centre, and then all of each
// quadrant in the order top left, top right, bottom left, bottom right. Made by tromino 1.3.0.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

typedef int Index;  // A side is at most 32768, so even the number of cells fits an int.

const int order[4] = {0, 1, 2, 3};  // The order in which cover() takes the four quadrants.
int n;                              // The side of the board.
int height;                         // The number of rows, from the top, that are needed.
int* board;                         // The cell (r, c) is board[r * n + c].

// Whether a part of the board is needed. Only its top row matters here.
bool shows(int tr, int /*tc*/, int /*size*/) { return tr < height; }

// Lays an L: the 2 by 2 box whose top left cell is (row, col), without its corner `missing`.
void lay(int row, int col, int missing, int label) {
  for (int corner = 0; corner < 4; ++corner) {  // 0 and 1 are at the top, and 2 and 3 below.
    const int r = row + corner / 2, c = col + corner % 2;
    if (corner != missing && r < height) board[r * n + c] = label;
  }
}

// Covers the board of side `size` whose top left cell is (tr, tc), except for its hole (dr, dc).
// Its tiles are numbered from `number`. Quadrants 0 and 1 are at the top, and 2 and 3 below them.
void cover(Index tr, Index tc, Index dr, Index dc, Index size, Index number) {
  // A board of one cell is all hole, and a part that is not shown needs no work.
  if (size == 1 || !shows(tr, tc, size)) return;

  // One L at the centre takes a cell from each quadrant, except from the one with the hole.
  const Index half = size / 2;
  const int holed = (dr < tr + half ? 0 : 2) + (dc < tc + half ? 0 : 1);
  lay(tr + half - 1, tc + half - 1, holed, number++);
  if (half == 1) return;

  // Now every quadrant lacks exactly one cell, so it is the same puzzle at half the size.
  for (int turn = 0; turn < 4; ++turn) {
    const int quadrant = order[turn];
    const Index down = quadrant / 2;
    const Index right = quadrant % 2;
    const Index row = quadrant == holed ? dr : tr + half - 1 + down;
    const Index col = quadrant == holed ? dc : tc + half - 1 + right;
    cover(tr + down * half, tc + right * half, row, col, half, number);
    number += (half * half - 1) / 3;
  }
}

// Reads a number of at most 9 digits, which fits an int, and skips any comma after it.
bool read_number(int& value) { return std::scanf("%9d%*[ ,]", &value) == 1; }

void require(bool holds, const char* message) {
  if (holds) return;
  std::fprintf(stderr, "%s\n", message);
  std::exit(1);
}

int main() {
  int row = 0, col = 0;
  require(read_number(n) && read_number(row) && read_number(col), "A number is missing.");
  require(1 <= n && n <= 32768, "A side must be from 1 to 32768.");
  require((n & (n - 1)) == 0, "The side must be a power of two.");  // Those have one bit set.
  const Index dr = row - 1, dc = col - 1;  // The hole, counted from 0 at the top left.
  require(0 <= dr && dr < n && 0 <= dc && dc < n, "The hole must be on the board.");

  height = std::min(n, 8);
  board = static_cast<int*>(std::calloc(height * n, sizeof(int)));  // Every cell starts as 0.
  require(board != NULL, "The board does not fit in memory.");
  cover(0, 0, dr, dc, n, 1);
  for (int r = 0; r < height; ++r) {
    for (int c = 0; c < n; ++c) {
      std::printf("%4d", board[r * n + c]);
    }
    std::printf("\n");
  }
}
