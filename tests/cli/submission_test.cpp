#include <cstdlib>

#include "support/options.hpp"
#include "support/random.hpp"
#include "support/shell.hpp"

namespace tromino {
namespace {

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
    EXPECT_TRUE(std::all_of(code.begin(), code.end(),
                            [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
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
  EXPECT_LE(lines.size(), GetParam() == "classic"               ? 90U
                          : settings.problem.has_other_boards() ? 200U
                                                                : 125U);
  for (const std::string_view line : lines) EXPECT_LE(line.size(), 100U) << line;

  // It has the very text that the library includes, and only if it needs it.
  for (const auto& [file, is_needed] : {std::pair{"cover.inc", shows_tiles(settings.format)},
                                        {"rectangle.inc", settings.problem.has_other_boards()}}) {
    EXPECT_EQ(contains(code, read_file(cat(SOURCE_FOLDER "/include/tromino/", file))), is_needed);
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
    build(options);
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

TEST_F(Submission, CountsFromTheFirstLabelOnAnyBoard) {
  for (const auto& [options, input] :
       {std::pair{"--size rows-cols --coords none --hole-at none --first-label 5", "2 3"},
        {"--format full --first-label 0 --header {case}", "1 1 1"},
        {"--cols 3:9223372036854775807", "4 1 1"}}) {
    build(options);
    expect_same(options, input);
  }
}

TEST_F(Submission, EndsCleanlyAtNumbersThatMakeNoPuzzle) {
  build("");
  for (const char* input : {"", "8", "8 2", "6 2 3", "0 1 1", "8 9 1", "8 0 1", "8 -2 3", "8 2.5 3",
                            "8 2 3.5", "8 −2 3", "8 x 2 3", "99999999999999999999999 1 1"}) {
    EXPECT_EQ(out("./main", input), "") << input;
  }
  for (const char* input : {"\uFEFF8\r\n2 3\r\n", "8,2,3", "8\u00A02\uFF0C3"}) {
    EXPECT_EQ(out("./main", input), read_file(SOURCE_FOLDER "/samples/statement.out")) << input;
  }
}

TEST_F(Submission, UsersTextStaysText) {
  const std::string options = cat("--labels shape --cases count --symbols '\"\\?└' --hole '?",
                                  "?/%s\\' --separator '*/\"1' --width -7 ",
                                  "--header 'a\n#error {case} %n ${rows}  @if x \\ //?",
                                  "?=' --trailing-separator --blank-line");
  build(options);
  expect_same(options, "2\n4 1 2\n8 8 8\n");
}

TEST_F(Submission, HandlesTheLargestBoardAndTheLongestTexts) {
  const std::string options = cat("--labels reading --header '{tiles}", std::string(190, '?'),
                                  "' --hole '", std::string(32, '?'),
                                  "' --order br,bl,tr,tl --first-label 0 --width auto --separator "
                                  ", --rows 4000000000:4000000040 "
                                  "--cols 4294967000:4294967296 --coords x-y --base 0");
  build(options);
  expect_same(options, "4294967296 4294967290 294967280");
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
