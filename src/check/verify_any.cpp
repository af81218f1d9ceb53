#include <algorithm>
#include <charconv>
#include <numeric>
#include <unordered_map>

#include "check/marks.hpp"
#include "check/verify.hpp"
#include "format/words.hpp"
#include "io/input.hpp"
#include "io/text.hpp"
#include "tromino/validate.hpp"

namespace tromino::check {
namespace {

[[noreturn]] void reject(Outcome outcome, std::string reason) {
  throw Verdict{outcome, std::move(reason)};
}

[[noreturn]] void reject_tiling(std::string reason) {
  throw Verdict{Outcome::wrong_answer, std::move(reason), "", 0, true};
}

// Reads the first `length` of eight bytes at once. Gives -1 unless all are digits.
Label value_of_digits(const char* start, Index length) {
  constexpr std::uint64_t each = 0x0101010101010101;
  const auto byte = [start](int i) {
    return std::uint64_t{static_cast<unsigned char>(start[i])} << (8 * i);
  };
  std::uint64_t word =
      byte(0) | byte(1) | byte(2) | byte(3) | byte(4) | byte(5) | byte(6) | byte(7);
  word = (word ^ '0' * each) << (64 - 8 * length);
  if ((((word + (127 - 9) * each) | word) & 128 * each) != 0) return -1;
  word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF;
  word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFF;
  return static_cast<Label>((word * 10000 + (word >> 32)) & 0xFFFFFFFF);
}

// Reads a plain number from 1 up, or else gives -1. Most labels are as long as the one
// before, and guessing so saves a loop.
Label take_label(const char*& next, const char* end, Index& length) {
  if (*next == '0') return -1;
  const Label guess =
      end - next > 8 && !is_digit(next[length]) ? value_of_digits(next, length) : -1;
  if (guess >= 0) {
    next += length;
    return guess;
  }
  Label label = -1;
  const char* const start = next;
  next = std::from_chars(start, end, label).ptr;
  length = std::clamp<Index>(next - start, 1, 8);
  return label > 0 ? label : -1;
}

// Reads one board, and throws its verdict at the first fault. Of a grid it holds only three rows.
class Prover {
 public:
  Prover(const Problem& problem, const Puzzle& puzzle, Lines& lines, bool loosely)
      : format_(problem.format),
        puzzle_(puzzle),
        lines_(lines),
        loosely_(loosely),
        hole_(problem.takes_any_hole() ? any_hole : puzzle.hole),
        marks_({0, 0, lists_tiles(format_) ? puzzle.rows() : 3, puzzle.cols()}) {
    if (!problem.label_limit) return;
    lowest_ = format_.first_label;
    highest_ = std::max(*problem.label_limit, lowest_ + tile_count(puzzle) - 1);
  }

  Cell prove() {
    if (lists_tiles(format_)) read_list();
    if (format_.layout == Layout::grid) learn_symbols();
    for (Index next = 0; next <= puzzle_.rows(); ++next) {
      if (has_window(format_)) std::fill_n(row(next), marks_.cols(), no_mark);
      if (format_.layout == Layout::outline) read_outline_row(next);
      if (format_.layout == Layout::grid && next < puzzle_.rows()) read_grid_row(next);
      if (next > 0) prove_row(next - 1);
    }
    // If every area is an L, then tiles have labels of their own just if there are enough labels.
    const Label labels = std::accumulate(seen_.begin(), seen_.end(), large_count_);
    if (format_.layout == Layout::grid && numbered(format_) && !loosely_ &&
        labels != tile_count(puzzle_)) {
      reject(Outcome::wrong_answer, cat("its ", tile_count(puzzle_), " tiles have only ",
                                        counted(labels, "different label")));
    }
    return hole_;
  }

 private:
  int* row(Index at) { return marks_.row(at < 0 || lists_tiles(format_) ? at : at % 3); }

