#include <algorithm>
#include <array>
#include <utility>

#include "format/words.hpp"
#include "io/text.hpp"
#include "judge/find.hpp"
#include "tromino/labels.hpp"

namespace tromino::judge {
namespace {

using Words = std::vector<std::string_view>;

// How many words a prompt may put before a board's first cell.
constexpr Index longest_prompt = 200;

bool is_number(std::string_view word) {
  if (word.size() > 1 && word[0] == '-') word.remove_prefix(1);
  return !word.empty() && is_digit(word[0]) && std::all_of(word.begin(), word.end(), [](char byte) {
    return is_digit(byte) || byte == '.';
  });
}

// The size of the blank, bracket, bar or colour code that starts the text, or 0.
std::size_t gap_size(std::string_view text) {
  constexpr std::array<bool, 256> gaps = [] {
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

// Returns false if the line has more than `most` words.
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

// A line of a frame, or one with nothing on it.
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

// The ways in which a row's cells are set apart, in the order in which they are tried.
enum class Cut { as_format, words, characters, fixed_width, one_line };

class GridFinder {
 public:
  GridFinder(const Sought& sought, Cut cut)
      : sought_(sought),
        cut_(cut),
        rows_(cut == Cut::one_line ? 1 : sought.window.height()),
        cols_(sought.window.width() * sought.window.height() / rows_),
        symbols_(join(alphabet(sought.format), "")) {}

  // The board must end after `earliest_end`.
  std::optional<Board> find(std::string_view text, const char* earliest_end) {
    BackwardLines lines(text, sought_.window);
    for (std::optional<std::string_view> line; (line = lines.next());) {
      if (run_.empty() && line->data() + line->size() <= earliest_end) return std::nullopt;
      if (cut_ != Cut::as_format && is_rule(*line)) continue;
      const std::optional<Row> row = cut(*line);
      if (!row && (cut_ == Cut::as_format && is_rule(*line))) continue;
      const bool continues = row && (run_.empty() || follows(*row, run_.back()));
      if (continues && size_of(run_) < rows_ + most_dropped) {
        run_.push_back(*row);
        continue;
      }
      const bool is_first = row && !continues && row->is_prompted;
      if (is_first) run_.push_back(*row);
      if (std::optional<Board> board = take_run(is_first ? "" : *line, continues)) return board;
      if (row) run_.push_back(*row);
    }
    return take_run("", false);
  }

 private:
  // How many lines after a board may look like its rows.
  static constexpr Index most_dropped = 3;

  struct Row {
    std::string_view line;
    Index extra;       // How many words stand before its cells.
    Label heading;     // The last number among those, or -1.
    bool is_prompted;  // Whether one of them is no number.
  };

  // Leaves the row's cells in `cells_`.
  std::optional<Row> cut(std::string_view line) {
    if (size_of(line) < cols_ || !cut_all(line) || size_of(cells_) < cols_) return std::nullopt;
    const std::string_view last = cells_.back();
    const bool is_framed = size_of(cells_) == cols_ + 2 && cells_.front() == last &&
                           !is_digit(last.back()) && !is_letter(last.back());
    if (is_framed) cells_.pop_back();
    Row row{line, size_of(cells_) - cols_, -1, false};
    for (Index i = is_framed ? 1 : 0; i < row.extra; ++i) {
      const std::string_view word = cells_[static_cast<std::size_t>(i)];
      row.is_prompted = row.is_prompted || !is_number(word);
      row.heading =
          parse_integer(word.substr(word.find_last_not_of("0123456789") + 1)).value_or(row.heading);
    }
    cells_.erase(cells_.begin(), cells_.begin() + row.extra);
    if (is_framed) row.extra = 0;
    return row;
  }

  bool cut_all(std::string_view line) {
    const Format& format = sought_.format;
    if (cut_ == Cut::as_format) {
      cut_row(line, format, sought_.puzzle, cols_ + 1, cells_);
      return size_of(cells_) == cols_ && std::all_of(cells_.begin(), cells_.end(), [&](auto cell) {
               return (numbered(format) ? is_number(cell)
                                        : !cell.empty() && contains(symbols_, cell)) ||
                      cell == format.hole;
             });
    }
    if (cut_ == Cut::fixed_width) return cut_fixed(line);
    if (cut_ != Cut::characters) return cut_words(line, cols_ + longest_prompt, cells_);
    cells_.clear();
    bool has_gap = false;
    for (std::size_t size = 0; !line.empty(); line.remove_prefix(size)) {
      if (size_of(cells_) > cols_ + longest_prompt) return false;
      size = gap_size(line);
      // Words before the last are no cells, and one stands for them all.
      if (size > 0) has_gap = has_gap || (line[0] != '\x1B' && !cells_.empty());
      if (size > 0) continue;
      if (std::exchange(has_gap, false)) cells_.assign(1, span(cells_.front(), cells_.back()));
      size = (line[0] & 0x80) == 0 ? 1 : first_character(line).size();
      cells_.push_back(line.substr(0, size));
    }
    return size_of(cells_) >= cols_ &&
           size_of(cells_[cells_.size() - static_cast<std::size_t>(cols_)]) <= 4;
  }

  // Numbers that fill their width, and so touch.
  bool cut_fixed(std::string_view line) {
    const auto cols = static_cast<std::size_t>(cols_);
    const bool is_first = size_of(run_) == rows_ - 1 && !run_.empty();
    const std::size_t prompt = is_first ? line.size() - std::min(line.size(), width_ * cols) : 0;
    cells_.assign(prompt > 0 ? 1 : 0, line.substr(0, prompt));
    if (!is_first && !is_reading_) width_ = (line.size() + cols - 1) / cols;
    if (is_reading_) line.remove_prefix(line.size() - std::min(line.size(), width_ * cols));
    for (std::size_t at = is_reading_ ? 0 : prompt, words = 0; at < line.size(); at += width_) {
      cells_.push_back(trim(line.substr(at, width_), " "));
      if (cells_.back().empty() || contains(cells_.back(), " ")) return false;
      if (!is_number(cells_.back()) && ++words > 1) return false;
    }
    return width_ > 1 && width_ < 9 &&
           (line.size() % cols == 0 || prompt > 0 || contains(line, " "));
  }

  // Rows have nothing before their cells, or a heading that counts up or down.
  static bool follows(const Row& row, const Row& below) {
    return row.extra == below.extra &&
           (row.extra == 0 || (row.heading >= 0 && std::abs(below.heading - row.heading) == 1));
  }

  // How unlike a row of a tiling a line is: its cells with no equal beside them, words twice.
  struct Oddness {
    Index lone = 0;
    Index lone_words = 0;
    Index words = 0;
  };
  Oddness oddness_of(std::size_t at) {
    Words near;
    for (const std::size_t other : {at - 1, at + 1}) {
      if (other < run_.size() && cut(run_[other].line))
        near.insert(near.end(), cells_.begin(), cells_.end());
    }
    cut(run_[at].line);
    Oddness oddness;
    const auto width = static_cast<std::size_t>(sought_.window.width());
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      bool has_equal = false;
      for (const std::size_t j : {i - 1, i + 1, i - width, i + width}) {
        has_equal = has_equal || (j < cells_.size() && cells_[j] == cells_[i]);
      }
      for (std::size_t j = i; j < near.size(); j += cells_.size())
        has_equal = has_equal || near[j] == cells_[i];
      const Index is_word = is_number(cells_[i]) ? 0 : 1;
      oddness.words += is_word;
      oddness.lone += has_equal ? 0 : 1;
      oddness.lone_words += has_equal ? 0 : is_word;
    }
    return oddness;
  }

  // The board among the rows that were gathered, if they hold one. `above` is the line before them.
  std::optional<Board> take_run(std::string_view above, bool goes_on) {
    std::optional<Board> board;
    is_reading_ = true;
    const auto rows = static_cast<std::size_t>(rows_);
    for (std::size_t last = 0; !board && last + rows <= run_.size(); ++last) {
      const Oddness bottom = oddness_of(last);
      const Index most_words = 1 + cols_ / 4;
      if (bottom.lone_words > most_words || oddness_of(last + rows - 1).lone_words > most_words + 1)
        continue;
      // A total or a ruler after the board is less like a row than the line that it pushed out.
      if (last + rows < run_.size() && (bottom.lone_words > 0 || bottom.lone == cols_)) {
        const Oddness top = oddness_of(last + rows);
        if (top.lone + top.lone_words < bottom.lone + bottom.lone_words) continue;
      }
      if (bottom.words > 0 && bottom.lone == cols_ && cols_ > 2) continue;
      if (stands_alone(run_[last], above, goes_on || last + rows < run_.size())) board = read(last);
    }
    is_reading_ = false;
    run_.clear();
    return board;
  }

  // A window, or a board on one line, must not be just the end of something larger.
  [[nodiscard]] bool stands_alone(const Row& last, std::string_view above,
                                  bool has_row_above) const {
    if (rows_ == 1 && last.extra > 0 && !last.is_prompted) return false;
    if (rows_ == sought_.puzzle.rows() && rows_ > 1) return true;
    if (sought_.follows_another || (cut_ == Cut::one_line && cols_ > 4)) return true;
    if (has_row_above) return false;
    Words words;
    cut_words(above, cols_, words);
    return words.empty() || !(is_number(words.front()) && is_number(words.back()));
  }

  Board read(std::size_t last) {
    const Window& window = sought_.window;
    Board board;
    board.marks = Marks(window);
    Numbering numbering;
    Cell cell{window.top, window.left};
    for (std::size_t at = last + static_cast<std::size_t>(rows_); at-- > last;) {
      const Row& row = run_[at];
      const bool is_first = board.lines.empty();
      const std::string_view below =
          is_first && at > last && cut(run_[at - 1].line) ? cells_[0] : "";
      cut(row.line);
      board.lines.push_back(row.line);
      if (is_first) board.lines[0] = without_prompt(row, below);
      for (std::size_t i = 0; i < cells_.size(); ++i) {
        const bool repeats = cell.col > window.left && cells_[i] == cells_[i - 1];
        board.marks[cell] =
            repeats ? board.marks[{cell.row, cell.col - 1}] : numbering.number_of(cells_[i]);
        if (++cell.col == window.right) cell = {cell.row + 1, window.left};
      }
    }
    board.labels = std::move(numbering.texts);
    board.text = span(board.lines.front(), board.lines.back());
    return board;
  }

  // A prompt may stand before the first cell, and even be joined to it.
  std::string_view without_prompt(const Row& row, std::string_view below) {
    std::string_view& first = cells_[0];
    const auto width = static_cast<std::size_t>(sought_.window.width());
    if (cut_ == Cut::one_line && width < cells_.size()) below = cells_[width];
    const std::string_view right = cells_.size() > 1 ? cells_[1] : "";
    const std::size_t size = first.size();
    for (const std::string_view equal : {right, below}) {
      if (is_number(first) || first == right || first == below || cut_ == Cut::as_format) break;
      if (!equal.empty() && ends_with(first, equal) &&
          !is_digit(first[first.size() - equal.size() - 1])) {
        first.remove_prefix(first.size() - equal.size());
      }
    }
    const std::size_t digits = first.find_last_not_of("-0123456789") + 1;
    if (digits > 2 && digits < first.size() && is_number(right) && first != below)
      first.remove_prefix(digits);
    const bool is_headed = run_.size() > 1 && row.extra == run_[0].extra;
    if (first.size() == size && (row.extra == 0 || is_headed)) return row.line;
    const std::string_view prompt(row.line.data(),
                                  static_cast<std::size_t>(first.data() - row.line.data()));
    return row.line.substr(prompt.find_last_not_of(" \t[(|") + 1);
  }

  const Sought& sought_;
  Cut cut_;
  Index rows_;  // Of text.
  Index cols_;
  std::string symbols_;
  std::vector<Row> run_;  // From the bottom up.
  Words cells_;
  std::size_t width_ = 0;
  bool is_reading_ = false;
};

}  // namespace

std::optional<Board> find_grid(std::string_view text, const Sought& sought) {
  std::optional<Board> last;
  for (const Cut cut :
       {Cut::as_format, Cut::words, Cut::characters, Cut::fixed_width, Cut::one_line}) {
    if (cut == Cut::as_format && sought.format.layout != Layout::grid) continue;
    const char* const end = last ? last->text.data() + last->text.size() : text.data();
    if (std::optional<Board> board = GridFinder(sought, cut).find(text, end))
      last = std::move(board);
  }
  return last;
}

std::string what_stands_instead(std::string_view text, const Window& window) {
  BackwardLines lines(text, window);
  Words words;
  Index count = 0;
  Index fewest = all;
  Index most = 0;
  for (std::optional<std::string_view> line; (line = lines.next());) {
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
  return cat("what looks most like one has ", counted(count, "line"), " of ",
             fewest < most ? cat(fewest, " to ") : "", counted(most, "word"));
}

}  // namespace tromino::judge
