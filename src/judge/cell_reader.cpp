#include "judge/cell_reader.hpp"

#include <algorithm>

#include "judge/readable.hpp"
#include "support/text.hpp"
#include "tromino/limits.hpp"

namespace tromino::judge {
namespace {

// Only as printf's %d would print it.
std::optional<Label> number_in(std::string_view text) {
  const std::string_view digits = text.substr(starts_with(text, "-") ? 1 : 0);
  return starts_with(digits, "0") && text != "0" ? std::nullopt : parse_integer(text);
}

}  // namespace

CellReader::CellReader(const Rules& rules, Tiling& tiling)
    : tiling_(tiling),
      hole_(tiling.format.hole),
      symbols_(alphabet(tiling.format)),
      hole_number_(number_in(hole_).value_or(-1)),
      hole_is_label_(is_our_label(tiling.format, tiling.puzzle, hole_)) {
  if (rules.label_limit) {
    lowest_ = tiling.format.first_label;
    highest_ = std::max(*rules.label_limit, lowest_ + tile_count(tiling.puzzle.side()) - 1);
  }
  highest_plain_ = std::min(highest_, tiling.small_labels - 1);
  for (std::size_t i = 0; i < symbols_.size(); ++i) {
    if (symbols_[i].size() > 1) continue;
    one_byte_symbols_[static_cast<unsigned char>(symbols_[i][0])] = static_cast<Mark>(i);
  }
}

void CellReader::take(std::string_view text, Cell cell) {
  const bool at_hole = cell == tiling_.puzzle.hole;
  if (at_hole) tiling_.text_at_hole = text.substr(0, max_text + 1);
  // The first byte spares nearly every cell a call of memcmp.
  const bool is_hole =
      (at_hole || !hole_is_label_) && !text.empty() && text[0] == hole_[0] && text == hole_;
  if (const std::optional<Mark> mark = is_hole ? hole_mark : label_mark(text)) {
    tiling_.at(cell) = *mark;
    return;
  }
  tiling_.report(
      {cell},
      [&] { return cat(place_of(cell), " holds ", quote(text), ", but ", what_belongs(cell)); },
      number_in(text) ? Outcome::wrong_answer : Outcome::wrong_format);
}

std::optional<Mark> CellReader::label_mark(std::string_view text) {
  if (numbered(tiling_.format)) {
    const Label label = number_in(text).value_or(-1);
    if (label < lowest_ || label > highest_) return std::nullopt;
    return tiling_.mark_for(label);
  }
  if (text.size() == 1) return one_byte_symbols_[static_cast<unsigned char>(text[0])];
  const auto symbol = std::find(symbols_.begin(), symbols_.end(), text);
  if (symbol == symbols_.end()) return std::nullopt;
  return static_cast<Mark>(symbol - symbols_.begin());
}

std::string CellReader::what_belongs(Cell cell) const {
  if (cell == tiling_.puzzle.hole) return "the hole is there, and prints as " + quote(hole_);
  if (!numbered(tiling_.format)) return "a label is one of " + quote(join(symbols_, ""));
  return cat("a label is a plain number from ", lowest_,
             highest_ < all ? cat(" to ", highest_) : " up");
}

}  // namespace tromino::judge
