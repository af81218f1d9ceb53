// tromino formats: lists the named formats, or shows one.
#include "cli/command.hpp"
#include "cli/format_options.hpp"
#include "cli/settings.hpp"
#include "input/puzzle_writer.hpp"
#include "support/files.hpp"
#include "support/printing.hpp"
#include "support/text.hpp"

namespace tromino::cli {
namespace {

void list_formats() {
  std::string text;
  for (const NamedFormat& named : named_formats) {
    text += cat(pad_right(named.name, 14), named.judge, '\n');
  }
  print_out(text + "\n'tromino formats NAME' shows a format's options and an example.\n");
}

void show_format(std::string_view name) {
  const Settings settings(Arguments({"--format", name}, format_options()));
  const NamedFormat& named = settings.named;
  std::vector<Puzzle> example{{2, {1, 2}}};
  if (settings.format.cases != Cases::one) example.push_back({1, {0, 1}});

  std::string text = cat(named.name, ": ", named.judge, "\n\nOptions: ", settings.spelled_out(),
                         "\nJudge's k: ", named.min_k, " to ", named.max_k, '\n');
  if (named.label_limit) {
    text += cat("Labels: 1 to ",
                *named.label_limit > 0 ? cat(*named.label_limit) : "the number of tiles", '\n');
  }
  print_out(cat(text, "\nInput:\n", input_text(settings.format, example), "\nOutput:\n"));
  print_cases(settings.format, example, print_out);
}

int formats(const Arguments& arguments) {
  expect_operands(arguments, 0, 1, "one NAME");
  arguments.operands.empty() ? list_formats() : show_format(arguments.operands.front());
  return 0;
}

}  // namespace

Command formats_command() {
  return {"formats",
          "formats [NAME]",
          "list the judges' formats, or show one",
          R"(Lists the named formats, or shows one's options and an example.

Example:
  tromino formats luogu-p1228
)",
          formats,
          {},
          false};
}

}  // namespace tromino::cli
