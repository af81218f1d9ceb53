// `check --format auto`, on tilings that are printed in every form, whole and broken.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <regex>
#include <set>

#include "support/options.hpp"
#include "support/random.hpp"

namespace tromino {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using Texts = std::vector<std::string>;
using Rows = std::vector<Texts>;

struct Form {
  int labels;
  int hole;
  int style;
  int noise;
};

constexpr int label_kinds = 8;
constexpr int styles = 15;
constexpr int on_one_line = 6;
constexpr int one_to_a_line = 12;
constexpr int noises = 9;

// Different for tiles that touch, and the same for many.
Texts colours_of(const naive::Board& board) {
  Texts colours{""};
  for (const naive::Tile& tile : board.tiles) {
    std::string taken;
    for (const Cell cell : tile.cells) {
      for (const Cell next : check::neighbours(cell)) {
        const Label other = board.at(next.row, next.col);
        if (other > 0 && other < size_of(colours)) {
          taken += colours[static_cast<std::size_t>(other)];
        }
      }
    }
    const std::string names = "RGBYPOCW";
    colours.push_back(names.substr(names.find_first_not_of(taken), 1));
  }
  return colours;
}

// One for each cell.
Texts labels_of(const naive::Board& board, const Form& form) {
  const Texts holes{"0", "-1", "X", "*", "#"};
  const Texts colours = colours_of(board);
  Texts labels;
  for (const Label number : board.numbers) {
    const auto i = static_cast<std::size_t>(number);
    const std::size_t shape =
        number == 0 ? 0 : static_cast<std::size_t>(board.tiles[i - 1].missing);
    const Texts kinds{cat(number),
                      cat(number + 1),
                      cat(7 * number + 100),
                      cat('T', number),
                      colours[i],
                      Texts{"LR", "LL", "UR", "UL"}[shape],
                      Texts{"3", "1", "4", "2"}[shape],
                      Texts{"┘", "└", "┐", "┌"}[shape]};
    labels.push_back(number == 0 ? holes[static_cast<std::size_t>(form.hole)]
                                 : kinds[static_cast<std::size_t>(form.labels)]);
  }
  return labels;
}

Rows rows_of(const Texts& labels, Index side) {
  Rows rows;
  for (auto first = labels.begin(); first != labels.end(); first += side) {
    rows.emplace_back(first, first + side);
  }
  return rows;
}

std::string grid_of(const Rows& rows, int style) {
  const Index side = size_of(rows);
  const std::string rule =
      cat(replace_all(std::string(static_cast<std::size_t>(side), '+'), "+", "+-----"), "+\n");
  std::string text = style == 4 ? rule : "";
  for (Index col = 0; style == 7 && col < side; ++col) {
    text += cat(pad_left(cat(col), 6), col + 1 == side ? "\n" : "");
  }
  for (Index row = 0; row < side; ++row) {
    const Texts& cells = rows[static_cast<std::size_t>(row)];
    std::string padded;
    std::string coloured;
    for (const std::string& cell : cells) {
      padded += pad_left(cell, 5);
      coloured += cat("\x1B[1;4", cell.back() & 7, 'm', pad_left(cell, 4), " \x1B[0m");
    }
    const Texts lines{
        join(cells, " ") + '\n',
        padded + "\r\n",
        join(cells, "\t") + "\t\n\n",
        cat("['", join(cells, "', '"), "']\n"),
        cat("| ", join(cells, " | "), " |\n", rule),
        coloured + '\n',
        cat(row == 0 ? "[[" : " [", join(cells, ", "), row + 1 == side ? "]]\n" : "],"),
        cat(row, ' ', padded, '\n'),
        cat("Row ", row + 1, ": ", join(cells, " "), '\n'),
        cat("│", join(cells, "│"), "│\n"),
        join(cells, ",") + '\n',
        cat(row + 1, " | ", join(cells, " "), " | ", row + 1, '\n'),
        join(cells, "\n") + "\n\n",
        cat("row ", side - row, " = ", padded, '\n'),
        cat("! ", join(cells, " "), " !\n")};
    text += lines[static_cast<std::size_t>(style)];
  }
  return text;
}

std::string with_noise(const std::string& board, const std::string& empty_board,
                       const std::string& right_board, int noise) {
  const Texts forms{
      board,
      "Enter k (1 to 10): Enter x y: " + board,
      "请输入棋盘大小：\n\xC7\xEB\xCA\xE4\xC8\xEB: " + board + "共使用 5 块骨牌\n",
      "==== Tiling 1 of 1 ====\n" + board + "\n====\nTiles used: 5\nTime 0.001 s\nAgain? (y/n) ",
      "Before:\n" + empty_board + "\nAfter:\n" + board,
      "An example:\n" + right_board + "Yours:\n" + board,
      "Enter n: " + board + "Press any key to continue . . .",
      "Enter n: " + board + "The hole is ok\n请按任意键继续 . . .",
      "Give the hole" + board};
  return forms[static_cast<std::size_t>(noise)];
}

class Auto : public testing::Test {
 protected:
  // In any of the ways in which programs read it.
  std::string input_for(const Puzzle& puzzle) {
    Format format;
    format.size = puzzle.k < 0 ? Size::side : random.among({Size::n, Size::k});
    format.coords = random.among({Coords::row_col, Coords::col_row, Coords::x_y});
    format.base = random.below(2);
    return input_text(format, {puzzle});
  }

