// The commands check, test and gen.
#include <set>

#include "judge/cases.hpp"
#include "support/options.hpp"
#include "support/shell.hpp"

namespace tromino {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class Check : public Shell {
 protected:
  Check() {
    write("in", "2 1 2");
    write("right", "   1   0\n   1   1\n");
    write("bad", "   1   0\n   1   2\n");
    write("spaced", "1 0\n1 1\n");
  }
};

TEST_F(Check, SpeaksTestlib) {
  EXPECT_THAT(refusal(0, "tromino check in right"), StartsWith("ok "));
  EXPECT_THAT(refusal(0, "tromino check in - right < right"), StartsWith("ok "));
  EXPECT_EQ(sh("tromino check in bad right").exit_status, 1);
  EXPECT_EQ(sh("tromino check in spaced").exit_status, 2);
}

TEST_F(Check, SpeaksKattisAndHustoj) {
  EXPECT_EQ(out("mkdir f; tromino check --protocol kattis in right f/ < right; echo $?; cat "
                "f/judgemessage.txt"),
            "42\nok the expected output\n");
  EXPECT_THAT(
      out("tromino check --protocol kattis in right f < spaced; echo $?; cat f/judgemessage.txt"),
      StartsWith("43\nwrong output format "));
  EXPECT_EQ(sh("tromino check --protocol hustoj in right right").exit_status, 0);
  EXPECT_EQ(sh("tromino check --protocol hustoj in right bad").exit_status, 1);
}

TEST_F(Check, BlamesNoContestantForOurFaults) {
  write("huge", "16384 1 1");
  for (const char* words :
       {"bad right", "in right bad", "in", "missing right", "--nope in right", "- -",
        "huge /dev/zero", "--protocol kattis in bad .", "--protocol kattis in right missing",
        "--protocol hustoj in bad right"}) {
    EXPECT_THAT(refusal(3, cat("tromino check ", words, " < right")), StartsWith("FAIL "));
  }
}

TEST_F(Check, ReadsNoFurtherThanAFileThatFillsItsPage) {
  write("full", std::string(4096 - 5, ' ') + "2 1 2");
  write("k1", "1 1 2");
  write("empty", "");
  EXPECT_THAT(refusal(0, "tromino check --format luogu-p1228 k1 full"), StartsWith("ok "));
  EXPECT_THAT(refusal(1, "tromino check in empty"), HasSubstr("rows are missing"));
}

TEST_F(Check, GivesEndlessAndUtf16OutputAVerdict) {
  EXPECT_THAT(refusal(1, "tromino check in /dev/zero"), HasSubstr("far longer"));
  EXPECT_THAT(refusal(2, R"(printf '\377\376 \0' | tromino check in -)"), HasSubstr("UTF-16"));
}

class Tester : public Shell {
 protected:
  std::string failure(const std::string& words) {
    const Result result = sh("tromino test " + words);
    EXPECT_EQ(result.exit_status, 1) << words << result.errors;
    return result.output;
  }
};

TEST_F(Tester, PassesRightSolutions) {
  EXPECT_EQ(out("tromino test -- wrong"), "Passed all 413 tests.\n");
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
                                      {"swapped", 2},
                                      {"fixed-array", 128},
                                      {"from-16", 16}}) {
    EXPECT_THAT(failure(cat("-- wrong ", mistake)),
                AllOf(HasSubstr(cat("input:\n  ", side, '\n')), HasSubstr("\nwrong answer ")));
    EXPECT_THAT(failure(cat("--samples data -- wrong ", mistake)), HasSubstr("\nwrong answer "));
  }
}

TEST_F(Tester, CatchesACounterThatIsNotReset) {
  EXPECT_THAT(failure("--cases eof -- wrong no-reset"), HasSubstr("case 3"));
  out("tromino gen --cases eof data");
  EXPECT_THAT(failure("--cases eof --samples data -- wrong no-reset"), HasSubstr("several.in"));
}

TEST_F(Tester, GivesCommandsThatRepeatTheFailure) {
  write("report", failure(R"(--hole '*' -- sh -c 'echo "it'\''s $0"' 'a b')"));
  EXPECT_EQ(out("grep '^  printf' report | sh"), "it's a b\n   *\n");
}

TEST_F(Tester, GivesEveryEndAVerdict) {
  EXPECT_THAT(failure("-- sh -c 'kill -SEGV $$'"), HasSubstr("SIGSEGV"));
  EXPECT_THAT(failure("-- sh -c 'tromino; echo oops >&2; exit 3'"),
              AllOf(HasSubstr("exit status 3"), HasSubstr("  oops")));
  EXPECT_THAT(failure("--timeout 0.1 -- sleep 50"), HasSubstr("after 0.1 s"));
  EXPECT_THAT(failure("--timeout 0.1 -- sh -c 'exec >&- 2>&-; sleep 50'"), HasSubstr("time-out"));
  EXPECT_THAT(failure("--timeout 0.1 -- sh -c 'yes >&2'"), HasSubstr("time-out"));
  EXPECT_THAT(failure("--timeout 60 -- yes"), HasSubstr("endless output"));
  EXPECT_THAT(failure("-- true"), HasSubstr("never read"));
  EXPECT_THAT(refusal(2, "tromino test -- ./missing"), HasSubstr("cannot run './missing'"));
  EXPECT_THAT(refusal(2, "tromino test -- 'true; true'"), HasSubstr("cannot run"));
  EXPECT_EQ(out("ls -A"), "");
}

