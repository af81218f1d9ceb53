// tromino gen: writes test data, or a whole problem for a judge.
#include <algorithm>

#include "cli/command.hpp"
#include "io/error.hpp"
#include "io/printing.hpp"
#include "submit/package.hpp"

namespace tromino::cli {
namespace {

namespace fs = std::filesystem;

std::string answer_suffix(const Arguments& arguments) {
  const Value* value = arguments.find("--answer-suffix");
  if (value == nullptr) return ".out";
  const std::string& suffix = value->text;
  if (suffix.size() < 2 || suffix[0] != '.' || suffix == ".in" || shell_word(suffix) != suffix ||
      suffix.find_first_of("/:\\") != std::string::npos) {
    value->refuse("a plain suffix other than .in, such as .ans");
  }
  return suffix;
}

// Returns what the user is told.
std::string write_pairs(const Format& format, const submit::Inputs& inputs,
                        const std::string& folder, const std::string& suffix, bool force) {
  const bool is_power = format.size == Size::n || format.size == Size::k;
  std::vector<NewFile> files;
  std::string notes;
  Index pairs = 0;
  for (const submit::Puzzles& puzzles : inputs) {
    ++pairs;
    const std::string name = cat(pairs < 10 ? "0" : "", pairs, '-',
                                 is_power ? cat('k', puzzles[0].k) : size_text(puzzles[0].board()),
                                 puzzles.size() > 1 ? "-several" : "");
    const Writer answer = [&](const Sink& sink) { print_cases(format, puzzles, sink); };
    files.push_back({name + ".in", writer_of(input_text(format, puzzles))});
    files.push_back({name + suffix, answer});
    // An older answer under another suffix would no longer belong to its input.
    for (const std::string other : {".out", ".ans"}) {
      if (other == suffix || !exists(status_of(cat(folder, '/', name, other)))) continue;
      files.push_back({name + other, answer});
      notes = cat("The older ", other, " files beside them now hold the new answers too.\n");
    }
  }
  write_all_or_none(folder, files, Contents::loose_files, force);

  // They would be taken for a part of the new data.
  const auto is_input = [](const fs::path& path) { return path.extension() == ".in"; };
  const Index others = std::count_if(fs::directory_iterator(folder), {}, is_input) - pairs;
  if (others > 0) {
    notes +=
        cat("The folder also holds ", counted(others, "other .in file"), ", left as before.\n");
  }
  return cat("Wrote ", counted(pairs, "pair"), " of files to ", shown_path(folder), ".\n", notes);
}

int gen(const Arguments& arguments) {
  arguments.expect_operands(1, 1, "one DIR to write to");
  Settings settings(arguments);
  Problem& problem = settings.problem;
  const std::string& folder = arguments.operands.front();
  const bool force = arguments.is_on("--force");
  const submit::Inputs inputs = planned_inputs(arguments, problem, submit::Depth::compact);
  const Value* const judge = arguments.find("--for");
  if (judge == nullptr) {
    print_out(write_pairs(problem.format, inputs, folder, answer_suffix(arguments), force));
    return 0;
  }
  arguments.refuse_options({"--answer-suffix"}, "with --for");
  const submit::Package package = submit::package_for(judge->choice(), problem, inputs);
  write_all_or_none(folder, package.files, Contents::package, force);
  print_out(cat("Wrote a problem for ", judge->text, " with ", counted(package.tests, "test"),
                " to ", shown_path(folder), ".\n", package.steps));
  return 0;
}

constexpr std::array<Option, 6> options{
    {{"--for", submit::judge_names, "write a whole problem for this judge [only the pairs]"},
     {"--answer-suffix", "TEXT", "of the answer files [.out]"},
     {"--force", "", "overwrite pairs of the same names, or replace a whole problem"},
     seed_option,
     min_k_option,
     max_k_option}};

}  // namespace

constexpr Command gen_command{
    "gen",
    "gen [OPTIONS] DIR",
    "write test data, or a whole problem for a judge",
    R"(Writes pairs of NAME.in and NAME.out to DIR, from the smallest board to the
judge's largest. With --for, it writes all that the judge needs: the data, a
checker, a statement and a solution. The same seed gives the same files.)",
    R"(  tromino gen data
  tromino gen --for kattis --format timus-1401 --seed 4711 covering
)",
    gen,
    options};

}  // namespace tromino::cli
