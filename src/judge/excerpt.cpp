#include "judge/excerpt.hpp"

#include <algorithm>

#include "judge/lines.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "tromino/limits.hpp"

namespace tromino::judge {

std::string excerpt(const Tiling& tiling, const std::vector<Cell>& marked) {
  if (marked.empty() || !tiling.window.contains(marked.front())) return "";
  const Window& whole = tiling.window;
  const Index top = std::max(whole.top, std::min(marked.front().row - 2, whole.bottom - 5));
  const Index left = std::max(whole.left, std::min(marked.front().col - 3, whole.right - 8));
  Window part = whole.clipped_to({top, left, top + 5, left + 8});
  const auto was_read = [&](Index row) {
    return tiling.at({row, left}) != unknown_mark ||
           tiling.at({row, part.right - 1}) != unknown_mark;
  };
  while (!part.empty() && !was_read(part.bottom - 1)) --part.bottom;
  if (part.empty()) return "";

  std::vector<std::vector<std::string>> table{{""}};
  for (Index col = part.left; col < part.right; ++col) table[0].push_back(cat(col + 1, ' '));
  for (Index row = part.top; row < part.bottom; ++row) {
    table.push_back({cat("row ", row + 1, " |")});
    for (Index col = part.left; col < part.right; ++col) {
      const bool is_marked = std::count(marked.begin(), marked.end(), Cell{row, col}) > 0;
      table.back().push_back(
          cat(is_marked ? '[' : ' ', tiling.text_at({row, col}), is_marked ? ']' : ' '));
    }
  }
  table[0][0] = "column |";

  std::size_t width = 0;
  for (const std::vector<std::string>& line : table) {
    for (auto cell = line.begin() + 1; cell != line.end(); ++cell) {
      width = std::max(width, columns(*cell));
    }
  }
  std::string text;
  if (lists_tiles(tiling.format)) text = "On the board, with the tiles numbered as listed:\n";
  if (tiling.format.layout == Layout::outline) {
    text = "On the board, with the walled areas numbered:\n";
  }
  for (const std::vector<std::string>& line : table) {
    std::string row = pad_left(line.front(), 12);
    for (auto cell = line.begin() + 1; cell != line.end(); ++cell) row += pad_left(*cell, width);
    text += cat(trim_end(row), '\n');
  }
  return text;
}

}  // namespace tromino::judge
