// `test --format auto`, on programs with the habits and the mistakes of coursework.
#include "io/text.hpp"
#include "support/shell.hpp"

namespace tromino {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Homework : public Shell {
 protected:
  // The script can call `board N ROW COL [OPTION...]`, and `broken` to spoil the last row.
  std::string report(const std::string& script, const std::string& options = "--max-k 3") {
    write("program",
          cat("board() { tromino --format full \"$@\"; }; broken() { sed '$s/[0-9]*$/999/'; }\n",
              script));
    const Result result = sh(cat("tromino test --format auto ", options, " -- sh program"));
    const std::string_view word = split(result.output, ' ')[0];
    EXPECT_EQ(result.exit_status, word == "Passed"    ? 0
                                  : word == "Partial" ? 3
                                                      : 1)
        << result.output << result.errors;
    return replace_all(result.output, " sh with the argument program", "");
  }

  static std::string reading(const std::string& script) { return "read n; read r c; " + script; }
};

auto starts(const char* word, const char* clause) {
  return testing::ResultOf([](const std::string& text) { return text.substr(0, text.find('\n')); },
                           AllOf(StartsWith(word), HasSubstr(clause)));
}

TEST_F(Homework, LearnsHowItIsFedAndPrintsOptionsThatGiveTheSameVerdict) {
  const std::vector<std::array<std::string, 2>> cases{
      {"board --size k --coords x-y --base 0", "--size k --coords x-y --base 0"},
      {"board --hole-first --coords col-row", "--coords col-row --hole-first"},
      {"board --cases count", "--cases count"},
      {"read n; read r; read c; board $n $r ${c:-x}", R"(--input '{n}\n{row}\n{col}')"},
      {"read n; read c; read r; board --size k $n ${r:-x} $c",
       R"(--size k --coords col-row --input '{k}\n{col}\n{row}')"},
      {"read n r c; board $n $r ${c:-x}", "--input '{n} {row} {col}'"},
      {"read r c k; board --size k ${k:-x} $r $c", "--size k --input '{row} {col} {k}'"},
      {"read n; IFS=, read r c; board $n $r ${c:-x}", R"(--input '{n}\n{row},{col}')"},
      {"read n; read y x; board --coords x-y $n ${x:-x} $y",
       R"(--coords x-y --input '{n}\n{row} {col}')"},
      {"board --size k --base 0 ${1:-x} $2 $3", "--size k --base 0 --args '{k} {row} {col}'"}};
  for (const auto& [script, options] : cases) {
    EXPECT_THAT(report(script), AllOf(starts("Passed", "tests up to 8x8"),
                                      HasSubstr(cat("as with ", options, ".\n"))))
        << script;
    EXPECT_THAT(report(script, "--max-k 3 " + options), starts("Passed", "tests up to 8x8"))
        << script;
  }
}

TEST_F(Homework, DoubtsNoOptionThatWasGiven) {
  for (const auto& [script, options] :
       {std::pair{"board --size k", "--size n"},
        {"board --cases count", "--cases one"},
        {"board --coords x-y", "--coords row-col"},
        {"read n; read r; read c; board $n $r ${c:-x}", "--hole-first"},
        {"board --hole-first", "--input '{n} {row} {col}'"},
        {"board", "--args '{n} {row} {col}'"}}) {
    EXPECT_THAT(report(script, cat("--max-k 3 ", options)), StartsWith("Failed")) << script;
  }
}

TEST_F(Homework, AsksForAnotherInputOnlyIfNoBoardCame) {
  EXPECT_THAT(report(reading("[ $n = 2 ] && board $n $r $c")),
              AllOf(starts("Failed", "right up to 2x2"), Not(HasSubstr("--input or --args"))));
}

TEST_F(Homework, DeniesNoBoardThatCame) {
  EXPECT_THAT(report(reading("[ $n$r$c = 413 ] && board $n $r $c")),
              AllOf(starts("Failed", "on the 2x2 board"), Not(HasSubstr("no way was found"))));
}

TEST_F(Homework, JudgesListsToo) {
  EXPECT_THAT(report("tromino --layout cells", "--max-k 2"), starts("Passed", "up to 4x4"));
}

TEST_F(Homework, SaysSoIfNoBoardShowsItsHole) {
  EXPECT_THAT(report(reading("board $n $n $n --rows 1:8"), "--min-k 4 --max-k 4"),
              starts("Partial", "it is not clear how the program reads it"));
}

TEST_F(Homework, RunsNoBoardOutsideItsBounds) {
  report(reading("echo $n >> sizes; board $n $r $c"), "--min-k 4 --max-k 4");
  report(reading("echo $n >> sizes; board $n $r $c"), "--max-k 1");
  EXPECT_EQ(out("sort -u sizes"), "16\n2\n");
}

TEST_F(Homework, AFixedBoardIsPartialAndIsStillJudged) {
  EXPECT_THAT(report("board 8 2 1"), AllOf(starts("Partial", "a board of 8x8 for any input"),
                                           starts("Partial", "its own hole")));
  EXPECT_THAT(report("board 16 2 1 | broken"),
              starts("Failed", "on the 16x16 board, the tiling is wrong"));
  EXPECT_THAT(report("board 4 2 1 | broken; echo; board 8 1 1"),
              starts("Failed", "the tiling is wrong"));
  EXPECT_THAT(report("read r c; board 4 $r $c"),
              AllOf(starts("Partial", "16 tests"), Not(HasSubstr("own hole"))));
  EXPECT_THAT(report("read r c; board 4 $r $c | if [ $r$c = 41 ]; then broken; else cat; fi"),
              starts("Failed", "on the 4x4 board"));
}

TEST_F(Homework, ASizeThatFollowsTheWrongNumberIsNotFixed) {
  EXPECT_THAT(
      report(reading("board --size k $c 1 1"), "--max-k 3 --size n --input '{n}\\n{row} {col}'"),
      starts("Failed", "not the size that the input asks for"));
}

TEST_F(Homework, AHoleOfItsOwnIsPartialUnlessThatIsAllowed) {
  const std::string script = "read n; board $n 2 1";
  EXPECT_THAT(report(script),
              AllOf(starts("Partial", "chose its own hole"), HasSubstr("add --coords none")));
  EXPECT_THAT(report(script, "--max-k 3 --coords none"), starts("Passed", "up to 8x8"));
  EXPECT_THAT(report(script + " | if [ $n = 8 ]; then broken; else cat; fi"),
              starts("Failed", "right up to 4x4, but on the 8x8 board"));
  EXPECT_THAT(
      report("read n; echo >> runs; board $n $(($(cksum < runs | cut -d' ' -f1) % 97 % n + 1)) 1"),
      starts("Partial", "chose its own hole"));
  EXPECT_THAT(report("while read n; do board ${n% *} 1 1; done"),
              starts("Partial", "chose its own hole"));
  // This one follows its input, though by no convention.
  EXPECT_THAT(report(reading("board $n $r $((n + 1 - c))")),
              starts("Failed", "the hole is misplaced"));
}

TEST_F(Homework, EightRowsArePartialAndOtherMissingRowsAreAFault) {
  EXPECT_THAT(report("board --rows 1:8", "--min-k 3 --max-k 5"),
              starts("Partial", "from 16x16 up, since it printed only 8 rows"));
  EXPECT_THAT(report("board | head -20", "--min-k 4"), starts("Failed", "only 20 of the 32 rows"));
  EXPECT_THAT(report("tromino --width 2", "--min-k 3"),
              AllOf(starts("Partial", "only 8 rows"), Not(HasSubstr("touch"))));
}

TEST_F(Homework, ProvesLabelsThatTouchByItsOwnFormatAndGoesOn) {
  const std::string touching =
      "echo Board:; tromino --rows all --width 2 --order br,bl,tr,tl $n $r $c";
  EXPECT_THAT(report(reading(touching), "--min-k 3"), starts("Passed", "up to 64x64"));
  EXPECT_THAT(
      report(reading(touching + " | if [ $n = 32 ]; then broken; else cat; fi"), "--min-k 3"),
      starts("Partial", "boards of 32x32, where no board could be read"));
  EXPECT_THAT(report(reading(touching + "; [ $n != 32 ] || echo 7777777"), "--min-k 3"),
              starts("Partial", "boards of 32x32"));
  EXPECT_THAT(report(reading(replace_all(touching, "echo Board:", "[ $n = 32 ] && printf 7")),
                     "--min-k 3 --max-k 5"),
              starts("Partial", "boards of 32x32"));
  EXPECT_THAT(report(reading(touching + "; [ $n != 32 ]"), "--min-k 3 --max-k 5"),
              StartsWith("Passed"));
  EXPECT_THAT(report(reading("[ $n = 64 ] && kill -SEGV $$; [ $n = 32 ] && exit; " + touching),
                     "--min-k 3"),
              starts("Failed", "on the 64x64 board, crash"));
}

TEST_F(Homework, TellsALongOutputFromAnEndlessOne) {
  const std::string script = reading("[ $n = 32 ] || exec tromino --format full $n $r $c; ");
  EXPECT_THAT(report(script + "yes", "--min-k 3 --max-k 5"),
              starts("Failed", "on the 32x32 board, too much output"));
  EXPECT_THAT(report(script + "sleep 9", "--min-k 3 --max-k 5 --timeout 1"),
              starts("Failed", "on the 32x32 board, time-out"));
  EXPECT_THAT(report(script + "yes \"$(echo Step; board $n $r $c)\"", "--min-k 3 --max-k 5"),
              starts("Partial", "it printed too much"));
  EXPECT_THAT(report(replace_all(script, "32", "16") + "yes \"$(echo Step; board $n $r $c)\"",
                     "--min-k 3 --max-k 4"),
              starts("Failed", "on the 16x16 board, too much output"));
}

TEST_F(Homework, LetsLargerBoardsSayWhether0IsALabel) {
  EXPECT_THAT(report("board --first-label 0"), starts("Passed", "84 tests"));
  EXPECT_THAT(
      report(reading("if [ $n = 2 ]; then printf '0 0\\n0 0\\n'; else board $n $r $c; fi")),
      AllOf(starts("Failed", "on the 2x2 board, the tiling is wrong"), HasSubstr("--min-k 2")));
}

TEST_F(Homework, AnExitStatusIsAFaultOnlyWhereTheBoardIsMissing) {
  EXPECT_THAT(report("board; exit 7"),
              AllOf(starts("Passed", "84 tests"), HasSubstr("exit status 7")));
  EXPECT_THAT(report(reading("[ $n = 16 ] && exit 1; board $n $r $c"), "--min-k 2 --max-k 4"),
              starts("Failed", "on the 16x16 board, run-time error"));
}

TEST_F(Homework, GivesNoHoleToAProgramThatTakesNone) {
  report(R"(echo "$@" >> seen; cat >> seen)", "--max-k 3 --coords none");
  EXPECT_EQ(out("tr -s ' ' '\\n' < seen | sort -u | xargs"), "0 1 2 3 4 8\n");
  EXPECT_EQ(out("grep -c . seen"), out("wc -w < seen"));
}

TEST_F(Homework, SpendsFewRunsOnAProgramThatGivesNothing) {
  const auto runs = [&](const std::string& script, const char* timeout = "2") {
    report("echo >> runs; " + script, cat("--max-k 3 --timeout ", timeout));
    return std::stoi(out("wc -l < runs; rm runs"));
  };
  // Two for each way to feed it that is worth a try, and one where the first board has another
  // size.
  EXPECT_LE(runs("echo Hello"), 36);
  EXPECT_LE(runs("read n; echo Hello"), 98);
  EXPECT_LE(runs("read n; board $((16 << $(wc -l < runs) % 2)) 1 1"), 44);
  EXPECT_LE(runs("read n; sleep 9", "0.1"), 9);
  EXPECT_LE(runs("yes"), 12);
}

TEST_F(Homework, PrefersAnInputUnderWhichItEnds) {
  for (const char* const stuck : {"echo Waiting for more; sleep 9", "yes"}) {
    EXPECT_THAT(report(cat("if [ $(wc -l) = 2 ]; then ", stuck, "; fi"), "--max-k 1 --timeout 0.5"),
                starts("Failed", "the output is empty"));
  }
}

TEST_F(Homework, LearnsFromTheBoardsThatShowTheirHole) {
  const std::string small =
      reading("[ $n != 8 ] && exec tromino --format full --base 0 $n $r $c; ");
  for (const char* const large : {"board 8 1 1 | tr 0 3", "board 16 1 1"}) {
    EXPECT_THAT(report(small + large),
                AllOf(starts("Failed", "right up to 4x4, but on the 8x8"), HasSubstr("--base 0")))
        << large;
  }
  EXPECT_THAT(report("board", "--min-k 0 --max-k 0"), starts("Partial", "up to 1x1"));
  EXPECT_THAT(report("board", "--max-k 1"), starts("Passed", "4 tests"));
  EXPECT_THAT(report("board --first-label 0 --hole X"), starts("Passed", "84 tests"));
}

TEST_F(Homework, TakesNoRectangleForAFixedSize) {
  EXPECT_THAT(report("board --size rows-cols --coords none --hole-at none 4 6"),
              StartsWith("Failed"));
}

TEST_F(Homework, GivesOnlyNumbersThatSuitEveryConventionIfItKnowsNone) {
  EXPECT_THAT(report(reading("[ $r -ge 1 -a $c -ge 1 -a $r -lt $n -a $c -lt $n ] && board $n 2 1"),
                     "--min-k 2 --max-k 3 --base 0 --size n"),
              starts("Partial", "its own hole"));
}

TEST_F(Homework, LeavesOutTheBoardOfOneCell) {
  EXPECT_THAT(report(reading("[ $n = 1 ] || board $n $r $c"), "--min-k 0 --max-k 2"),
              starts("Passed", "20 tests"));
}

TEST_F(Homework, HoldsAFixedSizeToItsHole) {
  EXPECT_THAT(report("read r c; [ $r$c = 44 ] && r=1; board 4 $r $c"),
              starts("Failed", "misplaced"));
}

TEST_F(Homework, HintsAtMinKOnlyWhereTheSmallestBoardMayBeTheCause) {
  for (const char* const script :
       {"board | broken", "read n; read r c; [ $n = 2 ] && c=1; board $n $r $c",
        "read n; read r c; [ $n = 8 ] && exit 1; board $n $r ${c:-x}"}) {
    EXPECT_THAT(report(script), AllOf(StartsWith("Failed"), Not(HasSubstr("--min-k")))) << script;
  }
}

TEST_F(Homework, CallsNoSizeRightThatWasNotRead) {
  EXPECT_THAT(report(reading("[ $n = 4 ] && exit; [ $n = 16 ] && exit 1; board $n $r ${c:-x}"),
                     "--max-k 4"),
              AllOf(starts("Failed", "on the 16x16"), Not(HasSubstr("right up to"))));
  EXPECT_THAT(report("board | sed 's/[1-9][0-9]*/7/g'", "--min-k 2 --max-k 2"),
              starts("Failed", "seem to share"));
  EXPECT_THAT(report(reading("[ $n = 16 ] || exec tromino --format full $n $r $c; board $n $r $c | "
                             "sed 's/[1-9][0-9]*/7/g'; exit 1"),
                     "--min-k 3 --max-k 4"),
              starts("Partial", "seem to share"));
}

TEST_F(Homework, ReportsWhatRunningInOrderWouldIfRunsSpoilEachOther) {
  const std::string script =
      "[ $n = 4 ] && exit; mkdir busy || exit 0; sleep 0.01; board $n $r ${c:-x}; rmdir busy";
  EXPECT_THAT(
      report(reading(script), "--max-k 3 --input '{n}\\n{row} {col}'"),
      AllOf(starts("Partial", "not checked: 16 tests on boards of 4x4, where the output is empty"),
            HasSubstr("The input:\n  4\n  1 1\n")));
}

TEST_F(Homework, FailsWhereNothingCanBeReadAndSaysItOnce) {
  const std::string text = report("echo Hello");
  EXPECT_THAT(text, AllOf(starts("Failed", "no board was found"), HasSubstr("never read"),
                          HasSubstr("use --input or --args"), Not(HasSubstr("--min-k"))));
  EXPECT_EQ(text.find("no board was found"), text.rfind("no board was found"));
  EXPECT_THAT(report(reading("board $((n < 8 ? n : 4)) 1 1"), "--max-k 3 --coords none"),
              starts("Failed", "on the 8x8 board, the output is a board of 4x4"));
}

}  // namespace
}  // namespace tromino
