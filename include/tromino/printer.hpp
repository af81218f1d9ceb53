// The layouts: prints puzzles in a format that is chosen at run time.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tromino/cell_writer.hpp"
#include "tromino/format.hpp"
#include "tromino/output.hpp"
#include "tromino/paint.hpp"

namespace tromino {

// It keeps its buffers and tables from case to case.
class Printer {
 public:
  // Needs: a format that passes validate(), and that outlives the printer.
  Printer(const Format& format, Output::Sink sink)
      : format_(format),
        painter_(format.labels, format.order, format.layout),
        writer_(format),
        output_(std::move(sink)) {}

  // Needs: a puzzle that passes validate() with this format.
  void write(const Puzzle& puzzle) {
    const bool possible = can_tile(puzzle);
    const char* const opening = possible ? format_.header : format_.impossible;
    ++cases_;
    if (opening != nullptr) output_.put_line(filled_in(opening, cases_, puzzle));
    if (possible) write_tiling(puzzle);
    if (format_.blank_line) output_.put('\n');
  }

  void flush() { output_.flush(); }

 private:
  // A row or column number and a space, ready to copy.
  template <std::size_t longest>
  struct Numeral {
    explicit Numeral(Index number)
        : size(static_cast<char>((std::to_string(number) + ' ').copy(text.data(), longest))) {}

    char* put(char* out) const {
      std::memcpy(out, this, sizeof *this);
      return out + size;
    }

    std::array<char, longest> text{};
    char size;
  };

  // A list's board, which writes each tile's line. `numeral(index)` spells a row or a column.
  template <Layout layout, class Spell>
  struct Lister {
    Lister(Printer& its_printer, Spell spell)
        : printer(its_printer), order(printer.format_.order.data()), numeral(spell) {}

    Printer& printer;
    const Corner* order;
    Spell numeral;

    static bool shows(Index /*tr*/, Index /*tc*/, Index /*size*/) { return true; }

    // Finding a small part's cuts costs far more than writing its tiles, so that is done once.
    [[nodiscard]] bool shows(const Part& part, Label /*number*/) const {
      if (part.holed() || std::max(part.rows, part.cols) > 32) return true;
      std::vector<Tile>& tiles = printer.small_parts_[{part.rows, part.cols}];
      const Part at_origin{0, 0, part.rows, part.cols, -1, -1};
      if (tiles.empty()) {
        for_each_tile(at_origin, window_of(at_origin), printer.format_.order,
                      [&tiles](const Tile& tile) { tiles.push_back(tile); });
      }
      for (const Tile& tile : tiles) {
        lay(part.tr + tile.box.row, part.tc + tile.box.col, tile.missing, 0);
      }
      return false;
    }

    void lay(Index row, Index col, int missing, Label /*number*/) const {
      char* out = printer.output_.cursor();
      if constexpr (layout == Layout::elbows) {
        const auto bend_col = numeral(col + 1 - (missing & 1));
        out = bend_col.put(numeral(row + 1 - (missing >> 1)).put(out));
        *out = static_cast<char>('1' + missing);
        out += 2;
      } else {
        // All are read before any is written, as a read may wait for every earlier write.
        const auto top = numeral(row);
        const auto bottom = numeral(row + 1);
        const auto left = numeral(col);
        const auto right = numeral(col + 1);
        if (missing != top_left) out = left.put(top.put(out));
        if (missing != top_right) out = right.put(top.put(out));
        if (missing != bottom_left) out = left.put(bottom.put(out));
        if (missing != bottom_right) out = right.put(bottom.put(out));
      }
      out[-1] = '\n';
      printer.output_.advance(out);
    }
  };

  void write_tiling(const Puzzle& puzzle) {
    const Window window = shown(format_, puzzle);
    if (has_window(format_) && window.empty()) return;
    switch (format_.layout) {
      case Layout::grid: return write_grid(puzzle, window);
      case Layout::elbows: return write_list<Layout::elbows>(puzzle);
      case Layout::cells: return write_list<Layout::cells>(puzzle);
      case Layout::outline: return write_outline(puzzle, window);
      case Layout::count: return output_.put_line(tile_count_text(puzzle));
    }
  }

  void write_grid(const Puzzle& puzzle, const Window& window) {
    const std::size_t surplus = format_.trailing_separator ? 0 : std::strlen(format_.separator);
    painter_.start(puzzle, window);
    writer_.start(puzzle, window);
    for (Index row = window.top; row < window.bottom; ++row) {
      // The end of each piece is handed over only before the next, as the last one is cut short.
      char* end = output_.cursor();
      painter_.for_each_span(row, window.left, window.right, [&](const Span& span) {
        end = writer_.write(output_.advance(end), span);
      });
      output_.advance(end - surplus);
      output_.put('\n');
    }
  }

  template <Layout layout>
  void write_list(const Puzzle& puzzle) {
    const Index base = format_.base;
    if (puzzle.side() > 1 << 16) {
      return write_list<layout>(puzzle, [base](Index at) { return Numeral<15>(at + base); });
    }
    for (auto at = static_cast<Index>(numerals_.size()); at < puzzle.side(); ++at) {
      numerals_.emplace_back(at + base);
    }
    const Numeral<7>* const table = numerals_.data();
    write_list<layout>(puzzle, [table](Index at) { return table[at]; });
  }

  template <Layout layout, class Spell>
  void write_list(const Puzzle& puzzle, Spell spell) {
    Recursion<Lister<layout, Spell>>(*this, spell).cover_part(whole_of(puzzle), 1);
  }

  // Each cell draws the walls above it and to its left, so one more row and column are drawn.
  void write_outline(const Puzzle& puzzle, const Window& window) {
    const Window known =
        puzzle.board().clipped_to({window.top, window.left, window.bottom + 1, window.right + 1});
    painter_.start(puzzle, known);
    for (Index line = 0; line <= 2 * window.height(); ++line) {
      // For each of the painter's values, three characters and a spare one.
      const char* const pieces = line % 2 == 0 ? "+-- +-- +-- +   +   " : "|## |       |       ";
      const Index row = window.top + line / 2;
      const Index right = row < known.bottom ? known.right : window.left;
      char* end = output_.cursor();
      const auto draw = [&](const Span span) {
        char* out = output_.advance(end);
        for (Index i = 0; i < span.count; ++i, out += 3) {
          std::memcpy(out, pieces + Index{4} * span.values[i], 4);
        }
        end = out;
      };
      if (row < known.bottom) painter_.for_each_span(row, window.left, right, draw);
      // Beyond the board, there are walls as around the hole.
      const std::uint16_t beyond = hole_label;
      for (Index col = right; col <= window.right; ++col) draw({&beyond, 1, {}, 0, 0});
      output_.advance(end - 2);
      output_.put('\n');
    }
  }

  const Format& format_;
  Index cases_ = 0;
  Painter painter_;
  CellWriter writer_;
  std::vector<Numeral<7>> numerals_;
  std::map<std::pair<Index, Index>, std::vector<Tile>> small_parts_;  // By rows and columns.
  Output output_;
};

}  // namespace tromino
