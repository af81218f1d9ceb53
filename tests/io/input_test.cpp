#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "io/error.hpp"
#include "io/input.hpp"
#include "support/options.hpp"
#include "support/random.hpp"

namespace tromino {
namespace {

using testing::HasSubstr;
using namespace std::string_literals;

// The puzzles as "k row col;", or the message. It comes a byte at a time, the hardest way.
std::string parsed(std::string_view text, std::string_view options = "") {
  const Options settings(options);
  PuzzleReader reader(settings.format, [&] {
    const std::string_view byte = text.substr(0, 1);
    text.remove_prefix(byte.size());
    return byte;
  });
  try {
    std::string result;
    for (const Puzzle& puzzle : reader.rest()) {
      result += cat(puzzle.k, ' ', puzzle.hole.row, ' ', puzzle.hole.col, ';');
    }
    return result;
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Reader, TakesInputAsPeopleBringIt) {
  for (const char* text : {"16 9 4", "\n\n 16\t\n\n9   4 \n\n", "16\r9 4\r", "16,\r\n9,4,\r\n\x1A",
                           "\uFEFF16\n9 4\x1A\r\n", "16\u00A09\u202F4\u00A0",
                           "16\u30009\uFF0C\u30004", "016 09\u300104"}) {
    EXPECT_EQ(parsed(text), "4 8 3;") << text;
  }
}

TEST(Reader, FollowsEachConvention) {
  EXPECT_EQ(parsed("4294967296 4294967296 1"), "32 4294967295 0;");
  EXPECT_EQ(parsed("3 2 7", "--size k --coords col-row"), "3 6 1;");
  EXPECT_EQ(parsed("8 2 7", "--coords x-y"), "3 1 1;");
  EXPECT_EQ(parsed("8 0 0", "--coords x-y --base 0"), "3 7 0;");
  EXPECT_EQ(parsed("2 1 1 1 2 2 1", "--cases count"), "0 0 0;1 1 0;");
  EXPECT_EQ(parsed("1 1 1 2 2 1\n", "--cases eof"), "0 0 0;1 1 0;");
  EXPECT_EQ(parsed("1 10000", "--format nyoj-45"), "10000 0 0;");
}

TEST(Reader, NamesTheLineTheTextAndWhatWasExpected) {
  EXPECT_EQ(parsed("16\r\n\r\n3 x\r\n"),
            "line 3: expected the hole's column (from 1 to 16), but found 'x'");
  EXPECT_EQ(parsed("4\n1\n\n"),
            "line 2: expected the hole's column (from 1 to 4), but the input ends");
  EXPECT_THAT(parsed("2 1 1\n2 3 1\n", "--cases eof"), testing::StartsWith("case 2, line 2: "));
}

TEST(Reader, RefusesAllElseAndPointsToTheLikelyOption) {
  const std::vector<std::array<std::string, 3>> cases{
      {"", "", "the input ends"},
      {"12 1 1", "", "power of two"},
      {"8589934592 1 1", "", "'8589934592'"},
      {"99999999999999999999999 1 1", "", "'99999999999999999999999'"},
      {"5 1 1", "", "use --size side; if 5 is the exponent, use --size k"},
      {"4 200 1", "--size side", "the hole's row (from 1 to 4)"},
      {"16 200 1", "", "--size k"},
      {"6 1 1", "--size side", "its area less the hole is not a multiple of 3"},
      {"1 4 1 1", "--size rows-cols", "only one cell wide"},
      {"3 5", "--size rows-cols --coords none --hole-at none", "the other must be even"},
      {"5 1 2", "--size side", "one at row 1, column 1 would do (1 1 in the input)"},
      {"2 8 1 6", "--size rows-cols", "one at row 1, column 5 would do"},
      {"4", "--coords none --hole-at 5,1", "lies off the 4x4 board"},
      {"4294967297 1", "--size rows-cols", "the number of rows"},
      {"2 4 3", "", "--size k"},
      {"64 1 1", "--size k", "--size n"},
      {"4 1 0", "", "--base 0"},
      {"4 4 0", "--base 0", "--base 1"},
      {"4 1 1 4 1 1", "", "--cases"},
      {"1 4 1 1 4", "--cases count", "promised 1 case"},
      {"3 4 1 1", "--cases count", "case 2"},
      {"1 10001", "--format nyoj-45", "to 10000"},
      {"4 +1 1", "", "'+1'"},
      {"4 -0 1", "--base 0", "'-0'"},
      {"4 1e0 1", "", "'1e0'"},
      {"4 1\x1A 1", "", R"('\x1A1')"},
      {"4 \x1B[2J 1", "", R"('\x1B[2J')"},
      {"4 二 1", "", "'二'"},
      {"4 1\uFEFF1", "", R"('1\xEF\xBB\xBF1')"},
      {"4 1\xA0 1", "", "not ASCII or UTF-8"},
      {"\xFF\xFE\x34\0"s, "", "UTF-16"},
      {std::string(70, '0') + "4 1 1", "", "000...'"}};
  for (const auto& [text, options, message] : cases) {
    EXPECT_THAT(parsed(text, options), HasSubstr(message));
  }
}

TEST(Reader, StopsOnEndlessInput) {
  const Format format;
  for (const char byte : {'x', '0', '\0', '\n'}) {
    const std::string block(4096, byte);
    EXPECT_THROW(PuzzleReader(format, [&]() -> std::string_view { return block; }).next(),
                 InputError);
  }
}

TEST(Reader, ReadsBackWhatWeWrite) {
  Random random;
  for (const std::string& name : format_names()) {
    const Options options("--format " + name);
    const Puzzle puzzle = random.solvable(options.format, max_side);
    const std::vector<Puzzle> read = parse_puzzles(options.format, options.input({puzzle}));
    ASSERT_EQ(read.size(), 1U);
    EXPECT_TRUE(read[0].rows() == puzzle.rows() && read[0].cols() == puzzle.cols() &&
                read[0].hole == puzzle.hole)
        << name;
  }
}

}  // namespace
}  // namespace tromino
