#include "judge/checker.hpp"

#include <algorithm>
#include <numeric>

#include "io/error.hpp"
#include "io/input.hpp"
#include "io/printing.hpp"
#include "io/text.hpp"
#include "tromino/tiler.hpp"

namespace tromino::judge {
namespace {

constexpr Window whole_board{0, 0, all, all};

Verdict verify(const Problem& problem, const std::vector<Puzzle>& puzzles, Recording& output) {
  if (problem.takes_any()) return prove_tilings(problem, puzzles, output);
  const auto print = [&](const Sink& sink, std::size_t& index) {
    CasePrinter printer(problem.format, sink);
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      printer.write(puzzles[index = i]);
      printer.flush();
    }
  };
  return compare_text(print, output);
}

Index cells_in(const Window& window, const std::vector<Puzzle>& puzzles) {
  return std::accumulate(
      puzzles.begin(), puzzles.end(), Index{0}, [&](Index sum, const Puzzle& puzzle) {
        const Window part = window.clipped_to(puzzle.board());
        return sum + (part.has_more_cells_than(most_sought_cells) ? Index{1} << 32
                      : part.empty()                              ? 0
                                                                  : part.height() * part.width());
      });
}

// There is room for the test data's largest file, which has two boards of the largest size.
bool can_seek(const Window& window, const std::vector<Puzzle>& puzzles) {
  return puzzles.size() <= 1000 && cells_in(window, puzzles) <= 2 * most_sought_cells + (1 << 16);
}

Window window_of(const Format& format) { return has_window(format) ? format.window : whole_board; }

// A board for each puzzle that has a tiling, or none at all.
std::vector<Answer> find_answers(const Format& format, const std::vector<Puzzle>& puzzles,
                                 const Window& window, std::string_view text) {
  std::vector<Answer> answers;
  for (std::size_t i = puzzles.size(); i-- > 0;) {
    const Window part = window.clipped_to(puzzles[i].board());
    if (!can_tile(puzzles[i]) || part.empty() ||
        (lists_tiles(format) && tile_count(puzzles[i]) == 0))
      continue;
    std::optional<Board> board = find_board(text, {format, puzzles[i], part, i > 0});
    if (!board) return {};
    text = span(text, board->text.substr(0, 0));
    answers.push_back({i, puzzles[i], std::move(*board), {}});
  }
  std::reverse(answers.begin(), answers.end());
  return answers;
}

bool have_same_boards(const Reading& a, const Reading& b) {
  return std::equal(a.puzzles.begin(), a.puzzles.end(), b.puzzles.begin(), b.puzzles.end(),
                    [](const Puzzle& x, const Puzzle& y) {
                      return x.rows() == y.rows() && x.cols() == y.cols();
                    });
}

// Proves the answers under whichever reading puts the holes where the boards show them.
void prove_answers(const Problem& problem, const std::vector<Reading>& readings,
                   Findings& findings) {
  std::vector<Examiner> examiners;
  for (const Answer& answer : findings.answers)
    examiners.emplace_back(answer.board, problem.format);
  const auto likeness = [&](const Reading& reading) {
    int least = 3;
    for (std::size_t i = 0; i < examiners.size(); ++i) {
      least = std::min(least,
                       examiners[i].hole_likeness(reading.puzzles[findings.answers[i].index].hole));
    }
    return least;
  };
  const auto prove_under = [&](const Reading& reading) {
    Problem read = problem;
    read.format = reading.format;
    findings.reading = reading;
    bool is_right = true;
    for (std::size_t i = 0; i < examiners.size(); ++i) {
      Answer& answer = findings.answers[i];
      answer.puzzle = reading.puzzles[answer.index];
      if (read.takes_any_hole()) answer.puzzle.hole = examiners[i].likeliest_hole();
      answer.proof = examiners[i].prove(answer.puzzle);
      is_right = is_right && answer.proof.tiling != Tiling::wrong;
    }
    return is_right;
  };
  const auto less_likely = [&](const Reading& a, const Reading& b) {
    return likeness(a) < likeness(b);
  };
  const Reading& best = *std::max_element(readings.begin(), readings.end(), less_likely);
  if (prove_under(best)) return;
  // A hole that prints as a label may be any of that label's cells.
  const bool is_small = cells_in(whole_board, best.puzzles) <= 1 << 16;
  for (const Reading& other : readings) {
    if (is_small && likeness(other) == 2 && prove_under(other)) return;
  }
  // A broken board has to show its hole clearly to be taken at its word.
  const bool is_clear = likeness(best) == 3 || (problem.is_auto() && likeness(readings[0]) == 0);
  if (is_small || !(is_clear || &best == readings.data()))
    prove_under(is_clear ? best : readings[0]);
}

// Larger boards are sought first, as a small one can be found inside a large one.
bool find_and_prove(const Task& task, std::string_view text, const std::vector<Window>& windows,
                    Findings& findings) {
  std::vector<Reading> readings = task.readings();
  std::stable_sort(readings.begin(), readings.end(), [](const Reading& a, const Reading& b) {
    return cells_in(whole_board, a.puzzles) > cells_in(whole_board, b.puzzles);
  });
  for (auto first = readings.begin(), last = first; first != readings.end(); first = last) {
    last = std::stable_partition(first, readings.end(), [model = *first](const Reading& reading) {
      return have_same_boards(reading, model);
    });
    Index sought = 0;
    for (const Window& window : windows) {
      const Index cells = cells_in(window, first->puzzles);
      // Only whole rows tell a board's size.
      const bool is_telling = first->format.size == task.problem.format.size ||
                              task.problem.is_auto() ||
                              (window.left == 0 && window.right >= first->puzzles[0].cols() &&
                               (window.bottom == all || !lists_tiles(first->format)));
      if (!can_seek(window, first->puzzles) || std::exchange(sought, cells) == cells || !is_telling)
        continue;
      findings.answers = find_answers(first->format, first->puzzles, window, text);
      if (findings.answers.empty()) continue;
      prove_answers(task.problem, {first, last}, findings);
      return true;
    }
  }
  return false;
}

// The first named format under which the text is a right answer.
const Problem* named_match(const Task& task, std::string_view text, Reading& reading) {
  for (const Problem& named : named_problems) {
    if (!shows_tiles(named.format) || named.name == task.problem.name) continue;
    try {
      const Task other(named, task.input);
      Recording output(text);
      output.restart(text.size(), false);
      if (verify(named, other.puzzles, output).outcome != Outcome::ok) continue;
      reading = {named.format, other.puzzles};
      // An empty list says nothing of what was meant.
      if (!trim(text, " \t\n").empty()) return &named;
    } catch (const Error&) {
      continue;  // The input is none of that format's.
    }
  }
  return nullptr;
}

std::string case_prefix(const Format& format, std::size_t index) {
  return format.cases == Cases::one ? "" : cat("case ", index + 1, ": ");
}

void cannot_tell(Findings& findings, std::string reason) {
  findings.tiling = Tiling::unknown;
  findings.fault = std::move(reason);
}

void examine(const Task& task, std::string_view text, const std::vector<Window>& windows,
             Findings& findings) {
  if (starts_as_utf16(text)) {
    findings.outcome = Outcome::wrong_format;
    return cannot_tell(findings, "the output is UTF-16; save it as ASCII or UTF-8");
  }
  if (!find_and_prove(task, text, windows, findings)) {
    const std::vector<Reading> readings = task.readings();
    const Puzzle& last = (readings.empty() ? task.puzzles : readings[0].puzzles).back();
    const Window window = shown(task.problem.format, last);
    return cannot_tell(
        findings,
        cat(task.puzzles.size() > 1 ? "no board was found for every case"
            : window.empty()        ? "the window lies off the board"
                             : cat("no ", size_text(window), " board was found in the output"),
            task.puzzles.size() > 1 || window.empty() ? ""
                                                      : "; " + what_stands_instead(text, window)));
  }
  for (const Answer& answer : findings.answers) {
    if (answer.proof.tiling == Tiling::right || findings.tiling == Tiling::wrong) continue;
    findings.tiling = answer.proof.tiling;
    findings.fault = case_prefix(findings.reading.format, answer.index) + answer.proof.fault.what;
  }
  if (task.problem.is_auto()) return;
  findings.differences = input_differences(findings.reading.format, task.problem.format);
  for (Difference& difference :
       output_differences(task.problem, findings.reading, findings.answers, text)) {
    findings.differences.push_back(std::move(difference));
  }
  const auto is_of_values = [](const Difference& difference) { return difference.of_values; };
  if (findings.tiling != Tiling::right ||
      std::any_of(findings.differences.begin(), findings.differences.end(), is_of_values)) {
    findings.outcome = Outcome::wrong_answer;
  } else if (!findings.differences.empty()) {
    findings.outcome = Outcome::wrong_format;
  }
}

constexpr std::string_view too_long = "the output is far longer than any answer";

// A board too large to seek is taken as a plain grid, with its hole anywhere.
Findings stream_large_grid(const Task& task, Recording& output) {
  Problem plain = auto_problem;
  plain.format.coords = Coords::none;
  plain.format.separator = ",";
  plain.format.hole_at = task.puzzles[0].has_hole() ? any_hole : no_hole;
  output.restart(task.output_limit(), false);
  const Verdict verdict = prove_tilings(plain, task.puzzles, output, true);
  Findings findings;
  findings.reading = {task.problem.format, task.puzzles};
  if (verdict.outcome != Outcome::ok || output.was_cut_off()) {
    cannot_tell(findings,
                cat("so large a board is read only as a plain grid of numbers from 1, and then ",
                    output.was_cut_off() ? too_long : verdict.reason));
    return findings;
  }
  for (const Reading& reading : task.readings()) {
    const bool is_free =
        reading.format.coords == Coords::none && reading.format.hole_at == any_hole;
    if (!have_same_boards(reading, findings.reading) ||
        (reading.puzzles[0].hole != verdict.hole && !is_free))
      continue;
    findings.reading = reading;
    return findings;
  }
  findings.tiling = Tiling::wrong;
  findings.fault = cat("the hole is misplaced: it is shown at ", place_of(verdict.hole));
  return findings;
}

Findings check_auto(const Task& task, Recording& output) {
  Findings findings;
  const std::optional<std::string_view> text = output.text(task.output_limit());
  const bool is_free =
      task.doubts.size && task.doubts.coords && task.doubts.base && task.doubts.cases;
  const bool may_be_large = task.puzzles.size() == 1 && !can_seek(whole_board, task.puzzles);
  const Problem* const named = text ? named_match(task, *text, findings.reading) : nullptr;
  const std::vector<Reading> readings =
      named != nullptr && !is_free ? task.readings() : std::vector<Reading>();
  const auto agrees = [&](const Reading& reading) {
    return have_same_boards(reading, findings.reading) &&
           reading.puzzles[0].hole == findings.reading.puzzles[0].hole;
  };
  if (named != nullptr && (is_free || std::any_of(readings.begin(), readings.end(), agrees))) {
    findings.like = named->name;
  } else if (may_be_large && (!text || size_of(*text) > 2 * most_sought_cells)) {
    findings = stream_large_grid(task, output);
  } else if (text) {
    examine(task, *text, {whole_board, Format{}.window}, findings);
    const auto is_cut = [](const Answer& answer) {
      return !answer.board.marks.window().contains(answer.puzzle.board());
    };
    if (findings.tiling == Tiling::right &&
        std::any_of(findings.answers.begin(), findings.answers.end(), is_cut)) {
      cannot_tell(findings, "only 8 rows of the board are printed, though they have no fault");
    }
  } else {
    cannot_tell(findings, std::string(too_long));
  }
  findings.outcome = findings.tiling == Tiling::right ? Outcome::ok : Outcome::wrong_answer;
  return findings;
}

}  // namespace

