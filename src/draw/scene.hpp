// What a picture shows, whether it ends up in a terminal or in an SVG.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "draw/palette.hpp"
#include "tromino/borders.hpp"
#include "tromino/geometry.hpp"

namespace tromino::draw {

// No picture has more rows or columns than this.
constexpr Index largest_window = 256;

// A tile or the hole; in someone's own output, any area.
struct Piece {
  enum class Kind { tile, newest_tile, hole, fault };

  Kind kind;
  std::vector<Cell> cells;
  std::string label;  // Printable.
  Color color;
};

struct LegendEntry {
  Color color;
  std::string name;
};

class Scene {
 public:
  // Owns the cells that no piece has.
  static constexpr std::int32_t nobody = -2;

  Scene(const Puzzle& its_puzzle, const Window& its_window);

  // Pieces just outside the window belong here too: they decide the borders along its edge.
  void add(Piece piece);

  // Each cell's index in `pieces`, `nobody` or off_board, for the window and its margin.
  [[nodiscard]] Board<const std::int32_t> owners() const {
    return {with_margin(window), owners_.data()};
  }
  [[nodiscard]] const Piece* piece_at(Cell cell) const;

  Puzzle puzzle;
  Window window;
  std::vector<Piece> pieces;  // Tiles come in the order laid.
  std::vector<std::string> caption;
  std::vector<LegendEntry> legend;

 private:
  std::vector<std::int32_t> owners_;
};

// Where the label goes: the first of the piece's cells that can be seen.
std::optional<Cell> anchor(const Piece& piece, const Window& window);

}  // namespace tromino::draw
