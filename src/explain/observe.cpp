#include "explain/observe.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <tuple>
#include <unordered_set>
#include <utility>

namespace tromino::explain {
namespace {

// Only a list, or a grid with one cell to a line, can have more lines.
constexpr Index most_grid_lines = 1 << 15;
constexpr int widest_touching_cell = 8;

// At most the last `most` lines, but for blank ones.
Texts last_lines(std::string_view text, Index most) {
  Texts lines;
  for (std::size_t end = text.size(); end > 0 && size_of(lines) < most;) {
    const std::size_t start = text.rfind('\n', end - 1) + 1;
    const std::string_view line = text.substr(start, end - start);
    if (!std::ranges::all_of(line, is_blank)) lines.push_back(line);
    end = start - std::min<std::size_t>(start, 1);
  }
  std::ranges::reverse(lines);
  return lines;
}

// Whether it is a line of a frame, or one that underlines.
bool is_rule(std::string_view line) {
  constexpr std::array strokes{"--", "+-", "==", "__",      "***",
                               "──", "━━", "══", "* * * *", "= = = ="};
  return std::ranges::none_of(line, [](char byte) { return is_digit(byte) || is_letter(byte); }) &&
         std::ranges::any_of(strokes,
                             [&](std::string_view stroke) { return line.contains(stroke); });
}

// Walls of one length, with a row between each two. A prompt may come before the first.
std::vector<Sighting> find_outlines(const Texts& lines) {
  const auto wall_in = [](std::string_view line) {
    const std::string_view wall = trim(line.substr(std::min(line.find('+'), line.size())));
    return wall.size() % 3 == 1 && trim(wall, "+- ").empty() ? wall : "";
  };
  std::vector<Sighting> found;
  for (std::size_t i = 1; i + 1 < lines.size(); ++i) {
    const std::string_view row = lines[i].substr(0, lines[i].find_last_not_of(" \t") + 1);
    if (!trim(row, "|# ").empty()) continue;
    const std::string_view above = wall_in(lines[i - 1]);
    const std::string_view below = wall_in(lines[i + 1]);
    if (above.size() != below.size() || above.size() < std::max(row.size(), 4UZ)) continue;
    if (found.empty() || found.back().lines.back().data() != above.data()) {
      found.push_back({Layout::outline, 0, size_of(above) / 3, {above}});
    }
    found.back().lines.insert(found.back().lines.end(), {row, below});
    found.back().in_ls = ++found.back().rows * found.back().cols;
  }
  return found;
}

class RowLikeness {
 public:
  explicit RowLikeness(const Sighting& board) : cut_(board.cut) {
    Texts words;
    for (const std::string_view line : board.lines) cut_line(line, cut_, most_words, words);
    known_.insert_range(words);
  }

  // How many cells a line has, if it is mostly numbers, pairs and the board's words, or 0.
  [[nodiscard]] Index cells_on(std::string_view line) const {
    // A longer number is several labels that touch.
    constexpr Index longest_label = 6;
    Index most = 0;
    for (const Cut& cut : {Cut{}, cut_}) {
      Texts words;
      cut_line(line, cut, most_words, words);
      Index cells = 0;
      Index others = 0;
      std::string_view before = " ";
      for (const std::string_view word : words) {
        std::exchange(before, word) == word || is_number(word) || known_.contains(word)
            ? cells += 1 + size_of(word) / longest_label
            : ++others;
      }
      if (cells > 2 * others) most = std::max(most, cells);
    }
    return most;
  }

 private:
  static constexpr Index most_words = 1 << 12;
  Cut cut_;
  std::unordered_set<std::string_view> known_;
};

// Of two readings of the same lines, the one that accounts for more of them is the better.
auto rank_of(const Sighting& one) {
  const bool is_likely = one.tiles.empty() ? one.is_likely() : one.in_ls > 0;
  return std::tuple(is_likely, std::ranges::count(one, '\n'), one.is_square(), one.is_tiled(),
                    one.layout == Layout::cells, one.is_square() ? 0 : one.in_ls);
}

// The best sightings, of which no two overlap.
class Field {
 public:
  void add(std::vector<Sighting> sightings) {
    for (Sighting& sighting : sightings) {
      Entry entry{rank_of(sighting), std::move(sighting)};
      const char* const end = entry.sighting.end();
      const auto first = by_end_.upper_bound(entry.sighting.begin());
      auto last = first;
      const auto overlaps = [&] {
        return last != by_end_.end() && last->second.sighting.begin() < end;
      };
      while (overlaps() && !last->second.is_settled && last->second.rank < entry.rank) ++last;
      if (overlaps()) continue;
      by_end_.erase(first, last);
      by_end_.emplace(end, std::move(entry));
    }
  }

