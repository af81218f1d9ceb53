#include "submit/package.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "check/verify.hpp"
#include "format/words.hpp"
#include "io/error.hpp"
#include "io/input.hpp"
#include "io/printing.hpp"
#include "io/text.hpp"
#include "submit/programs.hpp"
#include "submit/template.hpp"
#include "tromino/tiler.hpp"

namespace tromino::submit {
namespace {

// Whether a judge limits the size of each answer, or that of all together.
enum class Limit { each, total };

// An empty path means that the judge has no place for that file. Texts are parts (template.hpp).
struct Judge {
  std::string_view name;
  Protocol protocol;
  Index most_megabytes;
  Limit limit;

  std::string_view tests;  // The start of each test's path, which its number and suffix follow.
  std::size_t digits;
  std::string_view answer_suffix;
  std::string_view sample;
  std::string_view checker;
  std::string_view validator;
  std::string_view solution;
  std::string_view wrong_solutions;
  std::string_view statement;
  std::vector<std::array<std::string_view, 2>> settings;  // Paths and texts.
  std::string_view steps;
};

// clang-format off
std::vector<Judge> judges() {
  using Message = Protocol::Message;
  constexpr Protocol testlib{"INPUT OUTPUT ANSWER", 0, 1, 3, Message::testlib};
  return {
    {"kattis", {"INPUT ANSWER FEEDBACK_DIR", 42, 43, 1, Message::feedback_folder}, 1024, Limit::each,
     "data/secret/", 2, ".ans", "data/sample/1", "output_validators/tiling/checker.cpp",
     "input_validators/strict/validator.cpp", "submissions/accepted/solution.cpp",
     "submissions/wrong_answer/", "problem.txt",
     {{"problem_statement/problem.en.tex", "${latex_statement}"},
      {"domjudge-problem.ini", "timelimit=${seconds}"},
      {"problem.yaml", R"(name: Chessboard covering
uuid: ${uuid}
validation: custom  @if checker
validator_flags: ${comparison}  @if !checker
limits:
  output: ${output_mebibytes})"}},
     R"(Add your license to problem.yaml, and check the folder with verifyproblem.
For Kattis, the folder's name must have only lower-case letters and digits.
Upload the folder to Kattis, or a zip of its contents to DOMjudge.)"},

    {"dmoj", {"INPUT OUTPUT ANSWER", 0, 1, 3, Message::testlib_and_output}, 1024, Limit::each,
     "", 1, ".out", "", "checker.cpp", "", "solution.cpp", "", "statement.md",
     {{"init.yml", R"(checker: {name: bridged, args: {files: checker.cpp, lang: CPP11, type: testlib}}  @if checker
checker: {name: rstripped, args: {filter_new_line: true}}  @if !checker
output_limit_length: ${output_bytes}
test_cases:
${test_cases})"}},
     R"(Copy the folder into the judge's problem storage, under the problem's code.
Create a problem with that code and a time limit of ${seconds} s, and paste statement.md as its text.)"},

    {"hydro", testlib, 33, Limit::each,
     "testdata/", 1, ".out", "", "testdata/checker.cpp", "testdata/validator.cpp", "std/solution.cc",
     "", "problem.md",
     {{"problem.yaml", "title: Chessboard covering"},
      {"testdata/config.yaml", R"(time: ${hydro_milliseconds}ms
memory: 256m
checker_type: testlib  @if checker
checker: checker.cpp  @if checker
validator: validator.cpp)"}},
     R"(Zip the folder itself, so that the zip has one folder at its top.
In the problem set, choose Import From Hydro, and upload the zip.)"},

    {"luogu", testlib, 100, Limit::total,
     "data/", 1, ".out", "", "data/checker.cpp", "", "solution.cpp", "", "statement.md", {},
     R"(Paste statement.md as the problem's text.
Add the tag Special Judge.  @if checker
Zip the files in data, with no folder around them, and upload that as the test data.)"},

    {"hustoj", {"INPUT ANSWER OUTPUT", 0, 1, 3, Message::error}, 536, Limit::each,
     "data/", 1, ".out", "data/sample", "data/spj.cc", "", "solution.cpp", "", "statement.md", {},
     R"(Create the problem from statement.md, with a time limit of ${total_seconds} s, which all tests share.
Choose Special Judger.  @if checker
Upload the files in data as its test data.
Every answer is wrong until spj.cc is compiled: press Generate Out files in the file manager,  @if checker
or run this among the data: g++ -O2 -o spj spj.cc  @if checker)"},

    {"qduoj", {"INPUT OUTPUT", 0, 1, 255, Message::error}, 16, Limit::each,
     "data/", 1, ".out", "", "checker.cpp", "", "solution.cpp", "", "statement.md", {},
     R"(Create the problem from statement.md, with a time limit of ${seconds}000 ms.
Turn on Special Judge, change its language from C to C++, paste checker.cpp, and compile it.  @if checker
Then zip the files in data, with no folder around them, and upload that as the test cases.)"}};
}
// clang-format on

// Hydro refuses a submission whose tests' limits add up to more than 60 s, and doubles Java's.
constexpr Index hydro_total_milliseconds = 30000;

// Where a text cannot be shown as it is.
std::string as_bytes(std::string_view text) {
  std::string result = "the text whose UTF-8 bytes are";
  for (const char byte : text) result += cat(' ', static_cast<unsigned char>(byte));
  return text.empty() ? "an empty text" : result;
}

std::string in_markdown(std::string_view text) {
  const bool is_plain = printable(text) == text && !trim(text).empty() && !text.contains('`');
  return is_plain ? cat('`', text, '`') : as_bytes(text);
}

std::string in_latex(std::string_view text) {
  if (trim(text).empty() ||
      std::ranges::any_of(text, [](char byte) { return byte < ' ' || byte > '~'; })) {
    return as_bytes(text);
  }
  std::string code;
  for (const char byte : text) {
    // By its number, a character is neither a command nor a part of a dash.
    code += is_letter(byte) || is_digit(byte) ? cat(byte) : cat("{\\char", int{byte}, '}');
  }
  return cat("\\texttt{", code, '}');
}

// No line of the text can end the block.
std::string fenced(const std::string& text) {
  std::string fence = "```";
  while (text.contains(fence)) fence += '`';
  return cat(fence, '\n', text, fence, '\n');
}

// The task, the input and the output, each of the last two after its heading.
std::string statement(const Problem& problem, Quoter quoted, std::string_view input_heading,
                      std::string_view output_heading) {
  const Description text = describe(problem, quoted);
  // With no checker, some judges compare bytes.
  return cat(text.task, "\n\n", input_heading, "\n\n", text.input, ' ', text.limits, "\n\n",
             output_heading, "\n\n", text.output,
             problem.takes_any() ? ""
                                 : "\n\nThe spacing must be exact. Every line ends with a newline, "
                                   "and must not end in a space unless these rules put one there.");
}

// The same problem always gets the same one.
std::string uuid_for(const std::string& text) {
  std::seed_seq seed(text.begin(), text.end());
  std::mt19937 random(seed);
  std::string uuid = "xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx";
  for (char& digit : uuid) {
    digit = digit == 'x' ? std::string_view("0123456789abcdef")[random() % 16] : digit;
  }
  return uuid;
}

// Whether a submission for this other format reads every input, and some small test rejects it.
bool gets_wrong_answer(const Problem& problem, const Format& mistaken, const Inputs& inputs) {
  bool is_caught = false;
  for (const Puzzles& puzzles : inputs) {
    const std::string input = input_text(problem.format, puzzles);
    Puzzles read;
    try {
      read = PuzzleReader(mistaken, source_of(input)).rest();
    } catch (const InputError&) {
      return false;
    }
    if (is_caught || puzzles.front().side() > 64) continue;
    const std::string answer = printed(mistaken, read);
    check::Recording output(answer);
    output.restart(answer.size(), false);
    is_caught = check::verify(problem, puzzles, output).outcome != check::Outcome::ok;
  }
  return is_caught;
}

// Each is a submission with one thing that students get wrong. It is kept if the data catch it, and
// never by a crash, which is another verdict.
void add_wrong_solutions(const Problem& problem, const Inputs& inputs, std::string_view folder,
                         std::vector<NewFile>& files) {
  if (folder.empty()) return;
  const auto add = [&](const char* name, const char* mistake, const std::string& code) {
    files.push_back({cat(folder, name, ".cpp"),
                     writer_of(cat("// Wrong on purpose: it ", mistake, ".\n", code))});
  };
  const auto try_mistake = [&](const char* name, const char* mistake, void (*change)(Format&)) {
    Problem wrong = problem;
    change(wrong.format);
    if (gets_wrong_answer(problem, wrong.format, inputs)) add(name, mistake, submission(wrong));
  };
  try_mistake("swapped", "reads the hole's two numbers in the wrong way", [](Format& f) {
    if (f.coords == Coords::none) return;
    f.coords = f.coords == Coords::row_col ? Coords::col_row : Coords::row_col;
  });
  try_mistake("off_by_one", "starts the labels one too high", [](Format& f) { ++f.first_label; });
  try_mistake("other_order", "visits the quadrants in another order",
              [](Format& f) { std::swap(f.order[2], f.order[3]); });
  try_mistake("shared_labels", "labels tiles by their shapes", [](Format& f) {
    f.labels = Labels::shape;
    if (f.symbols != nullptr && characters(f.symbols).size() < 4) f.symbols = nullptr;
  });
  const Puzzle& last = inputs.back().front();
  if (last.side() == 1 || !can_tile(last)) return;
  add("too_small", "has no room for the largest board",
      submission(problem, std::min(last.side(), max_side) - 1));
}

// The size that the judge limits, rounded up. Throws if it is too large.
Index megabytes_for(const Judge& judge, const Format& format, const Inputs& inputs) {
  const bool is_total = judge.limit == Limit::total;
  Index megabytes = 0;
  double bytes = 0;
  for (const Puzzles& puzzles : inputs) {
    if (!is_total) bytes = 0;
    for (const Puzzle& puzzle : puzzles) bytes += estimated_bytes(format, puzzle);
    megabytes = std::max(megabytes, static_cast<Index>(bytes / 1e6) + 1);
  }
  if (megabytes <= judge.most_megabytes) return megabytes;
  throw UsageError(cat(is_total ? "the answers have" : "the largest answer has", " about ",
                       megabytes, " MB, but ", judge.name, " takes only ", judge.most_megabytes,
                       "; lower --max-k"));
}

}  // namespace

Package package_for(std::size_t judge_number, const Problem& problem, const Inputs& inputs) {
  const Judge judge = judges().at(judge_number);
  const Format& format = problem.format;
  if (problem.has_other_boards() && shows_tiles(format) && !problem.takes_any()) {
    throw UsageError("no short statement can fix one tiling of such boards, so add --accept any");
  }
  if (const Index most = largest_submission_side(problem); problem.largest_side() > most) {
    throw UsageError(
        cat("the problem's solution takes only sides up to ", most, "; lower --max-k"));
  }
  const Index megabytes = megabytes_for(judge, format, inputs);

  Package package;
  const auto add = [&](std::string_view path, std::string text) {
    if (!path.empty()) package.files.push_back({std::string(path), writer_of(std::move(text))});
  };
  const auto add_test = [&](const std::string& name, const Puzzles& puzzles) {
    add(name + ".in", input_text(format, puzzles));
    package.files.push_back({cat(name, judge.answer_suffix), [&format, puzzles](const Sink& sink) {
                               print_cases(format, puzzles, sink);
                             }});
  };
  const Puzzles sample = sample_among(problem, inputs);
  const std::string sample_input = input_text(format, sample);
  if (!judge.sample.empty()) add_test(std::string(judge.sample), sample);

  std::string all_inputs;
  std::vector<std::string> test_cases;
  std::size_t output_limit = 0;
  for (const Puzzles& puzzles : inputs) {
    const std::string input = input_text(format, puzzles);
    all_inputs += input;
    output_limit = std::max(output_limit, check::output_limit(problem, puzzles));
    if (!judge.sample.empty() && input == sample_input && inputs.size() > 1) continue;
    const std::string name =
        cat(judge.tests, replace_all(pad_left(cat(++package.tests), judge.digits), " ", "0"));
    add_test(name, puzzles);
    test_cases.push_back(cat("- {in: ", name, ".in, out: ", name, ".out, points: 1}"));
  }

  if (problem.takes_any()) add(judge.checker, checker(problem, judge.protocol, output_limit));
  add(judge.validator, validator(problem, judge.protocol.accepted, judge.protocol.rejected));
  add(judge.solution, submission(problem));
  add_wrong_solutions(problem, inputs, judge.wrong_solutions, package.files);
  const std::string markdown = statement(problem, in_markdown, "## Input", "## Output");
  add(judge.statement,
      cat("# Chessboard covering\n\n", markdown, "\n\n## Sample input\n\n", fenced(sample_input),
          "\n## Sample output\n\n", fenced(printed(format, sample))));

  // Both limits leave room for a slow language, and for an output that is spaced more widely.
  const Index seconds = 2 + megabytes / 10;
  const Index output_mebibytes = std::max<Index>(8, 2 * megabytes + 1);
  const Values values{
      {"latex_statement",
       "\\problemname{Chessboard covering}\n\n" +
           statement(problem, in_latex, "\\section*{Input}", "\\section*{Output}")},
      {"checker", flag(problem.takes_any())},
      {"comparison",
       cat("case_sensitive", format.layout == Layout::outline ? " space_change_sensitive" : "")},
      {"uuid", uuid_for(markdown + all_inputs)},
      {"seconds", cat(seconds)},
      {"total_seconds", cat(seconds + package.tests)},
      {"hydro_milliseconds",
       cat(std::min(1000 * seconds, hydro_total_milliseconds / package.tests))},
      {"output_mebibytes", cat(output_mebibytes)},
      {"output_bytes", cat(output_mebibytes << 20)},
      {"test_cases", join(test_cases, "\n")}};
  for (const auto& [path, text] : judge.settings) add(path, expand(text, values));
  package.steps = expand(judge.steps, values);
  return package;
}

Puzzles sample_among(const Problem& problem, const Inputs& inputs) {
  const auto first = [&](bool is_possible) {
    for (const Puzzles& puzzles : inputs) {
      for (const Puzzle& puzzle : puzzles) {
        const bool is_wide = std::min(puzzle.rows(), puzzle.cols()) >= 4;
        if (is_wide && can_tile(puzzle) == is_possible) return puzzle;
      }
    }
    return inputs.front().front();
  };
  return problem.format.cases == Cases::one ? Puzzles{first(true)}
                                            : Puzzles{first(true), first(false)};
}

}  // namespace tromino::submit
