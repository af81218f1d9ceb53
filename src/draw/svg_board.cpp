#include "draw/svg_board.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "draw/contour.hpp"
#include "draw/xml.hpp"
#include "support/unicode.hpp"

namespace tromino::draw {
namespace {

using xml::element;
using xml::hex;
using Kind = Piece::Kind;

constexpr double least_legible_font = 8;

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
    return element("g", {{"transform", cat("scale(", xml::number(1 / pixel_), ')')}},
                   cat('\n', element("clipPath", {{"id", id}}, clip), empty_board(),
                       element("g",
                               {{"clip-path", cat("url(#", id, ')')},
                                {"stroke", hex(ink)},
                                {"stroke-width", line_},
                                {"stroke-linejoin", "round"}},
                               pieces),
                       frame(beyond), hole_ring()));
  }

 private:
  static double font_for(std::size_t characters) {
    return std::min(0.42, 1.35 / static_cast<double>(characters));
  }

  [[nodiscard]] std::string shape(const Piece& piece) const {
    constexpr std::array<const char*, 4> classes{"tile", "tile newest", "hole", "fault"};
    const xml::Attribute kind("class", classes.at(static_cast<std::size_t>(piece.kind)));
    const xml::Attribute path("d", contour(piece, scene_.window));
    const xml::Attribute fill("fill", hex(fill_of(piece)));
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
        {{"transform", cat("scale(", xml::number(pixel_), ')')},
         {"x", (static_cast<double>(cell.col - scene_.window.left) + 0.5) / pixel_},
         {"y", (static_cast<double>(cell.row - scene_.window.top) + 0.5) / pixel_ + 0.35 * font},
         {"font-size", font},
         {"fill", hex(text_on(fill_of(piece)))},
         {"stroke", "none"}},
        xml::text(piece.label));
  }

  // Half a second a tile but half a minute at most, and then three seconds of the finished board.
  [[nodiscard]] std::string appearance(double rank) const {
    const auto count = static_cast<double>(seen_.size());
    const double laying = std::min(count / 2, 30.0);
    return element("animate",
                   {{"attributeName", "opacity"},
                    {"values", "0;1"},
                    {"keyTimes", "0;" + xml::number(rank / count * laying / (laying + 3))},
                    {"calcMode", "discrete"},
                    {"dur", xml::number(laying + 3) + 's'},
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
    const Index side = scene_.puzzle.side();
    const Index right = window.width();
    const Index bottom = window.height();
    std::string solid;
    std::string cut;
    (window.top == 0 ? solid : cut) += cat("M0 0H", right);
    (window.left == 0 ? solid : cut) += cat("M0 0V", bottom);
    (window.bottom == side ? solid : cut) += cat("M0 ", bottom, 'H', right);
    (window.right == side ? solid : cut) += cat('M', right, " 0V", bottom);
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

  // A hole of a few pixels would be lost.
  [[nodiscard]] std::string hole_ring() const {
    const Cell hole = scene_.puzzle.hole;
    if (pixel_ < 0.1 || !scene_.window.contains(hole)) return "";
    const xml::Attribute x("cx", static_cast<double>(hole.col - scene_.window.left) + 0.5);
    const xml::Attribute y("cy", static_cast<double>(hole.row - scene_.window.top) + 0.5);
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
