// The checkers and validators that `gen --for` writes.
#include "submit/programs.hpp"

#include "support/options.hpp"
#include "support/random.hpp"
#include "support/shell.hpp"

namespace tromino {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Programs : public Shell {
 protected:
  void compile(const std::string& source, const std::string& program) {
    EXPECT_LT(std::filesystem::file_size(folder / source), 16000U);
    out(cat(shell_word(COMPILER), " -std=c++11 -Wall -Wextra -pedantic-errors ",
            SANITIZED ? "-fsanitize=address,undefined -fno-sanitize-recover=all " : "", source,
            " -o ", program));
  }
};

TEST_F(Programs, EachCheckerSpeaksItsJudgesProtocol) {
  write("in", "1\n1 1\n");
  write("right", "0 1\n1 1\n");
  write("bad", "0 1\n1 0\n");
  const std::vector<std::array<std::string, 4>> cases{
      {"kattis", "output_validators/tiling/checker.cpp",
       "./checker in right . flag < $f 2> /dev/null; echo $?; cat judgemessage.txt",
       "42\na valid tiling\n43\nrow 1, column 2 is not part of an L\n"},
      {"dmoj", "checker.cpp", "./checker in $f right 2> /dev/null; echo \" $?\"",
       "a valid tiling 0\nrow 1, column 2 is not part of an L 1\n"},
      {"luogu", "data/checker.cpp",
       "./checker --testset a in $f right report -appes 2>&1; echo $?; grep -c outcome report",
       "ok a valid tiling\n0\n1\nwrong answer row 1, column 2 is not part of an L\n1\n1\n"},
      {"hustoj", "data/spj.cc", "./checker in right $f 2> /dev/null; echo $?", "0\n1\n"},
      {"qduoj", "checker.cpp", "./checker in $f 2> /dev/null; echo $?", "0\n1\n"}};
  for (const auto& [judge, source, call, expected] : cases) {
    out(cat("tromino gen --for ", judge, " --format timus-1401 --max-k 1 ", judge));
    compile(cat(judge, '/', source), "checker");
    EXPECT_EQ(out(cat("for f in right bad; do ", call, "; done")), expected);
  }
  EXPECT_EQ(sh("./checker in /dev/zero").exit_status, 1);
}

TEST_F(Programs, HoldOnlyWhatTheirFormatUses) {
  out("tromino gen --for kattis --format timus-1401 --max-k 1 p");
  const std::string proof = read_file(SOURCE_FOLDER "/include/tromino/prove.inc");
  const std::string checker = read_file(folder / "p/output_validators/tiling/checker.cpp");
  EXPECT_THAT(checker, HasSubstr(proof.substr(0, proof.find("// For marks from 0 to 3"))));
  for (const char* unused : {"split_shapes", "join_cells", "Part", "xml", "case_number"}) {
    EXPECT_FALSE(checker.contains(unused)) << unused;
    EXPECT_FALSE(out("cat p/input_validators/strict/validator.cpp").contains(unused)) << unused;
  }
}

TEST_F(Programs, ACheckerReplacesNoFileButAnEarlierReport) {
  using Message = submit::Protocol::Message;
  const Options options("--format timus-1401");
  write("in", "1\n1 1\n");
  write("right", "0 1\n1 1\n");
  write("testlib.cpp",
        submit::checker(options.problem, {"INPUT OUTPUT ANSWER", 0, 1, 3, Message::testlib}, 100));
  write("plain.cpp",
        submit::checker(options.problem, {"INPUT OUTPUT", 0, 1, 3, Message::error}, 100));
  compile("testlib.cpp", "testlib");
  compile("plain.cpp", "plain");
  for (const char* text : {"mine", "<?xml version=\"1.0\"?><svg/>\n", "ok then,\nmy notes\n"}) {
    write("file", text);
    EXPECT_THAT(refusal(3, "./testlib in right right file"), HasSubstr("holds something else"));
    EXPECT_EQ(sh("./testlib in right right file -appes").exit_status, 3);
    EXPECT_EQ(sh("./plain in right right file").exit_status, 0);
    EXPECT_EQ(read_file(folder / "file"), text);
  }
  EXPECT_EQ(
      out(": > file; for words in 'in in file' 'right right file -appes' 'right right file'; do "
          "./testlib in $words 2> /dev/null; cut -c 1-12 file; done"),
      "wrong answer\n<?xml versio\nok a valid t\n");
}

TEST_F(Programs, TheValidatorCountsCasesAndFollowsTheOrderOfTheNumbers) {
  for (const auto& [options, valid, invalid] :
       {std::array{"--hole-first", "1 2\n4\n", "4\n1 2\n|1 2 4\n|1 5\n4\n"},
        {"--cases count --hole-first", "2\n1 2 4\n1 1 1\n",
         "0\n|2\n1 2 4\n|1\n1 1 1\n1 1 1\n|1 1 1 1\n"},
        {"--cases eof --size side", "4 1 2\n1 1 1\n", "|4 1 2\n4|4 1 2\n01|4 1 2\n\n|3 1 1\n"},
        {"--format nyoj-45", "1\n100\n", "1\n101\n|1\n0\n|1\n+1\n"}}) {
    write("validator.cpp", submit::validator(Options(options).problem, 42, 43));
    compile("validator.cpp", "validator");
    EXPECT_EQ(sh("./validator", valid).exit_status, 42) << options;
    for (const std::string_view input : split(invalid, '|')) {
      EXPECT_EQ(sh("./validator", cat(input)).exit_status, 43) << options << '\n' << input;
    }
  }
}

TEST_F(Programs, TheValidatorIsStrict) {
  out("tromino gen --for kattis --max-k 4 p; mkdir d; cp p/data/secret/* d");
  compile("p/input_validators/strict/validator.cpp", "validator");
  EXPECT_EQ(out("for f in d/*.in p/data/sample/*.in; do ./validator < $f; echo $?; done | sort -u"),
            "42\n");
  for (const char* input : {"", "4\n1 1", "4 1 1\n", "4\n1  1\n", "4\n01 1\n", "4\r\n1 1\r\n",
                            "6\n1 1\n", "32\n1 1\n", "4\n5 1\n", "4\n1 1\n\n"}) {
    EXPECT_EQ(sh("./validator", input).exit_status, 43) << input;
  }
}

class GeneratedChecker : public Programs, public testing::WithParamInterface<std::string> {};

TEST_P(GeneratedChecker, AcceptsJustWhatCheckAccepts) {
  const Options options(GetParam());
  out(cat("tromino gen --for qduoj --max-k 3 ", GetParam(), " p"));
  compile("p/checker.cpp", "checker");
  write("validator.cpp", submit::validator(options.problem, 0, 1));
  compile("validator.cpp", "validator");
  EXPECT_EQ(out("for f in p/data/*.in; do ./validator < $f || echo $f; done"), "");
  Random random;
  std::string expected;
  for (int round = 0; round < 120; ++round) {
    std::vector<Puzzle> puzzles{random.solvable(options.format, 8)};
    if (options.format.cases != Cases::one) puzzles.push_back(random.puzzle(options.format, 5));
    std::string text = options.output(puzzles);
    const bool is_plain = puzzles.size() == 1 && options.format.labels != Labels::letters &&
                          options.format.symbols == nullptr;
    if (is_plain && round % 2 == 0) text = naive::text(options.format, random.tiling(puzzles[0]));
    const auto place = [&] { return static_cast<std::size_t>(random.below(size_of(text))); };
    switch (round % 6) {
      case 0: std::swap(text[place()], text[place()]); break;
      case 1: text.erase(place(), 1); break;
      case 2:
        text.insert(place(),
                    random.among({" ", "\n", "\r\n", "0", "1", "-", "\t", "\u00A0", ",", "\x1A"}));
        break;
      case 3:
        text = cat("\uFEFF\n", replace_all(text, "\n", " \r\n\n"), random.among({"", "\x1A", "1"}));
        break;
      case 4: text = replace_all(text, text.substr(place(), 1), text.substr(place(), 1)); break;
      default: break;
    }
    write(cat(round, ".in"), options.input(puzzles));
    write(cat(round, ".out"), text);
    expected += cat(
        round, options.verdict(options.input(puzzles), text).starts_with("ok ") ? " 0\n" : " 1\n");
  }
  EXPECT_EQ(out("for i in $(seq 0 119); do ./checker $i.in $i.out 2> /dev/null; echo $i $?; done"),
            expected);
  EXPECT_THAT(expected, AllOf(HasSubstr(" 0\n"), HasSubstr(" 1\n")));
}

std::vector<std::string> formats_with_checkers() {
  std::vector<std::string> formats;
  for (const Problem& named : named_problems) {
    if (shows_tiles(named.format)) formats.push_back(cat("--format ", named.name, " --accept any"));
  }
  for (const char* options :
       {"--labels shape --symbols ┘└┐┌ --separator=",
        "--first-label 0 --separator ,, --trailing-separator", "--coords none --layout elbows",
        "--hole-first --coords x-y --hole 3 --header {case}%d",
        "--size rows-cols --coords none --hole-at none",
        "--hole-first --size rows-cols --cases count --impossible NO",
        "--coords none --labels color --hole X",
        "--size side --cases eof --impossible None{case} --header {tiles}: --layout outline",
        "--size rows-cols --coords x-y --layout cells"}) {
    formats.push_back(cat("--format full --accept any ", options));
  }
  return formats;
}

INSTANTIATE_TEST_SUITE_P(Formats, GeneratedChecker, testing::ValuesIn(formats_with_checkers()));

}  // namespace
}  // namespace tromino
