#include "draw/svg.hpp"

#include <algorithm>
#include <vector>

namespace tromino::draw {
namespace {

// In pixels. A character's width is a generous guess, as the viewer chooses the font.
constexpr double padding = 16;
constexpr double number_font = 12;
constexpr double caption_font = 15;
constexpr double line_height = 22;
constexpr double prose = 0.82;  // How much narrower it is than digits.

double width_of(std::string_view text, double font) {
  return 0.64 * font * static_cast<double>(columns(text));
}

std::string moved(double x, double y, std::string_view content) {
  return element("g", {{"transform", cat("translate(", number(x), ' ', number(y), ')')}},
                 cat('\n', content));
}

// Whole pixels, for a board of about 640 to 1024 of them; a tiny one is not blown up that far.
double cell_size_for(Index cells) {
  return static_cast<double>(cells <= 20 ? std::min<Index>(640 / cells, cells <= 4 ? 96 : 64)
                                         : std::min<Index>(1024 / cells, 32));
}

// Every row or column that there is room to number: all, or each 2nd, 4th, 8th...
std::vector<Index> numbered_lines(Index begin, Index end, double cell_size, double room) {
  Index step = 1;
  while (static_cast<double>(step) * cell_size < room) step *= 2;
  std::vector<Index> lines{begin};
  for (Index line = begin + 1; line < end; ++line) {
    const bool is_clear = static_cast<double>(line - begin) * cell_size >= room;
    if ((line + 1) % step == 0 && is_clear) lines.push_back(line);
  }
  return lines;
}

std::string edge_numbers(const Window& window, double cell_size, double gap) {
  const auto middle = [&](Index offset) { return (static_cast<double>(offset) + 0.5) * cell_size; };
  std::string code = "\n";
  const double room = width_of(cat(window.right), number_font) + 6;
  for (const Index col :
       numbered_lines(window.left, window.right, cell_size, std::max(room, 22.0))) {
    code += element("text", {{"x", middle(col - window.left)}, {"y", -gap}}, cat(col + 1));
  }
  for (const Index row : numbered_lines(window.top, window.bottom, cell_size, 22)) {
    code += element(
        "text",
        {{"x", -gap}, {"y", middle(row - window.top) + 0.35 * number_font}, {"text-anchor", "end"}},
        cat(row + 1));
  }
  return element("g", {{"font-size", number_font}, {"fill", "#57606a"}}, code);
}

// The caption and the legend, word by word, in lines of at most `width`.
class Footer {
 public:
  Footer(const Scene& scene, double width, double top) : width_(width), y_(top) {
    for (const std::string& line : scene.caption) add_caption(line);
    double x = width;
    for (const LegendEntry& entry : scene.legend) {
      const double size = prose * width_of(entry.name, number_font) + 26;
      if (x + size > width + 12) {
        x = 0;
        y_ += line_height;
      }
      code_ += element("rect", {{"x", x},
                                {"y", y_ - 11},
                                {"width", 13},
                                {"height", 13},
                                {"fill", hex(entry.color)},
                                {"stroke", hex(ink)}});
      code_ += element("text", {{"x", x + 18}, {"y", y_}, {"font-size", number_font}}, entry.name);
      x += size;
    }
  }

  [[nodiscard]] double bottom() const { return y_; }
  [[nodiscard]] std::string code() const {
    return element("g", {{"font-size", caption_font}, {"fill", hex(ink)}, {"text-anchor", "start"}},
                   code_);
  }

 private:
  void add_caption(std::string_view text) {
    const auto room = static_cast<std::size_t>(width_ / (prose * width_of("0", caption_font)));
    std::vector<std::string> lines;
    for (const std::string& line : wrapped(text, room)) {
      // Some languages have no spaces to break a line at.
      lines.emplace_back();
      for (const std::string_view character : characters(line)) {
        if (columns(lines.back()) + columns(character) > room) lines.emplace_back();
        lines.back() += character;
      }
    }
    for (const std::string& line : lines) {
      code_ += element("text", {{"y", y_ += line_height}}, xml_text(line));
    }
  }

  double width_;
  double y_;
  std::string code_ = "\n";
};

}  // namespace

std::string svg_picture(const Scene& scene, bool animated) {
  const Window& window = scene.window;
  const double cell_size = cell_size_for(std::max(window.height(), window.width()));
  const double beyond = window.contains(scene.puzzle.board()) ? 0 : overhang(cell_size);
  const double gap = 8 + beyond;
  const double board_width = static_cast<double>(window.width()) * cell_size;
  const double inner_width =
      std::max(board_width, scene.caption.empty() && scene.legend.empty() ? 0 : 384.0);
  const Footer footer(scene, inner_width,
                      static_cast<double>(window.height()) * cell_size + beyond + 6);

  const double left = std::ceil(padding + width_of(cat(window.bottom), number_font) + gap);
  const double half_number = width_of(cat(window.right), number_font) / 2;
  const double top = std::ceil(padding + number_font + gap);
  const double width = std::ceil(left + inner_width + padding + std::max(beyond, half_number));
  const double height = std::ceil(top + footer.bottom() + padding);
  const std::string board =
      svg_board(scene, cell_size, animated) + edge_numbers(window, cell_size, gap);
  return element(
      "svg",
      {{"xmlns", "http://www.w3.org/2000/svg"},
       {"width", width},
       {"height", height},
       {"viewBox", cat("0 0 ", number(width), ' ', number(height))},
       {"role", "img"},
       {"font-family", "Helvetica, Arial, sans-serif"},
       {"text-anchor", "middle"}},
      cat('\n',
          scene.caption.empty() ? "" : element("title", {}, xml_text(join(scene.caption, ". "))),
          element("rect", {{"width", width}, {"height", height}, {"rx", 8}, {"fill", hex(paper)}}),
          moved(left, top,
                moved(std::floor((inner_width - board_width) / 2), 0, board) + footer.code())));
}

}  // namespace tromino::draw
