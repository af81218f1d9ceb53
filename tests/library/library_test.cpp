#include <gtest/gtest.h>

#include <set>

#include "support/naive.hpp"
#include "support/random.hpp"
#include "tromino/tromino.hpp"

namespace tromino {
namespace {

constexpr std::array all_labels{Labels::recursion, Labels::reading, Labels::shape, Labels::color,
                                Labels::letters};

Format whole_board() {
  Format format;
  format.window = {0, 0, all, all};
  format.separator = " ";
  return format;
}

// Cell by cell, which takes no stamp, band or cached text.
std::string slow_grid(const Format& format, const Puzzle& puzzle) {
  std::vector<std::vector<Label>> rows;
  for (Index row = format.window.top; row < format.window.bottom; ++row) {
    rows.emplace_back();
    for (Index col = format.window.left; col < format.window.right; ++col) {
      rows.back().push_back(label_at(puzzle, {row, col}, format.labels, format.order));
    }
  }
  return naive::grid(format, rows, format.width);
}

TEST(Tiler, MatchesTheTwinForEveryHoleUpTo32) {
  for (int k = 0; k <= 5; ++k) {
    for (Index i = 0; i < Index{1} << 2 * k; ++i) {
      const Puzzle puzzle{k, {i >> k, i % (Index{1} << k)}};
      const naive::Board twin(puzzle);
      for (const Labels labels : all_labels) {
        ASSERT_EQ(fill_window(puzzle, puzzle.board(), labels), twin.labels(labels))
            << k << ' ' << i;
      }
    }
  }
}

TEST(Tiler, MatchesTheTwinForSeededHolesUpTo2048) {
  Random random;
  for (int k = 6; k <= 11; ++k) {
    for (int round = k; round < 12; ++round) {
      const Puzzle puzzle = random.puzzle(k);
      const Order order = random.order();
      const naive::Board twin(puzzle, order);
      for (const Labels labels : {Labels::recursion, Labels::reading}) {
        ASSERT_TRUE(fill_window(puzzle, puzzle.board(), labels, order) == twin.labels(labels)) << k;
      }
    }
  }
}

TEST(Tiler, AnyWindowIsThatPartOfTheWholeBoard) {
  Random random;
  for (const Labels labels : all_labels) {
    const Puzzle puzzle = random.puzzle(9);
    const Order order = random.order();
    const std::vector<Label> whole = naive::Board(puzzle, order).labels(labels);
    for (int round = 0; round < 100; ++round) {
      const Window window = random.window(puzzle, random.among<Index>({2, 20, 300}));
      std::vector<Label> part;
      for (Index row = window.top; row < window.bottom; ++row) {
        part.insert(part.end(), whole.begin() + row * 512 + window.left,
                    whole.begin() + row * 512 + window.right);
      }
      ASSERT_TRUE(fill_window(puzzle, window, labels, order) == part);
    }
  }
}

TEST(Tiler, VisitsJustTheTilesInAWindowInOrder) {
  Random random;
  for (int round = 0; round < 100; ++round) {
    const Puzzle puzzle = random.puzzle(5);
    const Window window = random.window(puzzle, 12);
    const std::vector<Label> labels = fill_window(puzzle, window);
    std::set<Label> expected(labels.begin(), labels.end());
    expected.erase(hole_label);
    std::vector<Label> visited;
    visit_tiles(puzzle, window, [&](const Tile& tile) { visited.push_back(tile.number); });
    ASSERT_EQ(visited, std::vector(expected.begin(), expected.end()));
  }
}

TEST(Tiler, TheLargestBoardEndsWithItsLastLabel) {
  const Puzzle puzzle{32, {5, 7}};
  const Cell last{puzzle.side() - 1, puzzle.side() - 1};
  EXPECT_EQ(label_at(puzzle, last), 6148914691236517205);
  EXPECT_EQ(label_at(puzzle, last, Labels::reading), 6148914691236517205);
  EXPECT_EQ(label_at(puzzle, {0, 0}), 32);
}

TEST(Labels, NeighbouringColorsAndLettersDiffer) {
  Random random;
  for (int round = 0; round < 20; ++round) {
    const Puzzle puzzle = random.puzzle(6);
    const naive::Board twin(puzzle);
    for (const Labels kind : {Labels::color, Labels::letters}) {
      const std::vector<Label> cells = fill_window(puzzle, puzzle.board(), kind);
      const Grid<const Label> board{puzzle.board(), cells.data()};
      for (Index i = 0; i < Index{64} * 64; ++i) {
        const Cell cell{i / 64, i % 64};
        for (const Cell way : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
          const Cell next{cell.row + way.row, cell.col + way.col};
          if (!board.window.contains(next) || (kind == Labels::color && way.row * way.col != 0)) {
            continue;
          }
          ASSERT_EQ(board.at(cell) == board.at(next),
                    twin.at(cell.row, cell.col) == twin.at(next.row, next.col));
        }
      }
    }
  }
}

Format random_format(Random& random, const Puzzle& puzzle) {
  Format format = whole_board();
  format.layout = random.among(
      {Layout::grid, Layout::grid, Layout::grid, Layout::elbows, Layout::cells, Layout::outline});
  format.labels = all_labels[static_cast<std::size_t>(random.below(5))];
  format.order = random.order();
  format.base = random.below(2);
  format.first_label = random.among<Label>({0, 1, 2, 999, 9000, 9999, 99990, 1000000});
  format.symbols = random.among<const char*>({nullptr, "ZYXWVUTSRQPONMLK"});
  format.hole = random.among({"0", "-1", "", "a hole with a very long name 32b"});
  format.width = random.among({0, 1, 4, -4, 7, 15, 16, -17, 31, 32, 100, -100});
  format.auto_width = random.below(5) == 0;
  format.separator = random.among({"", " ", "\t", " | ", "a separator of thirty-two bytes "});
  format.trailing_separator = random.below(2) == 0;
  if (random.below(2) == 0) format.window = random.window(puzzle, 200);
  return format;
}

TEST(Printer, MatchesTheTwinInRandomFormatsAcrossCases) {
  Random random;
  for (int round = 0; round < 400; ++round) {
    const std::vector<Puzzle> puzzles{random.puzzle(random.below(9)),
                                      random.puzzle(random.below(5)),
                                      random.puzzle(random.below(7))};
    const Format format = random_format(random, puzzles[0]);
    std::string expected;
    for (const Puzzle& puzzle : puzzles) expected += naive::text(format, puzzle);
    std::string printed;
    print(puzzles, format,
          [&](const char* bytes, std::size_t size) { printed.append(bytes, size); });
    ASSERT_TRUE(printed == expected) << "round " << round;
  }
}

TEST(Printer, MatchesTheTwinAcrossBands) {
  Format format = whole_board();
  const Puzzle puzzle{10, {700, 33}};
  for (const Layout layout : {Layout::grid, Layout::outline}) {
    format.layout = layout;
    EXPECT_TRUE(to_string(puzzle, format) == naive::text(format, puzzle));
  }
}

TEST(Printer, CutsRowsWiderThanABand) {
  for (const int k : {17, 32}) {
    const Puzzle puzzle{k, {64, 65600}};
    Format format = whole_board();
    format.labels = k == 17 ? Labels::reading : Labels::recursion;
    format.window = {63, 7, 65, 70000};
    EXPECT_TRUE(to_string(puzzle, format) == slow_grid(format, puzzle));

    format.layout = Layout::outline;
    const std::string wide = to_string(puzzle, format);
    format.window.left = 69000;
    const std::string narrow = to_string(puzzle, format);
    EXPECT_EQ(wide.size(), 5U * (3 * 69993 + 2));
    EXPECT_EQ(wide.substr(wide.size() - 3002), narrow.substr(narrow.size() - 3002));
  }
}

// Found by the tiles' numbers alone.
Cell place_of_tile(const Puzzle& puzzle, Label number) {
  Window square_left = puzzle.board();
  for (Label first = 1;;) {
    const Index half = square_left.height() / 2;
    const Cell origin{square_left.top, square_left.left};
    if (number == first) return toward(origin, bottom_right, half - 1);
    const Label each = (half * half - 1) / 3;
    const Label quadrant = (number - first - 1) / each;
    first += 1 + quadrant * each;
    square_left = square(toward(origin, static_cast<Corner>(quadrant), half), half);
  }
}

TEST(Printer, CrossesEveryChangeInDigitCount) {
  Label power = 1;
  for (int digits = 2; digits <= 19; ++digits) {
    power *= 10;
    const Puzzle puzzle{digits <= 10 ? 16 : 32, {12345, 678}};
    const Cell cell = place_of_tile(puzzle, power);
    for (const int width : {0, 4, digits, -20}) {
      Format format = whole_board();
      format.width = width;
      format.window = Window{cell.row - 12, cell.col - 12, cell.row + 12, cell.col + 12}.clipped_to(
          puzzle.board());
      const std::string text = to_string(puzzle, format);
      EXPECT_NE(text.find(std::to_string(power)), std::string::npos);
      EXPECT_NE(text.find(std::to_string(power - 1)), std::string::npos);
      ASSERT_EQ(text, slow_grid(format, puzzle));
    }
  }
}

TEST(Printer, CountsExactly) {
  Format format;
  format.layout = Layout::count;
  for (int k = 0; k <= 130; ++k) ASSERT_EQ(to_string({k, {}}, format), naive::count(k) + '\n');
  format.header = "{tiles}";
  EXPECT_EQ(to_string({10000, {}}, format),
            naive::count(10000) + '\n' + naive::count(10000) + '\n');
}

TEST(Printer, PadsByCharactersNotBytes) {
  Format format;
  format.labels = Labels::shape;
  format.symbols = "┘└┐┌";
  format.hole = "■";
  format.width = 2;
  EXPECT_EQ(to_string({1, {0, 1}}, format), " └ ■\n └ └\n");
}

TEST(Library, ReportsBadArguments) {
  const Puzzle good{3, {1, 2}};
  for (const Puzzle& bad :
       {Puzzle{-1, {}}, Puzzle{33, {}}, Puzzle{64, {}}, Puzzle{3, {8, 0}}, Puzzle{3, {0, -1}}}) {
    EXPECT_THROW(label_at(bad, {0, 0}), std::invalid_argument);
    EXPECT_THROW(to_string(bad), std::invalid_argument);
  }
  for (const Window& bad :
       {Window{0, 0, 9, 8}, Window{-1, 0, 8, 8}, Window{5, 5, 4, 4}, Window{0, 0, all, all}}) {
    EXPECT_THROW(fill_window(good, bad), std::invalid_argument);
    EXPECT_THROW(visit_tiles(good, bad, [](const Tile&) {}), std::invalid_argument);
  }
  EXPECT_THROW(label_at(good, {all, all}), std::invalid_argument);
  EXPECT_THROW(label_at(good, {0, 0}, static_cast<Labels>(9)), std::invalid_argument);
  EXPECT_THROW(label_at(good, {0, 0}, Labels::recursion, Order{}), std::invalid_argument);
  EXPECT_THROW(fill_window({32, {}}, Puzzle{32, {}}.board()), std::invalid_argument);
  EXPECT_THROW(to_string({17, {}}, whole_board()), std::invalid_argument);
  EXPECT_TRUE(fill_window(good, {2, 2, 2, 5}, Labels::reading).empty());
}

TEST(Library, ReportsBadFormats) {
  const std::string long_text(33, 'x');
  std::vector<Format> formats(8);
  formats[0].hole = nullptr;
  formats[1].separator = long_text.c_str();
  formats[2].width = INT32_MIN;
  formats[3].first_label = -1;
  formats[4].base = 2;
  formats[5].layout = static_cast<Layout>(7);
  formats[6].order[0] = bottom_right;
  formats[7].labels = Labels::shape;
  formats[7].symbols = "abc";
  for (const Format& format : formats) {
    EXPECT_THROW(to_string({1, {}}, format), std::invalid_argument);
  }
}

}  // namespace
}  // namespace tromino
