#include "cli/puzzle_input.hpp"

#include "cli/command.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace tromino::cli {
namespace {

std::string path_of(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands;
  if (operands.size() > 1 && parse_integer(operands[0]) && parse_integer(operands[1])) {
    throw UsageError(
        "the puzzle is read from standard input or a file, as in: echo 8 2 3 | tromino");
  }
  expect_operands(arguments, 0, 1, "one FILE, after any command's name");
  return operands.empty() ? "-" : operands.front();
}

Sink prompt_for(const InputFile& file, const std::function<void()>& before_waiting) {
  if (!file.is_terminal()) return nullptr;
  return [before_waiting](std::string_view text) {
    before_waiting();
    print_error(text);
  };
}

}  // namespace

PuzzleInput::PuzzleInput(const Arguments& arguments, const Format& format,
                         const std::function<void()>& before_waiting)
    : file(path_of(arguments)),
      reader(
          format,
          [this, before_waiting] {
            before_waiting();
            return file.read_some();
          },
          file.name(), prompt_for(file, before_waiting)) {}

}  // namespace tromino::cli
