// A problem is a format with a judge's rules. A new judge is a new row of the table here.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "tromino/format.hpp"

namespace tromino {

enum class Accept { exact, any };

constexpr Window whole_board{0, 0, all, all};
constexpr Index classic_rows = Format{}.window.bottom;

// The part of any board that the format shows, if it shows tiles.
inline Window window_of(const Format& format) {
  return has_window(format) ? format.window : whole_board;
}

// Whether neither the input nor an option says where the hole is.
inline bool leaves_hole_open(const Format& format) {
  return format.coords == Coords::none && format.hole_at == any_hole;
}

inline void take_input_options(Format& format, const Format& from) {
  format.size = from.size;
  format.coords = from.coords;
  format.hole_first = from.hole_first;
  format.hole_at = from.hole_at;
  format.base = from.base;
  format.cases = from.cases;
}

struct Problem {
  std::string_view name;
  std::string_view judge;

  // The boards that the judge uses, which bound our test data.
  int min_k = 0;
  int max_k = 10;
  Index max_side = all;  // Where that is less than 2^max_k.
  Index max_cases = 100;

  Format format{};
  Accept accept = Accept::exact;

  // If set, labels must run from the first label to this or, if that is higher, to our last one.
  std::optional<Label> label_limit{};
  std::string_view alias{};

  // The format `auto` stands for whatever a program reads and prints.
  [[nodiscard]] bool is_auto() const { return name == "auto"; }

  // A count has only one right answer, whatever the rules.
  [[nodiscard]] bool takes_any() const { return accept == Accept::any && shows_tiles(format); }
  [[nodiscard]] bool takes_any_hole() const { return leaves_hole_open(format) && takes_any(); }
  [[nodiscard]] bool has_other_boards() const {
    return format.size == Size::side || format.size == Size::rows_cols || format.hole_at == no_hole;
  }
  [[nodiscard]] Index largest_side() const {
    return std::min(max_side, Index{1} << std::min(max_k, 62));
  }
};

// Most judges give k, and take the whole board with one space between cells. `adjust` does the
// rest.
template <class Adjust>
constexpr Problem usual_problem(std::string_view name, std::string_view judge, Accept accept,
                                int last_k, Adjust adjust) {
  Problem problem{name, judge, 1, last_k};
  problem.accept = accept;
  problem.format.size = Size::k;
  problem.format.window.bottom = all;
  problem.format.width = 0;
  problem.format.separator = " ";
  adjust(problem, problem.format);
  return problem;
}

// clang-format off
inline constexpr std::array<Problem, 12> named_problems{
    Problem{"classic", "the classic exercise: 8 rows of %4d (the default)"},
    usual_problem("full", "no judge: the whole board, in even columns", Accept::exact, 10,
                  [](Problem& p, Format& f) {
                    p.min_k = 0;
                    f.size = Size::n;
                    f.auto_width = true;
                  }),
    usual_problem("luogu-p1228", "Luogu P1228", Accept::any, 10,
                  [](Problem& /*p*/, Format& f) { f.layout = Layout::elbows; }),
    usual_problem("luogu-p1911", "Luogu P1911", Accept::exact, 10,
                  [](Problem& /*p*/, Format& f) { f.labels = Labels::reading; }),
    usual_problem("boj-14601", "Baekjoon 14600 and 14601", Accept::any, 7,
                  [](Problem& p, Format& f) {
                    p.alias = "boj-14600";
                    p.label_limit = 19000;
                    f.coords = Coords::x_y;
                    f.hole = "-1";
                  }),
    usual_problem("timus-1401", "Timus 1401", Accept::any, 9,
                  [](Problem& p, Format& /*f*/) { p.label_limit = 0; }),
    usual_problem("uva-10230", "UVa 10230", Accept::any, 10,
                  [](Problem& /*p*/, Format& f) {
                    f.coords = Coords::col_row;
                    f.cases = Cases::eof;
                    f.labels = Labels::letters;
                    f.separator = "";
                    f.hole = "*";
                    f.blank_line = true;
                  }),
    usual_problem("hackerrank", "HackerRank, Puzzle and PC", Accept::any, 9,
                  [](Problem& /*p*/, Format& f) { f.layout = Layout::cells; }),
    usual_problem("ioi14-tile", "IOI 2014, Tile", Accept::any, 8,
                  [](Problem& /*p*/, Format& f) {
                    f.base = 0;
                    f.layout = Layout::cells;
                  }),
    usual_problem("codingame", "CodinGame, L-triominoes", Accept::exact, 3,
                  [](Problem& /*p*/, Format& f) {
                    f.coords = Coords::col_row;
                    f.base = 0;
                    f.layout = Layout::outline;
                  }),
    usual_problem("nyoj-45", "NYOJ 45", Accept::exact, 100,
                  [](Problem& /*p*/, Format& f) {
                    f.coords = Coords::none;
                    f.cases = Cases::count;
                    f.layout = Layout::count;
                  }),
    usual_problem("cses-2423", "CSES 2423, Filling Trominos", Accept::any, 7,
                  [](Problem& p, Format& f) {
                    p.min_k = 0;
                    p.max_side = 100;
                    f.size = Size::rows_cols;
                    f.coords = Coords::none;
                    f.hole_at = no_hole;
                    f.cases = Cases::count;
                    f.labels = Labels::letters;
                    f.symbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
                    f.separator = "";
                    f.header = "YES";
                    f.impossible = "NO";
                  })};
// clang-format on

// Its input options are only the first guess, and its board is small enough for any program.
inline constexpr Problem auto_problem =
    usual_problem("auto", "", Accept::any, 6, [](Problem& /*p*/, Format& f) { f.size = Size::n; });

}  // namespace tromino
