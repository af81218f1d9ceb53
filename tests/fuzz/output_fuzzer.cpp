// Any bytes get a verdict and a picture. They are spliced into a right output, to reach deep.
#include <array>
#include <cstdint>
#include <cstdlib>

#include "draw/scene.hpp"
#include "io/error.hpp"
#include "support/options.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tromino;
  constexpr std::array formats{"",
                               "--width 2 --rows all",
                               "--rows 2:3 --cols 2:5",
                               "--format boj-14601",
                               "--format uva-10230",
                               "--format luogu-p1228",
                               "--format hackerrank",
                               "--format codingame",
                               "--layout outline --rows 2:3 --cols 2:3",
                               "--format nyoj-45",
                               "--format cses-2423",
                               "--format full --coords none",
                               "--format full --labels shape --symbols ┘└┐┌",
                               "--width -3 --separator , --cases eof --header #{case}"};
  if (size < 6) return 0;
  const Options printed(
      cat(formats[data[0] % formats.size()], data[0] < 128 ? " --accept exact" : " --accept any"));
  const Options automatic("--format auto");
  const Options& options = data[5] % 2 == 0 ? printed : automatic;
  const int k = data[1] % 4;
  std::vector<Puzzle> puzzles{{k, {data[1] / 4 % (1 << k), data[1] / 32 % (1 << k)}}};
  if (printed.format.cases != Cases::one) puzzles.push_back({1, {0, 1}});
  if (printed.problem.has_other_boards()) {
    puzzles = {{1 + k, 1 + data[1] / 32, no_hole}, {2, 3, no_hole}};
  }
  try {
    const std::string input = printed.input(puzzles);
    const explain::Task task(options.problem, input, options.doubts);
    const std::string right = printed.output(parse_puzzles(printed.format, input));
    std::string output = right;
    output.replace((data[2] * 256U + data[3]) % (right.size() + 1), data[4],
                   reinterpret_cast<const char*>(data) + 6, size - 6);

    const std::string verdict = options.verdict(input, output, 1U + data[5] / 2U);
    const std::string line = replace_all(verdict, "\n", "");
    const bool is_accepted = verdict.starts_with("ok ");
    if (printable(line) != line || (output == right && &options == &printed && !is_accepted)) {
      std::abort();
    }
    const std::string alone = replace_all(automatic.verdict("", output), "\n", "");
    if (printable(alone) != alone) std::abort();
    if (!shows_tiles(options.format)) return 0;

    check::Recording recording(output);
    const explain::Evidence evidence =
        explain::review(task, recording, whole_board, options.format.window).evidence;
    // No fault may be claimed in what the strict checker has accepted.
    if (is_accepted && evidence.tiling() == explain::Tiling::wrong && &options == &printed) {
      std::abort();
    }
    for (const explain::Board& board : evidence.boards) {
      const draw::Scene scene = draw::answer_scene(board, board.window(), {});
      if (!is_utf8(draw::svg_picture(scene, false) + draw::terminal_picture(scene, true, 20))) {
        std::abort();
      }
    }
  } catch (const Error&) {
    // No fault: these options cannot be judged.
  }
  return 0;
}