  void prove_row(Index at) {
    int* const here = row(at);
    const int cols = marks_.cols();
    if (format_.layout == Layout::grid && format_.labels == Labels::shape) {
      split_shapes(here, row(at + 1), cols, next_mark_);
    }
    if (hole_ == any_hole) {
      int* const gap = std::find(here, here + cols, lists_tiles(format_) ? no_mark : hole_mark);
      if (gap != here + cols) hole_ = {at, gap - here};
      if (gap != here + cols) *gap = hole_mark;
    }
    const int hole = hole_.row == at ? static_cast<int>(hole_.col) : -1;
    if (row_is_tiled(row(at - 1), here, row(at + 1), cols, hole)) return;
    if (hole >= 0 && here[hole] != hole_mark) {
      reject_tiling(cat("the hole at ", place_of(hole_), " is covered"));
    }
    int col = 0;
    while (col == hole || lies_in_l(row(at - 1) + col, here + col, row(at + 1) + col)) ++col;
    const bool is_bare = here[col] < 0 && format_.layout != Layout::outline;
    reject_tiling(place_of({at, col}) + (is_bare ? " is uncovered" : " is not part of an L"));
  }

  std::string_view line_of_row(Index at) {
    const std::optional<std::string_view> line = lines_.next_filled();
    if (line) return *line;
    reject(Outcome::wrong_answer,
           cat("rows are missing: the output ends after ", at, " of ", puzzle_.rows()));
  }

  void learn_symbols() {
    hole_is_label_ = is_our_label(format_, puzzle_, format_.hole);
    symbols_ = alphabet(format_);
    if (numbered(format_)) {
      seen_.resize(static_cast<std::size_t>(tile_count(puzzle_) + format_.first_label + 1));
    }
    byte_marks_.fill(no_mark);
    for (std::size_t i = 0; i < symbols_.size(); ++i) {
      if (symbols_[i].size() > 1 || symbols_[i] == format_.hole) continue;
      byte_marks_[static_cast<unsigned char>(symbols_[i][0])] = static_cast<int>(i);
    }
  }

  void read_grid_row(Index at) {
    int* const marks = row(at);
    const int cols = marks_.cols();
    for (std::string_view line = line_of_row(at); !read_plain_row(line, at);
         line = line_of_row(at)) {
      cut_row(line, format_, puzzle_, cols + 1, cells_);
      if (size_of(cells_) == cols) {
        for (int col = 0; col < cols; ++col) {
          marks[col] = mark_of(cells_[static_cast<std::size_t>(col)], {at, col});
        }
        break;
      }
      if (loosely_ && at == 0) continue;
      reject(
          Outcome::wrong_answer,
          cat("line ", lines_.number(), " has ", size_of(cells_) > cols ? "more than " : "",
              counted(std::min<Index>(size_of(cells_), cols), "cell"), ", but a row has ", cols));
    }
  }

  // Nearly every row of numbers has one-byte gaps, and no hole.
  bool read_plain_row(std::string_view line, Index at) {
    if (!numbered(format_) || at == hole_.row ||
        (is_digit(*format_.hole) && *format_.hole != '0')) {
      return false;
    }
    const std::string_view separator = trim(format_.separator);
    const char gap = separator.size() == 1 ? separator[0] : '\t';
    const char* const end = line.data() + line.size();
    const char* next = line.data();
    Index length = 1;
    const Label lowest = lowest_;
    const Label largest_small = std::min(highest_, size_of(seen_) - 1);
    std::uint8_t* const seen = seen_.data();
    waiting_.clear();
    for (int *mark = row(at), *last = mark + marks_.cols(); mark != last; ++mark) {
      while (next != end && (*next == ' ' || *next == gap)) ++next;
      const Label label = take_label(next, end, length);
      if (label < lowest || label > largest_small) {
        if (!postpone(mark, label)) return false;
        continue;
      }
      *mark = static_cast<int>(label);
      seen[label] = 1;
    }
    if (next != end && (next + 1 != end || *next != gap)) return false;
    for (const auto& [mark, label] : waiting_) *mark = mark_of_large(label);
    return true;
  }

  // Tells whether it is a label. Apart, so that the loop over small labels stays small.
  [[gnu::noinline]] bool postpone(int* mark, Label label) {
    waiting_.emplace_back(mark, label);
    return label >= lowest_ && label <= highest_ && label < all;
  }

