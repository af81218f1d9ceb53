// The naive twin: the whole board, a counter and snprintf. It shares no logic with the library.
#pragma once

#include <algorithm>
#include <array>
#include <cstdio>
#include <string>
#include <vector>

#include "tromino/format.hpp"

namespace tromino::naive {

struct Tile {
  std::vector<Cell> cells;  // In reading order.
  Cell box;
  int missing;
  Index size;
};

struct Board {
  Index rows;
  Index cols;
  std::vector<Label> numbers;
  std::vector<Tile> tiles;

  explicit Board(const Puzzle& puzzle, const Order& order = Format{}.order)
      : Board(puzzle.rows(), puzzle.cols()) {
    cover({0, 0}, rows, puzzle.hole, order);
  }

  Board(Index height, Index width)
      : rows(height), cols(width), numbers(static_cast<std::size_t>(rows * cols)) {}

  // Returns false, and lays nothing, unless all three cells are free. The hole counts as free.
  bool lay(Cell box, int missing) {
    Tile tile{{}, box, missing, 0};
    for (int corner = 0; corner < 4; ++corner) {
      const Cell cell{box.row + corner / 2, box.col + corner % 2};
      if (corner == missing) continue;
      if (at(cell.row, cell.col) != 0) return false;
      tile.cells.push_back(cell);
    }
    tiles.push_back(tile);
    for (const Cell cell : tile.cells) (*this)[cell] = static_cast<Label>(tiles.size());
    return true;
  }

  Label& operator[](Cell cell) {
    return numbers[static_cast<std::size_t>(cell.row * cols + cell.col)];
  }

  // -1 off the board.
  [[nodiscard]] Label at(Index row, Index col) const {
    if (row < 0 || col < 0 || row >= rows || col >= cols) return -1;
    return numbers[static_cast<std::size_t>(row * cols + col)];
  }

  [[nodiscard]] std::vector<Label> labels(Labels kind) const {
    std::vector<Label> names(tiles.size() + 1);
    std::vector<Label> result;
    Label seen = 0;
    for (const Label number : numbers) {
      Label& name = names[static_cast<std::size_t>(number)];
      if (number != 0 && name == 0) {
        const Tile& tile = tiles[static_cast<std::size_t>(number - 1)];
        const Label color = tile.box.row % 2 == 1 ? 3 : 1 + (tile.box.row + tile.box.col) / 2 % 2;
        const Label letter = 1 + 4 * (tile.box.row % 4) + tile.box.col % 4;
        name = std::array{number, ++seen, Label{tile.missing + 1}, color,
                          letter}[static_cast<std::size_t>(kind)];
      }
      result.push_back(name);
    }
    return result;
  }

 private:
  void cover(Cell origin, Index size, Cell hole, const Order& order) {
    if (size == 1) return;
    const Index half = size / 2;
    Tile tile{{}, {origin.row + half - 1, origin.col + half - 1}, 0, size};
    std::array<Cell, 4> holes{};
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
      Cell& cell = holes[static_cast<std::size_t>(quadrant)];
      if ((hole.row - origin.row) / half * 2 + (hole.col - origin.col) / half == quadrant) {
        tile.missing = quadrant;
        cell = hole;
      } else {
        cell = {tile.box.row + quadrant / 2, tile.box.col + quadrant % 2};
        tile.cells.push_back(cell);
        numbers[static_cast<std::size_t>(cell.row * cols + cell.col)] =
            static_cast<Label>(tiles.size()) + 1;
      }
    }
    tiles.push_back(tile);
    for (const Corner quadrant : order) {
      cover({origin.row + quadrant / 2 * half, origin.col + quadrant % 2 * half}, half,
            holes[quadrant], order);
    }
  }
};

