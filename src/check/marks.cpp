#include "check/marks.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "check/recording.hpp"
#include "format/words.hpp"
#include "io/text.hpp"
#include "tromino/labels.hpp"

namespace tromino::check {
namespace {

// The width of cells that nothing sets apart, or else 0.
Index touching_width(const Format& format, const Puzzle& puzzle) {
  if (*format.separator != 0 || (tile_count(puzzle) == 0 && character_count(format.hole) > 1)) {
    return 0;
  }
  const Index width = std::max<Index>(std::abs(cell_width(format, puzzle)), 1);
  return widest_label(format, puzzle) >= width ? width : 0;
}

std::optional<std::string> why_cells_blur(const Format& format) {
  const std::vector<std::string_view> symbols = alphabet(format);
  const std::string labels = numbered(format) ? "0123456789" : join(symbols, "");
  const std::string used = cat(format.hole, labels);
  if (*format.hole == 0 || used.find_first_of(" \t\r\n") != std::string::npos ||
      used.contains(no_break_space)) {
    return "a blank hole or symbol cannot be told from the spacing";
  }
  if (std::set(symbols.begin(), symbols.end()).size() < symbols.size()) {
    return "two labels have the same symbol";
  }
  for (const std::string_view character : characters(format.separator)) {
    if (!cat(used, "\r\n", no_break_space).contains(character)) continue;
    return cat("the separator's ", quote(character),
               " cannot be told from a label or a line's end");
  }
  return std::nullopt;
}

}  // namespace

void cut_row(std::string_view line, const Format& format, const Puzzle& puzzle, Index most,
             std::vector<std::string_view>& cells) {
  const Index width = touching_width(format, puzzle);
  const std::string_view separator = trim(format.separator);
  const char* const end = line.data() + line.size();
  const auto gap_at = [&](const char* at) -> std::size_t {
    if (is_blank(*at)) return 1;
    const bool starts =
        !separator.empty() && *at == separator[0] &&
        std::string_view(at, static_cast<std::size_t>(end - at)).starts_with(separator);
    return starts ? separator.size() : 0;
  };
  cells.clear();
  for (const char* at = line.data(); at != end && size_of(cells) < most;) {
    const char* const start = at;
    for (Index i = 0; i < width && at != end; ++i) {
      for (++at; at != end && !starts_character(*at);) ++at;
    }
    while (width == 0 && at != end && gap_at(at) == 0) ++at;
    if (at == start) {
      at += gap_at(at);
      continue;
    }
    cells.emplace_back(start, static_cast<std::size_t>(at - start));
    if (width > 1) cells.back() = trim(cells.back());
  }
}

Label plain_value(std::string_view text) {
  const bool is_plain =
      !text.empty() && (text[0] != '0' || text.size() == 1) && std::ranges::all_of(text, is_digit);
  return is_plain ? parse_integer(text).value_or(all) : -1;
}

bool is_our_label(const Format& format, const Puzzle& puzzle, std::string_view text) {
  const std::vector<std::string_view> symbols = alphabet(format);
  if (!numbered(format)) return std::ranges::contains(symbols, text);
  const Label label = plain_value(text);
  return label >= format.first_label && label - format.first_label < tile_count(puzzle);
}

std::optional<std::string> why_unprovable(const Problem& problem, const Puzzle& puzzle) {
  const Format& format = problem.format;
  if (!shown(format, puzzle).contains(puzzle.board())) {
    return cat("a partial window of a ", size_text(puzzle.board()),
               " board proves no tiling; add --rows all --cols all, or use --format full");
  }
  if (format.layout != Layout::grid) return std::nullopt;
  if (puzzle.cols() * most_cell_bytes(format, puzzle) >= static_cast<Index>(Lines::longest_line)) {
    return "a row would have more than 16 MiB";
  }
  if (touching_width(format, puzzle) > 0 && widest_label(format, puzzle) > 1) {
    return cat("labels touch on a ", size_text(puzzle.board()),
               " board and cannot be split; add a --separator, or use --format full");
  }
  if (problem.takes_any_hole() && is_our_label(format, puzzle, format.hole)) {
    return "a hole that may lie anywhere must not print as a label";
  }
  return why_cells_blur(format);
}

}  // namespace tromino::check