Findings check(const Task& task, Recording& output) {
  if (task.problem.is_auto()) return check_auto(task, output);
  const Format& format = task.problem.format;
  const bool explains = shows_tiles(format) && can_seek(window_of(format), task.puzzles);
  output.restart(task.output_limit(), explains);
  Verdict verdict = verify(task.problem, task.puzzles, output);
  Findings findings;
  if (verdict.outcome == Outcome::ok && !output.was_cut_off()) return findings;

  const auto text =
      explains && !verdict.blames_claim ? output.text(task.output_limit()) : std::nullopt;
  verdict.reason.insert(0, case_prefix(format, verdict.puzzle));
  if (output.was_cut_off()) verdict = {Outcome::wrong_answer, std::string(too_long)};
  findings.outcome = verdict.outcome;
  if (text) {
    examine(task, *text, {whole_board, window_of(format)}, findings);
  } else if (verdict.blames_tiling || verdict.blames_claim) {
    findings.tiling = Tiling::wrong;
    findings.fault = verdict.reason;
  } else {
    cannot_tell(findings, explains ? "the output is too long to search for a board"
                                   : "so many cells are only held against the format");
  }
  if (text && findings.tiling == Tiling::right) {
    Reading reading;
    const std::string_view boards =
        span(findings.answers.front().board.text, findings.answers.back().board.text);
    if (const Problem* const named = named_match(task, boards, reading))
      findings.like = named->name;
  }
  if (findings.differences.empty() && findings.tiling != Tiling::wrong) {
    findings.differences.push_back({verdict.reason, "", true});
    findings.details = verdict.details;
  }
  return findings;
}

