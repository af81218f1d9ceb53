// A grid is a run of lines with as many cells each, less whatever heads its rows and columns.
#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "explain/observe.hpp"

namespace tromino::explain {
namespace {

// Such as 7, 7.0 or T7.
bool has_number(std::string_view word) {
  return is_number(word) || (!word.empty() && is_digit(word.back()));
}

// Too long for a label that has no number.
bool is_prose(std::string_view word) {
  return word.size() > 3 && std::ranges::none_of(word, is_digit);
}

// The count in a heading such as 3, C or Row3.
Label count_in(std::string_view word) {
  const std::string_view head = word.substr(0, word.find_last_of("0123456789") + 1);
  return parse_integer(head.substr(head.find_last_not_of("-0123456789") + 1))
      .value_or(word.size() == 1 ? word[0] : 0);
}

// Whether the texts that `at` gives for 0 to size - 1 count up or down. No edge of a tiling does.
template <class At>
bool counts(Index size, At at) {
  const Label first = count_in(at(0));
  const Label step = count_in(at(1)) > first ? 1 : -1;
  for (Index i = 1; i < size; ++i) {
    if (count_in(at(i)) - first != i * step) return false;
  }
  return true;
}

// A prompt may be joined to the first cell, which is then a number or is like a neighbour.
std::string_view unglued(std::string_view first, std::string_view right, std::string_view below) {
  const std::string_view digits = first.substr(first.find_last_not_of("-0123456789") + 1);
  if (is_number(first)) return first;
  for (const std::string_view like : {right, below}) {
    if (like.size() >= std::max<std::size_t>(digits.size(), 1) && first.ends_with(like)) {
      return first.substr(first.size() - like.size());
    }
  }
  return is_number(digits) && is_number(below) ? digits : first;
}

// Whether the word before these cells is not just one more of them, or of the board's other cells.
bool ends_prompt(const std::string_view* first, const std::string_view* end,
                 std::span<const std::string_view> others = {}) {
  return between(first[-1].data(), first->data()).find_first_of(":)") != std::string_view::npos ||
         (!has_number(first[-1]) && std::find(first, end, first[-1]) == end &&
          !std::ranges::contains(others, first[-1]));
}

Index cells_in_ls(const Sighting& grid) {
  Index count = 0;
  for (Index row = 0; row + 1 < grid.rows; ++row) {
    const std::string_view* const upper = grid.cells.data() + row * grid.cols;
    const std::string_view* const lower = upper + grid.cols;
    // A 2x2 box holds an L if just one of its rows is a pair, and just one of its columns.
    for (Index col = 0; col + 1 < grid.cols; ++col) {
      const bool has_l = (upper[col] == upper[col + 1]) != (lower[col] == lower[col + 1]) &&
                         (upper[col] == lower[col]) != (upper[col + 1] == lower[col + 1]);
      count += has_l ? 3 : 0;
    }
  }
  return count;
}

// Under a wrong width, cells are blank or hold several words. Only the hole may be blank.
bool has_right_width(const Sighting& grid) {
  Texts words;
  const auto is_one_word = [&](std::string_view cell) {
    words.clear();
    cut_line(cell, {}, 2, words);
    return words.size() < 2;
  };
  return std::ranges::count(grid.cells, "") <= 1 && std::ranges::all_of(grid.cells, is_one_word);
}

// A program may print a fixed number of rows, whatever the board.
void drop_extra_rows(Sighting& grid) {
  const auto last = std::ranges::find_last_if(grid.cells, [](auto cell) { return cell != "0"; });
  if (last.empty() || (last.begin() - grid.cells.begin()) / grid.cols + 1 != grid.cols) return;
  grid.extra_rows = grid.rows - grid.cols;
  grid.rows = grid.cols;
  grid.cells.resize(static_cast<std::size_t>(grid.rows * grid.cols));
}

class GridFinder {
 public:
  GridFinder(const Texts& lines, const Cut& cut, Index most_cells) : cut_(cut) {
    // Growing step by step would take twice the memory. A cell has at least one byte.
    const Index bytes = lines.empty() ? 0 : &lines.back().back() - lines[0].data() + 1;
    cells_.reserve(static_cast<std::size_t>(std::min(most_cells, bytes)));
    rows_.reserve(lines.size());
    for (const std::string_view line : lines | std::views::reverse) {
      const Index first = size_of(cells_);
      if (!cut_line(line, cut, most_cells, cells_)) break;
      const Index end = size_of(cells_);
      if (end > first) rows_.push_back({line, end, end - first});
    }
    std::ranges::reverse(rows_);
  }

