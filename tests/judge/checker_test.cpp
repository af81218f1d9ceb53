#include "judge/checker.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "support/error.hpp"
#include "support/naive.hpp"
#include "support/options.hpp"
#include "support/random.hpp"

namespace tromino::judge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string verdict(const std::string& options, const std::vector<Puzzle>& puzzles,
                    const std::string& output) {
  const Options settings(options);
  require_checkable(settings.task(puzzles));
  return report(check(settings.task(puzzles), output));
}

std::vector<std::string> formats_to_try() {
  std::vector<std::string> formats;
  for (const std::string& name : format_names()) formats.push_back("--format " + name);
  for (const char* options :
       {"--labels shape", "--labels color --symbols ▲●■ --separator │",
        "--labels letters --width 3 --separator=", "--first-label 0",
        "--first-label 1000000 --separator , --width 0",
        "--width -5 --separator=", "--layout outline", "--layout elbows", "--layout cells",
        "--cases eof --header Case{case}:{tiles} --blank-line"}) {
    for (const char* accept : {"exact", "any"}) {
      formats.push_back(cat("--format full --accept ", accept, ' ', options));
    }
  }
  return formats;
}

TEST(Checker, AcceptsOurOwnOutputHoweverItWasSaved) {
  Random random;
  for (const std::string& options : formats_to_try()) {
    for (int k = 0; k <= 6; ++k) {
      std::vector<Puzzle> puzzles{random.puzzle(k)};
      if (Options(options).format.cases != Cases::one) puzzles.push_back(random.puzzle(2));
      const std::string text = Options(options).output(puzzles);
      for (const std::string& saved :
           {text, replace_all(text, "\n", " \r\n"), "\uFEFF" + text + "\n\n",
            replace_all(text, "\n", "\r"), replace_all(text, " ", "\u00A0"),
            text.substr(0, text.size() - 1)}) {
        ASSERT_THAT(verdict(options, puzzles, saved), StartsWith("ok ")) << options << '\n'
                                                                         << saved;
      }
    }
  }
}

// Each character of each value is replaced in turn by several others.
TEST(Checker, RejectsEveryChangeOfASingleCell) {
  Random random;
  for (const std::string& options : formats_to_try()) {
    const Options settings(options);
    const Task task = settings.task({random.puzzle(2)});
    const std::string text = settings.output(task.puzzles);
    const std::string others = settings.format.layout == Layout::outline   ? " -|#"
                               : settings.format.labels == Labels::letters ? "acfpz*"
                                                                           : "012345";
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (text[i] == '\n' || (text[i] == ' ' && settings.format.layout != Layout::outline)) {
        continue;
      }
      for (const char other : others) {
        std::string changed = text;
        changed[i] = other;
        if (changed == text) continue;
        ASSERT_NE(check(task, changed).outcome, Outcome::ok) << options << '\n' << changed;
      }
    }
  }
}

// A twin of the validator: each label has three cells that span two rows and two columns.
bool is_tiling(const naive::Board& board, Cell hole) {
  std::map<Label, std::vector<Cell>> tiles;
  for (Index i = 0; i < 64; ++i) tiles[board.at(i / 8, i % 8)].push_back({i / 8, i % 8});
  return std::all_of(tiles.begin(), tiles.end(), [&](const auto& tile) {
    const std::vector<Cell>& c = tile.second;
    if (tile.first == 0) return c.size() == 1 && c[0] == hole;
    return c.size() == 3 && c[2].row - c[0].row == 1 &&
           std::max({c[0].col, c[1].col, c[2].col}) - std::min({c[0].col, c[1].col, c[2].col}) == 1;
  });
}

// Lays Ls at the first free cell, in a random order, and backtracks.
bool search(naive::Board& board, Random& random) {
  const Index first =
      std::find(board.numbers.begin(), board.numbers.end(), -1) - board.numbers.begin();
  if (first == 64) return true;
  for (const Corner missing : random.order()) {
    const Tile tile{{first / 8, first % 8 - (missing == top_left ? 1 : 0)}, missing, 0, 0};
    const auto at = [&](int i) -> Label& {
      return board.numbers[static_cast<std::size_t>(tile.cell(i).row * 8 + tile.cell(i).col)];
    };
    if (!square({0, 0}, 8).contains(square(tile.box, 2)) || at(1) != -1 || at(2) != -1) continue;
    board.tiles.push_back({{tile.cell(0), tile.cell(1), tile.cell(2)}, tile.box, missing, 0});
    at(0) = at(1) = at(2) = static_cast<Label>(board.tiles.size());
    if (search(board, random)) return true;
    at(0) = at(1) = at(2) = -1;
    board.tiles.pop_back();
  }
  return false;
}