  int mark_of(std::string_view text, Cell cell) {
    const int quick = text.size() == 1 ? byte_marks_[static_cast<unsigned char>(text[0])] : no_mark;
    if (quick != no_mark) return quick;
    if (text == format_.hole && (cell == hole_ || !hole_is_label_)) return hole_mark;
    const auto symbol = std::ranges::find(symbols_, text);
    if (symbol != symbols_.end()) return static_cast<int>(symbol - symbols_.begin());
    const Label label = numbered(format_) ? plain_value(text) : -1;
    if (lowest_ <= label && label <= highest_) return mark_of_number(label, text);
    if (loosely_) return hole_mark;
    std::string rule = cat("a label is a plain number from ", lowest_,
                           highest_ < all ? cat(" to ", highest_) : " up");
    if (!numbered(format_)) rule = "a label is one of " + quote(join(symbols_, ""));
    if (cell == hole_) rule = "the hole is there, and prints as " + quote(format_.hole);
    reject(parse_integer(text) || label >= 0 ? Outcome::wrong_answer : Outcome::wrong_format,
           cat(place_of(cell), " holds ", quote(text), ", but ", rule));
  }

  // A small label is its own mark.
  int mark_of_number(Label label, std::string_view text) {
    if (label < size_of(seen_)) {
      seen_[static_cast<std::size_t>(label)] = 1;
      return static_cast<int>(label);
    }
    return mark_of_large(label < all ? label
                                     : huge_.emplace(text, -1 - size_of(huge_)).first->second);
  }

  // Another gets its place in a table that is sized by the board.
  int mark_of_large(Label label) {
    if (large_.empty()) large_.resize(static_cast<std::size_t>(3 * tile_count(puzzle_) / 2 + 2));
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    std::size_t slot =
        (static_cast<std::uint64_t>(label) * golden_ratio >> 32U) * large_.size() >> 32U;
    while (large_[slot] != 0 && large_[slot] != label) {
      slot = slot + 1 < large_.size() ? slot + 1 : 0;
    }
    if (std::exchange(large_[slot], label) == 0 && ++large_count_ > tile_count(puzzle_)) {
      reject_tiling("it has more labels than tiles");
    }
    return static_cast<int>(seen_.size() + slot);
  }

  void read_outline_row(Index at) {
    const auto take_line = [&] {
      std::string line(line_of_row(at));
      const auto length = static_cast<std::size_t>(3 * puzzle_.cols() + 1);
      if (line.size() == length) return line;
      reject(Outcome::wrong_format, cat("line ", lines_.number(), " has ", line.size(),
                                        " bytes, but a line of the outline has ", length));
    };
    const std::string wall = take_line();
    if (at < puzzle_.rows()) {
      return join_cells(wall.data(), take_line().data(), row(at - 1), row(at), marks_.cols(),
                        next_mark_);
    }
    if (replace_all(wall, "+--", "") != "+" || wall.back() != '+') {
      reject_tiling("the wall at the bottom is not whole");
    }
  }

  void read_list() {
    if (puzzle_.board().contains(hole_)) marks_[hole_] = hole_mark;
    const Window board = puzzle_.board();
    const Label count = tile_count(puzzle_);
    for (int mark = 0; mark < count; ++mark) {
      const std::optional<std::string_view> line = lines_.next_filled();
      if (!line) reject_tiling(cat("the list ends after ", mark, " of ", counted(count, "tile")));
      for (const Cell cell : tile_on(*line)) {
        if (!board.contains(cell) || marks_[cell] != no_mark) {
          reject_tiling(cat("the tile on line ", lines_.number(),
                            !board.contains(cell) ? " lies off the board"
                            : cell == hole_       ? " covers the hole"
                                                  : cat(" covers ", place_of(cell), " again")));
        }
        marks_[cell] = mark;
      }
    }
  }

  [[nodiscard]] TileCells tile_on(std::string_view line) const {
    const bool is_elbow = format_.layout == Layout::elbows;
    const char* const end = line.data() + line.size();
    const char* at = line.data();
    std::array<Index, 6> numbers{};
    bool sound = true;
    for (std::size_t i = 0; i < (is_elbow ? 3U : 6U) && sound; ++i) {
      while (at != end && is_blank(*at)) ++at;
      const bool negative = *at == '-';
      at += negative ? 1 : 0;
      sound = is_digit(*at);
      numbers[i] = take_number(at) * (negative ? -1 : 1);
      sound = sound && (at == end || is_blank(*at));
    }
    if (sound && at == end && (!is_elbow || (numbers[2] >= 1 && numbers[2] <= 4))) {
      return cells_of(numbers.data(), format_.layout, format_.base);
    }
    reject(Outcome::wrong_format,
           cat("line ", lines_.number(), " is ", quote(line), ", but a tile is ",
               is_elbow ? "a row, a column and a shape from 1 to 4"
                        : "six numbers: the row and column of each cell"));
  }

