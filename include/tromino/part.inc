// A rectangle whose top left cell is (tr, tc). It has a hole if the cell (dr, dc) lies in it.
struct Part {
  Index tr, tc, rows, cols, dr, dc;

  bool holed() const { return tr <= dr && dr < tr + rows && tc <= dc && dc < tc + cols; }
  Index tiles() const { return rows / 3 * cols + rows % 3 * cols / 3; }
};

// The theorems of Chu and Johnsonbaugh (1986), and of Ash and Golomb (2004).
inline bool can_tile(const Part& part) {
  const bool wide = part.rows <= part.cols;
  const Index m = wide ? part.rows : part.cols;
  const Index n = wide ? part.cols : part.rows;
  if (m % 3 * (n % 3) % 3 != (part.holed() ? 1 : 0)) return false;
  if (m == 1) return n == 1;
  if (!part.holed()) return m != 3 || n % 2 == 0;
  const Index across = wide ? part.dr - part.tr : part.dc - part.tc;
  const Index along = wide ? part.dc - part.tc : part.dr - part.tr;
  if (m == 2) return along % 3 != 2;
  if (m == 5 && n == 5) return across % 2 == 0 && along % 2 == 0;
  return m != 5 || across != 2 || (along != 1 && along != n - 2);
}
