#include "io/input.hpp"

#include <algorithm>
#include <bit>

#include "io/error.hpp"
#include "io/text.hpp"
#include "tromino/validate.hpp"

namespace tromino {
namespace {

// Past this many blanks in a row, the input is taken to be endless.
constexpr Index longest_gap = 100'000'000;

bool is_gap(char byte) {
  return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t' || byte == ',' ||
         byte == control_z;
}

// Takes a no-break space, a full-width space or a full-width comma off the word's end.
bool drop_wide_blank(std::string& word) {
  constexpr std::array<std::string_view, 6> blanks{no_break_space, "\xE2\x80\x87", "\xE2\x80\xAF",
                                                   "\xE3\x80\x80", "\xE3\x80\x81", "\xEF\xBC\x8C"};
  const auto* const blank =
      std::ranges::find_if(blanks, [&](std::string_view end) { return word.ends_with(end); });
  if (blank == blanks.end() && word != byte_order_mark) return false;
  word.resize(blank == blanks.end() ? 0 : word.size() - blank->size());
  return true;
}

bool is_power_of_two(Index value) { return std::has_single_bit(static_cast<std::uint64_t>(value)); }

std::string found(std::string_view word) {
  if (word.empty()) return "the input ends";
  const std::string text = "found " + quote(word);
  if (starts_as_utf16(word) || word.contains('\0')) {
    return text + ", which is not ASCII or UTF-8 text; if the file is UTF-16, save it as UTF-8";
  }
  // A word that was cut off may end in half a character.
  const bool is_text = is_utf8(word.size() > Scanner::longest_word ? first_character(word) : word);
  return is_text ? text : text + ", which is not ASCII or UTF-8 text";
}

}  // namespace

bool Scanner::has_byte() {
  if (bytes_.empty() && !ended_) bytes_ = source_();
  ended_ = bytes_.empty();
  return !ended_;
}

std::string_view Scanner::next() {
  word_.clear();
  bool past_end_mark = false;
  for (Index seen = 0; word_.size() <= longest_word && has_byte(); ++seen) {
    if (seen > longest_gap) {
      throw InputError(
          cat("line ", word_line_, ": more than ", longest_gap, " blank bytes follow"));
    }
    const char byte = bytes_.front();
    if (is_gap(byte) && !word_.empty()) break;
    bytes_.remove_prefix(1);
    if (byte == '\r' || (byte == '\n' && !after_return_)) ++line_;
    after_return_ = byte == '\r';
    past_end_mark = past_end_mark || byte == control_z;
    if (is_gap(byte)) continue;
    word_ += byte;
    if (!is_digit(byte) && drop_wide_blank(word_) && !word_.empty()) break;
  }
  if (word_.empty()) return word_;
  // Ctrl-Z may only end the input. Anywhere else it spoils the word after it.
  if (past_end_mark) word_.insert(0, 1, control_z);
  word_line_ = line_;
  return word_;
}

bool Scanner::line_is_over() {
  const std::size_t next = bytes_.find_first_not_of(" \t,");
  return next == std::string_view::npos || bytes_[next] == '\n' || bytes_[next] == '\r';
}

void Scanner::skip_line() {
  while (has_byte() && bytes_.front() != '\n') bytes_.remove_prefix(1);
}

PuzzleReader::PuzzleReader(const Format& format, Source source, std::string name, Sink prompt)
    : format_(format),
      scanner_(std::move(source)),
      name_(std::move(name)),
      prompt_(std::move(prompt)) {}

std::optional<Puzzle> PuzzleReader::next() {
  if (!cases_ && format_.cases == Cases::count) cases_ = read(Field::count);
  if (!cases_) cases_ = format_.cases == Cases::one ? 1 : all;
  if (case_ == *cases_) {
    if (format_.cases == Cases::count) expect_end();
    return std::nullopt;
  }
  ++case_;
  if (!read_puzzle()) return std::nullopt;
  if (format_.cases == Cases::one) expect_end();
  require_solvable();
  return puzzle_;
}

bool PuzzleReader::read_puzzle() {
  std::vector<Field> fields{Field::size};
  if (format_.size == Size::rows_cols) fields.push_back(Field::width);
  if (format_.coords != Coords::none) {
    const bool row_first = format_.coords == Coords::row_col;
    fields.insert(format_.hole_first ? fields.begin() : fields.end(),
                  {row_first ? Field::row : Field::col, row_first ? Field::col : Field::row});
  }
  // Until the size is known, the hole may lie anywhere.
  puzzle_ = Puzzle(max_k, {});
  std::array<Index, 2> hole{};
  std::size_t known = 0;
  for (const Field field : fields) {
    const std::optional<Index> value =
        read(field, field == fields[0] && format_.cases == Cases::eof);
    if (!value) return false;
    if (field == Field::row || field == Field::col) {
      hole[known++] = *value;
    } else if (format_.size == Size::k) {
      puzzle_ = Puzzle(static_cast<int>(*value), {});
    } else {
      puzzle_ = Puzzle(field == Field::size ? *value : puzzle_.rows(), *value, {});
    }
  }
  puzzle_.hole = known > 0 ? hole_named(format_, puzzle_.rows(), hole) : fixed_hole(format_);
  if (known == 0 || puzzle_.board().contains(puzzle_.hole)) return true;
  throw InputError(cat(place(), "the hole ", hole[0], ' ', hole[1], " lies off the ",
                       size_text(puzzle_.board()), " board"));
}

std::vector<Puzzle> PuzzleReader::rest() {
  std::vector<Puzzle> puzzles;
  while (const std::optional<Puzzle> puzzle = next()) puzzles.push_back(*puzzle);
  return puzzles;
}

std::string PuzzleReader::place() const {
  return cat(name_, name_.empty() ? "" : ": ",
             format_.cases != Cases::one && case_ > 0 ? cat("case ", case_, ", ") : "", "line ",
             scanner_.line(), ": ");
}

std::optional<Index> PuzzleReader::read(Field field, bool may_end) {
  const bool needs_power = field == Field::size && format_.size == Size::n;
  const auto [low, high] = range_of(field);
  while (true) {
    if (prompt_ && scanner_.line_is_over()) prompt_(cat("Enter ", wanted(field), ": "));
    const std::string_view word = scanner_.next();
    if (word.empty() && prompt_) prompt_("\n");
    if (word.empty() && may_end) return std::nullopt;
    const bool is_plain =
        !word.empty() && is_digit(word[0]) && word.size() <= Scanner::longest_word;
    const Index value = is_plain ? parse_integer(word).value_or(-1) : -1;
    if (low <= value && value <= high && (!needs_power || is_power_of_two(value))) return value;

    const std::string problem = cat("expected ", wanted(field), ", but ", found(word));
    if (!prompt_ || word.empty()) {
      throw InputError(place() + problem + (value >= 0 ? hint(field, value) : ""));
    }
    prompt_(problem + '\n');
    scanner_.skip_line();
  }
}

void PuzzleReader::expect_end() {
  if (prompt_ && scanner_.line_is_over()) return;
  const std::string_view word = scanner_.next();
  if (word.empty()) return;
  const std::string advice = format_.cases == Cases::count
                                 ? cat("; the first number promised ", counted(case_, "case"))
                                 : "; for several puzzles, use --cases eof or --cases count";
  throw InputError(cat(place(), "expected the end of the input, but ", found(word),
                       is_digit(word[0]) ? advice : ""));
}

void PuzzleReader::require_solvable() const {
  if (puzzle_.has_hole() && !puzzle_.board().contains(puzzle_.hole)) {
    throw InputError(cat(place(), "the hole at ", place_of(puzzle_.hole), " lies off the ",
                         size_text(puzzle_.board()), " board"));
  }
  if (!can_tile(puzzle_)) {
    if (format_.impossible != nullptr) return;
    throw InputError(place() + why_impossible(format_, puzzle_));
  }
  if (format_.layout == Layout::grid) require_labels(format_.labels, puzzle_);
}

std::pair<Index, Index> PuzzleReader::range_of(Field field) const {
  if (field == Field::count) return {0, all};
  if (field == Field::row) return {format_.base, puzzle_.rows() - 1 + format_.base};
  if (field == Field::col) return {format_.base, puzzle_.cols() - 1 + format_.base};
  if (format_.size == Size::k) return {0, largest_k(format_)};
  return {1, max_side};
}

std::string PuzzleReader::wanted(Field field) const {
  const std::string range = cat("from ", range_of(field).first, " to ", range_of(field).second);
  if (field == Field::count) return "the number of cases";
  if (field == Field::width) return cat("the number of columns (", range, ')');
  if (field == Field::col) return cat("the hole's column (", range, ')');
  if (field == Field::row) {
    return cat("the hole's row (", range, format_.coords == Coords::x_y ? ", bottom up)" : ")");
  }
  switch (format_.size) {
    case Size::n: return cat("the board's size (a power of two ", range, ')');
    case Size::k: return cat("the board's size (the exponent k, ", range, ')');
    case Size::side: return cat("the board's side (", range, ')');
    default: return cat("the number of rows (", range, ')');
  }
}

std::string PuzzleReader::hint(Field field, Index value) const {
  const auto as_exponent = [](Index k) {
    return cat("; if ", k, " is the exponent, use --size k");
  };
  if (field == Field::size && value >= 1 && value <= max_side) {
    return cat("; if ", value, " is the side, use --size ", is_power_of_two(value) ? "n" : "side",
               value <= max_k ? as_exponent(value) : "");
  }
  if (field == Field::size) return value == 0 && format_.size == Size::n ? as_exponent(0) : "";
  if (field != Field::row && field != Field::col) return "";
  if (value == 0) return "; to count from 0, use --base 0";
  const Index side = puzzle_.side();
  const bool fits_exponent =
      format_.size == Size::n && side <= max_k && value < (Index{1} << side) + format_.base;
  const bool fits_base = format_.base == 0 && value == range_of(field).second + 1;
  return cat(fits_base ? "; to count from 1, use --base 1" : "",
             fits_exponent ? as_exponent(side) : "");
}

Cell fixed_hole(const Format& format) {
  return format.hole_at == any_hole ? Cell{0, 0} : format.hole_at;
}

std::array<Index, 2> hole_numbers(const Format& format, const Puzzle& puzzle) {
  const auto [row, col] = puzzle.hole;
  if (format.coords == Coords::row_col) return {row + format.base, col + format.base};
  const Index second = format.coords == Coords::x_y ? puzzle.rows() - 1 - row : row;
  return {col + format.base, second + format.base};
}

Cell hole_named(const Format& format, Index rows, const std::array<Index, 2>& numbers) {
  const Index first = numbers[0] - format.base;
  const Index second = numbers[1] - format.base;
  if (format.coords == Coords::row_col) return {first, second};
  return {format.coords == Coords::x_y ? rows - 1 - second : second, first};
}

std::string why_impossible(const Format& format, const Puzzle& puzzle) {
  const std::string opening = puzzle.k > max_k ? cat("a board of side 2^", puzzle.k)
                                               : cat("a ", size_text(puzzle.board()), " board");
  const std::string start =
      cat(opening, puzzle.has_hole() ? " with a hole" : " with no hole", " cannot be tiled: ");
  const Index narrow = std::min(puzzle.rows(), puzzle.cols());
  if (puzzle.rows() % 3 * (puzzle.cols() % 3) % 3 != (puzzle.has_hole() ? 1 : 0)) {
    return cat(start, "its area", puzzle.has_hole() ? " less the hole" : "",
               " is not a multiple of 3");
  }
  if (narrow == 1) return start + "it is only one cell wide";
  if (!puzzle.has_hole()) return start + "one side is 3, so the other must be even";
  // A corner is always a good place, but a near one helps more.
  Puzzle good(puzzle.rows(), puzzle.cols(), {0, 0});
  for (const Cell step : {Cell{-1, -1}, Cell{-1, 0}, Cell{0, -1}}) {
    const Puzzle near(puzzle.rows(), puzzle.cols(),
                      {puzzle.hole.row + step.row, puzzle.hole.col + step.col});
    if (near.board().contains(near.hole) && can_tile(near)) good = near;
  }
  const auto [first, second] = hole_numbers(format, good);
  return cat(opening, " cannot be tiled with the hole at ", place_of(puzzle.hole), "; one at ",
             place_of(good.hole), " would do",
             format.coords == Coords::none ? "" : cat(" (", first, ' ', second, " in the input)"));
}

void require_labels(Labels labels, const Puzzle& puzzle) {
  const char* const reason = why_unlabelled(labels, puzzle);
  if (reason == nullptr) return;
  throw UsageError(cat("the labels do not suit a ", size_text(puzzle.board()), " board: ", reason));
}

std::string input_text(const Format& format, const std::vector<Puzzle>& puzzles) {
  std::string text = format.cases == Cases::count ? cat(puzzles.size(), '\n') : "";
  for (const Puzzle& puzzle : puzzles) {
    std::vector<std::string> parts{cat(format.size == Size::k ? puzzle.k : puzzle.rows())};
    if (format.size == Size::rows_cols) parts[0] += cat(' ', puzzle.cols());
    if (format.coords != Coords::none) {
      const auto [first, second] = hole_numbers(format, puzzle);
      parts.insert(format.hole_first ? parts.begin() : parts.end(), cat(first, ' ', second));
    }
    // Judges that give many puzzles put each on one line.
    text += join(parts, format.cases == Cases::one ? "\n" : " ") + '\n';
  }
  return text;
}

}  // namespace tromino
