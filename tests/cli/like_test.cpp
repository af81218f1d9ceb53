// --like: from a statement's sample to a format.
#include "explain/sample.hpp"
#include "support/mixes.hpp"
#include "support/options.hpp"
#include "support/shell.hpp"

namespace tromino {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Like : public Shell {
 protected:
  void sample(const std::string& options, const std::string& numbers,
              const std::string& name = "s") {
    write(name + ".in", numbers + '\n');
    out(cat("tromino ", options, ' ', name, ".in > ", name, ".out"));
  }

  std::string options_learned(const std::string& words = "s.in") {
    return out(cat("tromino formats --like ", words, " | sed -n 's/^Options: //p'"));
  }
};

TEST_F(Like, LearnsARandomFormatWellEnoughForALargerBoard) {
  Random random;
  for (int round = 0; round < 400; ++round) {
    const std::string options = random_options(random, true);
    const Options theirs(options);
    // No other reading of these numbers gives these holes.
    const Puzzle eight = random.among({Puzzle{3, {1, 5}}, Puzzle{3, {4, 0}}, Puzzle{3, {6, 2}}});
    std::vector<Puzzle> small{eight};
    std::vector<Puzzle> large{random.puzzle(5)};
    if (theirs.format.cases != Cases::one) {
      small.insert(small.begin(), random.puzzle(2));
      large.push_back(random.puzzle(4));
    }
    write("s.in", theirs.input(small));
    write("s.out", theirs.output(small));
    SCOPED_TRACE(options + '\n' + theirs.input(small) + theirs.output(small));
    explain::Store store;
    explain::Inference learned{};
    ASSERT_NO_THROW(learned =
                        explain::learn_format(explain::samples_at(folder / "s.in"), false, store));
    const auto prints_it = [&](const Format& format) {
      return explain::accepts({"", "", 0, 0, all, 0, format},
                              parse_puzzles(format, theirs.input(large)), theirs.output(large));
    };
    // What a small board cannot settle must at least be named as open: a width that grows with the
    // board, and which of two equal numbers is the size.
    const bool is_open = theirs.format.auto_width ||
                         (theirs.format.hole_first && hole_numbers(theirs.format, eight)[0] == 3);
    ASSERT_TRUE(prints_it(learned.problem.format) ||
                (is_open && std::ranges::any_of(learned.rivals, prints_it)))
        << typed(differing_options(learned.problem, theirs.problem));
  }
}

TEST_F(Like, WritesASubmissionThatPrintsEveryRowAndSaysWhatItLearned) {
  sample("--size k --width 3", "2 1 2");
  const Result result = sh("tromino submission --like s.in > main.cpp");
  EXPECT_THAT(result.errors, AllOf(HasSubstr("Options: --size k --width 3 --rows all\n"),
                                   HasSubstr("--rows 1:8: ")));
  EXPECT_EQ(out(cat(shell_word(COMPILER), " main.cpp && echo 4 3 9 | ./a.out")),
            out("tromino --width 3 --rows all 16 3 9"));
  EXPECT_THAT(out("tromino test --like s.in --max-k 2 -- ./a.out"), StartsWith("Passed"));
  EXPECT_THAT(refusal(0, "tromino check --like s.in s.in s.out"), StartsWith("ok "));
  EXPECT_EQ(out("tromino --like s.in --hole X 1 1 1"), "  X  1\n  1  1\n");
}

TEST_F(Like, TakesWhatAStatementWouldMean) {
  sample("--width -5 --size k", "2 1 2");
  EXPECT_EQ(options_learned(), "--size k --width -5 --rows all\n");
  sample("--format full", "4 1 2");
  EXPECT_EQ(options_learned(), "--width 0 --separator ' ' --rows all\n");
  sample("", "16 1 2");
  EXPECT_THAT(out("tromino formats --like s.in"), HasSubstr("That is the named format classic."));
  sample("--format nyoj-45", "4 1 2 20 70");
  EXPECT_EQ(options_learned(), "--size k --coords none --cases count --layout count\n");
}

TEST_F(Like, NamesWhatTheSampleLeavesOpen) {
  sample("--width 3", "2 1 1");
  EXPECT_THAT(out("tromino formats --like s.in"),
              AllOf(HasSubstr("  --coords col-row: "), HasSubstr("  --order tl,tr,br,bl: "),
                    HasSubstr("  --labels reading: ")));
  EXPECT_THAT(out("tromino formats --like s.in --coords row-col"), Not(HasSubstr("--coords")));
  sample("--width 3 --rows all", "16 2 9");
  EXPECT_THAT(
      out("tromino formats --like s.in"),
      testing::EndsWith("asks for:\n  --cases eof: it reads puzzles until the input ends\n"));
}

TEST_F(Like, NamesNoRivalThatChangesNothing) {
  sample("--width 3 --labels shape --rows all", "16 2 9");
  EXPECT_THAT(out("tromino formats --like s.in"), Not(HasSubstr("--symbols")));
  sample("--width 3", "2 1 1");
  EXPECT_THAT(out("tromino formats --like s.in --accept any --separator ' '"),
              AllOf(HasSubstr("--width 3"), Not(HasSubstr("--labels"))));
}

TEST_F(Like, SuggestsAcceptAnyOnlyWhereThatWouldHelp) {
  write("s.in", "4\n1 2\n");
  for (const char* const answer :
       {"2 0 3 3\n2  2 1 3\n4 1 1 5\n4 4 5 5\n", "5 0 1 1\n5 5 4 1\n3 4 4 2\n3 3 2 2\nDone\n",
        "\xC7\xEB\n2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n"}) {
    write("s.out", answer);
    EXPECT_THAT(refusal(1, "tromino formats --like s.in"), HasSubstr("no format prints it back"));
  }
  EXPECT_THAT(refusal(2, "tromino formats --like missing"), HasSubstr("cannot read"));
}

TEST_F(Like, LetsTheSamplesOfAFolderSettleItTogether) {
  out("mkdir d");
  sample("--width 3 --coords col-row", "8 2 2", "d/a");
  sample("--width 3 --coords col-row", "2 1 2", "d/b");
  EXPECT_EQ(options_learned("d"), "--coords col-row --width 3 --rows all\n");
  sample("--width 5", "2 1 2", "d/c");
  EXPECT_THAT(refusal(1, "tromino --like d"), HasSubstr("in the answer to 'd/c.in'"));
}

TEST_F(Like, RefusesWhereAGuessWouldOftenBeWrong) {
  sample("", "8 2 3");
  EXPECT_THAT(refusal(2, "tromino submission --like s.in"),
              AllOf(HasSubstr("--rows 1:8"), HasSubstr("--rows all")));
  EXPECT_EQ(out("tromino --like s.in --rows 1:8 16 1 1"), out("tromino 16 1 1"));
  write("s.in", "4\n1 2\n");
  write("s.out", "5 0 1 1\n5 5 4 1\n3 4 4 2\n3 3 2 2\n");
  EXPECT_THAT(refusal(1, "tromino submission --like s.in"), HasSubstr("add --accept any"));
  EXPECT_EQ(out("tromino --like s.in --accept any 2 1 1"), "0 1\n1 1\n");
  write("s.out", "B*AA\nBBZA\nCZZD\nCCDD\n");
  EXPECT_EQ(out("tromino --like s.in --accept any 2 1 1"), "*A\nAA\n");
  write("s.out", "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 4\n");
  EXPECT_THAT(refusal(1, "tromino submission --like s.in"),
              HasSubstr("the tiling is wrong: label 5"));
  write("s.out", "2  0  3  3\n  2  2  1  3\n  4  1  1  5\n  4  4  5  5\n");
  EXPECT_THAT(refusal(1, "tromino submission --like s.in"),
              HasSubstr("the spacing is not, from line 1"));
  EXPECT_THAT(refusal(2, "tromino --like s.in --format full"), HasSubstr("stands in for it"));
  EXPECT_THAT(refusal(2, "tromino --like s.out"), HasSubstr("beside it"));
}

TEST_F(Like, RefusesASampleThatShowsTooLittle) {
  sample("--format full", "1 1 1");
  EXPECT_THAT(refusal(1, "tromino formats --like s.in"), HasSubstr("a board of one cell"));
  sample("--format full --rows 1:3", "4 1 2");
  EXPECT_THAT(refusal(1, "tromino formats --like s.in"), HasSubstr("only 3 of the 4 rows"));
  sample("--format full --header '4 by 4'", "4 1 2");
  EXPECT_THAT(refusal(1, "tromino formats --like s.in"), HasSubstr("no format prints it back"));
}

TEST_F(Like, SaysThatAPageMayHaveSwallowedTheIndents) {
  write("s.in", "4\n1 2\n");
  write("s.out", "2   0   3   3\n2   2   1   3\n4   1   1   5\n4   4   5   5\n");
  EXPECT_THAT(out("tromino formats --like s.in"), HasSubstr("  --width 4: "));
  sample("--width -4", "4 1 2");
  EXPECT_THAT(out("tromino formats --like s.in"), Not(HasSubstr("  --width 4: ")));
}

TEST_F(Like, TheHoleMayComeFirst) {
  EXPECT_EQ(out("tromino --hole-first 1 2 2"), out("tromino 2 1 2"));
  EXPECT_EQ(out("tromino --hole-first --coords x-y --size rows-cols --cases eof 1 1 2 5 2 1 2 2"),
            out("tromino --coords x-y --size rows-cols --cases eof 2 5 1 1 2 2 2 1"));
  EXPECT_THAT(refusal(1, "tromino --hole-first 3 1 2"),
              HasSubstr("the hole 3 1 lies off the 2x2 board"));
  EXPECT_THAT(refusal(2, "tromino --hole-first --coords none 2"), HasSubstr("does not apply"));
}

}  // namespace
}  // namespace tromino
