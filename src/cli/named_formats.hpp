// The one table of named formats. A new judge is a new row.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "tromino/geometry.hpp"

namespace tromino::cli {

struct NamedFormat {
  std::string_view name;
  std::string_view judge;

  // Options as in a shell, but only ' ' may be quoted: first those that it shares, then its own.
  std::string_view shared;
  std::string_view options;

  // The boards that the judge uses, which bound our test data.
  int min_k;
  int max_k;

  std::optional<Label> label_limit{};  // See judge::Rules.
  std::string_view alias{};
};

constexpr std::string_view plain = "--rows all --width 0 --separator ' '";

inline constexpr std::array<NamedFormat, 11> named_formats{{
    {"classic", "the classic exercise: 8 rows of %4d (the default)", "",
     "--rows 1:8 --width 4 --hole 0", 0, 10},
    {"full", "no judge: the whole board, in even columns", plain, "--width auto", 0, 10},
    {"luogu-p1228", "Luogu P1228", plain, "--size k --layout elbows --accept any", 1, 10},
    {"luogu-p1911", "Luogu P1911", plain, "--size k --labels reading", 1, 10},
    {"boj-14601", "Baekjoon 14600 and 14601", plain, "--size k --coords x-y --hole -1 --accept any",
     1, 7, 19000, "boj-14600"},
    {"timus-1401", "Timus 1401", plain, "--size k --accept any", 1, 9, 0},
    {"uva-10230", "UVa 10230", plain,
     "--size k --coords col-row --cases eof --labels letters --separator= --hole * --blank-line "
     "--accept any",
     1, 10},
    {"hackerrank", "HackerRank, Puzzle and PC", plain, "--size k --layout cells --accept any", 1,
     9},
    {"ioi14-tile", "IOI 2014, Tile", plain, "--size k --base 0 --layout cells --accept any", 1, 8},
    {"codingame", "CodinGame, L-triominoes", plain,
     "--size k --coords col-row --base 0 --layout outline", 1, 3},
    {"nyoj-45", "NYOJ 45", plain, "--size k --coords none --cases count --layout count", 1, 100},
}};

}  // namespace tromino::cli
