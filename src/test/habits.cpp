#include "test/habits.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>
#include <utility>

#include "io/input.hpp"
#include "io/text.hpp"

namespace tromino::test {
namespace {

// The ways in which programs take a puzzle, other than those that options give. One that reads
// puzzles until a 0, a -1 or an n stops it may never end without that.
constexpr std::array common_inputs{R"({n}\n{row} {col}\n0\n0\n0)", "{row} {col}"};
constexpr std::array rare_inputs{R"({n}\n{row}\n{col})",
                                 "{n} {row} {col}",
                                 "{row} {col} {n}",
                                 R"({n}\n{col} {row})",
                                 R"({n}\n{row},{col})",
                                 R"({n}\n{row} {col}\n-1\n-1\n-1)",
                                 R"({n}\n{row} {col}\nn\nn)",
                                 R"({row}\n{col})",
                                 R"({row}\n{col}\n{n})",
                                 "{n}",
                                 R"({n}\n0)"};
constexpr std::array argument_lists{"{n} {row} {col}", "{row} {col} {n}", "{n}", "{row} {col}"};

// The same feed, with a field of its templates in place of another, and the other way round.
Feed exchanged(Feed feed, std::string_view one, std::string_view other) {
  for (std::optional<std::string>* text : {&feed.input, &feed.arguments}) {
    if (!*text) continue;
    *text = replace_all(replace_all(replace_all(**text, one, "{}"), other, one), "{}", other);
  }
  return feed;
}

// The feed with its size and its coordinates in the same places, but as another format means them.
Feed under(const Format& format, Feed feed) {
  if ((format.size == Size::k) != (feed.format.size == Size::k)) {
    feed = exchanged(feed, "{n}", "{k}");
  }
  if ((format.coords == Coords::row_col) != (feed.format.coords == Coords::row_col)) {
    feed = exchanged(feed, "{row}", "{col}");
  }
  feed.format = format;
  return feed;
}

std::vector<Feed> ways_to_feed(const Feed& asked, const explain::Doubts& doubts) {
  if (asked.input || asked.arguments) return {asked};
  std::vector<Feed> ways;
  const auto add = [&](const Format& format, const std::optional<std::string>& input = std::nullopt,
                       const std::optional<std::string>& arguments = std::nullopt) {
    const std::string text = input.value_or(arguments.value_or(""));
    if (format.coords == Coords::none && text.contains("{row}")) return;
    ways.push_back(under(format, {Format{}, input, arguments}));
    Format other = format;
    other.size = format.size == Size::k ? Size::n : Size::k;
    if (doubts.size) ways.push_back(under(other, ways.back()));
  };
  add(asked.format);
  if (doubts.cases && asked.format.cases == Cases::one && !asked.format.hole_first) {
    for (const char* const text : common_inputs) add(asked.format, text);
    std::array<Format, 2> others{asked.format, asked.format};
    others[0].hole_first = true;
    others[1].cases = Cases::count;
    for (const Format& format : others) add(format);
    for (const char* const text : rare_inputs) add(asked.format, text);
  }
  for (const char* const text : argument_lists) add(asked.format, std::nullopt, text);
  return ways;
}

// The board that a run has printed, if it is a square or the top of one.
const explain::Board* board_of(const Trial& trial) {
  const std::vector<explain::Board>& boards = trial.findings.evidence.boards;
  return !boards.empty() && boards[0].puzzle.rows() == boards[0].puzzle.cols() ? boards.data()
                                                                               : nullptr;
}

// Under every convention, the numbers that the program gets are those of the probe from 1.
std::array<Index, 2> numbers_of(const Puzzle& probe) {
  return {probe.hole.row + 1, probe.hole.col + 1};
}

class Learner {
 public:
  Learner(const Subject& subject, const Feed& asked, const explain::Doubts& doubts)
      : subject_(subject), asked_(asked), doubts_(doubts) {}

  Habits learn(Index small_side, Index large_side) {
    // The small one comes first, since a program that takes it as k needs little room for that.
    probes_ = probes_for(large_side);
    if (small_side != large_side) {
      probes_.insert(probes_.begin(), probes_for(small_side)[0]);
      probes_.push_back(probes_for(small_side)[1]);
    }
    Fit best = best_fit();
    Habits habits;
    if (strays_ > 1 && sides_.size() == 1) {
      // The side may only have come from a number that the first probes have in common.
      const Puzzles first_probes = std::exchange(probes_, probes_for(*sides_.begin()));
      Fit fixed = best_fit();
      if (sides_.size() == 1) {
        habits.fixed_side = *sides_.begin();
        best = std::move(fixed);
      } else {
        probes_ = first_probes;
      }
    }
    if (asked_.format.coords != Coords::none) habits.hole = kind_of_hole(best);
    habits.feed = best.feed;
    habits.examples = std::move(best.trials);
    return habits;
  }

 private:
  // How well a program's boards follow what one way has asked for.
  struct Fit {
    Feed way;
    Feed feed = way;  // The same, with the convention that the holes have followed.
    std::vector<Trial> trials{};
    std::set<Index> sides{};  // That came as they were asked for.
    Index votes = 0;          // How many holes came as the feed names them, if most did.
    Index right = 0;          // How many boards of those sides have no fault.
    std::set<std::array<Index, 3>> holes{};  // With the sides of their boards.

