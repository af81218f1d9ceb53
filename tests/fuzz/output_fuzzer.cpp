// Any bytes get a verdict and a picture. They are spliced into a right output, to reach deep.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "draw/output_scene.hpp"
#include "draw/svg.hpp"
#include "draw/terminal.hpp"
#include "judge/checker.hpp"
#include "judge/exact.hpp"
#include "judge/readable.hpp"
#include "judge/review.hpp"
#include "judge/tiling_reader.hpp"
#include "judge/values.hpp"
#include "support/error.hpp"
#include "support/options.hpp"
#include "support/unicode.hpp"

namespace {

void read_back(const tromino::judge::Task& task, std::string_view bytes) {
  using namespace tromino::judge;
  const CleanText clean(bytes);
  const std::string_view output = clean.view();
  const bool is_ours = !first_different_line(task, output);
  if (first_wrong_value(task, output) && is_ours) std::abort();
  const auto is_unreadable = [&](const tromino::Puzzle& puzzle) {
    return why_unreadable(task.format, puzzle).has_value();
  };
  if (std::any_of(task.puzzles.begin(), task.puzzles.end(), is_unreadable)) return;
  const std::optional<Tiling> faulty = first_faulty_case(task, output);
  if (faulty && is_ours && !faulty->may_be_misread()) std::abort();
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tromino;
  constexpr std::array formats{"",
                               "--width 1 --rows all",
                               "--rows 2:3 --cols 2:5",
                               "--format boj-14601",
                               "--format uva-10230",
                               "--format luogu-p1228",
                               "--format hackerrank",
                               "--format codingame",
                               "--layout outline --rows 2:3 --cols 2:3",
                               "--format nyoj-45",
                               "--format full --labels shape --symbols ┘└┐┌",
                               "--width -3 --separator , --cases eof --header #{case}"};
  if (size < 5) return 0;
  const Options options(
      cat(formats[data[0] % formats.size()], data[0] < 128 ? " --accept exact" : " --accept any"));
  const int k = data[1] % 4;
  std::vector<Puzzle> puzzles{{k, {data[1] / 4 % (1 << k), data[1] / 32 % (1 << k)}}};
  if (options.format.cases != Cases::one) puzzles.push_back({1, {0, 1}});
  const judge::Task task = options.task(puzzles);
  try {
    judge::require_checkable(task);
  } catch (const UsageError&) {
    return 0;
  }

  const std::string right = options.output(puzzles);
  std::string output = right;
  output.replace((data[2] * 256U + data[3]) % (right.size() + 1), data[4],
                 reinterpret_cast<const char*>(data) + 5, size - 5);
  read_back(task, output);
  // Explaining tries hundreds of conventions, so only a share of the inputs goes on to it.
  if (std::hash<std::string>()(output) % 64 != 0) return 0;
  const judge::Verdict verdict = judge::check(task, output);
  if (printable(verdict.reason) != verdict.reason ||
      (output == right && verdict.outcome != judge::Outcome::ok)) {
    std::abort();
  }
  try {
    judge::review(
        task, output, task.format.window,
        [&](const judge::Tiling& tiling, const auto& /*remarks*/) {
          if (tiling.first_fault && verdict.outcome == judge::Outcome::ok) std::abort();
          const draw::Scene scene = draw::output_scene(tiling, tiling.window, "");
          if (!is_utf8(draw::svg_picture(scene, false) + draw::terminal_picture(scene, true, 20))) {
            std::abort();
          }
        });
  } catch (const Error&) {
    // An output that is no tiling cannot be drawn.
  }
  return 0;
}
