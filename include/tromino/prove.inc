// The proof that an output is a tiling. A board is read into marks, one for each cell, with a
// border of no_mark around it. Cells that share an edge and a mark of 0 or more are one tile.
const int no_mark = -1;
const int hole_mark = -2;

// Whether a cell is part of an L, which its eight neighbours are enough to tell.
inline bool lies_in_l(const int* above, const int* cell, const int* below) {
  const int mark = *cell;
  const int up = above[0] == mark ? 1 : 0;
  const int down = below[0] == mark ? 1 : 0;
  const int left = cell[-1] == mark ? 1 : 0;
  const int right = cell[1] == mark ? 1 : 0;
  const int turns =
      ((up | left) & (above[-1] == mark ? 1 : 0)) + ((up | right) & (above[1] == mark ? 1 : 0)) +
      ((down | left) & (below[-1] == mark ? 1 : 0)) + ((down | right) & (below[1] == mark ? 1 : 0));
  // The bend has two neighbours, and each end has one neighbour and one cell around the corner.
  // Any other shape has a straight line of three, or a cell that reaches more or fewer than two.
  const int spoiled = (up & down) | (left & right) | (mark < 0 ? 1 : 0);
  return up + down + left + right + turns + 8 * spoiled == 2;
}

// Whether each cell of a row is part of an L, but for the hole. `hole` is its column, or -1.
inline bool row_is_tiled(const int* above, const int* row, const int* below, int cols, int hole) {
  int covered = 0;
  for (int col = 0; col < cols; ++col) {
    covered += lies_in_l(above + col, row + col, below + col) ? 1 : 0;
  }
  return hole < 0 ? covered == cols : covered == cols - 1 && row[hole] == hole_mark;
}

// For marks from 0 to 3 that name a tile's missing corner. Tiles of one shape may touch, but a
// tile's first cell fixes its other two, so each tile that starts in the row gets a new mark.
inline void split_shapes(int* row, int* below, int cols, int& next_mark) {
  for (int col = 0; col < cols; ++col) {
    const int shape = row[col];
    if (shape < 0 || shape > 3) continue;
    const int left = shape == 0 ? col - 1 : col;
    for (int corner = 0; corner < 4; ++corner) {
      const int at = left + corner % 2;
      if (corner != shape && corner < 2 && row[at] == shape) row[at] = next_mark;
      if (corner != shape && corner >= 2 && below[at] == shape) below[at] = next_mark;
    }
    ++next_mark;
  }
}

// Whether drawing a cell's mark would give back the characters above it and on it.
inline bool is_drawn(const char* wall, const char* line, int above, const int* cell) {
  const int mark = *cell;
  const char* const top = mark >= 0 && mark == above ? "+  +" : "+--+";
  const char inside = mark == hole_mark ? '#' : ' ';
  return wall[0] == top[0] && wall[1] == top[1] && wall[2] == top[2] && wall[3] == top[3] &&
         line[0] == (mark >= 0 && mark == cell[-1] ? ' ' : '|') && line[1] == inside &&
         line[2] == inside && line[3] == (mark >= 0 && mark == cell[1] ? ' ' : '|');
}

// For an outline: marks a row from its line and the wall above it, of 3 * cols + 1 characters each.
inline void join_cells(const char* wall, const char* line, const int* above, int* row, int cols,
                       int& next_mark) {
  for (int col = 0, at = 0; col < cols; ++col, at += 3) {
    row[col] = wall[at + 1] == ' ' ? above[col] : next_mark++;
    if (line[at + 1] == '#') row[col] = hole_mark;
    if (col == 0 || line[at] != ' ') continue;
    row[col] = row[col - 1] = row[col] < row[col - 1] ? row[col] : row[col - 1];
  }
  for (int col = 0, at = 0; col < cols; ++col, at += 3) {
    if (!is_drawn(wall + at, line + at, above[col], row + col)) row[col] = no_mark;
  }
}