  Puzzle square_puzzle() {
    const auto side = random.among<Index>({2, 2, 4, 4, 4, 8, 8, 7, 16});
    return {side, side, {random.below(side), random.below(side)}};
  }

  naive::Board tiling_of(const Puzzle& puzzle) {
    return puzzle.side() > 8 ? naive::Board(puzzle, random.order()) : random.tiling(puzzle);
  }

  Form any_form() {
    const auto below = [&](int end) { return static_cast<int>(random.below(end)); };
    Form form{below(label_kinds), below(5), below(styles), below(noises)};
    // A prompt that runs into the board can be told only from a number, or from padding.
    const bool starts_plainly = form.style == 1 || ((form.style == 0 || form.style == 2) &&
                                                    form.labels < 3 && form.hole < 2);
    if (form.noise == noises - 1 && !starts_plainly) form.noise = 0;
    return form;
  }

  static std::string printed(const Texts& labels, const Texts& right, Index side,
                             const Form& form) {
    const auto grid = [&](const Texts& cells) { return grid_of(rows_of(cells, side), form.style); };
    return with_noise(grid(labels), grid(Texts(labels.size(), "0")), grid(right), form.noise);
  }

  Random random;
  Options options{"--format auto"};
};

TEST_F(Auto, AcceptsAGridInEveryForm) {
  for (int round = 0; round < 3000; ++round) {
    const Puzzle puzzle = square_puzzle();
    const Form form = any_form();
    const Texts labels = labels_of(tiling_of(puzzle), form);
    const std::string output = printed(labels, labels, puzzle.side(), form);
    const std::string input = input_for(puzzle);
    ASSERT_THAT(options.verdict(input, output), StartsWith("ok the tiling is right\n"))
        << input << output;
    ASSERT_THAT(
        options.verdict("", output),
        StartsWith(cat("ok the tiling is right: it is a board of ", size_text(puzzle.board()),
                       " with the hole at ", place_of(puzzle.hole), '\n')))
        << output;
  }
}

// Each change leaves some label on a number of cells that 3 does not divide, or leaves cells bare.
TEST_F(Auto, RejectsEveryFormOnceItIsBroken) {
  for (int round = 0; round < 6000; ++round) {
    const Puzzle puzzle = square_puzzle();
    const Form form = any_form();
    const naive::Board board = tiling_of(puzzle);
    const Texts right = labels_of(board, form);
    Texts labels = right;
    const auto at = [&](Cell cell) -> std::string& {
      return labels[static_cast<std::size_t>(cell.row * puzzle.side() + cell.col)];
    };
    const std::vector<Cell>& tile =
        board.tiles[static_cast<std::size_t>(random.below(size_of(board.tiles)))].cells;
    const Cell beside_hole{puzzle.hole.row, puzzle.hole.col == 0 ? 1 : puzzle.hole.col - 1};
    const std::string& marker = right[static_cast<std::size_t>(&at(puzzle.hole) - labels.data())];
    switch (round % 5) {
      case 0:
        at(tile[static_cast<std::size_t>(random.below(3))]) = at(board.tiles[0].cells[0]);
        break;
      case 1: at(puzzle.hole) = at(beside_hole); break;
      case 2: at(tile[1]) = random.among({"0", "99", "-1"}); break;
      case 3: std::ranges::for_each(tile, [&](Cell cell) { at(cell) = marker; }); break;
      default:
        labels.assign(labels.size(), random.among({"0", ".", "-1"})), at(puzzle.hole) = marker;
    }
    // With 0 for the hole and one tile, and 1 to n - 1 for the others, it is a right board again.
    const auto is_below_last = [&](const std::string& label) {
      return parse_integer(label).value_or(all) < size_of(board.tiles);
    };
    const bool counts_from_0 = round % 5 == 3 && marker == "0" &&
                               std::ranges::all_of(labels, is_below_last) &&
                               std::set(labels.begin(), labels.end()).size() == board.tiles.size();
    if (labels == right || counts_from_0) continue;
    const std::string output = printed(labels, right, puzzle.side(), form);
    const std::string input = input_for(puzzle);
    ASSERT_THAT(options.verdict(input, output), StartsWith("wrong answer ")) << input << output;
    // Without the input, a 2x2 board whose hole and tile cell were swapped is right again.
    if (puzzle.side() > 2) {
      ASSERT_THAT(options.verdict("", output), StartsWith("wrong answer ")) << output;
    }
  }
}

TEST_F(Auto, NamesAFaultThatIsThere) {
  const std::regex claim(
      R"(wrong answer the tiling is wrong: label (\S+) is on (\d) cells?, not 3, starting at row )"
      R"((\d+), column (\d+)\n[^]*)");
  for (int round = 0; round < 1500; ++round) {
    const Puzzle puzzle = random.puzzle(2 + round % 3);
    Form form = any_form();
    form.labels %= 4;
    const Texts right = labels_of(tiling_of(puzzle), form);
    const auto place = [&](Cell cell) {
      return static_cast<std::size_t>(cell.row * puzzle.side() + cell.col);
    };
    const std::size_t from = place(random.puzzle(puzzle.k).hole);
    const std::size_t to = place(random.puzzle(puzzle.k).hole);
    if (right[from] == right[to] || from == place(puzzle.hole) || to == place(puzzle.hole)) {
      continue;
    }
    Texts labels = right;
    labels[to] = labels[from];
    const std::string output = printed(labels, right, puzzle.side(), form);
    const std::string verdict = options.verdict(round % 2 == 0 ? input_for(puzzle) : "", output);
    std::smatch found;
    ASSERT_TRUE(std::regex_match(verdict, found, claim)) << verdict << output;
    EXPECT_EQ(labels[place({std::stoi(found[3]) - 1, std::stoi(found[4]) - 1})], found[1])
        << output;
    EXPECT_EQ(std::ranges::count(labels, found[1]), std::stoi(found[2])) << output;
  }
}

TEST_F(Auto, RejectsABoardWithRowsOrCellsTooFewOrTooMany) {
  for (int round = 0; round < 4000; ++round) {
    const Puzzle puzzle = random.puzzle(2 + round % 2);
    const Form form = any_form();
    const Texts right = labels_of(tiling_of(puzzle), form);
    Rows rows = rows_of(right, puzzle.side());
    const auto row = rows.begin() + random.below(puzzle.side());
    const auto cell = row->begin() + random.below(puzzle.side());
    if (*cell == rows[static_cast<std::size_t>(puzzle.hole.row)]
                     [static_cast<std::size_t>(puzzle.hole.col)]) {
      continue;
    }
    switch (random.below(5)) {
      case 0: row->erase(cell); break;
      case 1: row->insert(cell, *cell); break;
      case 2: rows.erase(row); break;
      case 3: rows.push_back(rows.back()); break;
      default: std::ranges::for_each(rows, [](Texts& cells) { cells.pop_back(); });
    }
    const std::string output =
        with_noise(grid_of(rows, form.style), "",
                   grid_of(rows_of(right, puzzle.side()), form.style), form.noise);
    const std::string input = input_text(Format{}, {puzzle});
    EXPECT_THAT(Options("--format auto --size n").verdict(input, output),
                StartsWith("wrong answer "))
        << input << output;
  }
}

TEST_F(Auto, SaysWhichSizeWasPrinted) {
  for (int round = 0; round < 500; ++round) {
    const Puzzle puzzle = random.puzzle(2 + round % 3);
    const Form form = any_form();
    const Texts labels = labels_of(tiling_of(puzzle), form);
    const std::string output = printed(labels, labels, puzzle.side(), form);
    const Index asked = random.among({puzzle.side() / 2, puzzle.side() * 2, puzzle.side() * 4});
    EXPECT_THAT(
        Options("--format auto --size n").verdict(cat(asked, " 1 1"), output),
        StartsWith(cat("wrong answer the output is a board of ", size_text(puzzle.board()))))
        << asked << '\n'
        << output;
  }
}

TEST_F(Auto, JudgesEachOfSeveralCases) {
  const Options cases("--format auto --size n --cases count");
  for (int round = 0; round < 600; ++round) {
    const Form form = any_form();
    // Only rows show where one board ends.
    if (form.style == on_one_line || form.style == one_to_a_line) continue;
    const Index broken = random.below(6);
    std::vector<Puzzle> puzzles;
    std::string output;
    for (Index i = 0; i < 3; ++i) {
      const Puzzle& puzzle = puzzles.emplace_back(random.puzzle(2 + random.below(2)));
      Texts labels = labels_of(tiling_of(puzzle), form);
      if (i == broken) labels[puzzle.hole == Cell{0, 1} ? 2 : 1] = "99";
      output += cat(Texts{"\n", cat("Case #", i + 1, ":\n"),
                          "=====\nNext\n"}[static_cast<std::size_t>(round % 3)],
                    grid_of(rows_of(labels, puzzle.side()), form.style));
    }
    EXPECT_THAT(cases.verdict(cases.input(puzzles), output),
                HasSubstr(broken < 3 ? cat("case ", broken + 1, ": ") : "ok the tiling is right"))
        << cases.input(puzzles) << output;
  }
}

TEST_F(Auto, JudgesListsWithOrWithoutPunctuation) {
  for (int round = 0; round < 1000; ++round) {
    const Puzzle puzzle = square_puzzle();
    naive::Board board = tiling_of(puzzle);
    const Index base = random.below(2);
    const Index style = random.below(7);
    const int noise = static_cast<int>(random.below(5));
    const auto list = [&] {
      std::string text;
      for (const naive::Tile& tile : board.tiles) {
        Texts pairs;
        for (const Cell cell : tile.cells) {
          pairs.push_back(cat(cell.row + base, style == 0 ? " " : ", ", cell.col + base));
        }
        const std::string cells = cat('(', join(pairs, "), ("), ')');
        const Texts lines{
            join(pairs, "  ") + '\n',
            cells + '\n',
            cat("第", &tile - board.tiles.data() + 1, "块: ", cells, '\n'),
            cat('[', cells, "], "),
            cat(tile.box.row + 1 - tile.missing / 2 + base, ' ',
                tile.box.col + 1 - tile.missing % 2 + base, ' ', tile.missing + 1, '\n'),
            cat(cells, " is tile ", &tile - board.tiles.data() + 50, '\n'),
            cat("Split a board of side 4\nT", &tile - board.tiles.data(), " at ", cells, '\n')};
        text += lines[static_cast<std::size_t>(style)];
      }
      return with_noise(text + '\n',
                        grid_of(rows_of(Texts(board.numbers.size(), "0"), puzzle.side()), 0), "",
                        noise);
    };
    const std::string input = input_for(puzzle);
    ASSERT_THAT(options.verdict(input, list()), StartsWith("ok ")) << input << list();
    if (board.tiles.size() < 2) continue;
    round % 2 == 0 ? board.tiles.pop_back()
                   : static_cast<void>(board.tiles.back() = board.tiles.front());
    ASSERT_THAT(options.verdict(input, list()), StartsWith("wrong answer ")) << input << list();
  }
}

TEST_F(Auto, TakesEveryNamedFormatEvenAfterAPrompt) {
  for (const std::string& name : format_names()) {
    const Options named("--format " + name);
    for (int round = 0; round < 10 && shows_tiles(named.format); ++round) {
      const Puzzle puzzle = random.solvable(named.format, 8);
      const std::string prompt =
          round % 2 == 0 || named.problem.has_other_boards() ? "" : "Size and hole?\n";
      EXPECT_THAT(options.verdict(named.input({puzzle}), prompt + named.output({puzzle})),
                  StartsWith("ok "))
          << name << named.input({puzzle});
    }
  }
}

TEST_F(Auto, TellsALabelOf0FromAnUncoveredCell) {
  for (int round = 0; round < 100; ++round) {
    const Puzzle puzzle = random.puzzle(2 + round % 3);
    const std::string output =
        Options(cat("--format full --first-label 0 --hole ", round % 2 == 0 ? "0" : "-1"))
            .output({puzzle});
    ASSERT_THAT(options.verdict(input_for(puzzle), output), StartsWith("ok ")) << output;
  }
}

TEST_F(Auto, SplitsLabelsThatTouch) {
  const Puzzle puzzle{4, {3, 9}};
  for (const char* form :
       {"--width 2", "--width -2", "--width 0 --labels letters", "--width 0 --labels shape"}) {
    EXPECT_THAT(
        options.verdict("16 4 10", "n? " + Options(cat("--rows all ", form)).output({puzzle})),
        StartsWith("ok "))
        << form;
  }
}

TEST_F(Auto, ReadsHeadingsBracketLabelsAndBareColours) {
  const naive::Board board({4, {3, 9}});
  std::array<std::string, 4> forms;
  for (Index row = 0; row < 16; ++row) {
    forms[0] += cat("第", row + 1, "行：");
    forms[1] += cat(static_cast<char>('A' + row), ' ');
    for (Index col = 0; col < 16; ++col) {
      const Label label = board.at(row, col);
      forms[0] += cat(label, ' ');
      forms[1] += cat(label, ' ');
      forms[2] += cat(label == 0 ? '!' : static_cast<char>(';' + label % 64), ' ');
      forms[3] += label == 0 ? "##" : cat("\x1B[48;5;", label, "m  \x1B[0m");
    }
    for (std::string& form : forms) form += '\n';
  }
  for (const std::string& form : forms) {
    EXPECT_THAT(options.verdict("16 4 10", form), StartsWith("ok ")) << form;
  }
}

TEST_F(Auto, TakesAListAfterItsGrid) {
  const std::string list = Options("--layout cells").output({{3, {0, 0}}});
  EXPECT_THAT(options.verdict("8 1 1", Options("").output({{3, {0, 0}}}) + "Tile 1: " +
                                           replace_all(trim(list, "\n"), "\n", "\nTile 2: ")),
              StartsWith("ok "));
}

}  // namespace
}  // namespace tromino
