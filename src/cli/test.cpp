// tromino test: runs someone's solution until it fails.
#include <cstdlib>

#include "cli/command.hpp"
#include "io/printing.hpp"
#include "io/text.hpp"
#include "test/tester.hpp"

namespace tromino::cli {
namespace {

Seconds timeout_of(const Arguments& arguments) {
  const Value* value = arguments.find("--timeout");
  if (value == nullptr) return Seconds(2);
  char* end = nullptr;
  const double seconds = std::strtod(value->text.c_str(), &end);
  const bool is_sound = *end == 0 && seconds > 0 && seconds <= 86400;
  if (!is_sound) value->refuse("seconds, above 0 and up to 86400");
  return Seconds(seconds);
}

std::optional<std::string> template_of(const Arguments& arguments, std::string_view name) {
  const Value* value = arguments.find(name);
  if (value == nullptr) return std::nullopt;
  std::string rest = value->text;
  for (const std::string_view field : {"{n}", "{k}", "{row}", "{col}"}) {
    rest = replace_all(rest, field, "");
  }
  if (rest.contains('{')) value->refuse("a text whose only fields are {n}, {k}, {row} and {col}");
  return value->text;
}

int test(const Arguments& arguments) {
  arguments.expect_operands(1, SIZE_MAX, "a program to run, as in: tromino test -- ./a.out");
  Settings settings(arguments, Use::judging);
  Problem& problem = settings.problem;
  Progress progress(std::chrono::seconds(0));
  test::Subject subject{arguments.operands, timeout_of(arguments), {"tromino"}, [&](Index number) {
                          progress.show([&] { return cat("Running test ", number); });
                        }};
  for (const Value& value : arguments.values) {
    const bool is_of_format =
        std::ranges::contains(format_options(), value.option->name, &Option::name);
    if (is_of_format) subject.solver.push_back(cat(value.option->name, '=', value.text));
  }
  if (problem.format.size == Size::rows_cols) {
    arguments.refuse_options({"--input", "--args"}, "to rectangles");
  }
  const Value* samples = arguments.find("--samples");
  if (samples != nullptr) {
    arguments.refuse_options(
        {seed_option.name, min_k_option.name, max_k_option.name, "--input", "--args"},
        "with --samples");
  }
  const test::Feed feed{problem.format, template_of(arguments, "--input"),
                        template_of(arguments, "--args")};
  const test::Result result =
      samples != nullptr
          ? test::test_samples(subject, problem, settings.doubts, samples->text)
          : test::test_inputs(subject, problem, feed, settings.doubts,
                              planned_inputs(arguments, problem, submit::Depth::thorough));
  progress.clear();

  const std::vector<std::string> rest(arguments.operands.begin() + 1, arguments.operands.end());
  const bool has_passed = result.verdict == test::Verdict::passed;
  print_out(cat(has_passed                                 ? "Passed "
                : result.verdict == test::Verdict::partial ? "Partial "
                                                           : "Failed ",
                shell_word(arguments.operands[0]),
                rest.empty()
                    ? ""
                    : cat(" with the argument", rest.size() > 1 ? "s " : " ", command_line(rest)),
                " (format ", trim(cat(problem.name, ' ', typed(settings.values))),
                "): ", result.line, '\n', result.details, result.example));
  return static_cast<int>(result.verdict);
}

constexpr std::array<Option, 7> options{
    {{"--samples", "DIR", "run this folder's .in files against their .out or .ans files"},
     {"--input", "TEMPLATE", "the program's input, with {n}, {k}, {row}, {col} and \\n"},
     {"--args", "TEMPLATE", "more arguments for the program, with the same fields"},
     {"--timeout", "SECONDS", "for each run [2]"},
     seed_option,
     min_k_option,
     max_k_option}};

}  // namespace

constexpr Command test_command{
    "test",
    "test [OPTIONS] -- PROGRAM [ARG...]",
    "run a solution, and show its first failure",
    R"(Runs PROGRAM on every hole up to 16x16, and then on chosen holes up to the judge's
largest board. It reports how the format differs, and the smallest real fault.
With --format auto, it judges the tiling alone. The verdict is Passed (exit status 0),
Failed (1) or, where all that could be read is right but not all was checked,
Partial (3).)",
    R"(  tromino test -- ./a.out
  tromino test --format auto -- python3 main.py
  tromino test --format auto --args "{k} {row} {col}" -- ./a.out
)",
    test,
    options};

}  // namespace tromino::cli
