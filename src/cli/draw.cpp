// tromino draw: pictures of a tiling, ours or someone's own.
#include <algorithm>
#include <cstdlib>

#include "cli/command.hpp"
#include "draw/scene.hpp"
#include "explain/report.hpp"
#include "io/error.hpp"
#include "io/platform.hpp"
#include "tromino/tiler.hpp"

namespace tromino::cli {
namespace {

enum class Coloring { automatic, always, never };

void refuse_what_cannot_apply(const Arguments& arguments) {
  arguments.is_on("--svg")
      ? arguments.refuse_options({"--color"}, "with --svg")
      : arguments.refuse_options({"--animate", "-o", "--force"}, "without --svg");
  if (arguments.find("--tiling") != nullptr) {
    arguments.refuse_options({"--step", "--animate", "--shade"}, "with --tiling");
  } else {
    arguments.refuse_options(
        {"--layout", "--width", "--separator", "--trailing-separator", "--header", "--blank-line"},
        "to a picture, without --tiling");
  }
}

Window drawn_part(const Window& wanted, const Window& available) {
  const Window window = wanted.clipped_to(available);
  if (window.empty()) {
    throw InputError(cat("--rows and --cols leave nothing to draw; there are rows ",
                         available.top + 1, " to ", available.bottom, " and columns ",
                         available.left + 1, " to ", available.right));
  }
  if (std::max(window.height(), window.width()) > draw::largest_window) {
    throw InputError(cat(window.height(), " x ", window.width(),
                         " cells are too many to draw; choose up to ", draw::largest_window,
                         " of each with --rows and --cols, such as --rows 1:16 --cols 1:16"));
  }
  return window;
}

bool wants_color(const Arguments& arguments) {
  const auto coloring = arguments.choice<Coloring>("--color");
  if (coloring != Coloring::automatic) return coloring == Coloring::always;
  const auto variable = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return variable("NO_COLOR").empty() && variable("TERM") != "dumb" &&
         platform::is_terminal(stdout);
}

class Drawing {
 public:
  explicit Drawing(const Arguments& arguments) : arguments_(arguments) {
    // A picture shows the whole board, whichever part its format prints.
    const Window& rows = arguments.find("--rows") != nullptr ? format_.window : whole_board;
    const Window& cols = arguments.find("--cols") != nullptr ? format_.window : whole_board;
    window_ = {rows.top, cols.left, rows.bottom, cols.right};
    if (!shows_tiles(format_)) throw UsageError("--layout count has no board to draw");
    style_.shade = arguments_.choice<draw::Shade>("--shade");
    if (const Value* step = arguments_.find("--step")) style_.step = step->integer(0, all);
    if (arguments_.find("--hole") != nullptr) style_.hole_text = format_.hole;
  }

  void draw_solutions() {
    PuzzleReader reader = input_.reader(format_, [] {});
    std::optional<Puzzle> puzzle = reader.next();
    if (!puzzle) throw InputError("the input holds no puzzle");
    if (is_svg_ && reader.next()) throw InputError(reader.place() + "an SVG holds only one puzzle");
    for (; puzzle; puzzle = reader.next()) {
      if (!can_tile(*puzzle)) {
        if (is_svg_) throw InputError(reader.place() + why_impossible(format_, *puzzle));
        print_out(cat(std::exchange(gap_, "\n"),
                      "Nothing to draw: ", why_impossible(format_, *puzzle), '\n'));
        continue;
      }
      require_labels(format_.labels, *puzzle);
      if (style_.shade == draw::Shade::depth && !puzzle->is_classic()) {
        throw UsageError("--shade depth needs a 2^k square with a hole");
      }
      if (style_.step > tile_count(*puzzle)) {
        throw InputError(cat("--step ", style_.step.value(), " is past the last: this board has ",
                             counted(tile_count(*puzzle), "tile")));
      }
      show(draw::solution_scene(format_, *puzzle, drawn_part(window_, puzzle->board()), style_));
    }
  }