  const Format& format_;
  const Puzzle& puzzle_;
  Lines& lines_;
  bool loosely_;
  Cell hole_;
  Label lowest_ = 0;  // Of the numbers that the problem allows as labels.
  Label highest_ = all;
  Marks marks_;
  int next_mark_ = 4;

  bool hole_is_label_ = false;
  std::vector<std::string_view> symbols_;
  std::array<int, 256> byte_marks_{};
  std::vector<std::string_view> cells_;
  std::vector<std::uint8_t> seen_;  // Whether each small label occurs.
  std::vector<Label> large_;        // A standard hash table would take four times the memory.
  Index large_count_ = 0;
  std::vector<std::pair<int*, Label>> waiting_;  // Large labels count only if their line is a row.
  std::unordered_map<std::string, Label> huge_;  // Stand-ins for numbers that no Label holds.
};

// The header, or the answer that there is no tiling.
void expect_opening(const Format& format, const Puzzle& puzzle, Index number, Lines& lines) {
  const auto cleaned = [&](const char* text) {
    return std::string(
        Cleaner().clean(filled_in(text != nullptr ? text : "", number, puzzle), true));
  };
  const bool possible = can_tile(puzzle);
  const std::string opening = cleaned(possible ? format.header : format.impossible);
  for (const std::string_view part : split(opening, '\n')) {
    if (trim(part).empty()) continue;
    const std::optional<std::string_view> line = lines.next_filled();
    if (line && trim(*line) == trim(part)) continue;
    const std::string found =
        line ? cat("line ", lines.number(), " is ", quote(*line)) : "the output ends";
    Verdict verdict{Outcome::wrong_answer, cat("expected ", quote(part), ", but ", found)};
    verdict.blames_claim =
        !possible && line &&
        (format.header == nullptr || trim(*line) == trim(cleaned(format.header)));
    if (!possible) verdict.reason += "; " + why_impossible(format, puzzle);
    throw Verdict(verdict);
  }
}

// What to say if the next line denies a tiling that exists, and then proves to be no tiling itself.
std::string false_denial(const Format& format, const Puzzle& puzzle, Lines& lines) {
  const auto line =
      format.impossible != nullptr && can_tile(puzzle) ? lines.next_filled() : std::nullopt;
  if (line) lines.put_back(*line);
  if (!line || trim(*line) != trim(format.impossible)) return "";
  return cat("line ", lines.number(), " is ", quote(*line), ", but this ",
             size_text(puzzle.board()), " board can be tiled");
}

}  // namespace

Verdict prove_tilings(const Problem& problem, const std::vector<Puzzle>& puzzles, Recording& output,
                      bool loosely) {
  Lines lines(output);
  Verdict verdict;
  std::size_t i = 0;
  std::string denial;
  try {
    for (; i < puzzles.size(); ++i) {
      denial = false_denial(problem.format, puzzles[i], lines);
      expect_opening(problem.format, puzzles[i], static_cast<Index>(i + 1), lines);
      if (can_tile(puzzles[i])) verdict.hole = Prover(problem, puzzles[i], lines, loosely).prove();
    }
    --i;
    denial.clear();
    for (std::optional<std::string_view> line; (line = lines.next_filled());) {
      if (loosely && size_of(*line) < puzzles[i].cols()) continue;
      reject(Outcome::wrong_answer,
             cat("the output should have ended, but line ", lines.number(), " is ", quote(*line)));
    }
  } catch (const Verdict& rejection) {
    verdict = denial.empty() ? rejection : Verdict{Outcome::wrong_answer, denial};
    verdict.blames_claim = verdict.blames_claim || !denial.empty();
    verdict.puzzle = i;
  }
  return verdict;
}

}  // namespace tromino::check
