#include "cli/help.hpp"

#include "support/text.hpp"

namespace tromino::cli {
namespace {

std::string entry(std::string_view term, std::string_view meaning, std::size_t width) {
  const std::string gap = term.size() < width ? "" : cat('\n', pad_right("", width + 2));
  return cat("  ", pad_right(term, width), gap, meaning, '\n');
}

}  // namespace

std::string help_text(const Command& command, const Options& options,
                      const std::vector<Command>& commands) {
  std::string text = cat("Usage: tromino ", command.usage, "\n\n", command.notes);
  if (command.name == commands.front().name) {
    text += "\nCommands (each has its own --help):\n";
    for (const Command& other : commands) text += entry(other.name, other.summary, 12);
  }
  text += "\nOptions (the default is the first choice, or is in brackets):\n";
  for (const Option& option : options) {
    text += entry(trim(cat(option.name, ' ', option.value)), option.help, 20);
  }
  return text;
}

}  // namespace tromino::cli
