// The commands. Each has a file of its own, which gives all that --help says of it.
#pragma once

#include <initializer_list>
#include <string_view>

#include "cli/option.hpp"

namespace tromino::cli {

struct Command {
  std::string_view name;
  std::string_view usage;
  std::string_view summary;
  std::string_view notes;
  int (*run)(const Arguments&);
  Options options{};
  bool takes_format = true;

  // How a failure is reported, where a protocol prescribes it.
  std::string_view failure_prefix = "tromino: ";
  int failure_status = 0;
};

Command solve_command();
Command formats_command();
Command submission_command();
Command check_command();
Command test_command();
Command gen_command();
Command draw_command();

// Throws a UsageError unless there are this many operands.
void expect_operands(const Arguments& arguments, std::size_t least, std::size_t most,
                     std::string_view wanted);

// Throws a UsageError if any of these options was given. `when` ends the message.
void refuse_options(const Arguments& arguments, std::initializer_list<std::string_view> names,
                    std::string_view when);

}  // namespace tromino::cli