Findings review(const Task& task, Recording& output, const Window& drawn, const Window& usual) {
  const Format& format = task.problem.format;
  std::vector<Window> windows{whole_board, window_of(format), drawn, usual};
  std::stable_sort(windows.begin(), windows.end(), [&](const Window& a, const Window& b) {
    return cells_in(a, task.puzzles) > cells_in(b, task.puzzles);
  });
  Findings findings;
  const bool is_large = !can_seek(whole_board, task.puzzles) && task.puzzles.size() == 1;
  std::optional<std::string_view> text =
      is_large && !task.problem.is_auto() ? std::nullopt : output.text(task.output_limit());
  if (text) examine(task, *text, windows, findings);
  Task whole = task;
  whole.problem.format.window = whole_board;
  if (findings.answers.empty() && is_large && output.restart(whole.output_limit(), false)) {
    findings = {};
    findings.excerpt = std::make_shared<std::string>(cropped(
        output, {format, task.puzzles[0], drawn.clipped_to(task.puzzles[0].board()), false}));
    examine(task, *(text = *findings.excerpt), {drawn, drawn.clipped_to(usual)}, findings);
    findings.differences.clear();
  }
  if (!text) cannot_tell(findings, std::string(too_long));
  return findings;
}

}  // namespace tromino::judge
