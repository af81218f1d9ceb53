#include "judge/readable.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "support/text.hpp"
#include "support/unicode.hpp"
#include "tromino/limits.hpp"

namespace tromino::judge {
namespace {

bool has_blank(std::string_view text) {
  return text.find_first_of(" \t\r\n") != std::string_view::npos ||
         text.find(no_break_space) != std::string_view::npos;
}

std::optional<std::string> why_cells_blur(const Format& format) {
  const std::vector<std::string_view> symbols = alphabet(format);
  const std::string labels = numbered(format) ? "0123456789" : join(symbols, "");
  if (*format.hole == 0 || has_blank(cat(format.hole, labels))) {
    return "a blank hole or symbol cannot be told from the spacing";
  }
  if (std::set(symbols.begin(), symbols.end()).size() < symbols.size()) {
    return "two labels have the same symbol";
  }
  for (const std::string_view character : characters(format.separator)) {
    if (cat(labels, format.hole, "\r\n", no_break_space).find(character) != std::string::npos) {
      return cat("the separator's ", quote(character),
                 " cannot be told from a label or a line's end");
    }
  }
  return std::nullopt;
}

}  // namespace

Index fixed_width(const Format& format, const Puzzle& puzzle) {
  return format.auto_width ? widest_label(format, puzzle) : std::max(std::abs(format.width), 1);
}

bool labels_touch(const Format& format, const Puzzle& puzzle) {
  return format.layout == Layout::grid && *format.separator == 0 && puzzle.k > 0 &&
         widest_label(format, puzzle) >= fixed_width(format, puzzle);
}

std::vector<std::string_view> alphabet(const Format& format) {
  std::vector<std::string_view> symbols = characters(symbols_of(format));
  if (format.labels != Labels::letters) {
    symbols.resize(static_cast<std::size_t>(symbols_needed(format)));
  }
  return symbols;
}

bool is_our_label(const Format& format, const Puzzle& puzzle, std::string_view text) {
  const std::vector<std::string_view> symbols = alphabet(format);
  if (!numbered(format)) return std::count(symbols.begin(), symbols.end(), text) > 0;
  const Label label = parse_integer(text).value_or(-1);
  return label >= format.first_label && label - format.first_label < tile_count(puzzle.side());
}

bool shows_whole_board(const Format& format, const Puzzle& puzzle) {
  return shown(format, puzzle).contains(puzzle.board());
}

std::optional<std::string> why_unreadable(const Format& format, const Puzzle& puzzle) {
  if (format.layout == Layout::count) return "a count holds no tiling";
  if (shown(format, puzzle).empty()) return "the window lies off the board";
  if (format.layout != Layout::grid) return std::nullopt;
  if (format.labels == Labels::shape && !shows_whole_board(format, puzzle)) {
    return "shapes tell the tiles only on a whole board; add --rows all --cols all";
  }
  return why_cells_blur(format);
}

std::optional<std::string> why_unprovable(const Format& format, const Puzzle& puzzle) {
  if (!shows_whole_board(format, puzzle)) {
    return cat("a partial window of a board of side ", puzzle.side(),
               " proves no tiling; add --rows all --cols all");
  }
  if (labels_touch(format, puzzle) && widest_label(format, puzzle) > 1) {
    return cat("labels touch on a board of side ", puzzle.side(),
               " and cannot be split; add a --separator");
  }
  return why_unreadable(format, puzzle);
}

bool all_provable(const Format& format, const std::vector<Puzzle>& puzzles) {
  return std::all_of(puzzles.begin(), puzzles.end(),
                     [&](const Puzzle& puzzle) { return !why_unprovable(format, puzzle); });
}

}  // namespace tromino::judge
