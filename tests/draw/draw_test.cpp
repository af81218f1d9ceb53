#include <map>
#include <set>

#include "io/text.hpp"
#include "support/naive.hpp"
#include "support/random.hpp"
#include "support/shell.hpp"

namespace tromino {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Draw = Shell;
using CellSet = std::set<std::pair<Index, Index>>;

struct Shape {
  std::string kind;
  std::string fill;
  CellSet cells;
};

std::string attribute(std::string_view tag, const std::string& name) {
  return std::string(split(tag.substr(tag.find(' ' + name + "=\"")), '"').at(1));
}

// A cell is inside if a ray from it to the left crosses an odd number of upright edges.
CellSet cells_inside(const std::string& path, const Window& window) {
  CellSet cells;
  Cell at{};
  Cell start{};
  for (const char* next = path.c_str(); *next != 0;) {
    const char command = *next++;
    const auto number = [&next] {
      char* end = nullptr;
      const Index value = std::strtoll(next, &end, 10);
      next = end;
      return value;
    };
    Cell to = command == 'Z' ? start : at;
    if (command == 'M' || command == 'H') to.col = number();
    if (command == 'M' || command == 'V') to.row = number();
    if (command == 'M') at = start = to;
    EXPECT_TRUE(to.row == at.row || to.col == at.col) << path;
    for (Index row = std::min(at.row, to.row); row < std::max(at.row, to.row); ++row) {
      for (Index col = at.col; col <= window.width(); ++col) {
        const std::pair cell{window.top + row, window.left + col};
        if (cells.erase(cell) == 0) cells.insert(cell);
      }
    }
    at = to;
  }
  return cells;
}

std::vector<Shape> shapes_in(const std::string& svg, const Window& window,
                             const std::string& kind) {
  std::vector<Shape> shapes;
  for (const std::string_view tag : split(svg, '<')) {
    if (!tag.starts_with("path class=\"" + kind)) continue;
    shapes.push_back({attribute(tag, "class"), attribute(tag, "fill"),
                      cells_inside(attribute(tag, "d"), window)});
  }
  return shapes;
}

std::string command_for(const Puzzle& puzzle, const Window& window) {
  return cat("echo ", puzzle.side(), ' ', puzzle.hole.row + 1, ' ', puzzle.hole.col + 1,
             " | tromino draw --rows ", window.top + 1, ':', window.bottom, " --cols ",
             window.left + 1, ':', window.right);
}

std::vector<CellSet> tiles_seen(const naive::Board& board, const Window& window) {
  std::vector<CellSet> tiles;
  for (const naive::Tile& tile : board.tiles) {
    if (std::ranges::none_of(tile.cells, [&](Cell cell) { return window.contains(cell); })) {
      continue;
    }
    tiles.emplace_back();
    for (const Cell cell : tile.cells) tiles.back().insert({cell.row, cell.col});
  }
  return tiles;
}

void expect_neighbours_differ(const std::vector<Shape>& shapes) {
  std::map<std::pair<Index, Index>, const Shape*> owners;
  for (const Shape& shape : shapes) {
    for (const auto& cell : shape.cells) owners[cell] = &shape;
  }
  for (const auto& [cell, owner] : owners) {
    for (const auto& next :
         {std::pair{cell.first + 1, cell.second}, {cell.first, cell.second + 1}}) {
      const auto other = owners.find(next);
      EXPECT_TRUE(other == owners.end() || other->second == owner ||
                  other->second->fill != owner->fill);
    }
  }
}

TEST_F(Draw, SvgShapesAreExactlyTheTilesInOrder) {
  Random random;
  for (int round = 0; round < 24; ++round) {
    const Puzzle puzzle = random.puzzle(round % 6);
    const Window window = round < 6 ? puzzle.board() : random.window(puzzle, 20);
    const std::string svg = out(command_for(puzzle, window) + " --svg");
    const std::vector<Shape> shapes = shapes_in(svg, window, "tile");
    std::vector<CellSet> drawn(shapes.size());
    std::ranges::transform(shapes, drawn.begin(), [](const Shape& shape) { return shape.cells; });
    EXPECT_EQ(drawn, tiles_seen(naive::Board(puzzle), window));
    expect_neighbours_differ(shapes);
    EXPECT_EQ(shapes_in(svg, window, "hole").size(), window.contains(puzzle.hole) ? 1U : 0U);
    EXPECT_EQ(!svg.contains("class=\"cut\""), window.contains(puzzle.board()));
  }
}

TEST_F(Draw, TerminalBordersAreExactlyTheTilesBorders) {
  Random random;
  for (int round = 0; round < 24; ++round) {
    const Puzzle puzzle = random.puzzle(round % 6);
    const Window window = round < 6 ? puzzle.board() : random.window(puzzle, 20);
    const naive::Board twin(puzzle);
    const std::string picture = out(command_for(puzzle, window));
    const std::vector<std::string_view> lines = split(picture, '\n');
    const auto at = [&](Index line, Index place) {
      const std::vector<std::string_view> all_of_it =
          characters(lines.at(static_cast<std::size_t>(line)));
      const std::size_t i = static_cast<std::size_t>(place) + cat(window.bottom).size() + 1;
      return std::string(i < all_of_it.size() ? all_of_it[i] : " ");
    };
    std::set<Label> labelled;
    for (Index i = 0; i < window.height() * window.width(); ++i) {
      const Index y = i / window.width();
      const Index x = i % window.width();
      const Index row = window.top + y;
      const Index col = window.left + x;
      const Label own = twin.at(row, col);
      ASSERT_EQ(at(2 * y + 1, 4 * x + 2) == "─", own != twin.at(row - 1, col)) << picture;
      ASSERT_EQ(at(2 * y + 3, 4 * x + 2) == "─", own != twin.at(row + 1, col)) << picture;
      ASSERT_EQ(at(2 * y + 2, 4 * x) == "│", own != twin.at(row, col - 1)) << picture;
      ASSERT_EQ(at(2 * y + 2, 4 * x + 4) == "│", own != twin.at(row, col + 1)) << picture;
      const std::string inside =
          at(2 * y + 2, 4 * x + 1) + at(2 * y + 2, 4 * x + 2) + at(2 * y + 2, 4 * x + 3);
      if (inside == "   ") continue;
      EXPECT_EQ(trim(inside), own == 0 ? "███" : cat(own));
      if (own != 0) labelled.insert(own);
    }
    EXPECT_EQ(labelled.size(), tiles_seen(twin, window).size());
  }
}

TEST_F(Draw, StepsShowTheTilesSoFarAndTheNewest) {
  const Window board = square({0, 0}, 8);
  for (const std::size_t step : {0U, 1U, 7U, 21U}) {
    const std::string svg = out(cat("tromino draw --svg --step ", step), "8 2 3");
    EXPECT_EQ(shapes_in(svg, board, "tile").size(), step);
    const std::vector<Shape> newest = shapes_in(svg, board, "tile newest");
    ASSERT_EQ(newest.size(), std::min<std::size_t>(step, 1));
    EXPECT_TRUE(step == 0 ||
                newest[0].cells == tiles_seen(naive::Board({3, {1, 2}}), board)[step - 1]);
  }
  EXPECT_THAT(out("tromino draw --step 2", "4 1 1"), HasSubstr("░2░"));
  EXPECT_THAT(refusal(1, "tromino draw --step 6", "4 1 1"), HasSubstr("5 tiles"));
}

TEST_F(Draw, AnimationLaysTilesInOrderAndHidesNothingWithoutIt) {
  const std::string svg = out("tromino draw --svg --animate", "8 2 3");
  std::vector<double> times;
  for (const std::string_view tag : split(svg, '<')) {
    if (tag.starts_with("animate ")) {
      times.push_back(std::stod(attribute(tag, "keyTimes").substr(2)));
    }
  }
  EXPECT_EQ(std::set(times.begin(), times.end()).size(), 21U);
  EXPECT_TRUE(std::ranges::is_sorted(times) && times.back() < 1);
  EXPECT_THAT(svg, AllOf(Not(HasSubstr("script")), Not(HasSubstr("opacity=")),
                         Not(HasSubstr("visibility"))));
}

TEST_F(Draw, ShadesByShapeAndDepth) {
  const naive::Board twin({4, {1, 2}});
  for (const std::string shade : {"shape", "depth"}) {
    const std::vector<Shape> shapes =
        shapes_in(out("tromino draw --svg --shade " + shade, "16 2 3"), square({0, 0}, 16), "tile");
    std::set<std::pair<Index, std::string>> pairs;
    std::set<std::string> fills;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
      pairs.insert({shade == "shape" ? twin.tiles[i].missing : twin.tiles[i].size, shapes[i].fill});
      fills.insert(shapes[i].fill);
    }
    EXPECT_TRUE(pairs.size() == 4 && fills.size() == 4) << shade;
  }
}

