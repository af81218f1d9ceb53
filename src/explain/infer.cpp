#include "explain/infer.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "format/format_options.hpp"
#include "io/input.hpp"
#include "tromino/tromino.hpp"

namespace tromino::explain {
namespace {

constexpr std::string_view spaces = " \t\n";

bool is_valid(std::string_view text, std::size_t limit) {
  return text.size() <= limit && is_utf8(text) && !text.contains('\0');
}

// A row of a grid as the format would print its labels, without blanks at its end.
std::string row_text(const Format& format, const Board& board, Index row) {
  const Index width = cell_width(format, board.puzzle);
  std::string text;
  for (Index col = board.window().left; col < board.window().right; ++col) {
    const std::string_view label = board.label_at({row, col});
    const Index length = std::ranges::count_if(label, starts_character);
    const auto padding = static_cast<std::size_t>(std::max<Index>(0, std::abs(width) - length));
    text.append(width > 0 ? padding : 0, ' ').append(label).append(width < 0 ? padding : 0, ' ');
    if (col + 1 < board.window().right || format.trailing_separator) text += format.separator;
  }
  return text.erase(text.find_last_not_of(" \t") + 1);
}

// Each step settles a few fields of the format, by trying their values from the likeliest on.
class Inferrer {
 public:
  Inferrer(const Problem& wanted, const Evidence& evidence, const Reading& reading, Store& store)
      : boards_(evidence.boards),
        last_(boards_.back()),
        puzzles_(reading.puzzles),
        text_(*evidence.text),
        store_(store),
        found_{wanted},
        format_(found_.problem.format) {
    take_input_options(format_, reading.format);
    format_.impossible = reading.format.impossible;
    format_.layout = last_.layout;
  }

  Inference infer() {
    if (format_.coords == Coords::none) {
      const bool is_moved = last_.hole != no_hole && last_.hole != fixed_hole(format_);
      if (is_moved && !found_.problem.takes_any()) format_.hole_at = last_.hole;
      format_.base = last_.base;
    }
    if (has_window(format_)) infer_window();
    for (const Board& board : boards_) {
      if (board.extra_rows > 0) note({Oddity::extra_rows});
      if (board.layout == Layout::grid && board.hole != no_hole &&
          is_valid(board.label_at(board.hole), max_text)) {
        format_.hole = kept(board.label_at(board.hole));
      }
    }
    infer_labels();
    if (found_.problem.takes_any()) rivals_.clear();
    if (format_.layout == Layout::grid) infer_spacing();
    found_.reproduces = choose(
        openings(), [&](const Problem& problem) { return accepts(problem, puzzles_, text_); });
    if (!found_.reproduces) note_lines();
    for (const Change& change : rivals_) change(found_.rivals.emplace_back(format_));
    return std::move(found_);
  }

 private:
  using Change = std::function<void(Format&)>;

  void note(Oddity oddity) {
    const auto is_alike = [&](const Oddity& known) { return known.kind == oddity.kind; };
    if (std::ranges::none_of(found_.oddities, is_alike)) {
      found_.oddities.push_back(std::move(oddity));
    }
  }

  const char* kept(std::string_view text) { return store_.emplace_back(text).c_str(); }

  // Makes the first change under which the problem suits. The others that suit are its rivals.
  bool choose(const std::vector<Change>& changes,
              const std::function<bool(const Problem&)>& suits) {
    const Problem before = found_.problem;
    bool is_chosen = false;
    for (const Change& change : changes) {
      Problem tried = before;
      change(tried.format);
      if (!suits(tried)) continue;
      is_chosen ? rivals_.push_back(change) : change(format_);
      is_chosen = true;
      if (!before.is_auto()) break;
    }
    return is_chosen;
  }

  void infer_window() {
    std::vector<Change> changes;
    for (const Window window : {format_.window, whole_board, Format{}.window}) {
      changes.emplace_back([window](Format& format) { format.window = window; });
    }
    const auto shows_them = [&](const Problem& problem) {
      return std::ranges::all_of(boards_, [&](const Board& board) {
        return shown(problem.format, board.puzzle) == board.window();
      });
    };
    if (!choose(changes, shows_them)) format_.window = {0, 0, last_.window().bottom, all};
  }

