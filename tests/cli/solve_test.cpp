#include "io/input.hpp"
#include "support/options.hpp"
#include "support/shell.hpp"
#include "support/twin.hpp"

namespace tromino {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Solve = Shell;

TEST_F(Solve, ReadsStandardInputOrAFile) {
  write("-a.in", "2\n1 2\n");
  for (const char* command :
       {"tromino", "tromino solve", "tromino -", "tromino ./-a.in", "tromino solve -- -a.in",
        "tromino 2 1 2 < /dev/null", "tromino 2,1,2 < /dev/null", "cp ./-a.in 7; tromino 7"}) {
    EXPECT_EQ(out(command, "2 1 2"), "   1   0\n   1   1\n");
  }
}

TEST_F(Solve, OptionsOverrideTheFormatWhereverTheyStand) {
  EXPECT_EQ(
      out("tromino --hole=X --separator '\\t' --format boj-14600 --trailing-separator", "1 1 1"),
      "1\t1\t\nX\t1\t\n");
  EXPECT_EQ(out("tromino --format uva-10230 --blank-line=off", "1 1 1"), "*a\naa\n");
  EXPECT_EQ(out("tromino --format luogu-p1228 --layout grid", "1 1 1"), "0 1\n1 1\n");
  EXPECT_EQ(out("tromino --layout elbows | wc -l | tr -d ' '", "16 1 1"), "85\n");
  EXPECT_EQ(out("tromino --rows 2:99 --cols 2:2", "2 1 1"), "   1\n");
  EXPECT_EQ(out("tromino --cols 3:4", "2 1 1"), "");
  EXPECT_EQ(out("tromino --cases count --header '#{case}: {tiles} {x}' --blank-line --rows 1:1 "
                "--cols 1:1",
                "2 2 1 1 4 2 2"),
            "#1: 1 {x}\n   0\n\n#2: 5 {x}\n   2\n\n");
}

TEST_F(Solve, TakesOtherBoardsAndInputsWithNoHole) {
  EXPECT_EQ(out("tromino --format full --coords none 2"), "0 1\n1 1\n");
  EXPECT_EQ(out("tromino --format full --coords none --hole-at 2,1 2"), "1 1\n0 1\n");
  EXPECT_EQ(out("tromino --format hackerrank --coords none --base 0 1"), "0 1 1 0 1 1\n");
  EXPECT_EQ(out("tromino --size side --layout count 4294967295 1 1 --impossible no"), "no\n");
  EXPECT_EQ(out("tromino --size rows-cols --layout count 4294967296 4294967293 1 1"),
            "6148914686941549909\n");
  EXPECT_EQ(out("tromino --size side --cases eof --header yes --impossible 'no {case}' "
                "--blank-line --width 1 3 1 1 2 1 1"),
            "no 1\n\nyes\n01\n11\n\n");
}

TEST_F(Solve, WaitsForNonBlockingStreams) {
  // A perl that is always there on Debian; the shell cannot set the flag.
  const std::string unblock =
      "perl -MFcntl -e 'fcntl($_, F_SETFL, O_NONBLOCK) for STDIN, STDOUT; exec @ARGV' ";
  EXPECT_EQ(out(cat("{ sleep 0.2; echo 1024 1 1; } | ", unblock,
                    "tromino --format full | { sleep 0.4; wc -c; }")),
            "7340032\n");
}

TEST_F(Solve, UsageErrorsExit2AndListWhatIsValid) {
  const std::vector<std::array<std::string, 2>> cases{
      {"--colour", "--first-label"},
      {"--format luogu", "luogu-p1228"},
      {"--labels x", "recursion, reading, shape"},
      {"--rows", "needs a value"},
      {"--rows 0:3", "A:B"},
      {"--cols 5:4", "A:B"},
      {"--rows 8", "A:B"},
      {"--order tl,tl,bl,br", "each once"},
      {"--width 101", "-100 to 100"},
      {"--first-label 1000001", "0 to 1000000"},
      {"--layout elbows --width 3", "--layout grid"},
      {"--labels color --first-label 0", "recursion or reading"},
      {"--labels shape --symbols abc", "4 characters"},
      {"--hole-at 1,1", "--coords none"},
      {"--coords none --hole-at 0,1", "ROW,COL"},
      {"--labels letters --symbols abc", "16 characters"},
      {"--size side --labels color 7 1 1", "three colours"},
      {"--format auto", "only for judging"},
      {"--hole " + std::string(33, 'x'), "32 bytes"},
      {"--hole \"$(printf '\\377')\"", "UTF-8"},
      {"a.in b.in", "one FILE"},
      {"chek a.in", "submission, check"}};
  for (const auto& [options, message] : cases) {
    EXPECT_THAT(refusal(2, "tromino " + options), HasSubstr(message));
  }
}

TEST_F(Solve, BadInputExits1WithNothingPrinted) {
  EXPECT_THAT(refusal(1, "tromino", "8\n2 3\n9"), HasSubstr("line 3"));
  EXPECT_THAT(refusal(1, "yes 8 | tromino"), HasSubstr("line 4"));
  EXPECT_THAT(refusal(1, "tromino /dev/zero"), HasSubstr("'/dev/zero': line 1"));
  EXPECT_THAT(refusal(1, "tromino 8 -2 3"), HasSubstr("found '-2'"));
  EXPECT_THAT(refusal(1, "tromino missing.in"), HasSubstr("cannot open 'missing.in'"));
  EXPECT_THAT(refusal(1, "tromino ."), HasSubstr("cannot read '.'"));
}

TEST_F(Solve, RefusesMoreThan2To32Cells) {
  for (const char* options :
       {"--format full", "--layout cells", "--layout elbows", "--layout outline --rows all"}) {
    EXPECT_THAT(refusal(1, cat("tromino ", options), "131072 1 1"), HasSubstr("--rows and --cols"));
  }
  EXPECT_THAT(refusal(1, "tromino --format full", "4294967296 1 1"), HasSubstr("2^32"));
  EXPECT_EQ(out("tromino --format full | head -c 11", "65536 1 1"), "         0 ");
}

TEST_F(Solve, EarlierCasesAreWholeAfterAnError) {
  const Result result = sh("tromino --cases eof", "2 1 1\n6 1 1\n");
  EXPECT_EQ(result.exit_status, 1);
  EXPECT_EQ(result.output, "   0   1\n   1   1\n");
  EXPECT_THAT(result.errors, HasSubstr("case 2, line 2"));
}

TEST_F(Solve, AnswersEachCaseBeforeTheNextHasCome) {
  EXPECT_EQ(out("mkfifo answer; { echo 1 1 1; read line < answer; echo $line > seen; } | tromino "
                "--cases eof > answer; cat seen"),
            "0\n");
}

TEST_F(Solve, ReportsAFailedWriteButNotAClosedPipe) {
  EXPECT_THAT(refusal(1, "tromino >&-", "8 2 3"), HasSubstr("cannot write the output"));
  EXPECT_THAT(refusal(1, "ulimit -f 8; tromino --format full > big", "256 2 3"),
              HasSubstr("cannot write the output"));
  EXPECT_EQ(out("tromino --format full | head -c 7", "4096 1 1"), "      0");
  EXPECT_EQ(out("trap '' PIPE; tromino --format full | head -c 7", "4096 1 1"), "      0");
}

TEST_F(Solve, NeedsUnder16MegabytesForAnyBoard) {
  if (SANITIZED) GTEST_SKIP() << "sanitizers reserve terabytes";
  for (const std::string_view options :
       {"", "--labels reading", "--layout outline", "--width 100", "--size side"}) {
    EXPECT_EQ(out(cat("(ulimit -v 15000; tromino --rows 9:9 ", options,
                      ") | head -c 50000000 | wc -c | tr -d ' '"),
                  options.contains("side") ? "4294967291 5 5" : "4294967296 5 5"),
              "50000000\n");
  }
}

TEST_F(Solve, PromptsOnATerminalAndAsksAgain) {
  EXPECT_THAT(on_terminal("tromino < $TTY > $TTY 2>&1", "6 7\n2\n3\n1 2\n"),
              AllOf(StartsWith("Enter the board's size"), HasSubstr("found '6'"),
                    HasSubstr("found '3'"), Not(HasSubstr("'7'")), Not(HasSubstr("--")),
                    EndsWith("Enter the hole's row (from 1 to 2): \x20\x20 1   0\n   1   1\n")));
}

TEST_F(Solve, TellsOnlyATerminalThatRowsWereCut) {
  EXPECT_THAT(on_terminal("echo 16 1 1 | tromino > $TTY 2>&1"),
              EndsWith("--format full prints them all\n"));
  for (const char* quiet :
       {"echo 8 1 1 | tromino > $TTY 2>&1", "echo 16 1 1 | tromino --rows 1:2 > $TTY 2>&1",
        "echo 16 1 1 | tromino 2> $TTY"}) {
    EXPECT_THAT(on_terminal(quiet), Not(HasSubstr("tromino")));
  }
}

TEST_F(Solve, ShowsProgressAfterASecond) {
  EXPECT_THAT(
      on_terminal("echo 1024 1 1 | tromino --format full 2> $TTY | { sleep 2; cat > /dev/null; }"),
      AllOf(HasSubstr("MB written, of about 7"), EndsWith(" \r")));
}

TEST_F(Solve, HasHelpAndAVersion) {
  EXPECT_THAT(out("tromino --help"),
              AllOf(HasSubstr("Examples:"), HasSubstr("--rows"), HasSubstr("draw")));
  EXPECT_THAT(out("tromino check --help"), HasSubstr("--protocol testlib|kattis|hustoj"));
  EXPECT_THAT(out("tromino --man"),
              AllOf(StartsWith(".TH TROMINO 1"), HasSubstr(R"(\-\-for kattis|)"),
                    HasSubstr(R"(\et is a tab)")));
  EXPECT_THAT(out("tromino --version"),
              testing::MatchesRegex("tromino [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(Solve, TheExamplesInEachHelpWorkAsTyped) {
  write("a.out", "#!/bin/sh\nexec tromino ${1:+--format full --size k \"$@\"}\n");
  write("python3", "#!/bin/sh\nexec tromino --format full\n");
  out("chmod +x a.out python3; echo 4 2 3 | tee case.in sample.in | tromino --format full | "
      "tee case.out sample.out my.out > pasted-board.txt");
  for (const char* name : {"solve", "formats", "submission", "check", "test", "gen", "draw"}) {
    const Result result = sh(cat("rm -f main.cpp; tromino ", name,
                                 " --help | sed '1,/^Examples:/d; /^$/,$d' > examples; ",
                                 "grep -q tromino examples && PATH=$PWD:$PATH sh -ex examples"));
    EXPECT_EQ(result.exit_status, 0) << result.errors;
  }
}

TEST_F(Solve, EachFormatIsTheOptionsThatItShows) {
  for (const std::string& name : format_names()) {
    EXPECT_THAT(out("tromino formats"), HasSubstr(name));
    const std::string shown = out("tromino formats " + name);
    const std::size_t input = shown.find("Input:\n") + 7;
    const std::size_t output = shown.find("\nOutput:\n");
    const std::string options = out(cat("tromino formats ", name, " | sed -n 's/^Options://p'"));
    EXPECT_EQ(out("tromino" + options, shown.substr(input, output - input)),
              shown.substr(output + 9));
  }
}

// CTest holds the program to the samples, and this holds the samples to the twin.
TEST(Samples, EveryFormatHasSomeAndTheyMatchTheTwin) {
  for (const std::string& name : format_names()) {
    const std::string folder = cat(SOURCE_FOLDER "/samples/", name == "classic" ? "" : name);
    EXPECT_GT(expect_twins_answers(Options("--format " + name), folder, ".out"), 0) << name;
  }
}

}  // namespace
}  // namespace tromino