TEST_F(Draw, MarksTheFaultsOfAnOutput) {
  write("in", "4 1 1");
  const std::string output = "0 1 2 2\n1 1 2 2\n4 3 3 5\n4 4 5 5\n";
  const std::string svg = out("tromino draw --svg --tiling - in", output);
  const std::vector<Shape> faults = shapes_in(svg, square({0, 0}, 4), "fault");
  ASSERT_EQ(faults.size(), 2U);
  EXPECT_EQ(faults[0].cells, (CellSet{{0, 2}, {0, 3}, {1, 2}, {1, 3}}));
  EXPECT_EQ(faults[1].cells, (CellSet{{2, 1}, {2, 2}}));
  EXPECT_EQ(shapes_in(svg, square({0, 0}, 4), "tile").size(), 3U);
  EXPECT_THAT(out("tromino draw --tiling - in", output),
              AllOf(HasSubstr("×2×"), HasSubstr("label 2 is on 4 cells")));
}

TEST_F(Draw, MarksACoveredHoleAndACellThatIsCoveredTwice) {
  write("in", "4 1 1");
  for (const char* const output :
       {"2 2 3 3\n2 1 1 3\n4 1 5 5\n4 4 5 0\n", "3 3 1\n2 2 1\n1 4 3\n4 1 2\n4 4 1\n2 2 1\n"}) {
    const std::string svg = out("tromino draw --svg --tiling - in", output);
    EXPECT_FALSE(shapes_in(svg, square({0, 0}, 4), "fault").empty()) << output;
  }
}