  // Our labels are numbers at a fixed step from theirs, or symbols that one corner shows.
  void add_labellings(Labels labels, const Order& order, std::vector<Change>& changes) {
    const Puzzle& puzzle = puzzles_[last_.index];
    if (why_unlabelled(labels, puzzle) != nullptr) return;
    Texts seen(static_cast<std::size_t>(symbol_count(labels)));
    std::optional<Label> first;
    const Window corner = last_.window().clipped_to(
        square({last_.window().top, last_.window().left}, seen.empty() ? 2 : 8));
    check::for_each_cell(corner, [&](Cell cell) {
      const Label ours = label_at(puzzle, cell, labels, order);
      if (ours == hole_label) return;
      if (seen.empty()) {
        first = check::plain_value(last_.label_at(cell)) - ours + 1;
      } else {
        seen[static_cast<std::size_t>(ours - 1)] = last_.label_at(cell);
      }
    });
    if (first >= 0 && first <= max_first_label) {
      changes.emplace_back([=](Format& format) {
        format.labels = labels, format.order = order, format.first_label = *first;
      });
    }
    if (seen.empty()) return;
    Format usual;
    usual.labels = labels;
    const std::string theirs = join(seen, "");
    const bool is_whole_set = is_valid(theirs, max_text) &&
                              characters(theirs).size() == seen.size() &&
                              !std::string_view(symbols_of(usual)).starts_with(theirs);
    for (const char* const symbols :
         {format_.symbols != nullptr ? symbols_of(usual) : nullptr, "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
          is_whole_set ? kept(theirs) : "ABCDEFGHIJKLMNOP"}) {
      changes.emplace_back(
          [=](Format& format) { format.labels = labels, format.symbols = symbols; });
    }
  }

  std::vector<Change> labellings() {
    const bool is_grid = format_.layout == Layout::grid;
    std::vector<Change> changes;
    changes.emplace_back([](Format& /*format*/) {});
    if (is_grid) add_labellings(Labels::recursion, format_.order, changes);
    // From the clockwise order on. The order matters only where one tiling is taken.
    Order order{top_left, top_right, bottom_right, bottom_left};
    for (int turn = 0; turn < 24 && !found_.problem.takes_any(); ++turn) {
      if (is_grid) add_labellings(Labels::recursion, order, changes);
      if (!is_grid) changes.emplace_back([order](Format& format) { format.order = order; });
      std::ranges::next_permutation(order);
    }
    for (const Labels labels : {Labels::reading, Labels::shape, Labels::color, Labels::letters}) {
      if (is_grid) add_labellings(labels, format_.order, changes);
    }
    return changes;
  }

  // The labels are held to the strict checker alone, with one space between them.
  void infer_labels() {
    const bool is_grid = format_.layout == Layout::grid;
    const auto plain = [&](Problem problem) {
      Format& format = problem.format;
      format.width = 0, format.separator = " ", format.header = nullptr;
      format.auto_width = format.trailing_separator = format.blank_line = false;
      return problem;
    };
    std::string text;
    std::vector<Puzzle> puzzles;
    for (const Board& board : boards_) {
      puzzles.push_back(puzzles_[board.index]);
      for (Index row = board.window().top; is_grid && row < board.window().bottom; ++row) {
        text += row_text(plain(found_.problem).format, board, row) + '\n';
      }
      if (!is_grid) text += join(board.lines, "\n") + '\n';
    }
    if (choose(labellings(),
               [&](const Problem& problem) { return accepts(plain(problem), puzzles, text); })) {
      return;
    }
    const check::Verdict verdict = verdict_on(plain(found_.problem), puzzles, text);
    const std::string_view line = last_.lines.back();
    const bool is_decorated =
        lists_tiles(format_) &&
        (verdict.outcome == check::Outcome::wrong_format || !trim(line, " \t0123456789").empty());
    if (is_decorated) return note({Oddity::spacing, std::string(line)});
    if (lists_tiles(format_) && last_.base != format_.base) {
      return note({Oddity::list_base, cat(last_.base)});
    }
    note({is_grid ? Oddity::other_labels : Oddity::other_tiles, "", verdict});
  }

  // A statement is likelier to ask for %-5d than for a width of 3 and two spaces.
  std::vector<Change> spacings() {
    const Window& window = last_.window();
    const std::string_view line = last_.lines.back();
    const std::string_view first = last_.label_at({window.bottom - 1, window.left});
    const std::string_view rest =
        line.substr(std::min(line.find(first) + first.size(), line.size()));
    const std::string_view gap =
        rest.substr(0, rest.find(last_.label_at({window.bottom - 1, window.left + 1})));
    const std::string core(trim(gap, " "));
    std::vector<Change> changes;
    if (!found_.problem.is_auto()) changes.emplace_back([](Format& /*format*/) {});
    const auto add = [&](int width, const std::string& separator, bool is_auto) {
      const bool trails =
          !separator.empty() && (width < 0 ? trim(line, " ") : line).ends_with(separator);
      if (!is_valid(separator, max_text)) return;
      changes.emplace_back([=, text = kept(separator)](Format& format) {
        format.width = width, format.auto_width = is_auto;
        format.separator = text, format.trailing_separator = trails;
      });
    };
    const auto separators = core.empty() ? std::vector<std::string>{"", " "}
                                         : std::vector{core, core + ' ', ' ' + core + ' '};
    for (const std::string& separator : separators) add(0, separator, false);
    for (const std::string& separator : separators) {
      for (int width = 2; width <= std::min<Index>(max_width, 2 * size_of(line) / window.width());
           ++width) {
        add(width, separator, false);
        add(-width, separator, false);
      }
      add(0, separator, true);
    }
    add(0, std::string(gap), false);
    return changes;
  }

