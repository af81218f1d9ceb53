// Findings in words. Nothing before this step makes any.
#pragma once

#include <array>
#include <string>

#include "explain/findings.hpp"

namespace tromino::explain {

// What testlib puts before a verdict, for each of its exit statuses.
inline constexpr std::array testlib_words{"ok ", "wrong answer ", "wrong output format ", "FAIL "};

struct Report {
  std::string verdict;    // A clause, such as "the tiling is wrong: row 1, column 2 is uncovered".
  std::string details;    // Whole lines.
  std::string reading{};  // Under `auto`, lines that say how the input and the output were read.
};

Report report(const Task& task, const Findings& findings);

// Why the evidence holds no board.
std::string obstacle_text(const Task& task, const Evidence& evidence);

// A cell's label or its tile's number, in printable text.
std::string label_text(const Board& board, Cell cell);

// Such as "row 1, column 2 is uncovered". Needs: a fault.
std::string fault_text(const Board& board);

// Such as "a grid with a label for each tile, in which the hole is '0'".
std::string board_text(const Board& board);

// Such as "--size k --coords row-col --base 0".
std::string reading_text(const Format& format);

// Such as "--base 0 --hole X, spacing", and then a line for each.
std::string names_of(const Differences& differences);
std::string lines_of(const Differences& differences);

}  // namespace tromino::explain