TEST_F(Draw, SpeaksOfTheFormatOnlyWhereThatIsTheFault) {
  write("in", "4 1 1");
  for (const char* const command :
       {"tromino --width 3 in | tromino draw --format auto", "tromino in | tromino draw --rows 2:3",
        "tromino --width 3 in | tr 5 4 | tromino draw"}) {
    EXPECT_THAT(out(cat(command, " --tiling - in")), Not(HasSubstr("The format differs")))
        << command;
  }
  EXPECT_THAT(refusal(1, "echo 0 | tromino draw --tiling - 1 1 1"), HasSubstr("cannot be drawn"));
}

TEST_F(Draw, SaysWhyCheckRejectsASoundTiling) {
  write("in", "2 1 2");
  EXPECT_THAT(out("tromino draw --tiling - in", "1 0\n1 1\n"),
              HasSubstr("The format differs: --width 0"));
  EXPECT_THAT(out("tromino draw --tiling - in", "   1   1\n   0   1\n"),
              HasSubstr("--coords col-row"));
}

TEST_F(Draw, MarksNoTileOfATilingWithOtherLabels) {
  write("in", "4 1 1");
  EXPECT_THAT(out("tromino draw --svg --tiling - in", "0 2 3 3\n2 2 1 3\n7 1 1 5\n7 7 5 5\n"),
              AllOf(HasSubstr("No fault in the tiling"), HasSubstr("other labels"),
                    Not(HasSubstr("\"fault\""))));
}

