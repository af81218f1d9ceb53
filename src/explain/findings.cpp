#include "explain/findings.hpp"

#include <algorithm>

#include "format/format_options.hpp"
#include "io/text.hpp"

namespace tromino::explain {
namespace {

using check::Outcome;

// A board too large to seek is streamed as a plain grid, with its hole anywhere.
Findings stream_large_grid(const Task& task, check::Recording& output) {
  const Puzzle& puzzle = task.puzzles[0];
  Problem plain = auto_problem;
  plain.format.coords = Coords::none;
  plain.format.separator = ",";
  plain.format.hole_at = puzzle.has_hole() ? any_hole : no_hole;
  output.restart(check::output_limit(task.problem, task.puzzles), false);
  Findings findings{Outcome::wrong_answer, check::prove_tilings(plain, {puzzle}, output, true)};
  findings.evidence.obstacle = output.was_cut_off() ? Obstacle::too_long : Obstacle::too_large;
  if (findings.strict.outcome != Outcome::ok || output.was_cut_off()) return findings;
  const Cell hole = findings.strict.hole;
  for (Reading& reading : task.readings()) {
    Puzzle& read = reading.puzzles[0];
    if (leaves_hole_open(reading.format)) read.hole = hole;
    if (reading.puzzles.size() == 1 && read.side() == puzzle.side() && read.hole == hole) {
      return {Outcome::ok, check::Verdict(), {nullptr, Obstacle::none, {}, {}, {reading}}};
    }
  }
  findings.strict.reason =
      cat("its hole is at ", place_of(hole), ", which the input does not ask for");
  return findings;
}

Findings judge_tiling(const Task& task, check::Recording& output) {
  Evidence evidence = evidence_in(task, output, whole_board);
  if (evidence.obstacle == Obstacle::too_large) return stream_large_grid(task, output);
  const bool is_right = evidence.tiling() == Tiling::right && evidence.is_whole();
  return {is_right ? Outcome::ok : Outcome::wrong_answer, check::Verdict(), std::move(evidence)};
}

const Problem* named_like(const Format& format) {
  for (const Problem& named : named_problems) {
    Problem found = named;
    found.format = format;
    if (differing_options(found, named).empty()) return &named;
  }
  return nullptr;
}

}  // namespace

Evidence evidence_in(const Task& task, check::Recording& output, const Window& needed,
                     std::vector<Window> windows) {
  // A short output is read even so, since it may be a part, or answer a smaller reading.
  const bool is_large = sought_cells(needed, task.puzzles) == all;
  const std::size_t limit = is_large ? 2 * most_sought_cells
                            : task.puzzles.empty()
                                ? SIZE_MAX
                                : check::output_limit(task.problem, task.puzzles);
  std::optional<std::string> text = output.text(limit);
  if (text) return compare(task, std::move(*text), std::move(windows));
  return {nullptr, is_large ? Obstacle::too_large : Obstacle::too_long};
}

Differences differences_from(const Problem& wanted, const Evidence& evidence) {
  const Reading& reading = evidence.readings[0];
  Store store;
  const Inference found = infer(wanted, evidence, reading, store);
  // A format that takes any tiling does so in any order.
  Format in_usual_order = found.problem.format;
  in_usual_order.order = default_order;
  const Problem* const named = named_like(in_usual_order);
  const bool is_named = named != nullptr && accepts(*named, reading.puzzles, *evidence.text);
  return {differing_options(found.problem, wanted), found.oddities, found.reproduces,
          is_named ? named->name : ""};
}

std::string_view name_for(const Format& format) {
  const Problem* const named = named_like(format);
  return named != nullptr ? named->name : "";
}

Findings judge(const Task& task, check::Recording& output) {
  const Problem& problem = task.problem;
  if (problem.is_auto()) return judge_tiling(task, output);
  const bool explains =
      shows_tiles(problem.format) && sought_cells(window_of(problem.format), task.puzzles) < all;
  output.restart(check::output_limit(problem, task.puzzles), explains);
  Findings findings{Outcome::wrong_answer, check::verify(problem, task.puzzles, output)};
  Evidence& evidence = findings.evidence;
  evidence.obstacle = output.was_cut_off() ? Obstacle::too_long : Obstacle::not_sought;
  if (output.was_cut_off()) return findings;
  findings.outcome = findings.strict.outcome;
  if (findings.outcome == Outcome::ok || !explains || findings.strict.blames_claim) return findings;

  evidence = evidence_in(task, output, window_of(problem.format));
  if (evidence.obstacle == Obstacle::too_long && !output.was_cut_off()) {
    evidence.obstacle = Obstacle::not_sought;
  }
  if (evidence.obstacle == Obstacle::utf16) findings.outcome = Outcome::wrong_format;
  // The strict checker says all there is to say of a board of one cell, and of missing rows.
  if ((evidence.obstacle == Obstacle::none && evidence.boards.empty()) ||
      (problem.takes_any() && !evidence.is_whole())) {
    evidence.obstacle = Obstacle::not_sought;
  }
  if (evidence.obstacle != Obstacle::none) return findings;
  if (evidence.tiling() == Tiling::right) {
    findings.differences = differences_from(problem, evidence);
  }
  const std::vector<Value>& options = findings.differences.options;
  const std::vector<Oddity>& oddities = findings.differences.oddities;
  if (evidence.tiling() != Tiling::right ||
      std::ranges::any_of(options,
                          [](const Value& value) { return !value.option->only_presents; }) ||
      std::ranges::any_of(oddities,
                          [](const Oddity& oddity) { return oddity.kind <= Oddity::extra_rows; })) {
    findings.outcome = Outcome::wrong_answer;
  } else if (!findings.differences.empty()) {
    findings.outcome = Outcome::wrong_format;
  }
  return findings;
}

}  // namespace tromino::explain