  std::vector<Sighting> find() {
    for (Index first = 0, end = 0; first < size_of(rows_); first = end) {
      width_ = row(first).count;
      while (end < size_of(rows_) && row(end).count == width_) ++end;
      // Only the labels of larger boards fill a width.
      if (width_ > (cut_.width > 1 ? 3 : 1)) take_run(first, end);
      // All the cells may stand on one line, or each on a line of its own.
      if (cut_.kind == Cut::at_punctuation) {
        fold(width_ > 1 ? end - 1 : std::max<Index>(first - 1, 0), end);
      }
    }
    return std::move(found_);
  }

 private:
  struct Row {
    std::string_view line;
    Index end;  // Of its cells among all.
    Index count;
  };

  Row& row(Index at) { return rows_[static_cast<std::size_t>(at)]; }

  // Columns are those of the run, which a longer line has at its end.
  std::string_view& cell(Index at, Index col) {
    return cells_[static_cast<std::size_t>(row(at).end - width_ + col)];
  }

  void take_run(Index first, Index end) {
    while (end - first > 1 && !is_row(end - 1, first, end)) --end;
    // The first row may end the line above, after a prompt.
    const Window rest = without_headings({first, 0, end, width_});
    const bool is_prompted = first > 0 && row(first - 1).count > width_ &&
                             rest.height() % rest.width() != 0 &&
                             ends_prompt(&cell(first - 1, 0), &cell(first - 1, 0) + width_,
                                         {&cell(end - 1, 0), &cell(first, 0) + width_});
    if (is_prompted) --first;
    if (width_ > 3 && end - first == width_ - 1 && drop_text_after(end)) ++end;
    if (end - first < 2) return;
    const std::string_view start = unglued(cell(first, 0), cell(first, 1), cell(first + 1, 0));
    if (std::exchange(cell(first, 0), start) != start || is_prompted) {
      row(first).line = between(start.data(), &row(first).line.back() + 1);
    }
    for (Index top = first, bottom = first; top < end; top = ++bottom) {
      while (bottom < end && is_row(bottom, first, end)) ++bottom;
      if (bottom - top > 1) take_rows(top, bottom);
    }
  }

  // The last row may start a longer line, as where each row comes after its line end.
  bool drop_text_after(Index at) {
    if (at == size_of(rows_) || row(at).count <= width_) return false;
    const Index end = row(at).end - row(at).count + width_;
    const std::string_view* const text = cells_.data() + end;
    if (has_number(*text) || text->size() <= text[-1].size()) return false;
    row(at) = {between(row(at).line.data(), text->data()), end, width_};
    return true;
  }

  // A line that numbers the columns may start with a sign for the corner.
  bool is_ruler(Index at) {
    const Index corner = is_number(cell(at, 0)) ? 0 : 1;
    return width_ - corner > 3 &&
           counts(width_ - corner, [&](Index i) { return cell(at, i + corner); });
  }

  // In a tiling, each cell but the hole is like a neighbour. A broken one has numbers at least.
  bool is_row(Index at, Index first, Index end) {
    Index paired = 0;
    Index joined = 0;  // To another row.
    Index words = 0;
    Index strangers = 0;
    for (Index col = 0; col < width_; ++col) {
      const std::string_view text = cell(at, col);
      const std::string_view above = at > first ? cell(at - 1, col) : " ";
      const bool is_joined = above == text || (at + 1 < end && cell(at + 1, col) == text);
      const bool is_paired = is_joined || (col > 0 && cell(at, col - 1) == text) ||
                             (col + 1 < width_ && cell(at, col + 1) == text);
      const bool is_word = !has_number(text);
      paired += is_paired ? 1 : 0;
      joined += is_joined ? 1 : 0;
      words += is_word ? 1 : 0;
      const bool is_among_numbers = width_ > 3 && is_word && text.size() > 1 && has_number(above);
      strangers += !is_paired && (is_prose(text) || is_among_numbers) ? 1 : 0;
    }
    // The hole may be a word too, but in a short or a loose line that would let "Tiles: 1" pass.
    if (strangers > (width_ < 4 || joined == 0 ? 0 : 1)) return false;
    return !is_ruler(at) &&
           (3 * paired >= width_ - 1 || (cut_.kind == Cut::at_punctuation && 4 * words <= width_));
  }