  void infer_spacing() {
    // It looks at the first rows. A prompt leaves the indent of the very first in doubt.
    const auto is_spaced_as = [&](const Problem& problem) {
      return std::ranges::all_of(boards_, [&](const Board& board) {
        bool is_same = size_of(board.lines) == board.window().height();
        for (std::size_t i = 0; is_same && i < std::min<std::size_t>(board.lines.size(), 16); ++i) {
          const std::string ours =
              row_text(problem.format, board, board.window().top + static_cast<Index>(i));
          is_same =
              trim(ours) == trim(board.lines[i]) && (i == 0 || board.lines[i].starts_with(ours));
        }
        return is_same;
      });
    };
    // Where any tiling is taken, so is any padding.
    Problem bare = found_.problem;
    bare.format.header = nullptr;
    if (!bare.is_auto() && accepts(bare, {puzzles_[last_.index]}, join(last_.lines, "\n"))) {
      return;
    }
    if (!choose(spacings(), is_spaced_as)) note({Oddity::spacing, std::string(last_.lines.back())});
  }

  // The line before the last board of a sample may be a header, with {case} or {tiles} in it.
  std::vector<Change> openings() {
    const std::string_view before = trim(between(text_.data(), last_.lines.front().data()), "\n");
    const std::string line(before.substr(before.rfind('\n') + 1));
    const bool has_cases = format_.cases != Cases::one;
    const auto numbered = [&](const std::string& text) {
      return has_cases ? replace_all(text, cat(last_.index + 1), "{case}") : text;
    };
    const std::string tiles = tile_count(last_.puzzle) > 1
                                  ? replace_all(line, cat(tile_count(last_.puzzle)), "{tiles}")
                                  : line;
    std::vector<const char*> headers{format_.header};
    for (const std::string& text : {numbered(tiles), numbered(line), line}) {
      // Any other number most likely changes with the board.
      if (text.find_first_of("023456789") != std::string::npos) continue;
      if (found_.problem.is_auto() && is_valid(text, max_header)) {
        headers.push_back(kept(text));
      }
    }
    std::vector<Change> changes;
    for (const char* const header : headers) {
      changes.emplace_back([=](Format& format) { format.header = header; });
      if (has_cases) {
        changes.emplace_back([=](Format& format) {
          format.header = header, format.blank_line = !format.blank_line;
        });
      }
    }
    return changes;
  }

  // Notes what a gap between the boards' lines holds, other than the format's own line.
  void note_gap(std::string gap, Oddity::Kind kind, Index line_ends,
                std::string_view expected = "") {
    const std::size_t at = gap.find(trim(expected));
    if (at == std::string::npos) return note({Oddity::missing_line, std::string(expected)});
    const std::string_view stray = trim(gap.erase(at, trim(expected).size()), spaces);
    if (!stray.empty()) return note({kind, std::string(stray)});
    if (kind != Oddity::text_after && !found_.problem.takes_any() &&
        std::ranges::count(gap, '\n') != line_ends) {
      note({Oddity::blank_lines});
    }
  }

  void note_lines() {
    if (boards_.size() != puzzles_.size() || last_.extra_rows > 0) return;
    const char* read = text_.data();
    const auto gap_before = [&read](std::string_view line) {
      return std::string(between(std::exchange(read, line.data() + line.size()), line.data()));
    };
    const bool has_header = format_.header != nullptr;
    Index line_ends = has_header ? 1 : 0;
    for (const Board& board : boards_) {
      note_gap(gap_before(board.lines[0]), Oddity::text_before, line_ends,
               has_header
                   ? filled_in(format_.header, static_cast<Index>(board.index + 1), board.puzzle)
                   : "");
      for (std::size_t i = 1; i < board.lines.size(); ++i) {
        note_gap(gap_before(board.lines[i]), Oddity::lines_between_rows, 1);
      }
      line_ends = 1 + (has_header ? 1 : 0) + (format_.blank_line ? 1 : 0);
    }
    note_gap(gap_before(text_.substr(text_.size())), Oddity::text_after, 0);
  }

  const std::vector<Board>& boards_;
  const Board& last_;
  const std::vector<Puzzle>& puzzles_;
  std::string_view text_;
  Store& store_;
  Inference found_;
  Format& format_;
  std::vector<Change> rivals_;
};

}  // namespace

Inference infer(const Problem& wanted, const Evidence& evidence, const Reading& reading,
                Store& store) {
  return Inferrer(wanted, evidence, reading, store).infer();
}

check::Verdict verdict_on(const Problem& problem, const std::vector<Puzzle>& puzzles,
                          std::string_view text) {
  const auto is_unprovable = [&](const Puzzle& puzzle) {
    return static_cast<bool>(check::why_unprovable(problem, puzzle));
  };
  if (problem.takes_any() && std::ranges::any_of(puzzles, is_unprovable)) {
    return {check::Outcome::wrong_answer, "no tiling can be proved in that form"};
  }
  check::Recording output(text);
  output.restart(text.size(), false);
  return check::verify(problem, puzzles, output);
}

}  // namespace tromino::explain
