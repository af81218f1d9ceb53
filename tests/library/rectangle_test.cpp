#include <gtest/gtest.h>

#include <set>

#include "support/options.hpp"
#include "support/random.hpp"
#include "tromino/tromino.hpp"

namespace tromino {
namespace {

// Tries every way to lay Ls, cell by cell. A state has a bit for each taken cell of the next few.
bool search_finds_tiling(Index rows, Index cols, Cell hole) {
  const auto width = static_cast<unsigned>(cols);
  std::set<unsigned> states{0};
  for (Index i = 0; i < rows * cols; ++i) {
    std::set<unsigned> next;
    for (const unsigned state : states) {
      const bool is_hole = Cell{i / cols, i % cols} == hole;
      if (is_hole != ((state & 1U) != 0)) next.insert(state >> 1U);
      if (is_hole || (state & 1U) != 0) continue;
      const bool has_left = i % cols > 0;
      const bool has_right = i % cols + 1 < cols;
      const unsigned below = 1U << width;
      for (const auto& [fits, cells] : {std::pair{has_left, below | below >> 1U},
                                        {has_right, below | below << 1U},
                                        {has_right, 2U | below},
                                        {has_right, 2U | below << 1U}}) {
        if (fits && (state & cells) == 0) next.insert((state | cells) >> 1U);
      }
    }
    states = next;
  }
  return states.contains(0);
}

// Our tiles, laid on the twin's board, which takes no overlap.
naive::Board laid(const Puzzle& puzzle, const Order& order = default_order) {
  naive::Board board(puzzle.rows(), puzzle.cols());
  visit_tiles(
      puzzle, puzzle.board(),
      [&](const Tile& tile) {
        EXPECT_TRUE(board.lay(tile.box, tile.missing));
        EXPECT_EQ(tile.number, size_of(board.tiles));
      },
      order);
  return board;
}

void expect_tiled_if_possible(const Puzzle& puzzle, bool is_possible) {
  ASSERT_EQ(can_tile(puzzle), is_possible)
      << size_text(puzzle.board()) << ' ' << place_of(puzzle.hole);
  if (!is_possible) return;
  naive::Board board = laid(puzzle);
  EXPECT_EQ(size_of(board.tiles), puzzle.rows() * puzzle.cols() / 3);
  EXPECT_TRUE(!puzzle.has_hole() || board[puzzle.hole] == 0);
}

void expect_every_image_tiled_if(bool is_possible, Index rows, Index cols, Cell hole) {
  for (const Corner mirror : default_order) {
    Cell image{mirror >= bottom_left ? rows - 1 - hole.row : hole.row,
               mirror % 2 == 1 ? cols - 1 - hole.col : hole.col};
    if (hole == no_hole) image = hole;
    expect_tiled_if_possible({rows, cols, image}, is_possible);
    expect_tiled_if_possible({cols, rows, {image.col, image.row}}, is_possible);
  }
}

TEST(Rectangles, AgreeWithAnExhaustiveSearchUpTo12By12) {
  for (Index rows = 1; rows <= 12; ++rows) {
    for (Index cols = 1; cols <= rows; ++cols) {
      // A search for a quarter of the holes is enough, by symmetry. An area of the wrong size needs
      // none.
      for (Index i = -1; i < (rows + 1) / 2 * ((cols + 1) / 2); ++i) {
        const Cell hole = i < 0 ? no_hole : Cell{i / ((cols + 1) / 2), i % ((cols + 1) / 2)};
        const bool found =
            rows * cols % 3 == (i < 0 ? 0 : 1) && search_finds_tiling(rows, cols, hole);
        expect_every_image_tiled_if(found, rows, cols, hole);
      }
    }
  }
}

TEST(Rectangles, LargeOnesPassTheValidator) {
  Random random;
  for (const char* hole : {"", " --coords none --hole-at none"}) {
    const Options options(cat("--format full --size rows-cols --accept any", hole));
    for (int round = 0; round < 150; ++round) {
      const Puzzle puzzle = random.solvable(options.format, round < 146 ? 90 : 700);
      ASSERT_EQ(options.verdict(options.input({puzzle}), options.output({puzzle})),
                "ok a valid tiling\n")
          << options.input({puzzle});
    }
  }
}

TEST(Rectangles, APowerOfTwoGetsTheClassicTiling) {
  EXPECT_EQ(to_string({16, 16, {3, 9}}), naive::text(Format{}, Puzzle{4, {3, 9}}));
}

TEST(Rectangles, PrintAsTheTwinPrintsTheirTiles) {
  Random random;
  for (int round = 0; round < 200; ++round) {
    Format format;
    format.size = Size::rows_cols;
    format.coords = round % 2 == 0 ? Coords::none : Coords::row_col;
    format.hole_at = no_hole;
    const Puzzle puzzle = random.solvable(format, round < 190 ? 60 : 300);
    format.layout = random.among(
        {Layout::grid, Layout::grid, Layout::grid, Layout::outline, Layout::elbows, Layout::cells});
    format.labels =
        random.among({Labels::recursion, Labels::reading, Labels::shape, Labels::letters});
    format.order = random.order();
    format.auto_width = random.below(2) == 0;
    format.window = round % 3 == 0 ? puzzle.board() : random.window(puzzle, 200);
    ASSERT_EQ(to_string(puzzle, format), naive::text(format, laid(puzzle, format.order))) << round;
  }
}

// Such a square has tiles that lie between stamps.
TEST(Rectangles, ThatHoldALargeSquarePrintAsTheTwinDoes) {
  Random random;
  Format format;
  format.labels = Labels::reading;
  for (int round = 0; round < 12; ++round) {
    const Puzzle puzzle{256, 511 + 3 * round, {random.below(256), random.below(256)}};
    Index largest = 0;
    visit_tiles(puzzle, puzzle.board(),
                [&](const Tile& tile) { largest = std::max(largest, tile.size); });
    ASSERT_EQ(largest, 256);
    format.layout = round % 3 == 0 ? Layout::outline : Layout::grid;
    format.window = round < 6 ? puzzle.board() : random.window(puzzle, 300);
    ASSERT_TRUE(to_string(puzzle, format) == naive::text(format, laid(puzzle))) << round;
  }
}

TEST(Rectangles, AWindowOfAHugeOneHasWholeTilesAndTheSameLabelsAsItsCells) {
  Random random;
  Format format;
  format.size = Size::rows_cols;
  for (int round = 0; round < 100; ++round) {
    Puzzle puzzle = random.solvable(format, max_side);
    if (round % 4 == 0) puzzle = {random.among<Index>({2, 5}), max_side - 2, {0, 0}};
    const Window window = round % 2 == 0 ? random.window(puzzle, 12)
                                         : square(puzzle.hole, 6).clipped_to(puzzle.board());
    const std::vector<Label> labels = fill_window(puzzle, window);
    const Grid<const Label> grid{window, labels.data()};
    Index covered = window.contains(puzzle.hole) ? 1 : 0;
    visit_tiles(puzzle, window, [&](const Tile& tile) {
      for (int i = 0; i < 3; ++i) {
        EXPECT_EQ(label_at(puzzle, tile.cell(i)), tile.number);
        if (window.contains(tile.cell(i))) covered += grid.at(tile.cell(i)) == tile.number ? 1 : 0;
      }
    });
    EXPECT_EQ(covered, size_of(labels));
  }
}

TEST(Rectangles, ReportWhatCannotBeDone) {
  EXPECT_THROW(to_string({5, 5, {0, 1}}), std::invalid_argument);
  EXPECT_THROW(to_string({0, 3, no_hole}), std::invalid_argument);
  EXPECT_THROW(label_at({7, 7, {0, 0}}, {1, 1}, Labels::color), std::invalid_argument);
}

}  // namespace
}  // namespace tromino
