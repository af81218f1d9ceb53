// tromino draw: pictures of a tiling, ours or someone's own.
#include <algorithm>
#include <cstdlib>

#include "cli/command.hpp"
#include "cli/puzzle_input.hpp"
#include "cli/settings.hpp"
#include "draw/output_scene.hpp"
#include "draw/solution_scene.hpp"
#include "draw/svg.hpp"
#include "draw/terminal.hpp"
#include "judge/checker.hpp"
#include "judge/review.hpp"
#include "support/error.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"
#include "tromino/limits.hpp"

namespace tromino::cli {
namespace {

enum class Coloring { automatic, always, never };

void refuse_what_cannot_apply(const Arguments& arguments) {
  arguments.is_on("--svg") ? refuse_options(arguments, {"--color"}, "with --svg")
                           : refuse_options(arguments, {"--animate"}, "without --svg");
  if (arguments.find("--tiling") != nullptr) {
    refuse_options(arguments, {"--step", "--animate", "--shade"}, "with --tiling");
  } else {
    refuse_options(
        arguments,
        {"--layout", "--width", "--separator", "--trailing-separator", "--header", "--blank-line"},
        "to a picture, without --tiling");
  }
}

// A picture's window is its own: it applies under any layout, and is never a format's 8 rows.
Window take_window(Arguments& arguments) {
  Arguments window({}, {});
  const auto rest = std::stable_partition(
      arguments.values.begin(), arguments.values.end(), [](const Value& value) {
        return value.option.name != "--rows" && value.option.name != "--cols";
      });
  window.values.assign(rest, arguments.values.end());
  arguments.values.erase(rest, arguments.values.end());
  Window typed = Settings(window).format.window;
  if (window.find("--rows") == nullptr) typed.bottom = all;
  return typed;
}

void refuse_if_large(const Window& window) {
  if (std::max(window.height(), window.width()) > draw::largest_window) {
    throw InputError(cat(window.height(), " x ", window.width(),
                         " cells are too many to draw; choose up to ", draw::largest_window,
                         " of each with --rows and --cols, such as --rows 1:16 --cols 1:16"));
  }
}

Window drawn_part(const Window& wanted, const Window& available) {
  const Window window = wanted.clipped_to(available);
  if (window.empty()) {
    throw InputError(cat("--rows and --cols leave nothing to draw; there are rows ",
                         available.top + 1, " to ", available.bottom, " and columns ",
                         available.left + 1, " to ", available.right));
  }
  refuse_if_large(window);
  return window;
}

bool wants_color(const Arguments& arguments) {
  const auto coloring = arguments.choice<Coloring>("--color");
  if (coloring != Coloring::automatic) return coloring == Coloring::always;
  const char* const no_color = std::getenv("NO_COLOR");
  return (no_color == nullptr || *no_color == 0) && platform::is_terminal(stdout);
}

int draw(const Arguments& given) {
  refuse_what_cannot_apply(given);
  Arguments arguments = given;
  const Window window = take_window(arguments);
  const Settings settings(arguments);
  const Format& format = settings.format;
  if (format.layout == Layout::count) throw UsageError("--layout count has no board to draw");
  const Value* step = arguments.find("--step");
  const Value* tiling = arguments.find("--tiling");
  const draw::Style style{arguments.choice<draw::Shade>("--shade"),
                          step != nullptr ? std::optional(step->integer(0, all)) : std::nullopt,
                          arguments.find("--hole") != nullptr ? format.hole : ""};
  const bool colored = wants_color(arguments);
  const bool as_svg = arguments.is_on("--svg");

  PuzzleInput input(arguments, format, [] {});
  if (tiling != nullptr && tiling->text == "-" && input.file.name().empty()) {
    throw UsageError("with --tiling -, the puzzle must come from a FILE");
  }
  std::string gap;
  const auto show = [&](const draw::Scene& scene) {
    print_out(as_svg ? draw::svg_picture(scene, arguments.is_on("--animate"))
                     : gap + draw::terminal_picture(scene, colored, platform::prepare_terminal()));
    gap = "\n";
  };
  std::vector<Puzzle> puzzles;
  while (const std::optional<Puzzle> puzzle = input.reader.next()) {
    if (as_svg && input.reader.next()) {
      throw InputError(input.reader.place() + "an SVG holds only one puzzle");
    }
    if (style.step > tile_count(puzzle->side())) {
      throw InputError(cat("--step ", step->text, " is past the last: this board has ",
                           counted(tile_count(puzzle->side()), "tile")));
    }
    tiling != nullptr
        ? puzzles.push_back(*puzzle)
        : show(draw::solution_scene(format, *puzzle, drawn_part(window, puzzle->board()), style));
  }
  if (tiling == nullptr) {
    if (gap.empty()) throw InputError("the input holds no puzzle");
    return 0;
  }

  for (const Puzzle& puzzle : puzzles) refuse_if_large(window.clipped_to(shown(format, puzzle)));
  // A partial window proves nothing, but its faults can still be drawn.
  judge::require_checkable({format, {}, puzzles});
  const judge::Task task{format, settings.rules, puzzles};
  judge::review(task, InputFile(tiling->text).read_all(judge::output_limit(task)), window,
                [&](const judge::Tiling& read, const std::vector<std::string>& remarks) {
                  draw::Scene scene =
                      draw::output_scene(read, drawn_part(window, read.window), style.hole_text);
                  scene.caption.insert(scene.caption.end(), remarks.begin(), remarks.end());
                  show(scene);
                });
  return 0;
}

}  // namespace

Command draw_command() {
  return {"draw",
          "draw [OPTIONS] [FILE]",
          "draw the board, in the terminal or as SVG",
          R"(Draws the whole board, or the part given by --rows and --cols: 256x256 at most.

Examples:
  echo 8 2 3 | tromino draw --step 5
  echo 16 2 3 | tromino draw --svg --shade depth > board.svg
  tromino draw --tiling my.out case.in
)",
          draw,
          {{"--svg", "", "write an SVG"},
           {"--color", "auto|always|never", "in the terminal; auto also heeds NO_COLOR"},
           {"--shade", "color|shape|depth",
            "colour tiles apart, by shape, or by level of the recursion"},
           {"--step", "N", "the board after N tiles"},
           {"--animate", "", "with --svg: lay the tiles in order"},
           {"--tiling", "OUTPUT", "draw this output instead, and mark its faults"}}};
}

}  // namespace tromino::cli
