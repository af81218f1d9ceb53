#include <algorithm>

#include "judge/cell_reader.hpp"
#include "judge/read_layout.hpp"
#include "judge/readable.hpp"
#include "support/text.hpp"
#include "tromino/limits.hpp"

namespace tromino::judge {
namespace {

// Cuts a line into cells.
class RowReader {
 public:
  RowReader(const Rules& rules, Tiling& tiling)
      : tiling_(tiling),
        format_(tiling.format),
        cells_(rules, tiling),
        separator_(trim(format_.separator)) {}

  // Both return how many cells the line has.
  Index read_separated(std::string_view line, Index row) {
    const Window& window = tiling_.window;
    const char* const end = line.data() + line.size();
    const bool has_plain_labels = numbered(format_) && row != tiling_.puzzle.hole.row;

    Index count = 0;
    for (const char* at = line.data();; ++count) {
      if (has_plain_labels && count < window.width()) {
        count += take_plain_labels(at, end, &tiling_.at({row, window.left + count}),
                                   window.width() - count);
      }
      for (std::size_t gap = 0; at != end && (gap = gap_at(at, end)) > 0;) at += gap;
      if (at == end) return count;
      const char* const start = at;
      while (at != end && gap_at(at, end) == 0) ++at;
      if (count < window.width()) {
        cells_.take({start, static_cast<std::size_t>(at - start)}, {row, window.left + count});
      }
    }
  }

  Index read_touching(std::string_view line, Index row) {
    const Window& window = tiling_.window;
    const Index width = fixed_width(format_, tiling_.puzzle);
    Index count = 0;
    for (const char *at = line.data(), *end = at + line.size(); at != end; ++count) {
      const char* const start = at;
      for (Index i = 0; i < width && at != end; ++i) {
        at = std::find_if(at + 1, end, starts_character);
      }
      const std::string_view cell(start, static_cast<std::size_t>(at - start));
      if (count < window.width()) {
        cells_.take(width > 1 ? trim(cell) : cell, {row, window.left + count});
      }
    }
    return count;
  }

 private:
  [[nodiscard]] std::size_t gap_at(const char* at, const char* end) const {
    if (*at == ' ' || *at == '\t') return 1;
    const std::string_view rest(at, static_cast<std::size_t>(end - at));
    return !separator_.empty() && *at == separator_[0] && starts_with(rest, separator_)
               ? separator_.size()
               : 0;
  }

  // Nearly every cell is a small number with a one-byte gap after it. Takes up to `most` of those,
  // and returns how many.
  Index take_plain_labels(const char*& next, const char* end, Mark* marks, Index most) const {
    const auto is_gap = [separator = gap_byte_](char byte) {
      return byte == ' ' || byte == separator;
    };
    Index count = 0;
    const char* taken = next;
    for (const char* at = next; at < end && count < most; taken = at) {
      while (at != end && is_gap(*at)) ++at;
      const char* const start = at;
      const std::uint64_t label = take_digits(at);
      if (at == end || !is_gap(*at) || at - start > 18 || *start == '0' ||
          !cells_.is_plain(static_cast<Label>(label))) {
        break;
      }
      marks[count++] = static_cast<Mark>(label);
    }
    next = taken;
    return count;
  }

  Tiling& tiling_;
  const Format& format_;
  CellReader cells_;
  std::string_view separator_;
  char gap_byte_ = separator_.size() == 1 ? separator_[0] : '\t';
};

// Neighbouring tiles may have the same shape, but a tile's first cell and shape fix the other two.
// Each tile gets a mark of its own, which keeps its shape as the remainder of a division by 4.
void part_shapes(Tiling& tiling) {
  Mark next = 4;
  for (Index row = tiling.window.top; row < tiling.window.bottom; ++row) {
    for (Index col = tiling.window.left; col < tiling.window.right; ++col) {
      const Mark shape = tiling.at({row, col});
      if (shape < 0 || shape >= 4) continue;
      const Tile tile{{row, shape == top_left ? col - 1 : col}, static_cast<Corner>(shape), 0, 0};
      for (int i = 0; i < 3; ++i) {
        if (tiling.at(tile.cell(i)) == shape) tiling.at(tile.cell(i)) = next + shape;
      }
      next += 4;
    }
  }
}

}  // namespace

void read_grid(Lines& lines, const Rules& rules, Tiling& tiling) {
  const Window& window = tiling.window;
  const bool touching = labels_touch(tiling.format, tiling.puzzle);
  RowReader reader(rules, tiling);
  for (Index row = window.top; row < window.bottom; ++row) {
    const std::optional<std::string_view> line = lines.next_filled();
    if (!line) {
      report_missing_rows(row, tiling);
      break;
    }
    const Index count =
        touching ? reader.read_touching(*line, row) : reader.read_separated(*line, row);
    if (count == window.width()) continue;
    tiling.has_even_rows = false;
    tiling.report({{row, window.left + std::min(count, window.width() - 1)}}, [&] {
      return cat("row ", row + 1, " has ", counted(count, "cell"), ", not ", window.width());
    });
  }
  if (tiling.format.labels == Labels::shape) part_shapes(tiling);
}

}  // namespace tromino::judge