// `cat` ends only when every process that holds the pipe on descriptor 3 has.
TEST_F(Tester, LeavesNoProcessBehind) {
  for (const char* end : {"exit", "wait", "kill $PPID; wait"}) {
    EXPECT_EQ(sh(cat("tromino test --timeout 0.5 -- sh -c '{ sleep 20; echo alive >&3; } & ", end,
                     "' 3>&1 > /dev/null | cat"))
                  .output,
              "");
  }
}

TEST_F(Tester, RunsSamplesAgainstTheirOwnAnswers) {
  EXPECT_THAT(refusal(2, "mkdir s; tromino test --samples s -- cat"), HasSubstr("no pair"));
  write("s/a.in", std::string(300000, '7') + '\n');
  EXPECT_THAT(refusal(2, "tromino test --samples s -- cat"), HasSubstr("no .out or .ans"));
  out("cp s/a.in s/a.ans");
  EXPECT_EQ(out("tromino test --samples s -- cat"), "Passed 1 test.\n");
  EXPECT_THAT(failure("--samples s -- true"),
              AllOf(HasSubstr("line 1 differs from the answer file"), HasSubstr("never read")));
}

TEST_F(Tester, AClosedPipeIsNoPass) {
  EXPECT_EQ(
      out("mkfifo p; trap '' PIPE; true < p & exec 3> p; wait; tromino test -- false >&3; echo $?"),
      "141\n");
}

TEST_F(Tester, ShowsProgressOnATerminal) {
  EXPECT_THAT(on_terminal("tromino test --max-k 1 -- wrong 2> $TTY"),
              HasSubstr("Running test 1 of 5"));
}

using Gen = Shell;

TEST_F(Gen, WritesDataThatPassesInEveryFormat) {
  for (const std::string& name : format_names()) {
    const std::string options = cat("--format ", name, " --max-k 3 ");
    out(cat("tromino gen --answer-suffix .ans ", options, name));
    EXPECT_THAT(out(cat("tromino test --samples ", name, " -- tromino --format ", name)),
                StartsWith("Passed all"));
  }
}

TEST_F(Gen, IsSeededAndOverwritesOnlyByForce) {
  out("tromino gen a && tromino gen --seed 1 b && diff -r a b && tromino gen --seed 2 c && ! diff "
      "-r a c");
  EXPECT_THAT(refusal(1, "rm a/01* b/01*; tromino gen --seed 2 a"), HasSubstr("--force"));
  out("diff -r a b && tromino gen --seed 2 --force a && diff -r a c");
  EXPECT_THAT(out("tromino gen --max-k 1 --force a"), HasSubstr("19 other .in files"));
  EXPECT_THAT(refusal(2, "tromino gen --accept any d"), HasSubstr("partial window"));
  EXPECT_THAT(refusal(2, "tromino gen --answer-suffix .in d"), HasSubstr("other than .in"));
}

TEST_F(Gen, AFailedRunLeavesNothing) {
  EXPECT_THAT(refusal(1, "ulimit -f 8; tromino gen data"), HasSubstr("cannot write"));
  EXPECT_EQ(out("ls -A data"), "");
}

TEST_F(Gen, AnInterruptedRunChangesNothing) {
  EXPECT_EQ(
      out("mkdir d; echo mine > d/01-k0.out; tromino gen --force --format full --max-k 13 d & "
          "until [ -e d/.tromino-drafts-1 ]; do :; done; kill $!; wait 2> /dev/null; ls -A d; cat "
          "d/*"),
      "01-k0.out\nmine\n");
}

TEST(Cases, CompactOnesReachEverySizeAndQuadrantOffTheDiagonal) {
  std::set<int> sizes;
  std::set<Corner> quadrants;
  const auto inputs = judge::choose_inputs(Format{}, {judge::Plan::Depth::compact, 0, 10, 7});
  for (const std::vector<Puzzle>& input : inputs) {
    const auto [k, hole] = input.front();
    sizes.insert(k);
    if (k > 4 && hole.row != hole.col) {
      quadrants.insert(corner_at(hole.row >> (k - 1) == 1, hole.col >> (k - 1) == 1));
    }
  }
  EXPECT_EQ(sizes.size(), 11U);
  EXPECT_EQ(quadrants.size(), 4U);
  EXPECT_LT(inputs.size(), 30U);
}

}  // namespace
}  // namespace tromino
