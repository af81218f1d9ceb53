// Cuts a line into cells, in each of the ways in which programs set them apart.
#include <algorithm>

#include "explain/observe.hpp"
#include "tromino/labels.hpp"

namespace tromino::explain {
namespace {

// The size of the gap that starts the text, or 0.
std::size_t gap_size(std::string_view text, const Cut& cut) {
  if (is_blank(text[0])) return 1;
  if (cut.kind == Cut::at_blanks) {
    return text.starts_with(cut.separator) ? cut.separator.size() : 0;
  }
  const std::string_view character = first_character(text);
  const bool is_gap = character.size() == 1
                          ? std::string_view(",;:|&\\[](){}'\"").contains(character)
                          : std::string_view("│┃║　、，：；（）【】").contains(character);
  return is_gap ? character.size() : colour_code_size(text);
}

// Each of these three adds the cell that starts the text, if one does, and returns how far it read.

std::size_t take_word(std::string_view text, const Cut& cut, Texts& cells) {
  std::size_t size = 0;
  // Most bytes are digits, and that test is the quick one.
  while (size < text.size() && (is_digit(text[size]) || gap_size(text.substr(size), cut) == 0)) {
    ++size;
  }
  if (size == 0) return gap_size(text, cut);
  cells.push_back(text.substr(0, size));
  return size;
}

// A cell is a colour code with the text that it colours, which may be blank, or else plain text.
std::size_t take_colour(std::string_view text, Texts& cells) {
  constexpr std::size_t reset_size = 4;
  const std::string_view piece = text.substr(0, text.find('\x1B', 1));
  const std::size_t code = colour_code_size(piece);
  const std::string_view shown = code > reset_size ? piece.substr(code) : trim(piece.substr(code));
  if (!shown.empty()) cells.push_back(code > reset_size ? piece : shown);
  return piece.size();
}

std::size_t take_characters(std::string_view text, Index count, Texts& cells) {
  std::size_t size = 0;
  while (size < text.size() && (!starts_character(text[size]) || count-- > 0)) ++size;
  cells.push_back(trim(text.substr(0, size)));
  return size;
}

}  // namespace

bool cut_line(std::string_view line, const Cut& cut, Index most, Texts& cells) {
  // Cells of one width are counted from the line's end, since a prompt may stand at its start.
  Index width = cut.width;
  if (width > 1) width = (std::ranges::count_if(line, starts_character) - 1) % width + 1;
  for (; !line.empty() && size_of(cells) < most; width = cut.width) {
    line.remove_prefix(cut.kind == Cut::by_width     ? take_characters(line, width, cells)
                       : cut.kind == Cut::at_colours ? take_colour(line, cells)
                                                     : take_word(line, cut, cells));
  }
  return line.empty();
}

std::size_t colour_code_size(std::string_view text) {
  return text.starts_with("\x1B[") ? text.find_first_not_of("0123456789;", 2) + 1 : 0;
}

std::optional<Label> value_of(std::string_view label) {
  const std::size_t point = std::min(label.find('.'), label.size());
  return trim(label.substr(point), ".0").empty() ? parse_integer(label.substr(0, point))
                                                 : std::nullopt;
}

}  // namespace tromino::explain