// An 8x8 tiling that is not the recursion's.
naive::Board foreign_board(const Puzzle& puzzle, Random& random) {
  const naive::Board ours(puzzle);
  while (true) {
    naive::Board board = ours;
    board.tiles.clear();
    for (Label& number : board.numbers) number = number == 0 ? 0 : -1;
    if (search(board, random) && board.numbers != ours.labels(Labels::reading)) return board;
  }
}

TEST(Checker, AgreesWithItsTwinOnForeignTilingsWithCellsSwapped) {
  Random random;
  const Options timus("--format timus-1401");
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 40; ++round) {
    const Puzzle puzzle = random.puzzle(3);
    const naive::Board board = foreign_board(puzzle, random);
    for (int change = 0; change < 25; ++change) {
      naive::Board changed = board;
      const auto cell = static_cast<std::size_t>(random.below(55));
      std::swap(changed.numbers[cell],
                changed.numbers[cell + random.among<std::size_t>({1, 7, 8, 9})]);
      const std::string text = naive::text(timus.format, changed);
      const bool accepted = check(timus.task({puzzle}), text).outcome == Outcome::ok;
      ASSERT_EQ(accepted, is_tiling(changed, puzzle.hole)) << text;
      ++outcomes[accepted ? 1 : 0];
    }
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(100)));
}

TEST(Checker, AcceptsForeignTilingsInEveryLayout) {
  Random random;
  for (int round = 0; round < 20; ++round) {
    const Puzzle puzzle = random.puzzle(3);
    const naive::Board board = foreign_board(puzzle, random);
    for (const char* options : {"--layout elbows", "--layout cells", "--layout outline",
                                "--labels shape", "--labels recursion"}) {
      const Options settings(cat("--format full --accept any ", options));
      const std::string text = naive::text(settings.format, board);
      EXPECT_EQ(report(check(settings.task({puzzle}), text)), "ok a valid tiling\n") << text;
    }
  }
}

TEST(Checker, NamesTheConvention) {
  struct Case {
    const char* asked;
    const char* theirs;
    int k;
    Cell their_hole;
  };
  for (const Case& c :
       {Case{"", "--coords col-row", 3, {2, 1}},
        {"", "--coords x-y", 3, {5, 1}},
        {"", "--base 0", 10, {2, 3}},
        {"", "--order tl,bl,tr,br", 4, {1, 2}},
        {"", "--first-label 0", 9, {1, 2}},
        {"", "--first-label 100", 3, {1, 2}},
        {"", "--hole -1", 10, {1, 2}},
        {"", "--rows all", 7, {1, 2}},
        {"", "--labels reading", 3, {1, 2}},
        {"",
         "--coords col-row --base 0 --order tr,tl,br,bl --first-label 0 --hole '#' --rows all",
         7,
         {3, 2}},
        {"--format timus-1401", "--coords col-row --hole -1", 3, {2, 1}},
        {"--format timus-1401", "--first-label 2", 3, {1, 2}},
        {"--format luogu-p1228", "--base 0", 3, {2, 3}},
        {"--format codingame", "--coords row-col", 3, {2, 1}}}) {
    const std::string text =
        Options(cat(c.asked, ' ', replace_all(c.theirs, "'", ""))).output({{c.k, c.their_hole}});
    EXPECT_THAT(verdict(c.asked, {{c.k, {1, 2}}}, text),
                AllOf(StartsWith("wrong answer "), HasSubstr(cat("right with ", c.theirs, '\n'))));
  }
}

TEST(Checker, NamesTheSpacing) {
  const std::vector<Puzzle> touching{{9, {3, 400}}};
  EXPECT_THAT(verdict("", touching, Options("--separator ,").output(touching)),
              AllOf(StartsWith("wrong output format "), HasSubstr("width 4")));
  EXPECT_THAT(verdict("--format luogu-p1911", {{1, {}}}, "0\t1\n1\t1\n"),
              AllOf(StartsWith("wrong output format "), HasSubstr("separator ' '")));
  EXPECT_THAT(verdict("--hole X", {{1, {}}}, "0 1\n1 1\n"), HasSubstr("spacing is wrong too"));
}

