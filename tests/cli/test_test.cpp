#include <thread>

#include "support/options.hpp"
#include "support/shell.hpp"

namespace tromino {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Tester : public Shell {
 protected:
  std::string failure(const std::string& words) {
    const Result result = sh("tromino test " + words);
    EXPECT_EQ(result.exit_status, 1) << words << result.errors;
    return result.output;
  }

  std::string first_line(const std::string& words) {
    return std::string(split(sh("tromino test " + words).output, '\n')[0]);
  }
};

TEST_F(Tester, PassesRightSolutions) {
  EXPECT_EQ(out("tromino test -- wrong"), "Passed wrong (format classic): all 417 tests\n");
  EXPECT_THAT(out("tromino test --format uva-10230 --max-k 2 -- tromino --format uva-10230"),
              StartsWith("Passed"));
  EXPECT_THAT(out("tromino test --format hackerrank --max-k 2 -- tromino --format hackerrank "
                  "--order br,bl,tr,tl"),
              StartsWith("Passed"));
}

TEST_F(Tester, CatchesEachMistakeAtItsSmallestBoardAndSoDoesGen) {
  out("tromino gen data");
  for (const auto& [mistake, side] : {std::pair{"offset", 8},
                                      {"late-counter", 4},
                                      {"outer-corners", 4},
                                      {"fixed-array", 128},
                                      {"from-16", 16}}) {
    EXPECT_THAT(
        first_line(cat("-- wrong ", mistake)),
        AllOf(StartsWith(cat("Failed wrong with the argument ", mistake, " (format classic): ")),
              HasSubstr(cat("on the ", side, 'x', side, " board, the tiling is wrong"))));
    EXPECT_THAT(failure(cat("--samples data -- wrong ", mistake)),
                AllOf(HasSubstr("the tiling is wrong"), Not(HasSubstr("only lines"))));
  }
}

TEST_F(Tester, NamesOnlyWhatHoldsOnSeveralBoards) {
  const std::vector<std::array<std::string, 2>> cases{
      {"wrong swapped", "--coords col-row"},
      {"tromino --size k --base 0 --hole X --rows all", "--size k --base 0 --hole X --rows all"},
      {"sh -c 'printf 请输入k：; tromino --format timus-1401'",
       "--size k --width 0 --separator ' ' --rows all, text before the board"},
      {"sh -c 'tromino; echo Total: 5'", "text after the board"},
      {R"(sh -c "tromino --width 0 --separator ', ' | sed 's/.*/[&]/'")", "spacing"},
      {"sh -c 'read n; read r; read c; tromino $n $r ${c:-none}' 2> /dev/null", ""}};
  for (const auto& [program, differences] : cases) {
    const std::string line = first_line("--max-k 4 -- " + program);
    if (!differences.empty()) {
      EXPECT_THAT(line, testing::EndsWith("up to 16x16, but the format differs: " + differences));
    } else {
      EXPECT_THAT(line, HasSubstr(R"(--input '{n}\n{row}\n{col}')"));
    }
  }
  EXPECT_THAT(first_line("-- sh -c 'read n; tromino $n 1 1'"),
              AllOf(HasSubstr("the hole is misplaced"), Not(HasSubstr("--coords")),
                    Not(HasSubstr("--base"))));
}

TEST_F(Tester, ReportsTheFormatAndTheRealFaultInOneRun) {
  write(
      "program",
      R"(read k; read r c; echo $((1 << k)) $((r + 1)) $((c + 1)) | wrong offset | sed '1s/^/k? /')");
  EXPECT_THAT(first_line("-- sh program"),
              AllOf(HasSubstr("right up to 4x4, but on the 8x8 board, the tiling is wrong"),
                    HasSubstr("differs: --size k --base 0, text before the board")));
  EXPECT_THAT(first_line("--format auto -- sh program"),
              HasSubstr("on the 8x8 board, the tiling is wrong"));
}

TEST_F(Tester, GoesOnPastAllRows) {
  EXPECT_THAT(first_line("--max-k 5 -- sh -c 'read n; read r c; [ $n = 32 ] && kill -SEGV $$; "
                         "tromino --rows all $n $r $c'"),
              AllOf(HasSubstr("on the 32x32 board, crash"), HasSubstr("--rows all")));
  EXPECT_THAT(
      first_line("--size side --cases eof --min-k 4 --max-k 5 --input '{n} {row} {col}' -- false"),
      StartsWith("Failed"));
}

TEST_F(Tester, SaysWhenOnlyTheSmallestBoardFails) {
  write("program", R"(read n; read r c; [ $n = 1 ] || tromino $n $r $c)");
  EXPECT_THAT(first_line("--max-k 2 -- sh program"),
              AllOf(HasSubstr("only the 1x1 board fails"), HasSubstr("right from 2x2 up"),
                    HasSubstr("--min-k 1")));
  EXPECT_THAT(out("tromino test --min-k 1 --max-k 2 -- sh program"), StartsWith("Passed"));
  EXPECT_THAT(out("tromino test --format auto --max-k 2 -- sh program"), StartsWith("Passed"));
}

TEST_F(Tester, BlamesTheSmallestBoardOnlyIfSeveralCasesPass) {
  write("program", R"(read n r c; [ $n = 1 ] || tromino $n $r $c)");
  EXPECT_THAT(first_line("--cases eof --max-k 2 -- sh program"),
              AllOf(HasSubstr("on 2 cases"), Not(HasSubstr("1x1"))));
}

TEST_F(Tester, GivesAnExampleWithTheRightAnswerToItsInput) {
  EXPECT_THAT(failure("--max-k 3 -- tromino --hole X"),
              AllOf(HasSubstr("printf '2\\n1 1\\n' | tromino --hole X"),
                    testing::EndsWith("printf '2\\n1 1\\n' | tromino\n")));
  // Its output for an input that it reads otherwise would show nothing.
  EXPECT_THAT(failure("--max-k 3 -- tromino --base 0 --hole X"), Not(HasSubstr("The input")));
}

TEST_F(Tester, ConfirmsAFailureByARunAlone) {
  // Two runs at once spoil each other.
  write("program", "mkdir busy || exit 1; sleep 0.01; tromino; rmdir busy");
  EXPECT_THAT(out("tromino test --max-k 2 -- sh program"), StartsWith("Passed"));
}

TEST_F(Tester, RunsEachTestOfARightProgramOnce) {
  EXPECT_THAT(out("tromino test --cases eof --min-k 1 --max-k 1 -- sh -c 'echo >> runs; tromino "
                  "--cases eof'"),
              HasSubstr("all 5 tests"));
  EXPECT_EQ(out("wc -l < runs"), "5\n");
}

TEST_F(Tester, FillsATemplateWithOnePuzzleAndEndsItsLine) {
  write("program", R"(read n r c && tromino $n $r $c)");
  EXPECT_THAT(out("tromino test --cases eof --max-k 2 --input '{n} {row} {col}' -- sh program"),
              StartsWith("Passed"));
  write("program", R"([ $(wc -c) = 0 ] && tromino $@)");
  EXPECT_THAT(out("tromino test --cases eof --max-k 2 --args '{n} {row} {col}' -- sh program"),
              StartsWith("Passed"));
}

TEST_F(Tester, SaysThatItMayWaitOnlyIfItReadAndDidNotEnd) {
  const auto hint = HasSubstr("If it waits for more input");
  EXPECT_THAT(failure("--max-k 0 --timeout 0.5 -- sh -c 'read n; sleep 9'"), hint);
  EXPECT_THAT(failure("--max-k 0 -- sh -c 'read n; yes'"), hint);
  for (const char* const words :
       {"--timeout 0.1 -- sleep 9", "-- cat", "--timeout 0.1 --args 9 -- sleep"}) {
    EXPECT_THAT(failure(cat("--max-k 0 ", words)), Not(hint)) << words;
  }
}

TEST_F(Tester, PutsAFaultBeforeAnExitStatusAndShowsTheBoardOnce) {
  EXPECT_THAT(failure("--min-k 1 --coords none -- sh -c 'tromino --coords none --hole X; exit 1'"),
              HasSubstr("exit status 1"));
  EXPECT_THAT(failure("--min-k 2 --max-k 2 -- sh -c 'wrong late-counter; exit 1'"),
              AllOf(HasSubstr("the tiling is wrong"), Not(HasSubstr("The output:"))));
  EXPECT_THAT(failure("--min-k 2 --max-k 2 -- sh -c 'echo Hi; wrong late-counter'"),
              HasSubstr("The output:\n  Hi"));
}

TEST_F(Tester, RunsTestsSideBySide) {
  if (std::thread::hardware_concurrency() < 2) GTEST_SKIP() << "there is one core";
  // The first run ends only once a second has started.
  write("program",
        "if mkdir first 2> /dev/null; then until [ -e second ]; do sleep 0.01; done; touch met; "
        "fi; touch second; tromino");
  out("tromino test --max-k 1 --timeout 10 -- sh program; ls met");
}

TEST_F(Tester, FeedsProgramsThatWantAFinal0OrArguments) {
  write(
      "loop",
      R"(while read n; [ "$n" != 0 ]; do read r c; echo Board for $n:; [ -z "$n" ] || tromino --format full $n $r $c; done)");
  EXPECT_THAT(
      out(R"(tromino test --format auto --max-k 2 --input '{n}\n{row} {col}\n0' -- sh loop)"),
      StartsWith("Passed"));
  EXPECT_THAT(out("tromino test --format auto --max-k 2 --timeout 0.5 -- sh loop"),
              AllOf(StartsWith("Passed"), HasSubstr(R"({col}\n0)")));
  EXPECT_THAT(out("tromino test --max-k 2 --args '--size k {k} {row} {col}' -- tromino"),
              StartsWith("Passed"));
  EXPECT_THAT(failure("--args '{n}; touch made' -- echo"), HasSubstr("echo '2;' touch made"));
  EXPECT_THAT(refusal(2, "tromino test --input {size} -- cat"), HasSubstr("{n}, {k}"));
  EXPECT_EQ(out("ls"), "loop\n");
}

TEST_F(Tester, TestsOtherBoards) {
  EXPECT_THAT(out("tromino test --format cses-2423 -- tromino --format cses-2423"),
              StartsWith("Passed"));
  EXPECT_THAT(first_line("--format cses-2423 -- tromino --format cses-2423 --labels shape"),
              HasSubstr("board, "));
  EXPECT_THAT(
      out("tromino test --format auto --size side --max-k 4 -- tromino --format full --size side"),
      StartsWith("Passed"));
}

TEST_F(Tester, RunsAProgramAsAJudgeDoes) {
  EXPECT_THAT(out("tromino test --max-k 1 -- sh -c '[ -f /dev/stdin ] && tromino'"),
              StartsWith("Passed"));
  EXPECT_THAT(sh("trap '' INT; tromino test -- sh -c 'kill -INT $$; tromino'").output,
              HasSubstr("crash"));
  // Its time while we are stopped does not count.
  EXPECT_THAT(out("tromino test --max-k 0 --timeout 1 -- sh -c 'kill -STOP $PPID; sleep 1.2; kill "
                  "-CONT $PPID; sleep 0.1; tromino'"),
              StartsWith("Passed"));
}

TEST_F(Tester, CatchesACounterThatIsNotReset) {
  EXPECT_THAT(failure("--cases eof -- wrong no-reset"),
              HasSubstr("on 2 cases, the tiling is right, but the format differs: other labels"));
  out("tromino gen --cases eof data");
  EXPECT_THAT(failure("--cases eof --samples data -- wrong no-reset"), HasSubstr("several.in"));
}

TEST_F(Tester, GivesCommandsThatRepeatTheFailure) {
  write("report", failure(R"(--hole '*' -- sh -c 'echo "it'\''s $0"' 'a b')"));
  EXPECT_EQ(out("grep '^  printf' report | sh"), "it's a b\n   *   1\n   1   1\n");
}

TEST_F(Tester, GivesEveryEndAVerdict) {
  EXPECT_THAT(failure("-- sh -c 'kill -SEGV $$'"), HasSubstr("SIGSEGV"));
  EXPECT_THAT(failure("-- sh -c 'tromino; echo oops >&2; exit 3'"),
              AllOf(HasSubstr("exit status 3"), HasSubstr("  oops")));
  EXPECT_THAT(failure("--timeout 0.1 -- sleep 50"), HasSubstr("after 0.1 s"));
  EXPECT_THAT(failure("--timeout 0.1 -- sh -c 'exec >&- 2>&-; sleep 50'"), HasSubstr("time-out"));
  EXPECT_THAT(failure("--timeout 0.1 -- sh -c 'yes >&2'"), HasSubstr("time-out"));
  EXPECT_THAT(failure("--timeout 60 -- yes"), HasSubstr("too much output"));
  EXPECT_THAT(failure("-- true"), HasSubstr("never read"));
  EXPECT_THAT(refusal(2, "tromino test -- ./missing"), HasSubstr("cannot run './missing'"));
  EXPECT_THAT(refusal(2, "tromino test -- 'true; true'"), HasSubstr("cannot run"));
  EXPECT_THAT(refusal(2, "tromino test -- ."), HasSubstr("a folder"));
  EXPECT_EQ(out("ls -A"), "");
}

// `cat` ends only when every process that holds the pipe on descriptor 3 has.
TEST_F(Tester, LeavesNoProcessBehind) {
  for (const char* end : {"exit", "wait", "kill $PPID; wait"}) {
    const std::string program = cat(
        "{ touch started; sleep 20; echo alive >&3; } & until [ -e started ]; do :; done; ", end);
    EXPECT_EQ(sh(cat("rm -f started; tromino test --max-k 0 --coords none --timeout 0.5 -- sh -c '",
                     program, "' 3>&1 > /dev/null | cat; ls"))
                  .output,
              "started\n");
  }
}

TEST_F(Tester, RunsSamplesAgainstTheirOwnAnswers) {
  EXPECT_THAT(refusal(2, "mkdir s; tromino test --samples s -- cat"), HasSubstr("no pair"));
  write("s/a.in", std::string(300000, '7') + '\n');
  EXPECT_THAT(refusal(2, "tromino test --samples s -- cat"), HasSubstr("has its answer beside it"));
  out("cp s/a.in s/a.ans; mkdir s/folder.in");
  EXPECT_EQ(out("tromino test --samples s -- cat"), "Passed cat (format classic): 1 test\n");
  EXPECT_THAT(failure("--samples s -- true"),
              AllOf(HasSubstr("only lines were compared"), HasSubstr("never read")));
}

TEST_F(Tester, FailsASampleWhoseRunEndsBadly) {
  out("tromino gen --max-k 1 data");
  EXPECT_THAT(failure("--samples data -- sh -c 'tromino; exit 3'"),
              AllOf(HasSubstr("exit status 3"), Not(HasSubstr("only lines"))));
  EXPECT_THAT(failure("--samples data -- sh -c 'tromino; kill -SEGV $$'"), HasSubstr("crash"));
  // These options would accept the output, but they are not the samples'.
  EXPECT_THAT(failure("--samples data --hole X -- tromino --hole X"), HasSubstr("only lines"));
}

TEST_F(Tester, SeeksOtherHabitsOnlyWhereTheyCouldBeShown) {
  for (const char* const words :
       {"--format nyoj-45 -- echo 7", "--max-k 0 -- tromino --hole X", "--max-k 2 -- tromino 8 1 1",
        "--max-k 2 --layout count -- tromino --hole X",
        "--max-k 2 --size rows-cols -- tromino --size rows-cols --hole X",
        "--max-k 2 --cases eof -- sh -c 'read n; read r; read c; tromino $n $r ${c:-x}'",
        "--max-k 3 -- sh -c 'read n; read r c; tromino --hole X 4 $r $c'",
        "--max-k 2 --coords none -- tromino --coords none --hole X",
        "--max-k 2 -- sh -c 'read n; tromino --hole X $n 1 1'",
        "--max-k 1 --size rows-cols -- echo 7"}) {
    EXPECT_THAT(first_line(words),
                AllOf(testing::ContainsRegex(R"(\): on )"), Not(HasSubstr("--input"))))
        << words;
  }
}

TEST_F(Tester, StartsNoMoreRunsAfterCtrlC) {
  sh("tromino test -- sh -c 'echo >> runs; kill -INT $PPID; tromino'");
  EXPECT_LT(std::stoi(out("wc -l < runs")), 400);
}

TEST_F(Tester, AClosedPipeIsNoPass) {
  EXPECT_EQ(
      out("mkfifo p; trap '' PIPE; true < p & exec 3> p; wait; tromino test -- false >&3; echo $?"),
      "141\n");
}

TEST_F(Tester, ShowsProgressOnATerminal) {
  EXPECT_THAT(on_terminal("tromino test --max-k 1 -- wrong 2> $TTY"), HasSubstr("Running test 1"));
  if (std::thread::hardware_concurrency() > 8) return;  // All would be over too soon.
  EXPECT_THAT(on_terminal("tromino test --max-k 3 -- sh -c 'sleep 0.03; wrong' 2> $TTY"),
              testing::ContainsRegex("Running test [1-8][0-9]"));
}

}  // namespace
}  // namespace tromino