  // Boards that are printed one after another have more room between them than their rows have.
  void take_rows(Index top, Index bottom) {
    const auto room_above = [&](Index at) {
      const std::string_view above = row(at - 1).line;
      return std::count(above.data() + above.size(), row(at).line.data(), '\n');
    };
    const auto usual = std::min(room_above(bottom - 1), room_above(std::max(bottom - 2, top + 1)));
    for (Index first = top, end = top + 1; end <= bottom; ++end) {
      if (end < bottom && (bottom - top <= width_ || room_above(end) <= usual)) continue;
      if (end - first > 1) take_grid(without_headings({first, 0, end, width_}));
      first = end;
    }
  }

  // The columns that a square leaves over may be headings. The first may stand again on the right.
  Window without_headings(const Window& block) {
    const Index top = block.top;
    if (block.height() < 2) return block;
    bool is_framed = width_ - block.height() > 1;
    for (Index at = top; at < block.bottom; ++at) is_framed &= cell(at, 0) == cell(at, width_ - 1);
    const Window part =
        square({top, width_ - block.height() - (is_framed ? 1 : 0)}, block.height());
    // A heading is one word that no tile has, or is an indent. Just one may count the rows.
    int counters = 0;
    for (Index col = 0; col < part.left; ++col) {
      const auto at = [&](Index i) { return cell(top + i, col); };
      bool is_title = !is_number(at(0));
      for (Index i = 0; i < part.height(); ++i) {
        is_title = is_title && at(i) == at(0) && (at(0).empty() || cell(top + i, col + 1) != at(0));
      }
      const bool is_counter = is_number(at(0)) == is_number(at(1)) && counts(part.height(), at);
      if (!is_title && (++counters > 1 || !is_counter)) return block;
    }
    return part.left > 0 ? part : block;
  }

  void take_grid(const Window& part) {
    Sighting grid{Layout::grid, part.height(), part.width(), {}, {}, cut_};
    grid.cells.reserve(static_cast<std::size_t>(grid.rows * grid.cols));
    for (Index at = part.top; at < part.bottom; ++at) {
      grid.lines.push_back(row(at).line);
      grid.cells.insert(grid.cells.end(), &cell(at, part.left), &cell(at, part.left) + grid.cols);
    }
    if (cut_.kind == Cut::by_width && !has_right_width(grid)) return;
    drop_extra_rows(grid);
    grid.in_ls = cells_in_ls(grid);
    found_.push_back(std::move(grid));
  }

  // Takes the last cells of these lines as a square. It must start where a prompt may end, or else
  // it is only the end of something larger.
  void fold(Index first, Index end) {
    constexpr Index longest_prompt = 40;
    Texts words;
    for (Index at = first; at < end; ++at) {
      words.insert(words.end(), &cell(at, width_ - row(at).count), &cell(at, width_ - 1) + 1);
    }
    const std::string_view text = between(words[0].data(), words.back().data());
    const char* const after_colon = text.data() + (text.rfind(':') + 1);
    Sighting best{Layout::grid, 0, 0, {}};
    for (Index side = 2; side * side <= width_ * (end - first); ++side) {
      const std::string_view* const last = words.data() + words.size();
      const std::string_view* const start = last - side * side;
      const std::string_view cell = unglued(start[0], start[1], start[side]);
      if (cell.data() < after_colon) break;
      const bool is_first =
          start == words.data() || start[-1].data() < after_colon || cell != *start;
      // Any sentence may end in four numbers.
      const bool is_after_words =
          !is_first && start - words.data() <= longest_prompt && ends_prompt(start, last) &&
          (side > 2 || between(start[-1].data(), cell.data()).contains('\n'));
      const bool is_sentence = side == 2 && is_prose(cell);
      if (side % 3 == 0 || (!is_first && !is_after_words) || is_sentence) continue;
      Sighting grid{Layout::grid,
                    side,
                    side,
                    {between(cell.data(), &words.back().back() + 1)},
                    {start, last}};
      grid.cells[0] = cell;
      grid.in_ls = cells_in_ls(grid);
      if (grid.is_tiled()) best = std::move(grid);
    }
    if (best.rows > 0) found_.push_back(std::move(best));
  }

  Cut cut_;
  Texts cells_;
  std::vector<Row> rows_;
  Index width_ = 0;  // Of the run that is being looked at.
  std::vector<Sighting> found_;
};

}  // namespace

std::vector<Sighting> find_grids(const Texts& lines, const Cut& cut, Index most_cells) {
  return GridFinder(lines, cut, most_cells).find();
}

}  // namespace tromino::explain
