// Chooses the command, gives its help, and reports its failure.
#include <algorithm>
#include <new>

#include "cli/command.hpp"
#include "io/error.hpp"
#include "io/platform.hpp"

namespace tromino::cli {
namespace {

// The first is the default.
constexpr std::array commands{&solve_command, &formats_command, &submission_command, &check_command,
                              &test_command,  &gen_command,     &draw_command};

constexpr std::array<Option, 3> common_options{{{"--help", "", "show this help"},
                                                {"--man", "", "print the manual page, in roff"},
                                                {"--version", "", "show the version"}}};

constexpr std::string_view defaults = "the default is the first choice, or is in brackets";

std::string entry(std::string_view term, std::string_view meaning, std::size_t width) {
  const std::string gap = term.size() < width ? "" : cat('\n', pad_right("", width + 2));
  return cat("  ", pad_right(term, width), gap, meaning, '\n');
}

std::string term_of(const Option& option) {
  return std::string(trim(cat(option.name, ' ', option.takes)));
}

std::string help_text(const Command& command) {
  std::string text = cat("Usage: tromino ", command.usage, "\n\n", command.notes, "\n\nExamples:\n",
                         command.examples);
  const auto list = [&](std::string_view title, const OptionTable& options) {
    if (options.begin() != options.end()) text += cat('\n', title, ":\n");
    for (const Option& option : options) text += entry(term_of(option), option.help, 20);
  };
  list(cat("Options (", defaults, ')'), command.options);
  if (&command != commands.front()) {
    return text +
           "\nIt also takes the format options, such as --format NAME and --like PATH.\n'tromino "
           "--help' lists them.\n";
  }
  text += "\nCommands (each has its own --help):\n";
  for (const Command* other : commands) text += entry(other->name, other->summary, 12);
  list(cat("Format options (", defaults, ')'), format_options());
  list("Other options", common_options);
  return text;
}

std::string manual_page() {
  const auto roff = [](std::string_view text) {
    const std::string code = replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
    return "\\&" +
           replace_all(replace_all(replace_all(code, "'", "\\(aq"), "^", "\\(ha"), "\n", "\n\\&");
  };
  const auto list = [&](const OptionTable& options) {
    std::string code;
    for (const Option& option : options) {
      code += cat(".TP\n.B ", roff(term_of(option)), '\n', roff(option.help), '\n');
    }
    return code;
  };
  std::string page =
      ".TH TROMINO 1 \"\" \"tromino " TROMINO_VERSION
      "\"\n.SH NAME\ntromino \\- cover a chessboard with L\\-shaped trominoes\n.SH SYNOPSIS\n";
  for (const Command* command : commands) {
    page += cat(".B tromino\n", roff(command->usage), "\n.br\n");
  }
  page += cat(".SH COMMANDS\nFor each option, ", defaults, ".\n");
  for (const Command* command : commands) {
    page += cat(".SS ", command->name, '\n', roff(command->notes), "\n.PP\n.nf\n\\&Examples:\n",
                roff(trim(command->examples, "\n")), "\n.fi\n", list(command->options));
  }
  return cat(page, ".SH FORMAT OPTIONS\nEvery command takes these.\n", list(format_options()),
             ".SH OTHER OPTIONS\n", list(common_options));
}

// A bare word that names no file was most likely meant as a command.
void refuse_mistyped_command(std::string_view word) {
  const bool is_bare = !word.empty() && trim(word, "abcdefghijklmnopqrstuvwxyz").empty();
  if (!is_bare || exists(status_of(word))) return;
  std::vector<std::string_view> names(commands.size());
  std::ranges::transform(commands, names.begin(), std::mem_fn(&Command::name));
  throw UsageError(
      cat(quote(word), " is neither a file nor a command; the commands are ", join(names, ", ")));
}

int run_command(const Command& command, const std::vector<std::string_view>& words) {
  const Arguments arguments(words, {command.options, format_options(), common_options});
  if (arguments.is_on("--help")) {
    print_out(help_text(command));
  } else if (arguments.is_on("--man")) {
    print_out(manual_page());
  } else if (arguments.is_on("--version")) {
    print_out("tromino " TROMINO_VERSION "\n");
  } else {
    return command.run(arguments);
  }
  return 0;
}

}  // namespace

void deliver(const Arguments& arguments, std::string_view result) {
  const Value* const path = arguments.find(output_option.name);
  if (path == nullptr) arguments.refuse_options({force_option.name}, "without -o");
  if (path == nullptr || path->text == "-") return print_out(result);
  write_new_file(path->text, result, arguments.is_on(force_option.name));
}

int run(std::vector<std::string_view> words) {
  platform::prepare_streams();
  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const auto* const named = std::ranges::find_if(commands, [&](const Command* command) {
    return !words.empty() && command->name == words.front();
  });
  if (named != commands.end()) words.erase(words.begin());
  const Command& command = named != commands.end() ? **named : *commands.front();

  const auto fail = [&](std::string_view message, int status) {
    print_error(cat(command.failure_prefix, message, '\n'));
    return command.failure_status != 0 ? command.failure_status : status;
  };
  try {
    if (named == commands.end() && !words.empty()) refuse_mistyped_command(words.front());
    return run_command(command, words);
  } catch (const PipeClosed&) {
    return 141;  // As a shell reports SIGPIPE, which ends us quietly unless it is ignored.
  } catch (const UsageError& error) {
    return fail(error.what(), 2);
  } catch (const std::bad_alloc&) {
    return fail("out of memory", 1);
  } catch (const std::exception& error) {
    return fail(error.what(), 1);
  }
}

}  // namespace tromino::cli
