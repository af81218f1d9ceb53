#include "draw/contour.hpp"

#include <array>
#include <set>
#include <utility>

#include "support/text.hpp"

namespace tromino::draw {

std::string contour(const Piece& piece, const Window& window) {
  using Point = std::pair<Index, Index>;  // x, y
  using Edge = std::pair<Point, Point>;

  // Go round each cell clockwise. An edge between two cells is walked both ways, and cancels.
  std::set<Edge> edges;
  for (const Cell cell : piece.cells) {
    const Index x = cell.col - window.left;
    const Index y = cell.row - window.top;
    const std::array<Point, 5> corners{{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}, {x, y}}};
    for (std::size_t i = 0; i < 4; ++i) {
      if (edges.erase({corners[i + 1], corners[i]}) == 0) {
        edges.insert({corners[i], corners[i + 1]});
      }
    }
  }

  std::string path;
  while (!edges.empty()) {
    const Point start = edges.begin()->first;
    path += cat('M', start.first, ' ', start.second);
    Point corner = start;
    for (Point at = start;;) {
      const Point next =
          edges.extract(edges.lower_bound({at, {INT64_MIN, INT64_MIN}})).value().second;
      if (next.first != corner.first && next.second != corner.second) {
        path += at.second == corner.second ? cat('H', at.first) : cat('V', at.second);
        corner = at;
      }
      at = next;
      if (at == start) break;
    }
    path += 'Z';
  }
  return path;
}

}  // namespace tromino::draw