// Symbols must be ASCII.
inline std::string spelled(const Format& format, Label label) {
  if (label == 0) return format.hole;
  if (format.labels == Labels::letters && format.symbols == nullptr) {
    return {static_cast<char>('a' + label - 1)};
  }
  if (format.labels != Labels::recursion && format.labels != Labels::reading) {
    return format.symbols != nullptr ? std::string{format.symbols[label - 1]}
                                     : std::to_string(label);
  }
  return std::to_string(label + format.first_label - 1);
}

// `rows` holds the window's labels.
inline std::string grid(const Format& format, const std::vector<std::vector<Label>>& rows,
                        int width) {
  std::string text;
  for (const std::vector<Label>& row : rows) {
    for (const Label& label : row) {
      std::array<char, 200> cell{};
      std::snprintf(cell.data(), cell.size(), "%*s", width, spelled(format, label).c_str());
      text += cell.data();
      if (&label != &row.back() || format.trailing_separator) text += format.separator;
    }
    text += '\n';
  }
  return text;
}

inline std::string grid(const Format& format, const Board& board, const Window& window) {
  const std::vector<Label> labels = board.labels(format.labels);
  std::size_t widest = 0;
  for (const Label label : labels) {
    if (format.auto_width) widest = std::max(widest, spelled(format, label).size());
  }
  std::vector<std::vector<Label>> rows;
  for (Index row = window.top; row < window.bottom; ++row) {
    rows.emplace_back(labels.begin() + row * board.cols + window.left,
                      labels.begin() + row * board.cols + window.right);
  }
  return grid(format, rows, format.auto_width ? static_cast<int>(widest) : format.width);
}

inline std::string outline(const Board& board, const Window& window) {
  std::string text;
  for (Index row = window.top; row <= window.bottom; ++row) {
    for (Index col = window.left; col < window.right; ++col) {
      text += board.at(row, col) == board.at(row - 1, col) ? "+  " : "+--";
    }
    text += "+\n";
    for (Index col = window.left; row < window.bottom && col <= window.right; ++col) {
      text += board.at(row, col) == board.at(row, col - 1) ? ' ' : '|';
      text += col == window.right ? "\n" : board.at(row, col) == 0 ? "##" : "  ";
    }
  }
  return text;
}

inline std::string list(const Format& format, const Board& board) {
  std::string text;
  const auto add = [&](Cell cell) {
    text +=
        std::to_string(cell.row + format.base) + ' ' + std::to_string(cell.col + format.base) + ' ';
  };
  for (const Tile& tile : board.tiles) {
    if (format.layout == Layout::elbows) {
      add({tile.box.row + 1 - tile.missing / 2, tile.box.col + 1 - tile.missing % 2});
      text += std::to_string(tile.missing + 1) + ' ';
    } else {
      std::ranges::for_each(tile.cells, add);
    }
    text.back() = '\n';
  }
  return text;
}

// (4^k - 1) / 3, by k rounds of t = 4t + 1 on decimal digits.
inline std::string count(int k) {
  std::string digits = "0";
  while (k-- > 0) {
    int carry = 1;
    for (char& digit : digits) {
      carry += 4 * (digit - '0');
      digit = static_cast<char>('0' + carry % 10);
      carry /= 10;
    }
    if (carry > 0) digits += static_cast<char>('0' + carry);
  }
  return {digits.rbegin(), digits.rend()};
}

// One case, with no header or blank line.
inline std::string text(const Format& format, const Board& board) {
  if (format.layout == Layout::elbows || format.layout == Layout::cells) return list(format, board);
  const Window window{format.window.top, format.window.left,
                      std::min(format.window.bottom, board.rows),
                      std::min(format.window.right, board.cols)};
  if (window.top >= window.bottom || window.left >= window.right) return "";
  return format.layout == Layout::grid ? grid(format, board, window) : outline(board, window);
}

inline std::string text(const Format& format, const Puzzle& puzzle) {
  return format.layout == Layout::count ? count(puzzle.k) + '\n'
                                        : text(format, Board(puzzle, format.order));
}

}  // namespace tromino::naive
