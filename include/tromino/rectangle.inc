// Cuts a part after `at` rows if `level` is set, or else columns. Both pieces must have a tiling.
inline bool cut_at(const Part& part, bool level, Index at, Part& first, Part& second) {
  first = second = part;
  (level ? first.rows : first.cols) = at;
  (level ? second.rows : second.cols) -= at;
  (level ? second.tr : second.tc) += at;
  return at > 0 && second.rows > 0 && second.cols > 0 && can_tile(first) && can_tile(second);
}

// Looks near the middle for such a cut, first at multiples of 16, which give few kinds of part.
inline bool cut(const Part& part, Part& first, Part& second) {
  for (int attempt = 0; attempt < 4; ++attempt) {
    const Index step = attempt < 2 ? 16 : 1;
    const bool level = (part.rows >= part.cols) == (attempt % 2 == 0);
    const Index length = level ? part.rows : part.cols;
    for (Index i = 0; i < 12 && i * step <= length; ++i) {
      const Index at = (length / 2 / step + (i % 2 == 0 ? -i / 2 : i / 2 + 1)) * step;
      if (cut_at(part, level, at, first, second)) return true;
    }
  }
  return false;
}

// Tries each L on the first free cell, and takes it back if the rest cannot then be tiled.
// A cell is 0 while it is free. The first cell of an L gets 2 + its missing corner, the others 1.
inline bool search(int* cells, Index rows, Index cols, Index first) {
  while (first < rows * cols && cells[first] != 0) ++first;
  if (first >= (rows - 1) * cols) return first == rows * cols;
  const Index seconds[4] = {cols - 1, cols, 1, 1};
  const Index thirds[4] = {cols, cols + 1, cols + 1, cols};
  for (int missing = 0; missing < 4; ++missing) {
    if (first % cols == (missing == 0 ? 0 : cols - 1)) continue;
    int& second = cells[first + seconds[missing]];
    int& third = cells[first + thirds[missing]];
    if (second != 0 || third != 0) continue;
    cells[first] = 2 + missing;
    second = third = 1;
    if (search(cells, rows, cols, first)) return true;
    cells[first] = second = third = 0;
  }
  return false;
}

// Covers a part that can be tiled, by divide and conquer. Its tiles are numbered from `number`.
template <class Board>
void cover_part(Board& board, const Part& part, Index number) {
  if (!board.shows(part, number)) return;
  Part first = part;
  Part second = part;
  if (part.holed() && part.rows == part.cols && (part.rows & (part.rows - 1)) == 0) {
    cover(board, part.tr, part.tc, part.dr, part.dc, part.rows, number);
  } else if (cut(part, first, second)) {
    cover_part(board, first, number);
    cover_part(board, second, number + first.tiles());
  } else {
    // Only a few parts have no such cut, and the largest is 11 by 11.
    int cells[11 * 11] = {0};
    if (part.holed()) cells[(part.dr - part.tr) * part.cols + part.dc - part.tc] = 1;
    search(cells, part.rows, part.cols, 0);
    for (Index i = 0; i < part.rows * part.cols; ++i) {
      const Index col = part.tc + i % part.cols - (cells[i] == 2 ? 1 : 0);
      if (cells[i] >= 2) board.lay(part.tr + i / part.cols, col, cells[i] - 2, number++);
    }
  }
}
