#include "judge/tiling.hpp"

#include <algorithm>
#include <tuple>

#include "judge/readable.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "tromino/limits.hpp"

namespace tromino::judge {

Tiling::Tiling(const Format& its_format, const Puzzle& its_puzzle)
    : format(its_format),
      puzzle(its_puzzle),
      window(shown(format, puzzle)),
      small_labels(2 * window.height() * window.width() + 1000) {
  const auto count = static_cast<std::size_t>((window.height() + 2 * mark_margin) * stride());
  marks_.reserve(count);
  platform::prefer_large_pages(marks_.data(), count * sizeof(Mark));
  marks_.resize(count, unknown_mark);
  for (const Index edge : {Index{-1}, puzzle.side()}) {
    if (edge >= window.left - 1 && edge <= window.right) {
      for (Index row = window.top - 1; row <= window.bottom; ++row) at({row, edge}) = beyond_mark;
    }
    if (edge >= window.top - 1 && edge <= window.bottom) {
      std::fill_n(&at({edge, window.left - 1}), window.width() + 2, beyond_mark);
    }
  }
}

Mark Tiling::intern(Label label) {
  const Label next = small_labels + static_cast<Label>(large_labels_.size());
  const auto [entry, is_new] = large_marks_.emplace(label, static_cast<Mark>(next));
  if (is_new) large_labels_.push_back(label);
  return entry->second;
}

std::string Tiling::text_at(Cell cell) const {
  const Mark mark = at(cell);
  if (mark == hole_mark) return format.layout == Layout::grid ? printable(format.hole) : "##";
  if (mark < 0) return mark == uncovered_mark ? "." : "?";
  if (format.layout == Layout::grid && !numbered(format)) {
    const std::vector<std::string_view> symbols = alphabet(format);
    return printable(symbols[static_cast<std::size_t>(mark) % symbols.size()]);
  }
  return cat(mark < small_labels ? mark
                                 : large_labels_[static_cast<std::size_t>(mark - small_labels)]);
}

bool Tiling::may_be_misread() const {
  return !has_even_rows && labels_touch(format, puzzle) && widest_label(format, puzzle) > 1;
}

void Tiling::blame(Cell cell) {
  if (!window.contains(cell)) return;
  blamed_.resize(marks_.size());
  blamed_[index_of(cell)] = true;
}

bool Tiling::has_fault_before(Cell cell) const {
  if (!first_fault) return false;
  if (has_cause_) return true;
  const Cell first = first_fault->cells.front();
  return std::tie(first.row, first.col) <= std::tie(cell.row, cell.col);
}

}  // namespace tromino::judge
