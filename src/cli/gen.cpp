// tromino gen: writes a judge's test data.
#include <algorithm>
#include <filesystem>

#include "cli/command.hpp"
#include "cli/plan.hpp"
#include "cli/progress.hpp"
#include "input/puzzle_writer.hpp"
#include "support/error.hpp"
#include "support/file_set.hpp"
#include "support/files.hpp"
#include "support/platform.hpp"
#include "support/printing.hpp"
#include "support/text.hpp"

namespace tromino::cli {
namespace {

std::string answer_suffix(const Arguments& arguments) {
  const Value* value = arguments.find("--answer-suffix");
  if (value == nullptr) return ".out";
  const std::string& suffix = value->text;
  if (suffix.size() < 2 || suffix[0] != '.' || suffix == ".in" || shell_word(suffix) != suffix ||
      suffix.find_first_of("/:") != std::string::npos) {
    value->refuse("a plain suffix other than .in, such as .ans");
  }
  return suffix;
}

int gen(const Arguments& arguments) {
  expect_operands(arguments, 1, 1, "one DIR to write to");
  const Settings settings(arguments);
  const Format& format = settings.format;
  const std::string suffix = answer_suffix(arguments);
  const std::string& folder = arguments.operands.front();
  const auto inputs = planned_inputs(arguments, settings, judge::Plan::Depth::compact);

  ByteProgress progress(platform::is_terminal(stderr));
  std::vector<NewFile> files;
  for (const std::vector<Puzzle>& puzzles : inputs) {
    const std::size_t number = files.size() / 2 + 1;
    const std::string name = cat(number < 10 ? "0" : "", number, "-k", puzzles.front().k,
                                 puzzles.size() > 1 ? "-several" : "");
    files.push_back({name + ".in", [&](const Sink& sink) { sink(input_text(format, puzzles)); }});
    files.push_back({name + suffix, [&](const Sink& sink) {
                       print_cases(format, puzzles, [&](std::string_view bytes) {
                         sink(bytes);
                         progress.advance(bytes.size());
                       });
                     }});
    for (const Puzzle& puzzle : puzzles) progress.expect(estimated_bytes(format, puzzle));
  }
  for (const NewFile& file : files) {
    const std::filesystem::path path = std::filesystem::path(folder) / file.name;
    std::error_code unseen;
    const auto status = std::filesystem::symlink_status(path, unseen);
    if (is_directory(status)) {
      throw Error(shown_path(path.string()) + " is a folder; nothing was written");
    }
    if (exists(status) && !arguments.is_on("--force")) {
      throw Error(shown_path(path.string()) + " exists; nothing was written (--force overwrites)");
    }
  }
  write_all_or_none(folder, files);
  progress.clear();
  print_out(cat("Wrote ", counted(static_cast<Index>(inputs.size()), "pair"), " of files to ",
                shown_path(folder), ".\n"));
  const auto is_input = [](const std::filesystem::path& path) { return path.extension() == ".in"; };
  const Index others = std::count_if(std::filesystem::directory_iterator(folder), {}, is_input) -
                       static_cast<Index>(inputs.size());
  if (others > 0) {
    print_out(
        cat("The folder also holds ", counted(others, "other .in file"), ", left as before.\n"));
  }
  return 0;
}

}  // namespace

Command gen_command() {
  return {"gen",
          "gen [OPTIONS] DIR",
          "write test data for a judge",
          R"(Writes pairs of NAME.in and NAME.out to DIR, from the smallest board to the
judge's largest. The same seed gives the same files.

Examples:
  tromino gen data
  tromino gen --format timus-1401 --answer-suffix .ans data/secret
)",
          gen,
          {{"--answer-suffix", "TEXT", "of the answer files [.out]"},
           {"--force", "", "overwrite files of the same names"},
           seed_option,
           max_k_option}};
}

}  // namespace tromino::cli