    // Where no way gives a board, a longer output shows that the program got further.
    [[nodiscard]] auto rank() const {
      const Run& last = trials.back().run;
      const bool is_stuck = last.end == Run::End::timed_out || last.end == Run::End::flooded;
      return std::tuple(sides.size(), votes, right, holes.size(), !is_stuck,
                        sides.empty() ? trials[0].run.output.size() : 0);
    }
  };

  Trial run(const Feed& way, Puzzle probe) {
    probe.hole = hole_named(way.format, probe.rows(), numbers_of(probe));
    subject_.progress(++runs_);
    return attempt(subject_, way, {probe}, explain::Task(auto_problem));
  }

  Fit best_fit() {
    constexpr int most_time_outs = 6;
    std::optional<Fit> best;
    for (const Feed& way : ways_to_feed(asked_, doubts_)) {
      if (best &&
          (time_outs_ >= most_time_outs || !(way.arguments || best->trials[0].run.read_input))) {
        continue;
      }
      Fit fit = fit_of(way);
      if (way.format.coords != Coords::none) elect_convention(fit);
      if (!best || fit.rank() > best->rank()) best = std::move(fit);
      if ((way.format.coords == Coords::none ? best->right : best->votes) == size_of(probes_)) {
        break;
      }
    }
    return std::move(best).value();
  }

  Fit fit_of(const Feed& way) {
    Fit fit{way};
    for (const Puzzle& probe : probes_) {
      const Trial& trial = fit.trials.emplace_back(run(way, probe));
      const explain::Board* const board = board_of(trial);
      const Index side = board != nullptr ? board->puzzle.cols() : 0;
      if (side > 0) sides_.insert(side);
      if (board != nullptr && side == probe.cols()) {
        fit.sides.insert(side);
        fit.right += board->tiling() != explain::Tiling::wrong ? 1 : 0;
        if (board->hole != no_hole) fit.holes.insert({side, board->hole.row, board->hole.col});
      } else if (side > 0) {
        ++strays_;
      }
      time_outs_ += trial.run.end == Run::End::timed_out ? 1 : 0;
      if (trial.run.end == Run::End::timed_out || trial.run.end == Run::End::flooded) break;
      // One board that is missing may be a slip, but one of another size is a misreading.
      if (fit.sides.empty() && (side > 0 || fit.trials.size() > 1)) break;
    }
    return fit;
  }

  // How many boards have their hole where the format puts it, if most of them do.
  [[nodiscard]] Index votes_for(const Fit& fit, const Format& format) const {
    Index votes = 0;
    Index shown = 0;
    for (std::size_t i = 0; i < fit.trials.size(); ++i) {
      const explain::Board* const board = board_of(fit.trials[i]);
      if (board == nullptr || board->puzzle.cols() != probes_[i].cols() || board->holes.empty()) {
        continue;
      }
      const Cell hole = hole_named(format, probes_[i].rows(), numbers_of(probes_[i]));
      votes += std::ranges::count(board->holes, hole);
      ++shown;
    }
    return 2 * votes > shown ? votes : 0;
  }

  void elect_convention(Fit& fit) const {
    for (const Format& format : explain::hole_conventions(fit.way.format, doubts_)) {
      const Index votes = votes_for(fit, format);
      if (votes <= fit.votes) continue;
      fit.votes = votes;
      fit.feed = under(format, fit.way);
    }
  }

  // A hole that is always the same, or that is not the same for one input, is the program's choice.
  Habits::Hole kind_of_hole(const Fit& fit) {
    for (std::size_t i = 0; i < fit.trials.size(); ++i) {
      const explain::Board* const board = board_of(fit.trials[i]);
      if (board == nullptr) continue;
      const Trial again = run(fit.way, probes_[i]);
      if (board_of(again) == nullptr || board_of(again)->hole != board->hole) {
        return Habits::Hole::own;
      }
    }
    if (fit.holes.size() > fit.sides.size()) return Habits::Hole::given;
    return fit.holes.empty() ? Habits::Hole::unknown : Habits::Hole::own;
  }

  const Subject& subject_;
  const Feed& asked_;
  explain::Doubts doubts_;
  Puzzles probes_;
  Index runs_ = 0;
  int time_outs_ = 0;
  std::set<Index> sides_;  // Of all the boards that were printed.
  Index strays_ = 0;       // How many of them had another side than their probe.
};

}  // namespace

Puzzles probes_for(Index side) {
  if (side <= 2) return {{side, side, {0, 0}}, {side, side, {0, side - 1}}};
  if (side < 8) {
    return {{side, side, {0, side - 2}}, {side, side, {side - 2, 0}}, {side, side, {1, 0}}};
  }
  return {{side, side, {1, 2}}, {side, side, {6, 3}}, {side, side, {3, 5}}};
}

Habits learn_habits(const Subject& subject, const Problem& problem, const Feed& asked,
                    const explain::Doubts& doubts) {
  const auto side = [&](int k) {
    return std::min(Index{1} << std::max(k, problem.min_k), problem.largest_side());
  };
  return Learner(subject, asked, doubts).learn(side(2), side(3));
}

}  // namespace tromino::test
