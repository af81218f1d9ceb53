#include "judge/find.hpp"

#include <algorithm>
#include <array>

#include "io/text.hpp"
#include "judge/proof.hpp"
#include "tromino/tiler.hpp"

namespace tromino::judge {

std::string Board::label_at(Cell cell) const {
  const int mark = marks[cell];
  if (mark < 0) return mark == hole_mark ? "#" : ".";
  if (layout != Layout::grid) return cat(mark);
  const std::string quoted = quote(labels[static_cast<std::size_t>(mark)], 20);
  return quoted.substr(1, quoted.size() - 2);
}

BackwardLines::BackwardLines(std::string_view text, const Window& window)
    : rest_(text), cells_(window.height() * window.width()) {}

std::optional<std::string_view> BackwardLines::next() {
  if (rest_.empty() || ++lines_ > (1 << 15) + cells_ || bytes_ > (1 << 20) + 24 * cells_)
    return std::nullopt;
  // Only a forward search is fast, so it looks at one stretch after another.
  std::size_t start = 0;
  for (std::size_t end = rest_.size(), step = 64; start == 0 && end > 0; step = 512) {
    const std::string_view stretch = rest_.substr(end - std::min(end, step), std::min(end, step));
    end -= stretch.size();
    if (contains(stretch, "\n")) start = end + stretch.rfind('\n') + 1;
  }
  std::string_view line = rest_.substr(start);
  rest_.remove_suffix(std::min(line.size() + 1, rest_.size()));
  bytes_ += size_of(line);
  while (!line.empty() && is_blank(line.back())) line.remove_suffix(1);
  return line;
}

std::size_t colour_code_size(std::string_view text) {
  if (!starts_with(text, "\x1B[")) return 0;
  const std::string_view code = text.substr(0, 40);
  const auto* const last = std::find_if(code.begin() + 2, code.end(), is_letter);
  return last != code.end() ? static_cast<std::size_t>(last + 1 - code.begin()) : 0;
}

std::optional<Label> value_of(std::string_view label) {
  const std::size_t point = label.find('.');
  const bool is_whole =
      point == std::string_view::npos || trim(label.substr(point + 1), "0").empty();
  return is_whole ? parse_integer(label.substr(0, point)) : std::nullopt;
}

bool is_number(std::string_view word) {
  if (word.size() > 1 && word[0] == '-') word.remove_prefix(1);
  return !word.empty() && is_digit(word[0]) &&
         std::all_of(word.begin(), word.end(), [points = 0](char byte) mutable {
           return is_digit(byte) || (byte == '.' && ++points == 1);
         });
}

std::size_t gap_size(std::string_view text) {
  static constexpr std::array<bool, 256> gaps = [] {
    std::array<bool, 256> table{};
    for (const char byte : std::string_view(" \t,;:|[](){}'\"")) {
      table[static_cast<unsigned char>(byte)] = true;
    }
    return table;
  }();
  constexpr std::string_view wide_gaps = "│┃║　、，：；（）【】";
  const auto byte = static_cast<unsigned char>(text[0]);
  if (gaps[byte]) return 1;
  if (byte == 0x1B) return colour_code_size(text);
  if (byte != 0xE2 && byte != 0xE3 && byte != 0xEF) return 0;
  for (std::size_t at = 0; at < wide_gaps.size(); at += 3) {
    if (text.substr(0, 3) == wide_gaps.substr(at, 3)) return 3;
  }
  return 0;
}

bool cut_words(std::string_view line, Index most, Words& words) {
  words.clear();
  while (!line.empty() && size_of(words) <= most) {
    std::size_t size = 0;
    while (size < line.size() && (is_digit(line[size]) || gap_size(line.substr(size)) == 0)) ++size;
    if (size > 0) words.push_back(line.substr(0, size));
    line.remove_prefix(size > 0 ? size : gap_size(line));
  }
  return size_of(words) <= most;
}

bool is_rule(std::string_view line) {
  bool has_stroke = false;
  bool has_word = false;
  for (std::size_t size = 0; !line.empty(); line.remove_prefix(std::min(size, line.size()))) {
    if ((size = gap_size(line)) > 0) continue;
    const bool is_drawn = starts_with(line, "\xE2\x94") || starts_with(line, "\xE2\x95");
    if (!is_drawn && !contains("-=+_", line.substr(0, 1))) return false;
    size = is_drawn ? 3 : 1;
    has_word = true;
    for (const std::string_view stroke : {"--", "==", "__", "+-", "─", "━", "═"}) {
      has_stroke = has_stroke || starts_with(line, stroke);
    }
  }
  return has_stroke || !has_word;
}

std::optional<Board> find_outline(std::string_view text, const Sought& sought) {
  const Window& window = sought.window;
  const auto length = static_cast<std::size_t>(3 * window.width() + 1);
  const bool is_whole = window.contains(sought.puzzle.board());
  std::vector<std::string_view> lines;
  BackwardLines backward(text, window);
  for (std::optional<std::string_view> line; size_of(lines) <= 2 * window.height();) {
    if ((lines.size() < 2 && backward.is_far()) || !(line = backward.next())) return std::nullopt;
    // A row of a window can be blank, where its tiles run on past both edges.
    if (line->empty() && (is_whole || lines.size() % 2 == 0)) continue;
    const std::string_view end = line->substr(line->size() - std::min(line->size(), length));
    const bool is_wall = end.size() == length && end[0] == '+' && trim(end, "+- ").empty();
    if (lines.size() % 2 == 1 && (line->size() > length || !trim(end, "|# ").empty()))
      lines.clear();
    if (lines.size() % 2 == 0 && !is_wall) lines.clear();
    if (lines.size() % 2 == 1 || is_wall) lines.push_back(end);
  }
  std::reverse(lines.begin(), lines.end());
  Board board{Layout::outline,
              Marks(window),
              {},
              span(lines.front(), lines.back()),
              lines,
              1,
              std::nullopt,
              {}};
  int next_mark = 1;
  for (Index row = window.top; row < window.bottom; ++row) {
    const auto at = static_cast<std::size_t>(2 * (row - window.top));
    // Where the window cuts the board, its edge is closed with walls.
    const std::string wall =
        at == 0 && row > 0 ? replace_all(lines[0], "  ", "--") : std::string(lines[at]);
    std::string line = pad_right(lines[at + 1], length);
    if (window.left > 0) line.front() = '|';
    if (window.right < sought.puzzle.cols()) line.back() = '|';
    join_cells(wall.data(), line.data(), board.marks.row(row - 1), board.marks.row(row),
               board.marks.cols(), next_mark);
  }
  const std::size_t gap = lines.back().find(' ');
  if (window.bottom == sought.puzzle.rows() && gap != std::string_view::npos) {
    board.marks[{window.bottom - 1, window.left + static_cast<Index>(gap / 3)}] = no_mark;
  }
  return board;
}

std::optional<Board> find_board(std::string_view text, const Sought& sought) {
  const bool is_whole = sought.window.contains(sought.puzzle.board());
  if (lists_tiles(sought.format) && !is_whole) return find_list(text, sought);
  // One cell would be found in any text.
  if (tile_count(sought.puzzle) == 0 && !sought.follows_another &&
      sought.format.cases == Cases::one && sought.format.layout == Layout::grid &&
      contains(trim(text, " \t\n"), "\n")) {
    return std::nullopt;
  }
  std::optional<Board> grid = find_grid(text, sought);
  if (!grid || sought.format.layout == Layout::outline) {
    if (std::optional<Board> outline = find_outline(text, sought)) return outline;
  }
  // A grid says more than a list, unless it is an empty one, or is just the list's own lines.
  const bool is_telling = grid && grid->labels.size() > 2 && sought.window.width() > 7;
  std::optional<Board> list = is_whole && !is_telling ? find_list(text, sought) : std::nullopt;
  if (!grid || !list) return grid ? std::move(grid) : std::move(list);
  const auto is_right = [&](const Board& board) {
    const Examiner examiner(board, sought.format);
    const Cell hole = sought.puzzle.has_hole() ? examiner.likeliest_hole() : no_hole;
    return examiner.prove({sought.puzzle.rows(), sought.puzzle.cols(), hole}).tiling ==
           Tiling::right;
  };
  const bool overlap = list->text.data() < grid->text.data() + grid->text.size() &&
                       grid->text.data() < list->text.data() + list->text.size();
  const bool takes_list = overlap
                              ? !is_right(*grid) && (is_right(*list) || lists_tiles(sought.format))
                              : grid->labels.size() <= 2 && grid->text.data() < list->text.data();
  return takes_list ? std::move(list) : std::move(grid);
}

std::string what_stands_instead(std::string_view text, const Window& window) {
  BackwardLines lines(text, window);
  Words words;
  Index count = 0;
  Index fewest = all;
  Index most = 0;
  for (std::optional<std::string_view> line;
       count <= 2 * window.height() && (count > 0 || !lines.is_far()) && (line = lines.next());) {
    if (is_rule(*line)) continue;
    if (!cut_words(*line, 4 * window.width(), words)) return "a line has far more words than a row";
    if (size_of(words) < window.width() && is_number(words.back()) && words.back().size() > 24) {
      return "its labels touch, and do not split into cells of one width";
    }
    const bool is_row =
        std::adjacent_find(words.begin(), words.end()) != words.end() ||
        (words.size() > 1 && std::all_of(words.begin() + 1, words.end(), is_number));
    if (!is_row && count > 0) break;
    if (!is_row) continue;
    ++count;
    fewest = std::min(fewest, size_of(words));
    most = std::max(most, size_of(words));
  }
  if (count == 0)
    return trim(text, " \t\n").empty() ? "it is empty"
                                       : "it starts " + quote(trim(text, " \t\n"), 60);
  return cat("what looks most like one has ", count > 2 * window.height() ? "at least " : "",
             counted(count, "line"), " of ", fewest < most ? cat(fewest, " to ") : "",
             counted(most, "word"));
}

}  // namespace tromino::judge
