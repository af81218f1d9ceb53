#include "io/platform.hpp"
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

TEST_F(Check, SaysWhichFileItTookForTheInput) {
  EXPECT_THAT(refusal(3, "tromino check right in"), StartsWith("FAIL the INPUT 'right': line 1"));
}

TEST_F(Check, GivesEndlessAndUtf16OutputAVerdict) {
  const Result endless = sh("tromino check in /dev/zero");
  EXPECT_EQ(endless.exit_status, 1);
  EXPECT_THAT(endless.errors, HasSubstr("far longer"));
  const Result wide = sh(R"(printf '\377\376 \0' | tromino check in -)");
  EXPECT_EQ(wide.exit_status, 2);
  EXPECT_THAT(wide.errors, HasSubstr("UTF-16"));
}

TEST_F(Check, TakesWhatTestlibJudgesPass) {
  EXPECT_THAT(refusal(0, "tromino check --testset tests --group 1 in right right report"),
              StartsWith("ok "));
  EXPECT_EQ(read_file(folder / "report"), "ok the expected output\n");
  sh("tromino check in spaced right report -appes");
  EXPECT_THAT(read_file(folder / "report"),
              AllOf(StartsWith("<?xml "), HasSubstr(R"(outcome = "presentation-error">)")));
  sh("tromino check bad right right report -APPES");
  EXPECT_THAT(read_file(folder / "report"), HasSubstr(R"(outcome = "fail">)"));
  EXPECT_THAT(refusal(2, "tromino check in missing right"), StartsWith("wrong output format "));
  EXPECT_THAT(refusal(3, "tromino check in right right bad"), HasSubstr("holds something else"));
  EXPECT_EQ(
      sh("tromino check --protocol kattis in right . case_sensitive float_tolerance 1e-6 < right")
          .exit_status,
      42);
}

TEST_F(Check, OverwritesOnlyAnEarlierReport) {
  write("notes.xml", R"(<?xml version="1.0"?><notes/>)");
  EXPECT_THAT(refusal(3, "tromino check in right right notes.xml -appes"),
              HasSubstr("holds something else"));
  EXPECT_THAT(read_file(folder / "notes.xml"), HasSubstr("<notes/>"));
}

TEST_F(Check, JudgesAPastedBoardByItself) {
  EXPECT_THAT(
      sh("tromino check --format auto - < spaced").errors,
      StartsWith(
          "ok the tiling is right: it is a board of 2x2 with the hole at row 1, column 2\n"));
  EXPECT_EQ(sh("tromino check --format auto bad").exit_status, 1);
}

// The file is cut short once its first piece has been read, and is then read again to explain it.
TEST_F(Check, SurvivesAFileThatShrinks) {
  const Options options("--format full --accept any");
  const explain::Task task(options.problem, {{8, {0, 0}}});
  write("board", options.output(task.puzzles));
  InputFile file((folder / "board").string());
  const Source shrinking = [&] {
    const std::string_view piece = file.read_some();
    std::filesystem::resize_file(folder / "board", 100);
    return piece;
  };
  check::Recording output(shrinking, [&] { platform::rewind(file.stream()); });
  EXPECT_THAT(testlib_report(task, explain::judge(task, output)),
              StartsWith("wrong answer line 1 has "));
}

TEST_F(Check, TellsLargeLabelsApart) {
  write("four", "4 1 1");
  const auto status_with = [&](const std::string& a, const std::string& b) {
    const std::string board = "0 2 3 3\n2 2 1 3\nA 1 1 B\nA A B B\n";
    return sh("tromino check --format full --accept any four -",
              replace_all(replace_all(board, "A", a), "B", b))
        .exit_status;
  };
  for (const std::string label : {"1000", "123456789", "9223372036854775807"}) {
    EXPECT_EQ(status_with(label, label + '0'), 0) << label;
    EXPECT_EQ(status_with(label, label), 1) << label;
    EXPECT_EQ(status_with(label, '-' + label), 1) << label;
  }
  EXPECT_EQ(status_with("1000", "-0"), 1);
  // Touching cells look like one large label at first.
  EXPECT_THAT(refusal(0, "tromino --width 1 four | tromino check --width 1 --accept any four -"),
              StartsWith("ok "));
}

TEST_F(Check, TakesLabelsThatAreFarApartIn32Megabytes) {
  if (SANITIZED) GTEST_SKIP() << "sanitizers reserve terabytes";
  write("large", "2048 1 1");
  EXPECT_THAT(refusal(0,
                      "tromino --format full --width 0 --separator '000 ' --trailing-separator "
                      "large | sed '1s/^0000/0/' | "
                      "(ulimit -v 31250; tromino check --format full --accept any large -)"),
              StartsWith("ok "));
}

TEST_F(Check, GivesAnyOutputItsVerdictIn128Megabytes) {
  if (SANITIZED) GTEST_SKIP() << "sanitizers reserve terabytes";
  write("k10", "10 300 700");
  write("n8192", "8192 300 700");
  const auto status_of = [&](const std::string& source, const std::string& words) {
    return sh(cat(source, " | (ulimit -v 131072; tromino check ", words, " -)")).exit_status;
  };
  const std::string random_labels =
      R"(awk 'BEGIN { for (i = 1; i <= 1048576; ++i) printf "9%09d%09d%s", i, i * 7, i % 1024 ? " " : "\n" }')";
  for (const std::string& source :
       {std::string("yes"), std::string("yes ''"), std::string("yes 1 2 3"),
        std::string("yes 1 2 3 | head -n 5000000"), std::string("cat /dev/zero"), random_labels}) {
    for (const char* format :
         {"luogu-p1911", "luogu-p1228", "uva-10230", "auto", "luogu-p1911 --accept any"}) {
      EXPECT_THAT(status_of(source, cat("--format ", format, " k10")), testing::AnyOf(1, 2))
          << source << format;
    }
  }
  for (const char* format : {"full --accept any", "auto"}) {
    EXPECT_EQ(status_of("tromino --format full --order br,bl,tr,tl n8192",
                        cat("--format ", format, " n8192")),
              0);
  }
}

}  // namespace
}  // namespace tromino
