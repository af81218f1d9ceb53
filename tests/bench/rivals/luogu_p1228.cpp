// A plain printf solution for the format `luogu-p1228`.
#include <cstdio>

namespace {

void cover(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return;
  const int s = size / 2;
  const int down = dr >= tr + s ? 1 : 0;
  const int across = dc >= tc + s ? 1 : 0;
  std::printf("%d %d %d\n", tr + s - down, tc + s - across, 2 * down + across + 1);
  for (int r = 0; r < 2; ++r) {
    for (int c = 0; c < 2; ++c) {
      const bool holed = r == down && c == across;
      cover(tr + r * s, tc + c * s, holed ? dr : tr + s - 1 + r, holed ? dc : tc + s - 1 + c, s);
    }
  }
}

}  // namespace

int main() {
  int k = 0;
  int row = 0;
  int col = 0;
  if (std::scanf("%d %d %d", &k, &row, &col) != 3) return 1;
  cover(1, 1, row, col, 1 << k);
}