TEST(Checker, TellsSpacingFromValuesOutsideGrids) {
  EXPECT_THAT(verdict("--format nyoj-45", {{1, {}}, {2, {}}}, "15"), StartsWith("wrong answer "));
  EXPECT_THAT(verdict("--format nyoj-45", {{1, {}}, {2, {}}}, "1 5"),
              StartsWith("wrong output format "));
  EXPECT_THAT(verdict("--format codingame", {{2, {}}},
                      '\n' + Options("--format codingame").output({{2, {}}})),
              StartsWith("wrong output format "));
  EXPECT_THAT(verdict("", {{3, {}}}, pad_left("1", 16000000)), StartsWith("wrong answer "));
}

TEST(Checker, NamesALeftoverPrompt) {
  const std::vector<Puzzle> puzzles{{3, {1, 2}}};
  for (const std::string& name : format_names()) {
    const std::string options = "--format " + name;
    for (const std::string prompt : {"Enter n: ", "Size?\nHole?\n", "Case 1\n"}) {
      EXPECT_THAT(verdict(options, puzzles, prompt + Options(options).output(puzzles)),
                  StartsWith("wrong output format the answer is right, but comes after '" +
                             prompt.substr(0, 4)))
          << name;
    }
  }
  EXPECT_THAT(verdict("", {{1, {1, 1}}}, "Size?\n   1   2\n   1   0\n"),
              StartsWith("wrong output format row 1, column 1 holds 'Size?'"));
}

TEST(Checker, NamesSlipsThatNoOptionDescribes) {
  EXPECT_THAT(verdict("--format hackerrank", {{1, {0, 0}}}, "0 1 1 0 1 1"),
              HasSubstr("count from 0, not 1"));
  EXPECT_THAT(verdict("--format boj-14601", {{3, {5, 1}}},
                      Options("--format boj-14601").output({{3, {6, 2}}})),
              HasSubstr("x and y swapped"));
  EXPECT_THAT(verdict("", {{1, {0, 0}}}, "00 01\n01 01\n"),
              StartsWith("wrong output format row 1, column 1 holds '00'"));
}

TEST(Checker, BlamesTheCellThatGrewIntoItsPadding) {
  const std::vector<Puzzle> puzzles{{9, {1, 299}}};
  EXPECT_THAT(verdict("", puzzles, Options("").output(puzzles).replace(8, 4, "29135")),
              StartsWith("wrong answer row 1, column 3 holds '2913"));
}

TEST(Checker, FindsTheWrongCellWhereLabelsTouch) {
  const std::vector<Puzzle> puzzles{{10, {500, 500}}};
  const std::string cell = Options("--width 0 --rows 3:3 --cols 1001:1001").output(puzzles);
  const std::string before =
      Options("--rows 1:2").output(puzzles) + Options("--rows 3:3 --cols 1:1000").output(puzzles);
  std::string text = Options("").output(puzzles);
  text[before.size() - 1] = '7';
  EXPECT_THAT(verdict("", puzzles, text),
              StartsWith(cat("wrong answer row 3, column 1001 holds '7", cell.substr(1, 5),
                             "', expected '", cell.substr(0, 6), '\'')));
}

