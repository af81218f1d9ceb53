#include "cli/program.hpp"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <new>

#include "cli/command.hpp"
#include "cli/format_options.hpp"
#include "cli/help.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"

namespace tromino::cli {
namespace {

// The first is the default.
std::vector<Command> all_commands() {
  return {solve_command(), formats_command(), submission_command(), check_command(),
          test_command(),  gen_command(),     draw_command()};
}

// A bare word that names no file was most likely meant as a command.
void refuse_mistyped_command(std::string_view word, const std::vector<Command>& commands) {
  std::error_code unseen;
  const bool is_bare = !word.empty() && word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") ==
                                            std::string_view::npos;
  if (!is_bare || std::filesystem::exists(word, unseen)) return;
  std::vector<std::string_view> names(commands.size());
  std::transform(commands.begin(), commands.end(), names.begin(),
                 [](const Command& command) { return command.name; });
  throw UsageError(
      cat(quote(word), " is neither a file nor a command; the commands are ", join(names, ", ")));
}

int run_command(const Command& command, const std::vector<std::string_view>& words) {
  Options options = command.takes_format ? format_options() : Options{};
  options.insert(options.begin(), command.options.begin(), command.options.end());
  options.push_back({"--help", "", "show this help"});
  options.push_back({"--version", "", "show the version"});

  const Arguments arguments(words, options);
  if (arguments.is_on("--help")) {
    print_out(help_text(command, options, all_commands()));
  } else if (arguments.is_on("--version")) {
    print_out("tromino " TROMINO_VERSION "\n");
  } else {
    return command.run(arguments);
  }
  return 0;
}

}  // namespace

void expect_operands(const Arguments& arguments, std::size_t least, std::size_t most,
                     std::string_view wanted) {
  const std::vector<std::string>& operands = arguments.operands;
  if (operands.size() < least) throw UsageError(cat("expected ", wanted, "; see --help"));
  if (operands.size() > most) {
    throw UsageError(cat("expected ", wanted, ", but also found ", shown_path(operands[most])));
  }
}

void refuse_options(const Arguments& arguments, std::initializer_list<std::string_view> names,
                    std::string_view when) {
  for (const std::string_view name : names) {
    if (arguments.find(name) != nullptr) throw UsageError(cat(name, " does not apply ", when));
  }
}

int run(std::vector<std::string_view> words) {
  platform::prepare_streams();
  // Whatever we write is already in large pieces, and a failure must show at once.
  std::setvbuf(stdout, nullptr, _IONBF, 0);

  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const std::vector<Command> commands = all_commands();
  const auto named = std::find_if(commands.begin(), commands.end(), [&](const Command& command) {
    return !words.empty() && command.name == words.front();
  });
  if (named != commands.end()) words.erase(words.begin());
  const Command& command = named != commands.end() ? *named : commands.front();

  const auto fail = [&](std::string_view message, int status) {
    print_error(cat(command.failure_prefix, message, '\n'));
    return command.failure_status != 0 ? command.failure_status : status;
  };
  try {
    if (named == commands.end() && !words.empty()) refuse_mistyped_command(words.front(), commands);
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
