#include <algorithm>
#include <array>
#include <set>
#include <utility>
#include <vector>

#include "draw/svg.hpp"

namespace tromino::draw {
namespace {

using Kind = Piece::Kind;

constexpr double least_legible_font = 8;

// The path around a piece, in cells from the window's top left corner.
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

// Inside the board's group, a cell is one unit wide.
class BoardSvg {
 public:
  BoardSvg(const Scene& scene, double cell_size)
      : scene_(scene),
        pixel_(1 / cell_size),
        line_(std::clamp(cell_size / 24, 0.3, 2.0) * pixel_),
        width_(static_cast<double>(scene.window.width())),
        height_(static_cast<double>(scene.window.height())) {
    std::size_t longest = 1;
    for (const Piece& piece : scene.pieces) {
      if (!anchor(piece, scene.window)) continue;
      seen_.push_back(&piece);
      if (piece.kind != Kind::hole) longest = std::max(longest, columns(piece.label));
    }
    font_ = font_for(longest);
    has_newest_ = !seen_.empty() && seen_.back()->kind == Kind::newest_tile;
  }

  [[nodiscard]] std::string code(bool animated) const {
    std::string pieces = "\n";
    double laid = 0;
    for (const Piece* piece : seen_) {
      const std::string code = shape(*piece) + label(*piece);
      const bool appears = animated && piece->kind != Kind::hole;
      pieces += appears ? element("g", {}, code + appearance(++laid)) : code;
    }
    const double beyond = overhang(1 / pixel_) * pixel_;
    const std::string clip = element("rect", {{"x", -beyond},
                                              {"y", -beyond},
                                              {"width", width_ + 2 * beyond},
                                              {"height", height_ + 2 * beyond}});
    // Two pictures in one page must not share an id unless they share the shape.
    const std::string id = cat("window-", scene_.window.width(), '-', scene_.window.height());
    return element("g", {{"transform", cat("scale(", number(1 / pixel_), ')')}},
                   cat('\n', element("clipPath", {{"id", id}}, clip), empty_board(),
                       element("g",
                               {{"clip-path", cat("url(#", id, ')')},
                                {"stroke", hex(ink)},
                                {"stroke-width", line_},
                                {"stroke-linejoin", "round"}},
                               pieces + dividing_lines()),
                       frame(beyond), hole_ring()));
  }

 private:
  static double font_for(std::size_t characters) {
    return std::min(0.42, 1.35 / static_cast<double>(characters));
  }

  [[nodiscard]] std::string shape(const Piece& piece) const {
    constexpr std::array<const char*, 4> classes{"tile", "tile newest", "hole", "fault"};
    const Attribute kind("class", classes.at(static_cast<std::size_t>(piece.kind)));
    const Attribute path("d", contour(piece, scene_.window));
    const Attribute fill("fill", hex(fill_of(piece)));
    if (piece.kind != Kind::newest_tile) return element("path", {kind, path, fill});
    return element("path", {kind, path, fill, {"stroke-width", std::max(3 * line_, 2 * pixel_)}});
  }

  [[nodiscard]] Color fill_of(const Piece& piece) const {
    return has_newest_ && piece.kind == Kind::tile ? mix(piece.color, paper, 0.5) : piece.color;
  }

  // Text is set in pixels, as browsers space very small fonts badly.
  [[nodiscard]] std::string label(const Piece& piece) const {
    if (piece.label.empty()) return "";
    const double font = std::min(font_, font_for(columns(piece.label))) / pixel_;
    if (font < least_legible_font) return "";
    const Cell cell = anchor(piece, scene_.window).value();
    return element(
        "text",
        {{"transform", cat("scale(", number(pixel_), ')')},
         {"x", (static_cast<double>(cell.col - scene_.window.left) + 0.5) / pixel_},
         {"y", (static_cast<double>(cell.row - scene_.window.top) + 0.5) / pixel_ + 0.35 * font},
         {"font-size", font},
         {"fill", hex(text_on(fill_of(piece)))},
         {"stroke", "none"}},
        xml_text(piece.label));
  }

  // Half a second a tile but half a minute at most, and then three seconds of the finished board.
  [[nodiscard]] std::string appearance(double rank) const {
    const auto count = static_cast<double>(seen_.size());
    const double laying = std::min(count / 2, 30.0);
    return element("animate", {{"attributeName", "opacity"},
                               {"values", "0;1"},
                               {"keyTimes", "0;" + number(rank / count * laying / (laying + 3))},
                               {"calcMode", "discrete"},
                               {"dur", number(laying + 3) + 's'},
                               {"repeatCount", "indefinite"}});
  }