TEST(Checker, NamesTheFirstFault) {
  const std::vector<std::array<std::string, 3>> cases{
      {"timus-1401", "0 1 2 2|1 1 3 2|4 3 3 5|4 4 5 3",
       "label 3 is on 4 cells, not 3, from row 2, column 3"},
      {"timus-1401", "0 1 2 2|1 1 3 3|4 3 3 5|4 4 5 5",
       "label 2 is on 2 cells, not 3, from row 1, column 3"},
      {"timus-1401", "0 1 1 1|2 2 3 3|2 4 3 5|4 4 5 5", "label 1 is on three cells that form no L"},
      {"timus-1401", "0 1 2 2|1 1 3 2|4 3 3 1|4 4 1 1", "label 1 is on 6 cells"},
      {"timus-1401", "0 1 2 2|1 1 3 2|4 3 3 9|4 4 9 9",
       "row 3, column 4 holds '9', but a label is a plain number from 1 to 5"},
      {"timus-1401", "0 1 2 2|1 1 0 2|4 0 0 5|4 4 5 5", "row 2, column 3 is uncovered"},
      {"timus-1401", "1 1 2 2|1 1 3 2|4 3 3 5|4 4 5 5",
       "the hole at row 1, column 1 is covered by label 1"},
      {"timus-1401", "1 0 2 2|1 1 3 2|4 3 3 5|4 4 5 5",
       "misplaced: it is shown at row 1, column 2"},
      {"timus-1401", "0 1 2 2|1 1 3 2|4 3 3 5", "rows are missing"},
      {"timus-1401", "0 1 2 2|1 1 3|4 3 3 5|4 4 5 5", "row 2 has 3 cells, not 4"},
      {"timus-1401", "0 1 2 2|1 1 3 2|4 3 3 5|4 4 5 5|done",
       "should have ended, but line 5 is 'done'"},
      {"boj-14601", "-1 1 2 2|1 1 3 2|4 3 3 19001|4 4 19001 19001", "from 1 to 19000"},
      {"full", "0 2 3 3|2 2 1 3|7 1 1 5|7 7 5 5",
       "a valid tiling, but with other labels: row 3, column 1 holds '7', expected '4'"},
      {"uva-10230", "*abb|aaab|caad|ccdd", "an area of a is on 6 cells"},
      {"luogu-p1228", "3 3 1|2 2 1|1 4 3|4 1 2|3 3 1",
       "row 3, column 3 is covered twice: by tile 1 and by tile 5"},
      {"luogu-p1228", "3 3 1|2 2 1|1 4 3|4 1 2|5 4 1", "tile 5 ('5 4 1') lies off the board"},
      {"luogu-p1228", "3 3 1|1 2 3|1 4 3|4 1 2|4 4 1",
       "the hole at row 1, column 1 is covered by tile 2"},
      {"luogu-p1228", "3 3 1|2 2 1|1 4 3|4 1 2",
       "row 3, column 4 is uncovered: the list ends after 4 of 5"},
      {"luogu-p1228", "3 3 1|2 2 5", "wrong output format line 2 is '2 2 5'"},
      {"hackerrank", "1 2 2 1 2 2x", "wrong output format line 1"},
      {"hackerrank", "1 2 2 1 2", "wrong output format line 1"},
      {"hackerrank", "1 2 2 1 2 2 2", "wrong output format line 1"},
      {"hackerrank", "1 2 2 1 2-2", "wrong output format line 1"},
      {"hackerrank", " 1\t2  2 1 2 -2", "off the board"},
      {"hackerrank", "1 2 1 2 2 3", "three cells that form no L"},
      {"hackerrank", "1 2 1 3 1 4", "three cells that form no L"},
      {"hackerrank", "1 2 1 2 2 1", "three cells that form no L"},
      {"hackerrank", "1 2 2 1 2 99999999999999999999999", "off the board"}};
  for (const auto& [format, text, message] : cases) {
    EXPECT_THAT(verdict("--format " + format, {{2, {0, 0}}}, replace_all(text, "|", "\n")),
                HasSubstr(message))
        << text;
  }
}

TEST(Checker, MarksTheCellsOfAFault) {
  EXPECT_EQ(verdict("--format timus-1401", {{1, {0, 0}}}, "0 1\n1 0\n"),
            "wrong answer label 1 is on 2 cells, not 3, from row 1, column 2\n"
            "    column | 1  2\n"
            "     row 1 | 0 [1]\n"
            "     row 2 |[1] 0\n");
}

TEST(Checker, TakesHugeLabelsAsNames) {
  EXPECT_THAT(verdict("--format full --accept any", {{1, {0, 0}}},
                      replace_all("0 x\nx x\n", "x", "9000000000000000000")),
              StartsWith("ok "));
}

TEST(Checker, RefusesWhatCannotBeJudged) {
  for (const char* options :
       {"", "--rows all", "--format full --cols 2:200", "--format full --separator 1",
        "--format full --hole=", "--format full --labels color --symbols aab"}) {
    EXPECT_THROW(verdict(cat("--accept any ", options), {{7, {}}}, ""), UsageError) << options;
  }
  EXPECT_THROW(verdict("", {{14, {}}}, ""), InputError);
  EXPECT_THROW(verdict("--cases eof", {}, ""), InputError);
}

TEST(Checker, RejectsJunkInPrintableWords) {
  Random random;
  for (const std::string& options : formats_to_try()) {
    for (int round = 0; round < 10; ++round) {
      std::string junk;
      for (Index size = random.below(200); size > 0; --size) {
        junk += random.among<char>(
            {'\n', ' ', '1', '9', '-', '+', '|', static_cast<char>(random.below(256))});
      }
      EXPECT_THAT(verdict(options, {random.puzzle(2)}, junk),
                  AllOf(StartsWith("wrong "), testing::Not(HasSubstr("\x1B"))));
    }
  }
}

}  // namespace
}  // namespace tromino::judge
