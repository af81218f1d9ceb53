// tromino formats: lists the named formats, or shows one.
#include <algorithm>

#include "cli/command.hpp"
#include "explain/findings.hpp"
#include "io/printing.hpp"
#include "submit/package.hpp"

namespace tromino::cli {
namespace {

std::string in_words(const Problem& problem, bool with_limits) {
  const Description description = describe(problem, in_quotes);
  const std::string options = typed(differing_options(problem, named_problems[0]));
  return cat(
      join(wrapped(description.input + (with_limits ? ' ' + description.limits : ""), 80), "\n"),
      "\n\n", join(wrapped(description.output, 80), "\n"),
      "\n\nOptions: ", options.empty() ? "--format classic" : options, '\n');
}

int formats(const Arguments& arguments) {
  const bool learns = arguments.find("--like") != nullptr;
  const bool is_chosen = learns || arguments.find("--format") != nullptr;
  arguments.expect_operands(0, is_chosen ? 0 : 1, "one NAME, or --like PATH");
  if (arguments.values.empty() && arguments.operands.empty()) {
    for (const Problem& named : named_problems) {
      print_out(cat(pad_right(named.name, 14), named.judge, '\n'));
    }
    print_out(
        "\n'tromino formats NAME' shows a format's options and an example.\n"
        "For another judge, --like PATH learns the format from the statement's sample.\n"
        "For check, test and draw --tiling, --format auto takes any format.\n");
    return 0;
  }
  const Settings settings(
      arguments, Use::printing,
      arguments.operands.empty() ? named_problems[0].name : arguments.operands[0]);
  const Problem& problem = settings.problem;
  const std::vector<Puzzle> sample =
      submit::sample_among(problem, submit::choose_inputs(problem, submit::Depth::compact, 1));
  print_out(learns ? lesson_of(settings)
                   : cat(problem.name, ": ", problem.judge, "\n\n", in_words(problem, true),
                         "\nInput:\n", input_text(problem.format, sample), "\nOutput:\n",
                         printed(problem.format, sample)));
  return 0;
}

}  // namespace

std::string lesson_of(const Settings& settings) {
  // Of the rivals that differ in the same options, the likeliest will do. A typed option is
  // settled.
  std::vector<std::vector<const Option*>> shown;
  std::string open;
  for (const Format& format : settings.rivals) {
    Problem rival = settings.problem;
    rival.format = format;
    for (const Value& value : settings.values) value.option->set(rival, value);
    const std::vector<Value> values = differing_options(rival, settings.problem);
    std::vector<const Option*> options;
    std::vector<std::string> effects;
    for (const Value& value : values) {
      options.push_back(value.option);
      effects.push_back(effect_of(value));
    }
    const auto is_part = [&](const auto& known) {
      return std::includes(options.begin(), options.end(), known.begin(), known.end());
    };
    if (values.empty() || rival.has_other_boards() != settings.problem.has_other_boards() ||
        std::ranges::any_of(shown, is_part)) {
      continue;
    }
    shown.push_back(options);
    open += cat("  ", typed(values), ": ", join(effects, ", and "), '\n');
  }
  const std::string_view name = explain::name_for(settings.problem.format);
  return cat("This format was learned from the sample. Compare it with the statement.\n\n",
             in_words(settings.problem, false),
             name.empty() ? "" : cat("That is the named format ", name, ".\n"),
             open.empty()
                 ? ""
                 : "\nThe sample does not rule these out. Add any that the statement asks for:\n",
             open);
}

constexpr Command formats_command{
    "formats",
    "formats [NAME | --like PATH] [OPTIONS]",
    "list the judges' formats, or show one",
    R"(Lists the named formats, or describes one and shows an example. With --like, it
says what it learns from a statement's sample, and what the sample leaves open.)",
    R"(  tromino formats luogu-p1228
  tromino formats --like sample.in
)",
    formats};

}  // namespace tromino::cli