  [[nodiscard]] std::string empty_board() const {
    std::string lines;
    for (Index row = 1; row < scene_.window.height(); ++row) {
      lines += cat("M0 ", row, 'H', scene_.window.width());
    }
    for (Index col = 1; col < scene_.window.width(); ++col) {
      lines += cat('M', col, " 0V", scene_.window.height());
    }
    return element("rect", {{"width", width_}, {"height", height_}, {"fill", "#f6f8fa"}}) +
           element("path", {{"d", lines}, {"stroke", "#d0d7de"}, {"stroke-width", line_ / 2}});
  }

  // The board's edge is solid. Where the window cuts it, the line is dashed, and tiles fade past
  // it.
  [[nodiscard]] std::string frame(double beyond) const {
    const Window& window = scene_.window;
    const Index right = window.width();
    const Index bottom = window.height();
    std::string solid;
    std::string cut;
    (window.top == 0 ? solid : cut) += cat("M0 0H", right);
    (window.left == 0 ? solid : cut) += cat("M0 0V", bottom);
    (window.bottom == scene_.puzzle.rows() ? solid : cut) += cat("M0 ", bottom, 'H', right);
    (window.right == scene_.puzzle.cols() ? solid : cut) += cat('M', right, " 0V", bottom);
    std::string code;
    if (!cut.empty()) {
      code = element("rect", {{"x", -beyond / 2 - line_ / 2},
                              {"y", -beyond / 2 - line_ / 2},
                              {"width", width_ + beyond + line_},
                              {"height", height_ + beyond + line_},
                              {"fill", "none"},
                              {"stroke", hex(paper)},
                              {"stroke-width", beyond},
                              {"opacity", 0.6}}) +
             element("path", {{"class", "cut"},
                              {"d", cut},
                              {"stroke", hex(ink)},
                              {"stroke-width", pixel_},
                              {"stroke-dasharray", 4 * pixel_}});
    }
    return code + element("path", {{"d", solid},
                                   {"stroke", hex(ink)},
                                   {"stroke-width", std::max(1.5 * line_, pixel_)},
                                   {"stroke-linecap", "square"}});
  }

  // Dashes around the sub-board that is being split, and between its quadrants.
  [[nodiscard]] std::string dividing_lines() const {
    const Window& split = scene_.split;
    if (split.empty()) return "";
    const Window& window = scene_.window;
    const Window seen = split.clipped_to(window.with_margin());
    std::string lines;
    for (const Index step : {Index{0}, split.width() / 2, split.width()}) {
      const Index row = split.top + step;
      const Index col = split.left + step;
      if (row >= window.top && row <= window.bottom) {
        lines += cat('M', seen.left - window.left, ' ', row - window.top, 'h', seen.width());
      }
      if (col >= window.left && col <= window.right) {
        lines += cat('M', col - window.left, ' ', seen.top - window.top, 'v', seen.height());
      }
    }
    const double width = std::max(1.5 * line_, 1.5 * pixel_);
    return element("path", {{"class", "split"},
                            {"d", lines},
                            {"fill", "none"},
                            {"stroke", hex(alarm)},
                            {"stroke-width", width},
                            {"stroke-dasharray", cat(number(3 * width), ' ', number(2 * width))}});
  }

  // A hole of a few pixels would be lost.
  [[nodiscard]] std::string hole_ring() const {
    const Cell hole = scene_.puzzle.hole;
    if (pixel_ < 0.1 || !scene_.window.contains(hole)) return "";
    const Attribute x("cx", static_cast<double>(hole.col - scene_.window.left) + 0.5);
    const Attribute y("cy", static_cast<double>(hole.row - scene_.window.top) + 0.5);
    const auto ring = [&](Color color, double pixels) {
      return element("circle", {x,
                                y,
                                {"r", 12 * pixel_},
                                {"fill", "none"},
                                {"stroke", hex(color)},
                                {"stroke-width", pixels * pixel_}});
    };
    return ring(paper, 7) + ring(ink, 3);
  }

  const Scene& scene_;
  double pixel_;
  double line_;
  double width_;
  double height_;
  double font_ = 0;
  bool has_newest_ = false;
  std::vector<const Piece*> seen_;
};

}  // namespace

double overhang(double cell_size) { return std::min(0.6 * cell_size, 12.0); }

std::string svg_board(const Scene& scene, double cell_size, bool animated) {
  return BoardSvg(scene, cell_size).code(animated);
}

}  // namespace tromino::draw