TEST_F(Draw, ReadsAnyFormatWithAuto) {
  write("in", "2 0 1");
  EXPECT_THAT(out("tromino draw --format auto --tiling - in; echo status $?",
                  "k? [a, X, b, b]\n[a, a, c, b]\n[d, c, c, e]\n[d, d, e, d]\nBye\n"),
              AllOf(HasSubstr("First fault: label e is on 2 cells"), HasSubstr("status 1"),
                    HasSubstr("--size k --coords row-col --base 0")));
}

TEST_F(Draw, TakesABoardByItselfWithAuto) {
  write("board", "a X b b\na a c b\nd c c e\nd d e e\n");
  const std::string picture = out("tromino draw --format auto --tiling board");
  EXPECT_THAT(picture, AllOf(HasSubstr("hole at row 1, column 2"), Not(HasSubstr("Input"))));
  EXPECT_EQ(out("tromino draw --format auto --tiling - < board"), picture);
  EXPECT_EQ(on_terminal("tromino draw --format auto --color never --tiling board < $TTY > $TTY"),
            picture);
  EXPECT_THAT(refusal(1, "tromino draw --tiling board"), HasSubstr("the input ends"));
}

TEST_F(Draw, KeepsOnlyTheWindowOfALargeOutput) {
  write("in", "4096 2001 2002");
  for (const std::string layout : {"grid", "cells", "outline"}) {
    const std::string options = "--format full --layout " + layout;
    EXPECT_THAT(out(cat("(echo Board; tromino ", options, " in) | (",
                        SANITIZED ? "" : "ulimit -v 30000; ", "tromino draw ", options,
                        " --rows 1999:2006 --cols 2000:2009 --tiling - in; cat > /dev/null)")),
                AllOf(HasSubstr("No fault in the tiling"), HasSubstr("███")))
        << layout;
  }
}

TEST_F(Draw, RefusesALargeOutputThatItCannotCrop) {
  const std::string draw = "tromino draw --format full --rows 1:4 --cols 1:4 --tiling - in ";
  write("in", "2048 1 1");
  EXPECT_THAT(refusal(1, "tromino --layout cells in | " + draw + "--layout elbows"),
              HasSubstr("no board"));
  EXPECT_THAT(refusal(1, "tromino --format full in | head -2001 | " + draw + "--rows 1999:2006"),
              HasSubstr("no board"));
  const std::string any = "tromino --format full in | tromino draw --format auto --tiling - in";
  EXPECT_THAT(refusal(1, any), HasSubstr("--rows and --cols"));
  EXPECT_THAT(refusal(1, any + " --cols 3000:3004"), HasSubstr("nothing to draw"));
  write("in", "2048 1 1 2 1 1");
  EXPECT_THAT(refusal(1, "tromino --format full --cases eof in | " + draw + "--cases eof"),
              HasSubstr("so large a board"));
}

TEST_F(Draw, ColoursNeighboursApartOnAnyBoard) {
  for (const auto& [rows, cols] : {std::pair{7, 7}, {11, 11}, {5, 14}, {23, 17}}) {
    const std::string svg =
        out(cat("tromino draw --svg --size rows-cols ", rows, ' ', cols, " 1 1"));
    const std::vector<Shape> shapes = shapes_in(svg, {0, 0, rows, cols}, "tile");
    EXPECT_EQ(size_of(shapes), rows * cols / 3);
    expect_neighbours_differ(shapes);
  }
  EXPECT_THAT(refusal(2, "tromino draw --size side --shade depth 7 1 1"), HasSubstr("2^k"));
}

TEST_F(Draw, AStepShowsTheQuadrantsOfItsSubBoard) {
  EXPECT_THAT(out("tromino draw --svg --step 1 8 2 3"),
              HasSubstr(R"(d="M0 0h8M0 0v8M0 4h8M4 0v8M0 8h8M8 0v8")"));
  EXPECT_THAT(out("tromino draw --svg --step 7 8 2 3"),
              HasSubstr(R"(d="M4 0h4M4 0v4M4 2h4M6 0v4M4 4h4M8 0v4")"));
  EXPECT_THAT(out("tromino draw --svg 8 2 3"), Not(HasSubstr("split")));
}