  // Returns the exit status.
  int draw_output(const std::string& path) {
    const Problem& problem = settings_.problem;
    const explain::Task task = task_for(path);
    for (const Puzzle& puzzle : problem.is_auto() ? std::vector<Puzzle>() : task.puzzles) {
      drawn_part(window_, puzzle.board().clipped_to(window_of(format_)));
    }
    InputFile file(path);
    check::Recording output(file);
    const explain::Findings findings =
        explain::review(task, output, window_, settings_.usual_window);
    const std::vector<explain::Board>& boards = findings.evidence.boards;
    if (boards.empty()) {
      // Under `auto`, only now is the window known to be the likeliest cause.
      if (problem.is_auto() && !task.puzzles.empty()) drawn_part(window_, task.puzzles[0].board());
      throw Error("the output cannot be drawn: " + explain::obstacle_text(task, findings.evidence));
    }
    if (boards.size() > 1 && is_svg_) throw InputError("an SVG holds only one puzzle");
    for (const explain::Board& board : boards) {
      draw::Scene scene = draw::answer_scene(board, drawn_part(window_, board.window()), style_);
      if (&board == &boards.back() && !findings.differences.empty()) {
        scene.caption.push_back("The format differs: " + explain::names_of(findings.differences));
      }
      if (&board == &boards.back() && problem.is_auto() && !task.puzzles.empty()) {
        scene.caption.push_back("Input read with " +
                                explain::reading_text(findings.evidence.readings[0].format));
      }
      show(std::move(scene));
    }
    return problem.is_auto() && findings.evidence.tiling() != explain::Tiling::right ? 1 : 0;
  }

 private:
  // Under `auto`, an output that comes with no puzzle is drawn by itself.
  explain::Task task_for(const std::string& path) {
    Problem problem = settings_.problem;
    const bool is_taken = input_.is_standard_input() && path == "-";
    const bool may_be_alone = input_.is_standard_input() && problem.is_auto();
    if (may_be_alone && (is_taken || platform::is_terminal(stdin))) return explain::Task(problem);
    if (is_taken) throw UsageError("with --tiling -, the puzzle must come from a FILE");
    const std::string text = input_.text();
    if (may_be_alone && text.empty()) return explain::Task(problem);
    // A partial window proves nothing, but its faults can still be drawn.
    if (!problem.is_auto()) problem.accept = Accept::exact;
    explain::Task task(problem, text, settings_.doubts, input_.name());
    task.problem.accept = settings_.problem.accept;
    return task;
  }

  void show(draw::Scene scene) {
    if (const Value* caption = arguments_.find("--caption")) {
      scene.caption.clear();
      for (const std::string_view line : split(caption->text, '\n')) {
        if (!caption->text.empty()) scene.caption.push_back(printable(line));
      }
    }
    deliver(arguments_,
            is_svg_ ? draw::svg_picture(scene, arguments_.is_on("--animate"))
                    : gap_ + draw::terminal_picture(scene, colored_, platform::prepare_terminal()));
    gap_ = "\n";
  }

  const Arguments& arguments_;
  Settings settings_{arguments_, Use::drawing};
  const Format& format_ = settings_.problem.format;
  bool is_svg_ = arguments_.is_on("--svg");
  bool colored_ = wants_color(arguments_);
  PuzzleInput input_{arguments_};
  Window window_{};
  draw::Style style_{};
  std::string gap_;
};

int draw(const Arguments& arguments) {
  refuse_what_cannot_apply(arguments);
  const Value* tiling = arguments.find("--tiling");
  if (tiling != nullptr) return Drawing(arguments).draw_output(tiling->text);
  Drawing(arguments).draw_solutions();
  return 0;
}

constexpr std::array<Option, 9> options{
    {{"--svg", "", "write an SVG"},
     output_option,
     force_option,
     {"--color", "auto|always|never", "in the terminal; auto heeds NO_COLOR and TERM=dumb"},
     {"--shade", "color|shape|depth", "colour tiles apart, by shape, or by level of the recursion"},
     {"--step", "N", "the board after N tiles, and the last one's quadrants"},
     {"--animate", "", "with --svg: lay the tiles in order"},
     {"--caption", "TEXT", "the text under the board; an empty one gives none"},
     {"--tiling", "OUTPUT", "draw this output instead, and mark its faults"}}};

}  // namespace

constexpr Command draw_command{
    "draw",
    "draw [OPTIONS] [FILE | NUMBER...]",
    "draw the board, in the terminal or as SVG",
    R"(Draws the whole board, or the part given by --rows and --cols: 256x256 at most.)",
    R"(  tromino draw --step 1 8 2 3
  tromino draw --svg --shade depth -o board.svg 16 2 3
  tromino draw --format auto --tiling my.out case.in
)",
    draw,
    options};

}  // namespace tromino::cli
