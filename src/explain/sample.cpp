#include "explain/sample.hpp"

#include <algorithm>
#include <filesystem>

#include "explain/report.hpp"
#include "io/error.hpp"
#include "io/input.hpp"
#include "io/text.hpp"

namespace tromino::explain {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_mebibytes = 32;

struct Pair {
  std::string name;
  std::string input;
  std::string answer;
};

// Why the format does not print all the pairs back, or nothing if it does.
std::optional<std::string> objection_to(const Problem& problem,
                                        const std::vector<Pair>& pairs) try {
  for (const Pair& pair : pairs) {
    const std::vector<Puzzle> puzzles =
        PuzzleReader(problem.format, source_of(pair.input), pair.name).rest();
    check::require_checkable(problem, puzzles);
    const check::Verdict verdict = verdict_on(problem, puzzles, pair.answer);
    if (verdict.outcome != check::Outcome::ok) {
      return cat("in the answer to ", pair.name, ", ", verdict.reason);
    }
  }
  return std::nullopt;
} catch (const Error& error) {
  return error.what();
}

// The formats that one pair suggests, from the likeliest on. Throws if it shows no right board.
std::vector<Inference> inferences_from(const Pair& pair, const Problem& wanted, Store& store) {
  Doubts doubts;
  doubts.for_sample = true;
  std::vector<Inference> found;
  // A count shows no board.
  Problem counting = wanted;
  counting.format.layout = Layout::count;
  for (const Reading& reading : readings_of(counting, pair.input, doubts)) {
    counting.format = reading.format;
    if (reading.puzzles.back().side() > 1 && accepts(counting, reading.puzzles, pair.answer)) {
      found.push_back({counting});
    }
  }
  if (!found.empty()) return found;

  const Task task(auto_problem, pair.input, doubts, pair.name);
  const Findings findings{check::Outcome::wrong_answer, check::Verdict(),
                          compare(task, pair.answer)};
  const Evidence& evidence = findings.evidence;
  if (evidence.tiling() != Tiling::right || evidence.lacks_rows()) {
    throw InputError(cat("in the answer to ", pair.name, ", ", report(task, findings).verdict,
                         "; compare the sample with the statement"));
  }
  if (evidence.boards.empty()) {
    throw InputError(pair.name +
                     " has a board of one cell, which shows no format; use a larger sample");
  }
  for (const Reading& reading : evidence.readings) {
    found.push_back(infer(wanted, evidence, reading, store));
  }
  return found;
}

Inference learn_from(const Pair& pair, const std::vector<Pair>& pairs, const Problem& wanted,
                     Store& store) {
  std::vector<Inference> found = inferences_from(pair, wanted, store);
  Problem tried = found[0].problem;
  std::vector<Format> formats;
  for (Inference& one : found) {
    one.rivals.insert(one.rivals.begin(), one.problem.format);
    for (const Format& format : one.rivals) {
      tried.format = format;
      if (!objection_to(tried, pairs)) formats.push_back(format);
    }
  }
  if (formats.empty()) {
    tried = found[0].problem;
    const std::string objection = objection_to(tried, pairs).value_or("");
    tried.accept = Accept::any;
    const bool has_own_labels =
        !found[0].oddities.empty() && found[0].oddities[0].kind <= Oddity::other_tiles;
    if (has_own_labels && !objection_to(inferences_from(pair, tried, store)[0].problem, pairs)) {
      throw InputError(cat("the tiling for ", pair.name,
                           " is right, but tromino cannot reproduce its tiles and labels; if the "
                           "judge takes any tiling, add --accept any"));
    }
    throw InputError(cat("the tiling is right, but no format prints it back: ", objection,
                         "; a web page may have swallowed some spaces, so copy the sample again, "
                         "or give the format's options in place of --like"));
  }
  tried.format = formats[0];
  // Cells that stand to the right seem to stand to the left once a page has swallowed the indents.
  if (formats[0].width < 0 && !pair.answer.contains(" \n")) {
    formats.emplace_back(tried.format).width *= -1;
  }
  return {tried, true, {}, {formats.begin() + 1, formats.end()}};
}

}  // namespace

std::vector<Sample> samples_at(const std::string& path) {
  std::error_code failure;
  std::vector<fs::path> inputs{path};
  if (fs::is_directory(inputs[0], failure)) {
    inputs.clear();
    for (const fs::path& entry : fs::directory_iterator(path, failure)) {
      if (entry.extension() == ".in" && !fs::is_directory(entry)) inputs.push_back(entry);
    }
  }
  if (failure) throw UsageError(cat("cannot read ", shown_path(path), ": ", failure.message()));
  if (inputs.empty()) {
    throw UsageError(shown_path(path) + " holds no pair of NAME.in and NAME.out or NAME.ans");
  }
  std::ranges::sort(inputs);
  std::vector<Sample> samples;
  for (const fs::path& input : inputs) {
    fs::path answer = fs::path(input).replace_extension(".out");
    if (!fs::exists(answer)) answer.replace_extension(".ans");
    if (answer == input || !fs::exists(answer)) {
      throw UsageError(
          shown_path(input.string()) +
          " must be an input that has its answer beside it, as NAME.in has NAME.out or NAME.ans");
    }
    samples.push_back({input.string(), answer.string()});
  }
  return samples;
}

Inference learn_format(const std::vector<Sample>& samples, bool takes_any, Store& store) {
  std::vector<Pair> pairs;
  for (const Sample& sample : samples) {
    const std::string answer = InputFile(sample.answer).read_all(most_mebibytes);
    pairs.push_back({shown_path(sample.input), InputFile(sample.input).read_all(most_mebibytes),
                     std::string(check::Cleaner().clean(answer, true))});
  }
  // A larger board shows more of the format, until it is so large that it is only slower.
  const auto worth = [](const Pair& pair) {
    return pair.answer.size() < 1U << 16U ? size_of(pair.answer) : -size_of(pair.answer);
  };
  std::ranges::stable_sort(pairs,
                           [&](const Pair& a, const Pair& b) { return worth(a) > worth(b); });
  Problem wanted = auto_problem;
  wanted.accept = takes_any ? Accept::any : Accept::exact;
  std::string first_refusal;
  for (const Pair& pair : pairs) {
    try {
      return learn_from(pair, pairs, wanted, store);
    } catch (const InputError& refusal) {
      if (first_refusal.empty()) first_refusal = refusal.what();
    }
  }
  throw InputError("cannot learn the format: " + first_refusal);
}

}  // namespace tromino::explain
