#include "cli/settings.hpp"

#include <algorithm>

#include "explain/findings.hpp"
#include "explain/sample.hpp"
#include "io/error.hpp"
#include "tromino/validate.hpp"

namespace tromino::cli {
namespace {

const Problem& problem_named(std::string_view name) {
  if (name == auto_problem.name) return auto_problem;
  std::vector<std::string_view> names;
  for (const Problem& named : named_problems) {
    if (name == named.name || (!name.empty() && name == named.alias)) return named;
    names.push_back(named.name);
  }
  throw UsageError(cat("unknown format ", quote(name), "; the formats are ", join(names, ", ")));
}

}  // namespace

Settings::Settings(const Arguments& arguments, Use use, std::string_view name) {
  if (const Value* const sample = arguments.find("--like")) {
    arguments.refuse_options({"--format"}, "with --like, which stands in for it");
    learn(arguments, sample->text);
  } else {
    const Value* const format = arguments.find("--format");
    problem = problem_named(format != nullptr ? format->text : name);
  }
  usual_window = problem.format.window;
  std::ranges::copy_if(arguments.values, std::back_inserter(values),
                       [](const Value& value) { return value.option->set != nullptr; });
  for (const Value& value : values) value.option->set(problem, value);
  Format& format = problem.format;
  format.hole_first = format.hole_first && format.coords != Coords::none;
  if (format.coords != Coords::none) format.hole_at = any_hole;

  for (const Value& value : values) {
    const Option& option = *value.option;
    const auto is_among = [&](std::string_view names) {
      return names.contains(cat(option.name, ' '));
    };
    // A picture has a window under any layout.
    if (use == Use::drawing && is_among("--rows --cols ")) continue;
    if (!option.scope.holds(format)) {
      throw UsageError(cat(option.name, " does not apply: it needs ", option.scope.needs));
    }
    if (problem.is_auto() && !is_among("--size --coords --hole-first --hole-at --base --cases ")) {
      throw UsageError(
          cat(option.name, " does not apply with --format auto, which takes any output"));
    }
  }
  if (problem.is_auto() && use != Use::judging && arguments.find("--tiling") == nullptr) {
    throw UsageError("--format auto is only for judging: use it with check, test or draw --tiling");
  }
  if (format.symbols != nullptr && character_count(format.symbols) < symbol_count(format.labels)) {
    throw UsageError(cat("--symbols needs ", symbol_count(format.labels),
                         " characters for these labels, not ", quote(format.symbols)));
  }
  if (!problem.is_auto()) return;
  const auto is_open = [&](std::string_view option) { return arguments.find(option) == nullptr; };
  doubts = {is_open("--size"), is_open("--coords"), is_open("--base"), is_open("--cases")};
}

void Settings::learn(const Arguments& arguments, const std::string& path) {
  const bool takes_any = arguments.choice<Accept>("--accept") == Accept::any;
  explain::Inference learned =
      explain::learn_format(explain::samples_at(path), takes_any, store_.emplace());
  problem = {"learned", "", 1, Problem{}.max_k};
  problem.format = learned.problem.format;
  problem.accept = learned.problem.accept;
  rivals = std::move(learned.rivals);
  // Both of these problems are common, and they differ only from 16 rows up.
  const auto is_classic = [](const Format& format) {
    return explain::name_for(format) == named_problems[0].name;
  };
  if (arguments.find("--rows") == nullptr && !takes_any &&
      std::ranges::any_of(rivals, is_classic) && !is_classic(problem.format)) {
    throw UsageError(cat(shown_path(path),
                         " fits two problems; add --rows 1:8 if the statement asks for only the "
                         "first 8 rows, or --rows all for the whole board"));
  }
}

submit::Inputs planned_inputs(const Arguments& arguments, Problem& problem, submit::Depth depth) {
  const Format& format = problem.format;
  const int countable =
      format.coords == Coords::none && format.size == Size::k ? largest_k(format) : max_k;
  const int limit = shows_tiles(format) ? check::max_checked_k : countable;
  if (const Value* least = arguments.find(min_k_option.name)) {
    problem.min_k = static_cast<int>(least->integer(0, limit));
  }
  if (const Value* most = arguments.find(max_k_option.name)) {
    problem.max_k = static_cast<int>(most->integer(problem.min_k, limit));
    if (problem.max_k > exponent_of(problem.max_side)) problem.max_side = all;
  }
  problem.max_k = std::clamp(problem.max_k, problem.min_k, limit);
  const Value* seed = arguments.find(seed_option.name);
  return submit::choose_inputs(
      problem, depth, static_cast<std::uint64_t>(seed != nullptr ? seed->integer(0, all) : 1));
}

}  // namespace tromino::cli
