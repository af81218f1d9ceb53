// tromino submission: writes a solution to hand to a judge.
#include "cli/command.hpp"
#include "cli/settings.hpp"
#include "submit/source.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace tromino::cli {
namespace {

int submission(const Arguments& arguments) {
  expect_operands(arguments, 0, 0, "only options (name a judge with --format NAME)");
  const Settings settings(arguments);
  print_out(submit::source(settings.format, cat("Made by tromino " TROMINO_VERSION ", format ",
                                                settings.named.name, '.')));
  return 0;
}

}  // namespace

Command submission_command() {
  return {"submission", "submission [OPTIONS]", "write a one-file C++11 solution for a judge",
          R"(Writes a solution to standard output: one file of C++11, under 16,000 bytes,
that prints what 'tromino OPTIONS' prints.

Examples:
  tromino submission > main.cpp
  tromino submission --format luogu-p1228 > main.cpp
)",
          submission};
}

}  // namespace tromino::cli
