// `check` on single outputs, each of which shows one rule of the reader.
#include <tuple>

#include "support/naive.hpp"
#include "support/verdicts.hpp"

namespace tromino {
namespace {

constexpr const char* ok = "ok the tiling is right";
constexpr const char* no_board = "wrong answer no board was found";
constexpr const char* more_rows = "more lines look like a part of the board";
const std::string four = "0 2 3 3/2 2 1 3/4 1 1 5/4 4 5 5/";

std::string ours(const std::string& options, int k, Cell hole = {3, 9}) {
  return Options("--format full " + options).output({{k, hole}});
}

TEST(Observing, AccountsForTheRowsAroundABoard) {
  expect_verdicts(
      {{"4 1 1", four + "5 5 5 5/", more_rows},
       {"4 1 1", four + "5 5 5/", more_rows},
       {"4 1 1", four + "/4 1 1 5/", ok},
       {"4 1 1", four + "/Final:/0 2 3 3/2 2 1/", more_rows},
       {"4 1 1", four + "Final:/7 7 7/-----/7 7 7/", more_rows},
       {"4 1 1", four + "0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/", "and then 4 extra rows of zeros"},
       {"4 1 1", four + "/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/", "uncovered"},
       {"4 1 1", "7 7 7 7/" + four, ok},
       {"", "* * * */" + four, ok},
       {"4 1 1", "0 2 3 3/2 2 1 3/4 1 1 5/4 4 5 5 Tiles used: 5/", ok},
       {"4 1 1", "0 2 3 3/2 2 1 3/4 1 1 5/4 4 5 5 15 tiles/", "wrong answer"},
       {"4 1 1", "0 2 3 3/2 2 1 3/4 1 1 5/4 4 5/Done now/", "wrong answer"},
       {"4 1 1", four + four, ok},
       {"4 1 1", "0 1 2 3/" + four + "0 1 2 3/", more_rows},
       {"4 1 1", "Xabb/aacb/dcce/ddee/Again:/Xab/aac/", more_rows},
       {"2 1 1", "0 1/1 1/1. Run it again/2. Change the size/3. Move the hole/", ok},
       {"2 1 1", "0 1/1 1/Tiles: 1/", ok},
       {"2 1 1", "0 1/1 1/then/0 1/1 2/", "the tiling is wrong"},
       {"2 1 1\n0\n", "0 1/1 2/then/0 1/1 1/", ok},
       {"2 1 1", "5 6/0 1/1 1/", no_board},
       {"2 1 1", "The hole is 1 1/0 1/1 1/", ok},
       {"4 1 1", "0 2 3 3/2 2 1 3/4 1 1 5/4 4 5 5 5/", no_board},
       {"4 1 1", "Xabb/aacb/dcce/ddeez/", no_board},
       {"4 1 1", "X a b b/a a c b/d c c e/d d e e e/", no_board},
       {"2 1 1\n0\n0\n0\n", "0 1/1 1/", ok}});
}

TEST(Observing, InventsNoBoard) {
  const std::string sixteen = ours("", 4);
  expect_verdicts(
      {{"2 1 1", "Row 1: 1 1/Row 2: 9 -1/", "wrong answer"},
       {"2 2 2", "2 2 3 3/2 1 3/1 1 1 0/", no_board},
       {"2 1 1", "7 0 1 1 1", no_board},
       {"2 2 2", "Error: n must be 2 2 2 0/", no_board},
       {"2 1 1", "Tile 1: (1,1) (1,2) (2,1) (2,2)/", "wrong answer"},
       {"2 1 1", "k: a a b b a X c b d c c e d e e e", "wrong answer"},
       {"2 1 2", "T1 at (1,1) (2,1) (2,2)", "a list of each tile's cells"},
       {"4 1 1", "0 2 3 3/2 2 1/4 1 1 5/4 4 5 5/", no_board},
       {"4 1 1", "1 1 1/1 1 2/1 1 3/1 1 4/2 1 1/", no_board},
       {"16 4 10", sixteen.substr(0, sixteen.size() / 2), "only 8 of the 16 rows"},
       {"16 4 10", sixteen.substr(0, sixteen.size() / 16 * 15), "only 15 of the 16 rows"},
       {"32 25 10", ours("--width 2 --separator=", 5, {24, 9}), "labels seem to touch"},
       {"1 1 1", "0/", ok},
       {"1 1 1", "0 1/1/", no_board},
       {"4 1 1", " /", "the output is empty"}});
  expect_verdicts({{"4 1 2", replace_all(sixteen, "\n", "\n\n"), "the output is a board of 16x16"},
                   {"8 1 1", Options("--layout cells").output({{2, {0, 0}}}), "a board of 4x4"},
                   {"8 1 1", four + "1 2 3 4 5/6 7 8/", no_board},
                   {"4 1 1", "0 1 1 2/1 1 2 2/", "wrong answer"}},
                  "--format auto --size n");
}

TEST(Observing, FindsABoardThatIsBadlyBroken) {
  expect_verdicts(
      {{"4 1 1", "X 1 2 7/9 4 3 8/5 11 6 10/14 12 15 13/", "label 1 is on 1 cell"},
       {"4 1 1", "-1 1 0 0/1 1 0 0/0 0 0 0/0 0 0 0/", "row 1, column 3 is uncovered"},
       {"4 1 1", "X a . ./a a . ./. . . ./. . . ./", "row 1, column 3 is uncovered"},
       {"4 1 1", ". . b b/. X c b/. c c e/. . e e/", "row 1, column 1 is uncovered"},
       {"", "0 0 0 0/0 0 0 0/0 0 0 0/X 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 1/", "wrong answer"}});
}

TEST(Observing, ReadsCellsHoweverTheyAreCut) {
  expect_verdicts(
      {{"4 1 1", " abb/aacb/dcce/ddee/", ok},
       {"4 1 1", "     2  3  3/  2  2  1  3/  4  1  1  5/  4  4  5  5/", ok},
       {"4 1 1", "  Xabb/  aacb/  dcce/  ddee/", ok},
       {"4 1 1", "[[0. 2. 3. 3.]/ [2. 2. 1. 3.]/ [4. 1. 1. 5.]/ [4. 4. 5. 5.]]", ok},
       {"4 1 1", "0，2，3，3/2，2，1，3/4，1，1，5/4，4，5，5/", ok},
       {"2 1 1", "Where?-1 1/1 1/", "in which the hole is '-1'"},
       {"4 4 4", "Where?a a b b/a c c b/d c e e/d d e X/", ok},
       {"4 4 4", "hole2 2 3 3 2 1 1 3 4 1 5 5 4 4 5 X", ok},
       {"4 1 1", R"(0 & 2 & 3 & 3 \\/2 & 2 & 1 & 3 \\/4 & 1 & 1 & 5 \\/4 & 4 & 5 & 5)", ok},
       {"4 4 1", "3 3 5 5/3 1 1 5/2 2 1 4/-1 2 4 4/", ok},
       {"4 4 1", "2 2 5 5/2 3 3 5/1 1 3 4/0 1 4 4/", ok},
       {"4 1 1", "A 0 2 3 3/B 2 2 1 3/C 4 1 1 5/D 4 4 5 5/", ok},
       {"4 1 1", "- 1 2 3 4/1 0 2 3 3/2 2 2 1 3/3 4 1 1 5/4 4 4 5 5/", ok}});
  expect_verdicts({{"4 1 1", "0x2x3x3/2x2x1x3/4x1x1x5/4x4x5x5/Done", "text after the board"}},
                  "--format full --separator x");
}

TEST(Proving, TellsALabelFromAnUncoveredCell) {
  const char* const in_doubt = "it is not clear whether";
  expect_verdicts(
      {{"4 1 3", "2 2 x 0/2 1 0 0/3 1 1 4/3 3 4 4/", ok},
       {"4 1 3", "2 2 x 0/2 1 0 0/3 1 1 5/3 3 5 5/", "row 1, column 4 is uncovered"},
       {"4 1 1", "0 2 3 3/2 2 1 3/0 1 1 4/0 0 4 4/", in_doubt},
       {"4 1 1", "-1 2 3 3/2 2 1 3/4 1 1 0/4 4 0 0/", in_doubt},
       {"4 1 1", "-1 0 3 3/0 0 1 3/0 1 1 2/0 0 2 2/", "wrong answer"},
       {"4 1 1", "X 2 0 0/2 2 1 0/0 1 1 3/0 0 3 3/", in_doubt},
       {"4 1 1", "X 1 2 2/1 1 0 2/2 0 0 1/2 2 1 1/", ok},

       {"4 1 1", "0 1 2 2/1 1 3 2/2 3 3 0/2 2 0 0/", in_doubt},
       {"4 1 1", "X a b b/a a 0 b/d 0 0 e/d d e e/", "row 2, column 3 is uncovered"},
       {"4 1 1", "X 2 3 3/2 2 -1 3/4 -1 -1 5/4 4 5 5/", "row 2, column 3 is uncovered"},
       {"4 1 1", "0 -2 -3 -3/-2 -2 -1 -3/-4 -1 -1 -5/-4 -4 -5 -5/", ok},
       {"4 1 1", "X + @ @/+ + . @/$ . . %/$ $ % %/", ok},
       {"4 1 1", "0 2 3 3/2 2 1 3/4 1 1 -858993460/4 4 -858993460 -858993460/",
        "row 3, column 4 is uncovered"},
       {"4 1 1", "0 2 3 3/2 2 1 3/4 1 1 5/4 4 5 -7/", "the tiling is wrong: label 5 is on 2 cells"},
       {"2 1 1", "-1 0/0 0/", in_doubt},
       {"2 1 1", "0 0/0 0/", in_doubt},
       {"2 1 1", "X ./. ./", in_doubt}});
}

TEST(Proving, TakesAHoleThatPrintsAsALabel) {
  const naive::Board board({4, {3, 9}});
  std::string letters;
  for (const Label number : board.numbers) {
    letters += number == 0 ? 'X' : static_cast<char>('A' + number % 26);
    if (letters.size() % 17 == 16) letters += '\n';
  }
  expect_verdicts({{"16 4 10", letters, ok},
                   {"4 1 1", "1 2 3 3/2 2 6 3/4 6 6 5/4 4 5 5/", ok},
                   {"4 1 1", "5 2 3 3/2 2 1 3/4 1 1 5/4 4 5 5/",
                    "the hole at row 1, column 1 is covered by label 5"},
                   {"4 2 2", "0 2 3 3/2 2 1 3/4 1 1 5/4 4 5 5/",
                    "the hole is misplaced: it is shown at row 1, column 1"}});
}

TEST(Proving, SaysThatTouchingTilesShareALabel) {
  expect_verdicts(
      {{"4 1 1", "X 1 2 2/1 1 1 2/3 1 1 4/3 3 4 4/", "wrong answer"},
       {"4 1 1", "X 1 2 2/1 1 2 2/3 2 2 4/3 3 4 5/", "the tiling is wrong: label 4 is on 2 cells"},
       {"8 4 5", replace_all(ours("--width 0", 3, {3, 4}), "13", "12"),
        "wrong answer tiles that touch seem to share label 12"}});
}

TEST(Proving, SaysWhichShapesAListIsHeldTo) {
  expect_verdicts({{"4 2 3", "3 2 2/1 1 4/1 4 3/4 1 2/4 4 4/",
                    "answer if its shapes are numbered as in luogu-p1228"},
                   {"4 2 3", "3 2 2/1 1 4/1 4 3/4 1 2/4 4 1/", "ok the tiling"},
                   {"2 1 1", "2 2 2 3 3 2/", "answer the tiling is wrong"}});
}

TEST(Alone, NamesTheSizeAndTheHoleOfEveryKindOfBoard) {
  const std::string eight = ours("", 3, {1, 2});
  const std::string broken = replace_all(four, "4 4 5 5", "4 5 4 5");
  expect_verdicts(
      {{"", ours("--layout outline", 4),
        "it is a board of 16x16 with the hole at row 4, column 10"},
       {"", ours("--layout elbows", 4), "it is a board of 16x16 with the hole at row 4, column 10"},
       {"", "1 2 2 3 4 4/1 1 2 3 3 4/", "it is a board of 2x6\n"},
       {"", eight + "/" + four, "it is a board of 8x8"},
       {"", broken + "/" + eight, "the tiling is wrong"},
       {"", broken + "/" + four, "the tiling is wrong"},
       {"", eight + "/" + broken, "the tiling is wrong"},
       {"", "0 2 . ./2 2 1 ./. 1 1 ./. . . .//0 2 3 3/2 2 1 3/. 1 1 ./. . . .//" + four, ok},
       {"", "0 0 0 0 0 0/0 0 0 0 0 0/", no_board},
       {"", "X 2 0 0 0/2 2 1 0 0/0 1 1 0 0/0 0 0 0 0/0 0 0 0 0/", "row 1, column 3 is uncovered"},
       {"", ours("--rows 1:8", 4), "only 8 of the 16 rows"},
       {"", ours("--labels letters --separator=", 11), "too long to judge without its INPUT"}});
}

TEST(Observing, TakesNoScrapForA2x2Board) {
  expect_verdicts({{"1 1 2", "Row 1: 1 -1//Row 2: 1 1 1/", no_board},
                   {"", "2 2 3 3/3 1 X 3/", "wrong answer"},
                   {"2 1 1", "1 2 1 2 2 1/", "wrong answer"},
                   {"2 1 1", "1 2 2 1 2 1/", "wrong answer"},
                   {"2 1 1", "at (1,2) (1,2) (2,1)/", no_board},
                   {"2 1 1", "at (1,2) (2,1) (2,1)/", no_board},
                   {"2 2 2", "T1 T1/1 X/", "wrong answer"},
                   {"1 1 1", " /", "the output is empty"}});
}

TEST(Observing, ReadsEveryWallOfAnOutline) {
  const std::string outline = ours("--layout outline", 1, {0, 0});
  expect_verdicts({{"2 1 1", "+/" + outline + "+-+-+/+--+/", ok},
                   {"2 1 1", outline + "+xx+xx+/", ok},
                   {"2 1 1", "+--+--+/|##|  |/+--+  +/|     |/+--+  +/", "enclose no L"},
                   {"2 1 1", "+--+--+/|##|##|/+--+--+/|     |/+--+--+/", "row 1, column 2"},
                   {"2 1 1", "+--+--+/|##|  |/+--+  +/|     |  |/+--+--+/", "wrong answer"},
                   {"",
                    replace_all(ours("--layout outline", 2, {0, 0}), "##", "  ") + "/" +
                        ours("--layout outline", 2, {0, 0}),
                    "wrong answer"}});
}

TEST(Reading, DoubtsNoOptionThatWasGiven) {
  const std::string moved = "2 0 3 3/2 2 1 3/4 1 1 5/4 4 5 5/";
  const char* const misplaced = "the hole is misplaced";
  expect_verdicts(
      {{"4 0 1", moved, ok},
       {"4 1 1", "2 2 3 3/2 0 1 3/4 1 1 5/4 4 5 5/", misplaced, "--format auto --base 1"},
       {"4 2 1", moved, ok},
       {"4 2 1", moved, misplaced, "--format auto --coords row-col"},
       {"2 1 2", moved, "a board of 4x4", "--format auto --size n"},
       {"4 1 2 -1 -1 -1", moved, ok},
       {"1 4 1 2", moved, "--cases count"},
       {"2 1 2", ours("", 1, {0, 1}) + "Done/", "--size n"},
       {"4", moved, "--coords none"}});
  for (const char* const input : {"1 4 1 2", "4 1 2 0"}) {
    EXPECT_ANY_THROW(std::ignore =
                         Options("--format auto --cases one --size n").verdict(input, moved));
  }
  EXPECT_ANY_THROW(std::ignore = Options("--format auto --coords row-col").verdict("4", moved));
}

TEST(Inferring, SuggestsOnlyOptionsThatCanBeTyped) {
  const std::string rest = " 1/1 1/";
  expect_verdicts(
      {{"2 1 1", "\xC7\xEB" + rest, "differs: --width 0 --separator ' ', other labels"},
       {"2 1 1", std::string(70, '#') + " 1 2 2/1 1 3 2/4 3 3 5/4 4 5 5/", "wrong"},
       {"2 1 1", "0 9000000000000000000/9000000000000000000 9000000000000000000/", "other labels"},
       {"2 1 1", "0" + std::string(70, ',') + "1/1" + std::string(70, ',') + "1/", "spacing"},
       {"2 1 1", "   0   1/   1   1/   0   0/   0   0/", "differs: extra rows\n"},
       {"4 1 2", "   2   0/   2   2/", "ok ", "--cols 1:2 --rows 1:2"},
       {"2 1 1", "0  1/1  1/", "--width -3: it pads its cells on the right, as %-3d does"},
       {"2 1 1", "0 1/1 1/", "--width 0: it does not pad its cells"},
       {"16 4 10", ours("--width 4 --separator=", 4), "--rows all: it prints every row"}},
      "--format classic");
}

TEST(Large, BoardsAreStreamedAndStillJudged) {
  const std::string right = ours("--width 0 --separator ,", 11);
  std::string broken = right;
  broken[broken.size() - 2] = '0';
  expect_verdicts(
      {{"2048 4 10", right, ok},
       {"2048", right, ok},
       {"2048 40 10", right, "its hole is at row 4, column 10, which the input does not ask for"},
       {"2048 4 10", broken,
        "wrong answer so large a board is read only by itself, as a plain grid"}});
}

// Each of them might stand for an uncovered cell, so the work for one must not grow with the board.
TEST(Large, LabelsMayAllBeNegative) {
  const std::string text = "-" + replace_all(ours("--width 0", 10), " ", " -");
  expect_verdicts({{"1024 4 10", replace_all(trim(text, "\n"), "\n", "\n-"), ok}});
}

TEST(Large, AListWithOneWrongTileIsExplained) {
  std::string list = ours("--layout cells", 10);
  list[list.size() - 2] = '9';
  expect_verdicts({{"1024 4 10", list, "tile 349525 of the list lies off the board"}});
}

TEST(Large, TheEndOfAListIsNotTakenForAllOfIt) {
  const std::string list = ours("--layout cells", 10);
  expect_verdicts({{"1024 4 10", replace_all(list, "\n", "\nLaid\n"), no_board},
                   {"1024 4 10", replace_all(list, "\n", " of 1, 2 or 3 or 4 or 5\n"), no_board}});
}

TEST(Alone, TellsAStepFromABrokenBoard) {
  expect_verdicts({{"", replace_all(four, "5 5/", "5 9/") + "/" + four, "the tiling is wrong"}});
}

TEST(Cases, EachNeedsItsBoard) {
  const char* const input = "2\n4 1 1\n2 1 2\n";
  expect_verdicts(
      {{input, four + "1 0/1 1/", "as 2 cases"},
       {"3\n4 1 1\n1 1 1\n2 1 2\n", four + "Next/1 0/1 1/", "as 3 cases"},
       {"2\n16 4 10\n4 1 1\n", ours("--rows 1:8", 4) + four, "wrong answer only 8 of the 16 rows"},
       {input, four + "1 0/1 2/", "wrong: case 2: label 1"},
       {input, "1 0/1 1/", "a board for each case was not found"},
       {input, "7 7 7 7/" + four + "1 0/1 1/", "wrong answer"},
       {"2\n4 1 1\n4 1 1\n", four + four, ok},
       {"2\n8 1 2\n4 1 1\n", "Case 1:/" + ours("", 3, {0, 1}) + "Case 2:/" + four, ok},
       {input, four + "or/" + replace_all(four, "5/", "6/") + "1 0/1 1/", more_rows}});
}

}  // namespace
}  // namespace tromino
