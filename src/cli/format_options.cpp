#include "cli/format_options.hpp"

#include <algorithm>
#include <array>

#include "cli/settings.hpp"
#include "support/order.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "tromino/limits.hpp"

namespace tromino::cli {
namespace {

constexpr std::size_t max_header = 200;

const char* checked_text(const Value& value, const std::string& text, std::size_t limit) {
  if (text.size() > limit) value.refuse(cat("a text of at most ", limit, " bytes"));
  if (!is_utf8(text)) value.refuse("ASCII or UTF-8 text");
  return text.c_str();
}

void set_range(const Value& value, Index& begin, Index& end) {
  begin = 0;
  end = all;
  if (value.text == "all") return;
  const std::vector<std::string_view> ends = split(value.text, ':');
  const Index first = parse_integer(ends.front()).value_or(0);
  const Index last = parse_integer(ends.back()).value_or(0);
  if (ends.size() != 2 || first < 1 || last < first) value.refuse("all, or A:B with 1 <= A <= B");
  begin = first - 1;
  end = last;
}

void set_order(Settings& settings, Value& value) {
  const std::optional<Order> order = parse_order(value.text);
  if (!order) value.refuse("tl, tr, bl and br, each once, such as tl,tr,br,bl");
  settings.format.order = *order;
}

void set_width(Settings& settings, Value& value) {
  settings.format.auto_width = value.text == "auto";
  const std::optional<Index> width = settings.format.auto_width ? 0 : parse_integer(value.text);
  if (!width || *width < -max_width || *width > max_width) {
    value.refuse(cat("auto, or a number from ", -max_width, " to ", max_width));
  }
  settings.format.width = static_cast<int>(*width);
}

void set_separator(Settings& settings, Value& value) {
  value.decoded = replace_all(value.text, "\\t", "\t");
  settings.format.separator = checked_text(value, value.decoded, max_text);
}

constexpr bool is_grid(const Format& format) { return format.layout == Layout::grid; }

constexpr Scope grids{is_grid, "--layout grid"};
constexpr Scope windows{has_window, "--layout grid or outline"};
constexpr Scope tilings{[](const Format& f) { return f.layout != Layout::count; },
                        "a layout other than count"};
constexpr Scope holes{[](const Format& f) { return f.coords != Coords::none; },
                      "--coords other than none"};
constexpr Scope numbers{[](const Format& f) { return is_grid(f) && numbered(f); },
                        "--layout grid with --labels recursion or reading"};
constexpr Scope symbols{[](const Format& f) { return is_grid(f) && symbols_needed(f) > 0; },
                        "--layout grid with --labels shape or color"};

}  // namespace

Options format_options() {
  return {
      {"--format", "NAME", "a named format, which the options below override [classic]",
       [](Settings&, Value&) {}},
      {"--size", "n|k", "the first number is the side, or its exponent",
       [](Settings& s, Value& v) { s.format.size = v.choice<Size>(); }},
      {"--coords", "row-col|col-row|x-y|none", "how the hole is given; y counts from the bottom",
       [](Settings& s, Value& v) { s.format.coords = v.choice<Coords>(); }},
      {"--base", "1|0", "of coordinates in the input and in tile lists",
       [](Settings& s, Value& v) { s.format.base = 1 - v.choice<Index>(); }, holes},
      {"--cases", "one|count|eof", "one puzzle; a count, then that many; until the input ends",
       [](Settings& s, Value& v) { s.format.cases = v.choice<Cases>(); }},
      {"--labels", "recursion|reading|shape|color|letters", "what the tiles are called",
       [](Settings& s, Value& v) { s.format.labels = v.choice<Labels>(); }, grids},
      {"--order", "ORDER", "the order of the quadrants [tl,tr,bl,br]", set_order, tilings},
      {"--first-label", "N", "the first tile's label [1]",
       [](Settings& s, Value& v) { s.format.first_label = v.integer(0, max_first_label); },
       numbers},
      {"--symbols", "TEXT", "shape or color i prints as the i-th character",
       [](Settings& s, Value& v) { s.format.symbols = checked_text(v, v.text, max_text); },
       symbols},
      {"--hole", "TEXT", "what the hole prints as [0]",
       [](Settings& s, Value& v) { s.format.hole = checked_text(v, v.text, max_text); }, grids},
      {"--layout", "grid|elbows|cells|outline|count", "how the tiling is laid out",
       [](Settings& s, Value& v) { s.format.layout = v.choice<Layout>(); }},
      {"--width", "N|auto", "least cell width; a negative one aligns left [4]", set_width, grids},
      {"--separator", "TEXT", "between cells; \\t is a tab [none]", set_separator, grids},
      {"--trailing-separator", "", "also after a row's last cell",
       [](Settings& s, Value& v) { s.format.trailing_separator = v.is_on(); }, grids},
      {"--rows", "A:B|all", "the rows printed, from 1 at the top [1:8]",
       [](Settings& s, Value& v) { set_range(v, s.format.window.top, s.format.window.bottom); },
       windows},
      {"--cols", "A:B|all", "the columns printed, from 1 at the left [all]",
       [](Settings& s, Value& v) { set_range(v, s.format.window.left, s.format.window.right); },
       windows},
      {"--header", "TEXT", "a line before each case; {case} and {tiles} are filled in",
       [](Settings& s, Value& v) { s.format.header = checked_text(v, v.text, max_header); }},
      {"--blank-line", "", "an empty line after each case",
       [](Settings& s, Value& v) { s.format.blank_line = v.is_on(); }},
      {"--accept", "exact|any", "for checking: our output only, or any valid tiling",
       [](Settings& s, Value& v) { s.rules.accept = v.choice<judge::Accept>(); }},
  };
}

}  // namespace tromino::cli
