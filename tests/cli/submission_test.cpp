#include <cstdlib>

#include "support/options.hpp"
#include "support/random.hpp"
#include "support/shell.hpp"

namespace tromino {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Submission : public Shell, public testing::WithParamInterface<std::string> {
 protected:
  // TROMINO_JUDGE_CXX names another compiler and its flags, such as "g++ -m32 -O2 -std=c++17".
  std::string build(const std::string& options) {
    const char* const compiler = std::getenv("TROMINO_JUDGE_CXX");
    std::string code = out(cat("tromino submission ", options, " | tee main.cpp"));
    out(cat(compiler != nullptr
                ? compiler
                : cat(shell_word(COMPILER), " -std=c++98",
                      SANITIZED ? " -fsanitize=address,undefined -fno-sanitize-recover=all" : ""),
            " -Wall -Wextra -Wshadow -pedantic-errors -Wno-long-long main.cpp -o main"));
    EXPECT_LT(code.size(), 16000U);
    EXPECT_TRUE(
        std::ranges::all_of(code, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
    for (const char* banned : {"#pragma", "thread", "asm", "__int128", ".h>", "#include \""}) {
      EXPECT_THAT(code, Not(HasSubstr(banned)));
    }
    EXPECT_THAT(replace_all(code, "long long", ""), Not(HasSubstr(" long ")));
    return code;
  }

  void expect_same(const std::string& options, const std::string& input) {
    EXPECT_TRUE(out("./main", input + "\x1A the end") == out("tromino " + options, input))
        << options << '\n'
        << input;
  }
};

TEST_P(Submission, IsShortAndPrintsWhatTheCommandPrints) {
  const std::string options = "--format " + GetParam();
  const Options settings(options);
  const std::string code = build(options);
  const std::vector<std::string_view> lines = split(trim(code, "\n"), '\n');
  EXPECT_LE(lines.size(), GetParam() == "classic"               ? 80U
                          : settings.problem.has_other_boards() ? 210U
                                                                : 100U);
  EXPECT_THAT(code, AllOf(HasSubstr("scanf("), HasSubstr("printf("), Not(HasSubstr("template"))));
  for (const std::string_view line : lines) EXPECT_LE(line.size(), 100U) << line;

  // It has the very text that the library includes, and only if it needs it.
  for (const auto& [file, is_needed] : {std::pair{"cover.inc", shows_tiles(settings.format)},
                                        {"rectangle.inc", settings.problem.has_other_boards()}}) {
    EXPECT_EQ(code.contains(read_file(cat(SOURCE_FOLDER "/include/tromino/", file))), is_needed);
    EXPECT_THAT(read_file(SOURCE_FOLDER "/include/tromino/tiler.hpp"),
                HasSubstr(cat("#include \"tromino/", file, '"')));
  }
  Random random;
  for (const Index most : {1, 2, 8, 32, 100, 512, 512}) {
    std::vector<Puzzle> puzzles{most < 100 ? random.puzzle(settings.format, most)
                                           : random.solvable(settings.format, most)};
    if (settings.format.cases != Cases::one) puzzles.push_back(random.puzzle(settings.format, 6));
    if (settings.format.layout == Layout::count) {
      puzzles.push_back({static_cast<int>(2 * most), {}});
    }
    expect_same(options, settings.input(puzzles));
  }
}

TEST_P(Submission, PrintsTheSameThroughItsBuffer) {
  const std::string options = "--format " + GetParam();
  const Options settings(options);
  EXPECT_EQ(build(options + " --fast").contains("fwrite"), shows_tiles(settings.format));
  Puzzle puzzle{9, {300, 77}};
  if (settings.problem.has_other_boards()) puzzle = {300, 401, no_hole};
  expect_same(options,
              settings.input(std::vector(settings.format.cases == Cases::one ? 1 : 2, puzzle)));
}

INSTANTIATE_TEST_SUITE_P(Named, Submission, testing::ValuesIn(format_names()),
                         [](const auto& named) { return replace_all(named.param, "-", "_"); });

std::string mixed_options(Random& random) {
  std::string options = "--format full";
  const auto add = [&](const char* name, std::initializer_list<const char*> values) {
    std::string value = random.among(values);
    if (!value.empty()) options += cat(' ', name, '=', value == "''" ? "" : value);
    return value;
  };
  const std::string size = add("--size", {"n", "k", "side", "rows-cols"});
  const bool is_power = size == "n" || size == "k";
  if (add("--coords", {"", "col-row", "x-y", "none"}) == "none") {
    add("--hole-at", {"", "2,1", is_power ? "" : "none"});
  } else {
    add("--base", {"", "0"});
    add("--hole-first", {"", "on"});
  }
  add("--cases", {"", "count", "eof"});
  add("--header", {"", "", "Case{case}:{tiles}", "-"});
  add("--impossible", {"NO", "{case}?"});
  add("--blank-line", {"", "on"});
  const std::string layout =
      add("--layout", {"", "", "", "", "", "outline", "outline", "elbows", "cells", "count"});
  if (layout != "count") add("--order", {"", "br,tl,bl,tr"});
  if (layout.empty() || layout == "outline") {
    add("--rows", {"", "", "1:8", "3:5", "2:40"});
    add("--cols", {"", "", "1:3", "4:19"});
  }
  if (!layout.empty()) return options;
  const std::string labels =
      add("--labels", {"", "reading", "reading", "shape", "letters", is_power ? "color" : ""});
  labels.empty() || labels == "reading"
      ? add("--first-label", {"", "0", "995"})
      : add("--symbols", {"", "ABCDEFGHIJKLMNOP", "é▲cdefghijklmnop"});
  add("--hole", {"", "-1", "''", "■", "hole"});
  add("--width", {"", "0", "3", "-4"});
  add("--separator", {"", "''", ",", "│"});
  add("--trailing-separator", {"", "on"});
  return options;
}

// TROMINO_MIXES asks for more of them than a usual run has time for.
TEST_F(Submission, MixedOptionsPrintWhatTheCommandPrints) {
  const char* const mixes = std::getenv("TROMINO_MIXES");
  Random random;
  for (Index round = parse_integer(mixes != nullptr ? mixes : "40").value();
       round > 0 && !HasFailure(); --round) {
    const std::string options = mixed_options(random);
    const Options settings(options);
    SCOPED_TRACE(options);
    build(options + (round % 3 == 0 ? " --fast" : ""));
    for (const Index most : {6, 8, 40, 70}) {
      std::vector<Puzzle> puzzles{random.solvable(settings.format, most)};
      const Puzzle other = random.puzzle(settings.format, 5);
      if (settings.format.cases == Cases::one && most == 6) puzzles.clear();
      if (puzzles.empty() || settings.format.cases != Cases::one) puzzles.push_back(other);
      if (other.has_hole() && !other.board().contains(other.hole)) continue;
      expect_same(options, settings.input(puzzles));
    }
  }
}

TEST_F(Submission, PrintsTheSameOnTheSmallestBoards) {
  for (const auto& [options, input] :
       {std::pair{"--size rows-cols --coords none --hole-at none --first-label 5", "2 3"},
        {"--format full --first-label 0 --header {case}", "1 1 1"},
        {"--format full --labels shape --hole=", "1 1 1"},
        {"--layout outline --rows 3:4", "2 1 1"},
        {"--cols 3:9223372036854775807", "4 1 1"}}) {
    build(options);
    expect_same(options, input);
  }
}

TEST_F(Submission, TheCheckedInCopyIsCurrent) {
  EXPECT_EQ(read_file(SOURCE_FOLDER "/samples/submission.cpp"), out("tromino submission"))
      << "To renew it: build/tromino submission > samples/submission.cpp";
}

TEST_F(Submission, RefusesNumbersThatMakeNoPuzzleInOneLine) {
  build("");
  for (const auto& [message, inputs] :
       {std::pair{"A number is missing", "|8|8 2|8 2.5 3|8 −2 3|8 x 2 3"},
        {"power of two", "6 2 3"},
        {"from 1 to 32768", "0 1 1|-8 1 1|65536 1 1|99999999999999999999999 1 1"},
        {"on the board", "8 9 1|8 0 1|8 -2 3|8 1 9|8 1 0"}}) {
    for (const std::string_view input : split(inputs, '|')) {
      const Result result = sh("./main 2>&1", cat(input));
      EXPECT_EQ(result.exit_status, 1) << input;
      EXPECT_THAT(split(result.output, '\n'), testing::ElementsAre(HasSubstr(message), ""))
          << input;
    }
  }
  for (const char* input : {"8\r\n2 3\r\n", "8,2,3", "8, 2 , 3"}) {
    EXPECT_EQ(out("./main", input), read_file(SOURCE_FOLDER "/samples/statement.out")) << input;
  }
}

TEST_F(Submission, AListOfCasesEndsQuietlyOnlyBetweenThem) {
  build("--cases count --layout count");
  EXPECT_EQ(out("./main", "3\n2 1 1\n4 1 1\n"), "1\n5\n");
  EXPECT_EQ(sh("./main", "3\n2 1 1\n4 1\n").exit_status, 1);
  EXPECT_EQ(sh("./main", "3\n2 1 1\n5 1 1\n").exit_status, 1);
}

TEST_F(Submission, UsersTextStaysText) {
  const std::string texts =
      cat(" --cases count --hole '?", "?/%s\\' --separator '*/\"%1' --width -7 ",
          "--header 'a\n#error {case} %n ${rows}  @if x \\ //?",
          "?=%{tiles}' --trailing-separator --blank-line");
  for (const char* labels : {"--labels shape --symbols '\"\\%└'", "--labels reading"}) {
    for (const char* writer : {"", " --fast"}) {
      build(cat(labels, texts, writer));
      expect_same(labels + texts, "2\n4 1 2\n8 8 8\n");
    }
  }
}

TEST_F(Submission, HandlesTheLargestBoardAndTheLongestTexts) {
  const std::string options =
      cat("--header '{tiles}", std::string(190, '?'), "' --hole '", std::string(32, '?'),
          "' --order br,bl,tr,tl --first-label 1000000 --width auto "
          "--separator , --cols 32700:40000 --coords x-y --base 0");
  build(options);
  expect_same(options, "32768 32760 32766");
}

TEST_F(Submission, NeedsUnder16MegabytesForTheJudgesLargestBoard) {
  if (SANITIZED || std::getenv("TROMINO_JUDGE_CXX") != nullptr) {
    GTEST_SKIP() << "the limit counts all that is mapped";
  }
  build("--format luogu-p1911");
  EXPECT_EQ(out("(ulimit -v 15600; ./main) | wc -l", "10 5 5"), "1024\n");
}

}  // namespace
}  // namespace tromino
