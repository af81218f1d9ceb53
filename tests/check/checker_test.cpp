// `check` with a format that is given.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "io/error.hpp"
#include "support/mixes.hpp"
#include "support/options.hpp"
#include "support/random.hpp"

namespace tromino::check {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string verdict(const std::string& options, const std::vector<Puzzle>& puzzles,
                    const std::string& output) {
  const Options settings(options);
  return settings.verdict(settings.input(puzzles), output);
}

std::vector<std::string> formats_to_try() {
  std::vector<std::string> formats;
  for (const std::string& name : format_names()) formats.push_back("--format " + name);
  for (const char* options :
       {"--labels shape", "--labels color --symbols ▲●■ --separator │",
        "--labels letters --width 3 --separator=", "--first-label 0",
        "--first-label 1000000 --separator , --width 0",
        "--width -5 --separator=", "--layout outline", "--layout elbows", "--layout cells",
        "--cases eof --header Case{case}:{tiles} --blank-line", "--size side --layout outline",
        "--size rows-cols"}) {
    for (const char* accept : {"exact", "any"}) {
      formats.push_back(cat("--format full --accept ", accept, ' ', options));
    }
  }
  return formats;
}

TEST(Checker, AcceptsOurOwnOutputHoweverItWasSavedAndHoweverItArrives) {
  Random random;
  for (const std::string& options : formats_to_try()) {
    const Options settings(options);
    for (const std::size_t piece : {1U, 2U, 7U, 100U, 5000U}) {
      std::vector<Puzzle> puzzles{piece == 2 && settings.format.size == Size::n
                                      ? Puzzle()
                                      : random.solvable(settings.format, 64)};
      if (settings.format.cases != Cases::one) puzzles.push_back(random.puzzle(settings.format, 8));
      const std::string text = settings.output(puzzles);
      for (const std::string& saved :
           {text, replace_all(text, "\n", " \r\n"), replace_all(text, "\n", "\r\r\n"),
            replace_all(text, "\n", "\r \n"), "\uFEFF" + text + "\n\n\x1A",
            replace_all(text, "\n", "\r"), replace_all(text, " ", "\u00A0"),
            text.substr(0, text.size() - 1)}) {
        ASSERT_THAT(settings.verdict(settings.input(puzzles), saved, piece), StartsWith("ok "))
            << options << '\n'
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
    const Puzzle puzzle =
        settings.format.hole_at == no_hole ? Puzzle(4, 3, no_hole) : random.puzzle(2);
    const std::string text = settings.output({puzzle});
    const bool is_outline = settings.format.layout == Layout::outline;
    const std::string others = is_outline                                  ? " -|#"
                               : settings.format.labels == Labels::letters ? "acfpzAC*"
                                                                           : "012345";
    for (std::size_t i = 0; i < text.size(); ++i) {
      for (const char other : text[i] == '\n' || (text[i] == ' ' && !is_outline) ? "" : others) {
        std::string changed = text;
        changed[i] = other;
        if (changed == text) continue;
        ASSERT_THAT(verdict(options, {puzzle}, changed), StartsWith("wrong ")) << options << '\n'
                                                                               << changed;
      }
    }
  }
}

// A twin of the proof: each label has three cells that span two rows and two columns.
bool is_tiling(const naive::Board& board, Cell hole) {
  std::map<Label, std::vector<Cell>> tiles;
  for (Index i = 0; i < 64; ++i) tiles[board.at(i / 8, i % 8)].push_back({i / 8, i % 8});
  return std::ranges::all_of(tiles, [&](const auto& tile) {
    const std::vector<Cell>& c = tile.second;
    if (tile.first == 0) return c.size() == 1 && c[0] == hole;
    return c.size() == 3 && c[2].row - c[0].row == 1 &&
           std::max({c[0].col, c[1].col, c[2].col}) - std::min({c[0].col, c[1].col, c[2].col}) == 1;
  });
}

TEST(Checker, AgreesWithItsTwinOnForeignTilingsWithCellsSwapped) {
  Random random;
  const Options timus("--format timus-1401");
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 40; ++round) {
    const Puzzle puzzle = random.puzzle(3);
    const naive::Board board = random.tiling(puzzle);
    for (int change = 0; change < 25; ++change) {
      naive::Board changed = board;
      const auto cell = static_cast<std::size_t>(random.below(55));
      std::swap(changed.numbers[cell],
                changed.numbers[cell + random.among<std::size_t>({1, 7, 8, 9})]);
      const std::string text = naive::text(timus.format, changed);
      const bool accepted = timus.verdict(timus.input({puzzle}), text).starts_with("ok ");
      ASSERT_EQ(accepted, is_tiling(changed, puzzle.hole)) << text;
      ++outcomes[accepted ? 1 : 0];
    }
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(100)));
}

TEST(Checker, AcceptsForeignTilingsInEveryLayoutWithTheHoleGivenOrFree) {
  Random random;
  for (int round = 0; round < 20; ++round) {
    const Puzzle puzzle = random.puzzle(3);
    const naive::Board board = random.tiling(puzzle);
    for (const char* layout : {"--layout elbows", "--layout cells", "--layout outline",
                               "--labels shape", "--labels recursion"}) {
      const std::string options =
          cat("--format full --accept any ", layout, round % 2 == 0 ? "" : " --coords none");
      const std::string text =
          replace_all(naive::text(Options(options).format, board), "\n", "\n\n");
      EXPECT_EQ(verdict(options, {puzzle}, text), "ok a valid tiling\n") << text;
    }
  }
}

TEST(Checker, NamesEveryDifferenceAsOptions) {
  struct Case {
    const char* asked;
    const char* theirs;
    int k;
    Cell their_hole;
  };
  for (const Case& c :
       {Case{"", "--coords col-row", 3, {2, 1}},
        {"", "--coords x-y", 3, {5, 1}},
        {"", "--base 0", 8, {2, 3}},
        {"", "--order tl,bl,tr,br", 4, {1, 2}},
        {"", "--first-label 0", 3, {1, 2}},
        {"", "--first-label 100", 3, {1, 2}},
        {"", "--hole -1", 8, {1, 2}},
        {"", "--rows all", 7, {1, 2}},
        {"", "--labels reading", 3, {1, 2}},
        {"", "--layout outline", 3, {1, 2}},
        {"",
         "--coords col-row --base 0 --order tr,tl,br,bl --first-label 0 --hole '#' --rows all",
         7,
         {3, 2}},
        {"--format timus-1401", "--coords col-row --hole -1", 3, {2, 1}},
        {"--format luogu-p1228", "--layout cells", 3, {1, 2}},
        {"--format hackerrank --accept exact", "--order br,bl,tr,tl", 3, {1, 2}},
        {"--format codingame", "--coords row-col", 3, {2, 1}}}) {
    const std::string text =
        Options(cat(c.asked, ' ', replace_all(c.theirs, "'", ""))).output({{c.k, c.their_hole}});
    EXPECT_THAT(verdict(c.asked, {{c.k, {1, 2}}}, text),
                AllOf(StartsWith("wrong answer the tiling is right"),
                      HasSubstr(cat("differs: ", c.theirs, '\n'))));
  }
}

TEST(Checker, NamesTheSizeAndTheNamedFormat) {
  EXPECT_THAT(Options("").verdict("2 1 2", Options("--format luogu-p1228").output({{2, {0, 1}}})),
              AllOf(HasSubstr("differs: --size k --layout elbows"),
                    HasSubstr("as it is in the format luogu-p1228")));
  EXPECT_THAT(Options("--format timus-1401").verdict("2 1 2", "1 0\n1 1\n"),
              HasSubstr("differs: --size n\n"));
}

TEST(Checker, HintsReproduceTheOutputOrSayThatTheyDoNot) {
  Random random;
  for (int round = 0; round < 300; ++round) {
    const Options theirs(random_options(random, false));
    const std::string asked =
        random.among({"", "--format full", "--format luogu-p1911",
                      "--format hackerrank --accept exact", "--format timus-1401"});
    const Puzzle puzzle = random.puzzle(2 + random.below(3));
    const std::string input = Options(asked).input({puzzle});
    const std::string output = theirs.output({puzzle});
    const std::string report = Options(asked).verdict(input, output);
    if (report.starts_with("ok ") || report.contains("rows are missing")) continue;
    ASSERT_THAT(report, HasSubstr("the tiling is right")) << output;
    const explain::Task task(Options(asked).problem, {puzzle});
    const explain::Differences hints =
        explain::differences_from(task.problem, explain::compare(task, output));
    Problem hinted = task.problem;
    for (const Value& value : hints.options) value.option->set(hinted, value);
    EXPECT_EQ(explain::accepts(hinted, {puzzle}, output), hints.reproduce) << report << output;
    EXPECT_TRUE(hints.reproduce || task.problem.takes_any() || lists_tiles(theirs.format))
        << report << output;
  }
  const Puzzle puzzle{2, {0, 1}};
  EXPECT_THAT(verdict("", {puzzle}, Options("--layout cells --order br,bl,tr,tl").output({puzzle})),
              HasSubstr("differs: --layout cells --order br,bl,tr,tl\n"));
  EXPECT_THAT(verdict("--size k", {puzzle}, Options("--width 3").output({puzzle})),
              AllOf(HasSubstr("would be right with these options. "), Not(HasSubstr("timus"))));
  EXPECT_THAT(verdict("", {puzzle}, "n? " + Options("--width 3").output({puzzle})),
              testing::EndsWith("Even with these options, the output would be rejected.\n"));
}

TEST(Checker, CountsLabelsThatAreFarApart) {
  const Options options("--format full --accept any");
  const Puzzle puzzle{6, {9, 40}};
  const std::string text = replace_all(
      replace_all(Options("--format timus-1401 --hole X").output({puzzle}), " ", "000 "), "\n",
      "000\n");
  const std::string right = replace_all(text, "X000", "0");
  EXPECT_EQ(options.verdict(options.input({puzzle}), right), "ok a valid tiling\n");
  EXPECT_THAT(options.verdict(options.input({puzzle}), replace_all(right, "1300000", "7000")),
              HasSubstr("only 1364 different labels"));
  EXPECT_THAT(options.verdict("2 1 1", "0 70\n80 90\n"), StartsWith("wrong answer"));
}

TEST(Checker, ShowsOnlySpacesThatTheLinesHave) {
  check::Recording output("1 2\n3 5\n");
  output.restart(100, false);
  const auto ours = [](const Sink& sink, std::size_t& /*puzzle*/) { sink("  1  2\n  3  4\n"); };
  EXPECT_EQ(check::compare_text(ours, output).details, "  expected ...'4'\n  found    ...'5'\n");
}

TEST(Checker, TellsPresentationFromValues) {
  const std::vector<std::array<std::string, 3>> cases{
      {"", "0 1\n1 1\n",
       "wrong output format the tiling is right, but the format differs: --width 0 --separator ' "
       "'\n"},
      {"--hole X", "0 1\n1 1\n",
       "wrong answer the tiling is right, but the format differs: --hole 0 --width 0 --separator ' "
       "'\n"},
      {"", "   0   1\n\n   1   1\n",
       "wrong output format the tiling is right, but the format differs: blank lines\n"},
      {"", "\n   0   1\n   1   1\n",
       "wrong output format the tiling is right, but the format differs: blank lines\n"},
      {"", "   0   1\n   1   1\nTotal: 1\n",
       "wrong output format the tiling is right, but the format differs: text after the board\n"},
      {"", "   0   1\n   1   1\n   0   0\n",
       "wrong answer the tiling is right, but the format differs: extra rows\n"},
      {"", "   0   1\n--------\n   1   1\n",
       "wrong output format the tiling is right, but the format differs: lines between the rows\n"},
      {"", "[0, 1]\n[1, 1]\n",
       "wrong output format the tiling is right, but the format differs: spacing\n"},
      {"--header Yes", "   0   1\n   1   1\n",
       "wrong answer the tiling is right, but the format differs: a missing line\n"},
      {"--format hackerrank", "0 1 1 0 1 1",
       "wrong answer the tiling is right, but the format differs: the list's coordinates\n"},
      {"--format hackerrank", "(1,2) (2,1) (2,2)",
       "wrong output format the tiling is right, but the format differs: spacing\n"},
      {"--format timus-1401", "0 a\na a",
       "wrong answer the tiling is right, but the format differs: --labels letters\n"},
      {"--format nyoj-45", "\n1", "wrong output format the values are right"},
      {"--format nyoj-45", "11", "wrong answer case 1: the output should have ended"},
      {"", pad_left("1", 16000000),
       "wrong answer line 1 differs from the expected output; no board was found"}};
  for (const auto& [options, output, message] : cases) {
    EXPECT_THAT(
        replace_all(verdict(options, {{1, {0, 0}}}, output), "case 1: the values", "the values"),
        StartsWith(message));
  }
  EXPECT_THAT(verdict("--format nyoj-45", {{1, {}}, {2, {}}}, "15"), StartsWith("wrong answer "));
  EXPECT_THAT(verdict("--format nyoj-45", {{1, {}}, {2, {}}}, "1 5"),
              StartsWith("wrong output format "));
}

TEST(Checker, SeesPastAPromptInEveryFormat) {
  Random random;
  for (const std::string& name : format_names()) {
    const Options settings("--format " + name);
    for (const std::string prompt :
         {"Enter n: ", "Size?\nHole?\n", "Case 1\n", "请输入k：", "\xC7\xEB\xCA\xE4\xC8\xEB"}) {
      const Puzzle puzzle =
          settings.format.hole_at == no_hole ? Puzzle(6, 8, no_hole) : random.puzzle(3);
      if (!shows_tiles(settings.format)) continue;
      EXPECT_THAT(settings.verdict(settings.input({puzzle}), prompt + settings.output({puzzle})),
                  StartsWith("wrong output format the tiling is right, but the format differs: "
                             "text before the board\n"))
          << name << prompt;
    }
  }
}

TEST(Checker, ShowsTheFirstDifferenceWhereLabelsOverflowTheirWidth) {
  const std::vector<Puzzle> puzzles{{10, {500, 500}}};
  const std::string before =
      Options("--rows 1:2").output(puzzles) + Options("--rows 3:3 --cols 1:1000").output(puzzles);
  std::string text = Options("").output(puzzles);
  const std::string label = text.substr(before.size() - 1, 6);
  text[before.size() - 1] = '7';
  EXPECT_THAT(verdict("", puzzles, text),
              AllOf(StartsWith("wrong answer line 3 differs"), HasSubstr("labels seem to touch"),
                    HasSubstr(label), HasSubstr('7' + label.substr(1))));
}

TEST(Checker, NamesTheFirstFault) {
  const std::vector<std::array<std::string, 3>> cases{
      {"timus-1401", "0 1 2 2|1 1 3 2|4 3 3 3|4 4 5 5", "label 3 is on 4 cells, not 3"},
      {"timus-1401", "0 1 2 2|1 1 3 3|4 3 3 5|4 4 5 5",
       "wrong: label 2 is on 2 cells, not 3, starting at row 1, column 3"},
      {"timus-1401", "0 1 1 1|2 2 3 3|2 4 3 5|4 4 5 5",
       "wrong: label 1 is on three cells that form no L"},
      {"timus-1401", "0 1 2 2|1 1 3 2|4 3 3 1|4 4 1 1", "its 5 tiles have only 4 different labels"},
      {"timus-1401", "0 1 2 2|1 1 3 2|4 3 3 9|4 4 9 9",
       "holds '9', but a label is a plain number from 1 to 5"},
      {"timus-1401", "0 1 2 2|1 1 0 2|4 0 0 5|4 4 5 5", "wrong: row 2, column 3 is uncovered"},
      {"timus-1401", "-1 2 3 3|2 2 1 3|4 1 1 0|4 4 0 0",
       "not clear whether row 3, column 4 is uncovered"},
      {"timus-1401", "1 1 2 2|1 1 3 2|4 3 3 5|4 4 5 5",
       "wrong: the hole at row 1, column 1 is covered by label 1"},
      {"timus-1401", "1 0 2 2|1 1 3 2|4 3 3 5|4 4 5 5",
       "wrong: the hole is misplaced: it is shown at row 1, column 2"},
      {"timus-1401", "0 1 2 2|1 1 3 2|4 3 3 5", "rows are missing"},
      {"timus-1401", "0 1 2 2|1 1 3|4 3 3 5|4 4 5 5", "line 2 has 3 cells, but a row has 4"},
      {"boj-14601", "1 1 2 2|1 3 3 2|4 4 3 19001|-1 4 19001 19001", "from 1 to 19000"},
      {"full", "0 2 3 3|2 2 1 3|7 1 1 5|7 7 5 5", "expected '4 1 1 5'\n  found    '7 1 1 5'"},
      {"uva-10230", "*abb|aaab|caad|ccdd", "case 1: tiles that touch seem to share label a"},
      {"luogu-p1228", "3 3 1|2 2 1|1 4 3|4 1 2|3 3 1",
       "wrong: row 3, column 3 is covered twice: by tile 1 and by tile 5"},
      {"luogu-p1228", "3 3 1|2 2 1|1 4 3|4 1 2|5 4 1",
       "wrong: tile 5 of the list lies off the board"},
      {"luogu-p1228", "3 3 1|1 2 3|1 4 3|4 1 2|4 4 1", "wrong: the hole is misplaced"},
      {"luogu-p1228", "3 3 1|2 2 1|1 4 3|4 1 2", "wrong: row 3, column 4 is uncovered"},
      {"hackerrank", "1 2 1 3 1 4|2 1 2 2 3 1|3 2 4 1 4 2|2 3 2 4 3 3|3 4 4 3 4 4",
       "wrong: tile 1 is on three cells that form no L"},
      {"hackerrank", "1 2 2 1 2 99999999999999999999999", "off the board"},
      {"hackerrank", "1 2 2 1 2", "line 1 is '1 2 2 1 2', but a tile is six numbers"}};
  for (const auto& [format, text, message] : cases) {
    const Puzzle puzzle{2, {format == "boj-14601" ? 3 : 0, 0}};
    EXPECT_THAT(verdict("--format " + format, {puzzle}, replace_all(text, "|", "\n")),
                HasSubstr(message))
        << text;
  }
}

TEST(Checker, MarksTheCellsOfAFault) {
  EXPECT_EQ(verdict("--format timus-1401", {{1, {0, 0}}}, "0 1\n1 2\n"),
            "wrong answer the tiling is wrong: label 1 is on 2 cells, not 3, starting at row 1, "
            "column 2\n"
            "    column | 1  2\n"
            "     row 1 | 0 [1]\n"
            "     row 2 | 1  2\n");
}

TEST(Checker, TakesNumbersOfAnyLength) {
  for (const char* label : {"9223372036854775808", "123456789012345678901234567890"}) {
    EXPECT_THAT(
        verdict("--format full --accept any", {{1, {0, 0}}}, replace_all("0 x\nx x\n", "x", label)),
        StartsWith("ok "));
  }
  EXPECT_THAT(verdict("--format hackerrank", {{1, {0, 0}}}, "0000000000000000000000001 02 2 1 2 2"),
              StartsWith("ok "));
}

TEST(Checker, HoldsAnOutputToWhatIsImpossible) {
  EXPECT_THAT(verdict("--format cses-2423", {{3, 3, no_hole}, {2, 3, no_hole}}, "NO\nNO\n"),
              StartsWith("wrong answer the tiling is wrong: case 2: line 2 is 'NO', but this 2x3 "
                         "board can be tiled"));
  EXPECT_THAT(verdict("--format cses-2423", {{3, 3, no_hole}}, "YES\nAAB\nABB\nCCC\n"),
              HasSubstr("the other must be even"));
}

TEST(Checker, HoldsAnOutputWithNoHeaderToItToo) {
  const std::string options = "--format full --size side --impossible NO --accept any";
  EXPECT_THAT(verdict(options, {{5, 5, {0, 2}}}, "NO\n"), HasSubstr("this 5x5 board can be tiled"));
  EXPECT_THAT(verdict(options, {{5, 5, {0, 1}}}, "0 1 1\n"),
              HasSubstr("the tiling is wrong: expected 'NO'"));
  EXPECT_EQ(verdict(options, {{5, 5, {0, 1}}}, "NO\n"), "ok the expected output\n");
}

TEST(Checker, BlamesTheCaseThatLostALine) {
  const Options options("--format luogu-p1228 --cases eof");
  const std::vector<Puzzle> puzzles(3, {2, {0, 0}});
  const std::string text = options.output(puzzles);
  EXPECT_THAT(options.verdict(options.input(puzzles), text.substr(0, text.size() - 6)),
              HasSubstr("case 3: the list ends after 4"));
}

TEST(Checker, RefusesWhatCannotBeJudged) {
  for (const char* options :
       {"", "--rows all", "--format full --cols 2:200", "--format full --separator 1",
        "--format full --hole=", "--format full --labels color --symbols aab",
        "--format full --coords none --first-label 0"}) {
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
      EXPECT_THAT(verdict(options, {random.solvable(Options(options).format, 4)}, junk),
                  AllOf(StartsWith("wrong "), Not(HasSubstr("\x1B"))));
    }
  }
}

}  // namespace
}  // namespace tromino::check
