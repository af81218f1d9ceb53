#include <cstdlib>

#include "input/puzzle_writer.hpp"
#include "support/options.hpp"
#include "support/random.hpp"
#include "support/shell.hpp"
#include "tromino/limits.hpp"

namespace tromino {
namespace {

using testing::HasSubstr;
using testing::Not;

class Submission : public Shell, public testing::WithParamInterface<std::string> {
 protected:
  // TROMINO_JUDGE_CXX names another compiler and its flags, such as "g++ -m32 -O2".
  std::string build(const std::string& options) {
    const char* const compiler = std::getenv("TROMINO_JUDGE_CXX");
    std::string code = out(cat("tromino submission ", options, " | tee main.cpp"));
    out(cat(compiler != nullptr ? compiler : shell_word(COMPILER),
            " -std=c++11 -Wall -Wextra -pedantic-errors main.cpp -o main"));
    EXPECT_LT(code.size(), 16000U);
    EXPECT_TRUE(std::all_of(code.begin(), code.end(), [](char c) {
      return c == '\n' || c == '\t' || (c >= ' ' && c <= '~');
    }));
    for (const char* banned :
         {"#pragma", "thread", "asm", "__int128", ".h>", "#include \"", "\tlong ", "<long"}) {
      EXPECT_THAT(code, Not(HasSubstr(banned)));
    }
    return code;
  }

  void expect_same(const std::string& options, const std::string& input) {
    EXPECT_TRUE(out("./main", input + "\x1A the end") == out("tromino " + options, input)) << input;
  }
};

TEST_P(Submission, PrintsWhatTheCommandPrints) {
  const std::string options = "--format " + GetParam();
  const Options settings(options);
  const std::string code = build(options);
  const std::array<const char*, 5> layouts{"class Grid", "ElbowLine", "CellsLine", "class Outline",
                                           "struct Count"};
  for (std::size_t i = 0; i < layouts.size(); ++i) {
    EXPECT_EQ(code.find(layouts[i]) != std::string::npos,
              static_cast<Layout>(i) == settings.format.layout)
        << layouts[i];
  }
  // Every judge's grid must leave room for the fast painter.
  EXPECT_EQ(code.find("class Stamper") != std::string::npos, has_window(settings.format));
  Random random;
  for (const int k : {0, 1, 3, 5, 9}) {
    std::vector<Puzzle> puzzles{random.puzzle(k)};
    if (settings.format.cases != Cases::one) puzzles.push_back(random.puzzle(2));
    if (settings.format.layout == Layout::count) puzzles.push_back({100 * k, {}});
    expect_same(options, input_text(settings.format, puzzles));
  }
}

INSTANTIATE_TEST_SUITE_P(Named, Submission, testing::ValuesIn(format_names()),
                         [](const auto& named) { return replace_all(named.param, "-", "_"); });

TEST_F(Submission, UsersTextStaysText) {
  const std::string options =
      cat("--labels shape --cases count --symbols '\"\\?└' --hole '?",
          "?/%s\\' --separator '*/\"1' --width -7 ", "--header 'a\n#error {case} %n std::x //?",
          "?=' --trailing-separator --blank-line");
  build(options);
  expect_same(options, "2\n4 1 2\n8 8 8\n");
  EXPECT_EQ(out("echo 1 6 2 3 | ./main; echo 1 4 5 1 | ./main"), "");
}

TEST_F(Submission, HandlesTheLargestBoardAndTheMostCode) {
  const std::string options =
      "--labels reading --header 'Case {case}: {tiles}' --order br,bl,tr,tl --first-label 0 "
      "--width auto "
      "--separator , --rows 4000000000:4000000040 --cols 4294967000:4294967296 --coords x-y --base "
      "0";
  build(options);
  expect_same(options, "4294967296 4294967290 294967280");
}

TEST_F(Submission, IsRefusedRatherThanTooLong) {
  EXPECT_THAT(refusal(2, cat("tromino submission --labels reading --hole ", std::string(32, '?'),
                             " --header '", std::string(200, '?'), '\'')),
              HasSubstr("shorten --header"));
}

}  // namespace
}  // namespace tromino