  // Such a square is no accident. It is never replaced, so its lines need no other reading.
  void settle(Texts& lines) {
    for (auto& [end, entry] : by_end_) {
      const Sighting& one = entry.sighting;
      entry.is_settled =
          one.is_square() && one.lines.size() > 1 && one.cols > (one.is_tiled() ? 3 : 4);
    }
    std::erase_if(lines, [&](std::string_view line) {
      const auto next = by_end_.upper_bound(line.data());
      return next != by_end_.end() && next->second.is_settled &&
             next->second.sighting.begin() <= &line.back();
    });
  }

  [[nodiscard]] Index most_in_one() const {
    Index most = 0;
    for (const auto& [end, entry] : by_end_) {
      most = std::max({most, size_of(entry.sighting.cells), entry.sighting.in_ls});
    }
    return most;
  }

  std::vector<Sighting> take() {
    return by_end_ | std::views::values | std::views::transform(&Entry::sighting) |
           std::views::as_rvalue | std::ranges::to<std::vector>();
  }

 private:
  struct Entry {
    decltype(rank_of(std::declval<Sighting>())) rank;
    Sighting sighting;
    bool is_settled = false;
  };

  std::map<const char*, Entry> by_end_;
};

}  // namespace

std::vector<Sighting> observe(std::string_view text, Index most_cells, std::string_view separator) {
  // A list has a line for every three cells.
  const Index most_lines = most_cells * 2 / 5;
  Texts lines = last_lines(text, most_lines);
  const bool has_all_lines = size_of(lines) < most_lines;
  Field field;
  field.add(find_outlines(lines));
  std::erase_if(lines, is_rule);
  // The likelier form comes first, since one that fills most of what is read leaves no room for
  // another.
  const bool is_long = size_of(lines) > most_grid_lines;
  for (const bool seeks_lists : {is_long, !is_long}) {
    // The end of a list would pass for a list with tiles missing.
    if (seeks_lists && !has_all_lines) continue;
    field.add(seeks_lists ? find_lists(lines, most_cells) : find_grids(lines, {}, most_cells));
    if (field.most_in_one() > most_cells * 3 / 4) return field.take();
    if (!seeks_lists) field.settle(lines);
  }

  lines.erase(lines.begin(), lines.end() - std::min(size_of(lines), most_grid_lines));
  // Only a board on one line has so long a line, and no other cut finds that.
  std::erase_if(lines, [&](std::string_view line) { return size_of(line) > most_cells; });
  field.add(find_grids(lines, {Cut::at_blanks, 0, trim(separator)}, most_cells));
  field.add(find_grids(lines, {Cut::at_colours}, most_cells));
  for (int width = 1; width <= widest_touching_cell; ++width) {
    field.add(find_grids(lines, {Cut::by_width, width}, most_cells));
  }
  return field.take();
}

bool has_rows_after(const Sighting& board, const char* end, std::string_view text) {
  const Index in_row = board.tiles.empty() ? board.cols : 2;
  const RowLikeness likeness(board);
  Index cells = 0;
  for (const std::string_view line :
       last_lines(between(end, text.data() + text.size()), most_grid_lines)) {
    const Index count = likeness.cells_on(line);
    if (!is_rule(line)) cells = count > 0 ? cells + count : 0;
    // As many cells as a row has may be a line of totals, unless they touch the board.
    if (cells > std::max<Index>(line.data() == end + 1 ? in_row - 2 : in_row, 2)) return true;
  }
  return false;
}

bool has_row_before(const Sighting& board, std::string_view text) {
  // What stands before it on its own line may be the heading of one more row.
  const std::string_view before = between(text.data(), board.begin());
  const Texts lines = last_lines(before, trim(before).ends_with('\n') ? 1 : 2);
  const RowLikeness likeness(board);
  return std::ranges::any_of(lines, [&](std::string_view line) {
    // Two numbers with a gap between them may be the hole's, printed back.
    return likeness.cells_on(line) > (board.cut.kind == Cut::by_width ? 0 : 2);
  });
}

}  // namespace tromino::explain
