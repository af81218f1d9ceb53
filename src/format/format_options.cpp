#include "format/format_options.hpp"

#include <algorithm>

#include "tromino/validate.hpp"

namespace tromino {
namespace {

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
  end = std::min(last, all - 1);
}

std::string range_text(Index begin, Index end) {
  return end == all ? "all" : cat(begin + 1, ':', end);
}

void set_order(Problem& problem, const Value& value) {
  Order& order = problem.format.order = default_order;
  while (order_text(order) != value.text) {
    if (std::ranges::next_permutation(order).found) continue;
    value.refuse("tl, tr, bl and br, each once, such as tl,tr,br,bl");
  }
}

void set_hole_at(Problem& problem, const Value& value) {
  Cell& hole = problem.format.hole_at = value.text == "none" ? no_hole : any_hole;
  if (value.text == "none" || value.text == "any") return;
  const std::vector<std::string_view> numbers = split(value.text, ',');
  const Index row = parse_integer(trim(numbers.front())).value_or(0);
  const Index col = parse_integer(trim(numbers.back())).value_or(0);
  if (numbers.size() != 2 || std::min(row, col) < 1 || std::max(row, col) > max_side) {
    value.refuse("any, none, or ROW,COL counted from 1");
  }
  hole = {row - 1, col - 1};
}

std::string hole_at_text(const Problem& problem) {
  const Cell hole = problem.format.hole_at;
  return hole == any_hole ? "any" : hole == no_hole ? "none" : cat(hole.row + 1, ',', hole.col + 1);
}

void set_width(Problem& problem, const Value& value) {
  problem.format.auto_width = value.text == "auto";
  const std::optional<Index> width = problem.format.auto_width ? 0 : parse_integer(value.text);
  if (!width || *width < -max_width || *width > max_width) {
    value.refuse(cat("auto, or a number from ", -max_width, " to ", max_width));
  }
  problem.format.width = static_cast<int>(*width);
}

// How each type of a format's field is set from its option, and spelled.
template <auto field, std::size_t limit = max_text>
void set(Problem& problem, const Value& value) {
  auto& target = problem.format.*field;
  using Type = std::remove_reference_t<decltype(target)>;
  if constexpr (std::is_enum_v<Type>) target = static_cast<Type>(value.choice());
  if constexpr (std::is_same_v<Type, bool>) target = value.is_on();
  if constexpr (std::is_same_v<Type, Index>) target = value.integer(0, limit);
  if constexpr (std::is_pointer_v<Type>) target = checked_text(value, value.text, limit);
}

template <auto field>
std::string get(const Problem& problem) {
  const auto value = problem.format.*field;
  using Type = std::remove_const_t<decltype(value)>;
  if constexpr (std::is_enum_v<Type>) return name_of(value);
  if constexpr (std::is_same_v<Type, bool>) return value ? "on" : "off";
  if constexpr (std::is_same_v<Type, Index>) return cat(value);
  if constexpr (std::is_pointer_v<Type>) return value != nullptr ? value : "";
}

constexpr bool is_grid(const Format& format) { return format.layout == Layout::grid; }

constexpr Scope grids{is_grid, "--layout grid"};
constexpr Scope windows{has_window, "--layout grid or outline"};
constexpr Scope tilings{shows_tiles, "a layout other than count"};
constexpr Scope places{[](const Format& f) { return f.coords != Coords::none || lists_tiles(f); },
                       "--coords other than none, or a list of tiles"};
constexpr Scope given_holes{[](const Format& f) { return f.coords != Coords::none; },
                            "--coords other than none"};
constexpr Scope no_coords{[](const Format& f) { return f.coords == Coords::none; },
                          "--coords none"};
constexpr Scope numbers{[](const Format& f) { return is_grid(f) && numbered(f); },
                        "--layout grid with --labels recursion or reading"};
constexpr Scope symbols{[](const Format& f) { return is_grid(f) && !numbered(f); },
                        "--layout grid with --labels shape, color or letters"};

constexpr bool only_presents = true;

// clang-format off
constexpr std::array<Option, 23> table{{
    {"--format", "NAME", "a named format, which the options below override [classic]"},
    {"--like", "PATH", "or the format of a sample: NAME.in with NAME.out, or a folder"},
    {"--size", choices(Size{}), "a side that is a power of two, its exponent, any side, or two sides",
     set<&Format::size>, get<&Format::size>, {},
     "it reads the board's side|it reads the exponent k, and not the side|it reads a side of any "
     "length|it reads the numbers of rows and columns"},
    {"--coords", choices(Coords{}), "how the hole is given; y counts from the bottom",
     set<&Format::coords>, get<&Format::coords>, {},
     "it reads the row first|it reads the column first|it reads the column, and then the row from "
     "the bottom|it reads no hole"},
    {"--hole-first", "", "the input gives the hole before the size",
     set<&Format::hole_first>, get<&Format::hole_first>, given_holes,
     "it reads the hole before the size|it reads the size before the hole"},
    {"--hole-at", "any|ROW,COL|none", "with --coords none: where the hole is, counted from 1",
     set_hole_at, hole_at_text, no_coords, "it leaves {} as the hole"},
    {"--base", "1|0", "the first row and column, in the input and in tile lists",
     set<&Format::base, 1>, get<&Format::base>, places, "it counts rows and columns from {}"},
    {"--cases", choices(Cases{}), "one puzzle; a count, then that many; or all until the end",
     set<&Format::cases>, get<&Format::cases>, {},
     "it reads one puzzle|it reads the number of cases first|it reads puzzles until the input ends"},
    {"--layout", choices(Layout{}), "how the tiling is laid out",
     set<&Format::layout>, get<&Format::layout>, {},
     "it prints a grid|it lists each tile's bend and shape|it lists each tile's cells|it draws an "
     "outline|it counts the tiles"},
    {"--labels", choices(Labels{}), "what the tiles are called",
     set<&Format::labels>, get<&Format::labels>, grids,
     "it numbers tiles as they are laid|it numbers tiles as they first appear, row by row|its "
     "labels name the tiles' shapes|its labels are three colours|its labels are 16 letters"},
    {"--order", "ORDER", "the order of the quadrants [tl,tr,bl,br]",
     set_order, [](const Problem& p) { return order_text(p.format.order); }, tilings,
     "it visits the quadrants in the order {}"},
    {"--first-label", "N", "the first tile's label [1]",
     set<&Format::first_label, max_first_label>, get<&Format::first_label>, numbers,
     "its labels start at {}"},
    {"--symbols", "TEXT", "shape, color or letter i prints as the i-th character",
     set<&Format::symbols>, get<&Format::symbols>, symbols, "its labels are the characters of {}"},
    {"--hole", "TEXT", "what the hole prints as [0]",
     set<&Format::hole>, get<&Format::hole>, grids, "it prints the hole as {}"},
    {"--width", "N|auto", "the least width of a cell; a negative one aligns left [4]",
     set_width, [](const Problem& p) { return p.format.auto_width ? "auto" : cat(p.format.width); },
     grids,
     "0=it does not pad its cells|auto=it pads its cells to the longest label|-=it pads its cells "
     "on the right, as %{}d does|it pads its cells on the left, as %{}d does", only_presents},
    {"--separator", "TEXT", "what stands between cells; \\t is a tab [nothing]",
     [](Problem& p, const Value& v) { p.format.separator = checked_text(v, v.with_tabs, max_text); },
     [](const Problem& p) { return replace_all(p.format.separator, "\t", "\\t"); },
     grids, "it prints {} between cells", only_presents},
    {"--trailing-separator", "", "print it after a row's last cell too",
     set<&Format::trailing_separator>, get<&Format::trailing_separator>, grids,
     "its rows end with the separator|its rows do not end with the separator", only_presents},
    {"--rows", "A:B|all", "the rows to print, from 1 at the top [1:8]",
     [](Problem& p, const Value& v) { set_range(v, p.format.window.top, p.format.window.bottom); },
     [](const Problem& p) { return range_text(p.format.window.top, p.format.window.bottom); },
     windows, "all=it prints every row|it prints only the rows {}"},
    {"--cols", "A:B|all", "the columns to print, from 1 at the left [all]",
     [](Problem& p, const Value& v) { set_range(v, p.format.window.left, p.format.window.right); },
     [](const Problem& p) { return range_text(p.format.window.left, p.format.window.right); },
     windows, "all=it prints every column|it prints only the columns {}"},
    {"--header", "TEXT", "a line before each case; {case} and {tiles} are filled in",
     set<&Format::header, max_header>, get<&Format::header>, {},
     "it prints the line {} before the board", only_presents},
    {"--impossible", "TEXT", "the line to print for a board that cannot be tiled",
     set<&Format::impossible, max_header>, get<&Format::impossible>, {},
     "it prints {} for a board that cannot be tiled"},
    {"--blank-line", "", "print an empty line after each case",
     set<&Format::blank_line>, get<&Format::blank_line>, {},
     "it prints a blank line after each case|it prints no blank line after a case", only_presents},
    {"--accept", choices(Accept{}), "for checking: our own output only, or any valid tiling",
     [](Problem& p, const Value& v) { p.accept = static_cast<Accept>(v.choice()); },
     [](const Problem& p) { return name_of(p.accept); }},
}};
// clang-format on

}  // namespace

OptionTable format_options() { return table; }

std::vector<Value> differing_options(const Problem& found, const Problem& usual) {
  std::vector<Value> values;
  for (const Option& option : table) {
    if (option.get != nullptr && option.scope.holds(found.format) &&
        option.get(found) != option.get(usual)) {
      values.push_back({&option, option.get(found)});
    }
  }
  return values;
}

std::string effect_of(const Value& value) {
  const Option& option = *value.option;
  const std::vector<std::string_view> clauses = split(option.effect, '|');
  if (option.takes.empty()) return std::string(clauses.at(value.is_on() ? 0 : 1));
  if (!option.effect.contains("{}")) return std::string(clauses.at(value.choice()));
  const auto clause = std::find_if(clauses.begin(), clauses.end() - 1, [&](std::string_view one) {
    return value.text.starts_with(one.substr(0, one.find('=')));
  });
  return replace_all(clause->substr(clause->find('=') + 1), "{}",
                     option.takes == "TEXT" ? quote(value.text, 60) : value.text);
}

}  // namespace tromino
