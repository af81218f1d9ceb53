#include "input/puzzle_reader.hpp"

#include <algorithm>
#include <utility>

#include "support/error.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "tromino/coordinates.hpp"
#include "tromino/limits.hpp"

namespace tromino {
namespace {

bool is_side(Index value) {
  return value >= 1 && value <= Index{1} << max_k && (value & (value - 1)) == 0;
}

std::string found(std::string_view word) {
  if (word.empty()) return "the input ends";
  std::string text = "found " + quote(word);
  if (starts_as_utf16(word) || word.find('\0') != std::string_view::npos) {
    return text + ", which is not ASCII or UTF-8 text; if the file is UTF-16, save it as UTF-8";
  }
  // A word that was cut off may end in half a character.
  const bool is_text = is_utf8(word.size() > Scanner::longest_word ? first_character(word) : word);
  return is_text ? text : text + ", which is not ASCII or UTF-8 text";
}

}  // namespace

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
  const std::optional<Index> size = read(Field::size);
  if (!size) return std::nullopt;
  k_ = format_.size == Size::n ? exponent_of(*size) : static_cast<int>(*size);

  Puzzle puzzle{k_, {0, 0}};
  if (format_.coords != Coords::none) {
    const bool row_first = format_.coords == Coords::row_col;
    const Index first = read(row_first ? Field::row : Field::col).value();
    const Index second = read(row_first ? Field::col : Field::row).value();
    puzzle.hole = cell_named(format_, side(), first, second);
  }
  if (format_.cases == Cases::one) expect_end();
  return puzzle;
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

std::optional<Index> PuzzleReader::read(Field field) {
  const bool may_end = field == Field::size && format_.cases == Cases::eof;
  while (true) {
    if (prompt_ && scanner_.line_is_over()) prompt_(cat("Enter ", wanted(field), ": "));
    const std::string_view word = scanner_.next();
    if (word.empty() && prompt_) prompt_("\n");
    if (word.empty() && may_end) return std::nullopt;
    const bool is_plain =
        !word.empty() && is_digit(word[0]) && word.size() <= Scanner::longest_word;
    const std::optional<Index> value = is_plain ? parse_integer(word) : std::nullopt;
    if (value && allows(field, *value)) return value;

    const std::string problem =
        cat("expected ", wanted(field), ", but ", found(word), value ? hint(field, *value) : "");
    if (!prompt_ || word.empty()) throw InputError(place() + problem);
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

// Only layout count takes a board too large to index, and it has no use for the hole.
Index PuzzleReader::side() const { return Index{1} << std::min(k_, 62); }

Index PuzzleReader::lowest(Field field) const {
  if (field == Field::count) return 0;
  if (field == Field::size) return format_.size == Size::n ? 1 : 0;
  return format_.base;
}

Index PuzzleReader::highest(Field field) const {
  if (field == Field::count) return all;
  if (field == Field::size) return format_.size == Size::n ? Index{1} << max_k : largest_k(format_);
  return side() - 1 + format_.base;
}

bool PuzzleReader::allows(Field field, Index value) const {
  if (field == Field::size && format_.size == Size::n) return is_side(value);
  return lowest(field) <= value && value <= highest(field);
}

std::string PuzzleReader::wanted(Field field) const {
  const std::string range = cat("from ", lowest(field), " to ", highest(field));
  if (field == Field::count) return "the number of cases";
  if (field == Field::col) return cat("the hole's column (", range, ')');
  if (field == Field::row) {
    return cat("the hole's row (", range, format_.coords == Coords::x_y ? ", bottom up)" : ")");
  }
  if (format_.size == Size::n) return cat("the board's size (a power of two ", range, ')');
  return cat("the board's size (the exponent k, ", range, ')');
}

std::string PuzzleReader::hint(Field field, Index value) const {
  const auto as_exponent = [](Index k) {
    return cat("; if ", k, " is the exponent, use --size k");
  };
  if (field == Field::size) {
    if (format_.size == Size::k) {
      return is_side(value) ? cat("; if ", value, " is the side, use --size n") : "";
    }
    return value <= max_k ? as_exponent(value) : "";
  }
  if (value == 0) return "; to count from 0, use --base 0";
  if (value == side() && format_.base == 0) return "; to count from 1, use --base 1";
  const bool fits_exponent =
      format_.size == Size::n && side() <= 8 && value > side() + 1 && value <= Index{1} << side();
  return fits_exponent ? as_exponent(side()) : "";
}

std::vector<Puzzle> parse_puzzles(const Format& format, std::string_view text) {
  return PuzzleReader(format, [&text] { return std::exchange(text, {}); }).rest();
}

}  // namespace tromino