TEST_F(Draw, TakesACaptionOrNone) {
  EXPECT_THAT(out("tromino draw --caption '棋盘 <覆盖>' --svg 2 1 1"),
              AllOf(HasSubstr(">棋盘 &lt;覆盖&gt;<"), Not(HasSubstr("board"))));
  EXPECT_THAT(out("tromino draw --caption '' 2 1 1"), testing::EndsWith("┘\n"));
}

TEST_F(Draw, FindsNoFaultInOurOwnOutput) {
  write("in", "16 9 3");
  for (const std::string options :
       {"", "--format full", "--layout elbows", "--layout outline", "--labels letters --rows 3:9",
        "--cols 1:4", "--cols 3:6", "--layout outline --rows 3:6 --cols 2:9"}) {
    const std::string svg =
        out(cat("tromino ", options, " in | tromino draw --svg --tiling - in ", options));
    EXPECT_THAT(svg, AllOf(HasSubstr("No fault in the tiling"), Not(HasSubstr("differs")),
                           Not(HasSubstr("\"fault\""))))
        << options;
  }
  const std::string svg = out("tromino --rows all in | tromino draw --svg --tiling - in");
  EXPECT_EQ(shapes_in(svg, square({0, 0}, 16), "tile").size(), 85U);
  expect_neighbours_differ(shapes_in(svg, square({0, 0}, 16), "tile"));
}

TEST_F(Draw, EscapesUsersText) {
  EXPECT_THAT(out("tromino draw --svg --hole '<a>&' --labels shape --symbols '<<<<'", "2 1 1"),
              AllOf(HasSubstr(">&lt;a&gt;&amp;<"), HasSubstr(">&lt;<")));
  write("in", "4 1 2");
  for (const char* form : {"", "--svg"}) {
    EXPECT_THAT(out(cat("tromino draw --tiling - in ", form),
                    "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 \x1B<b\xFF\n"),
                AllOf(HasSubstr("\\x1B"), Not(HasSubstr("\x1B")), Not(HasSubstr("\xFF"))));
  }
}

TEST_F(Draw, ColoursOnlyATerminalAndFitsIt) {
  const std::string color = "\x1B[38;5;";
  EXPECT_THAT(out("tromino draw --color always", "2 1 1"), HasSubstr(color));
  EXPECT_THAT(on_terminal("echo 2 1 1 | NO_COLOR= TERM=xterm tromino draw > $TTY"),
              HasSubstr(color));
  EXPECT_THAT(on_terminal("echo 2 1 1 | NO_COLOR=1 tromino draw > $TTY"), Not(HasSubstr(color)));
  EXPECT_THAT(on_terminal("echo 2 1 1 | NO_COLOR= TERM=dumb tromino draw > $TTY"),
              Not(HasSubstr(color)));
  const std::string panels =
      on_terminal("echo 32 1 1 | tromino draw --color never --rows 1:2 > $TTY");
  EXPECT_THAT(panels, HasSubstr(" 32\n"));
  for (const std::string_view line : split(panels, '\n')) EXPECT_LE(columns(line), 80U);
}

TEST_F(Draw, TakesAnyBoardButOnlyASmallWindow) {
  EXPECT_THAT(refusal(1, "tromino draw", "512 1 1"), HasSubstr("--rows and --cols"));
  EXPECT_THAT(refusal(1, "tromino draw --rows 9:9", "8 1 1"), HasSubstr("nothing to draw"));
  EXPECT_THAT(refusal(2, "tromino draw --animate", "8 1 1"), HasSubstr("--svg"));
  EXPECT_THAT(refusal(1, "tromino draw --svg --cases eof", "2 1 1 2 1 1"), HasSubstr("one puzzle"));
  EXPECT_THAT(out("tromino draw --format hackerrank --rows 4294967295:4294967296 --cols "
                  "4294967295:4294967296",
                  "32 1 1"),
              HasSubstr("6148914691236517205│"));
}

}  // namespace
}  // namespace tromino
