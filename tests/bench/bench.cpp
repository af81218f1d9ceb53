// Prints the tables of docs/performance.md. It runs in the folder that holds the rivals and the
// submissions; its arguments are tromino's path and, optionally, the sections to run.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>

#include "rivals/textbook.hpp"
#include "stopwatch.hpp"
#include "support/text.hpp"
#include "tromino/tromino.hpp"

namespace bench {
namespace {

using tromino::cat;
using tromino::Index;

class Bench {
 public:
  explicit Bench(std::string tromino) : tromino_(std::move(tromino)) {}

  void rivals() {
    std::puts("| Work | tromino | Rival | Times as fast | Target |\n|---|--:|--:|--:|--:|");
    const std::string small = puzzle(3);
    const std::string large = puzzle(10);
    race("`classic`, n = 8, against the textbook", ours(""), "./classic", small, "2.5");
    race("`classic`, n = 1024, against the textbook", ours(""), "./classic", large, "15");
    race("its submission, n = 8", "./submit-classic", "./classic", small, "1");
    race("its submission, n = 1024", "./submit-classic", "./classic", large, "5");
    race("`full`, n = 4096, against the textbook", ours("--format full"), "./full", puzzle(12),
         "40");
    race("`full`, n = 4096, against the buffered rival", ours("--format full"), "./buffered",
         puzzle(12), "8");
    race("its submission, against the buffered rival", "./submit-full", "./buffered", puzzle(12),
         "");
    for (const std::string number : {"p1228", "p1911"}) {
      const std::string input = puzzle(10, "10");
      race(cat("`luogu-", number, "`, k = 10, against `printf`"), ours("--format luogu-" + number),
           "./luogu_" + number, input, "8");
      race("its submission", "./submit-luogu-" + number, "./luogu_" + number, input, "");
    }
    for (const std::string format : {"full", "luogu-p1228", "hackerrank"}) {
      const std::string input = puzzle(11, format == "full" ? "" : "11");
      const std::string board = output_of(ours("--format " + format), input, "board");
      for (const std::string accept : {"exact", "any"}) {
        const Job check =
            job(ours(cat("check --format ", format, " --accept ", accept, ' ', input, ' ', board)),
                input);
        faster(cat("`check` of `", format, "`, `", accept, "`, n = 2048, against a `scanf` loop"),
               check, job("./scanf_loop", board), "4");
      }
    }
  }

  void floors() {
    std::puts(
        "| Work | Time | Compared with | Time | Ratio | At most |\n|---|--:|---|--:|--:|--:|");
    const Job small = job(ours(""), puzzle(3));
    slower("`classic`, n = 8", small, "a program that does nothing", job("./nothing", puzzle(3)), 1,
           "");
    slower("an 8x8 window of n = 2^32",
           job(ours("--rows 3000000001:3000000008 --cols 777777777:777777784"), puzzle(32)),
           "n = 8", small, 1, "1.3");
    const std::string full = ours("--format full");
    const std::string input = puzzle(12);
    slower("`full`, n = 16384", job(full, puzzle(14)), "n = 4096, per byte", job(full, input),
           16.0 * 9 / 8, "1.3");
    const std::string copy = "cat " + output_of(full, input, "board");
    slower("`full`, n = 4096, into a pipe", job(full, input, To::pipe), "`cat`",
           job(copy, input, To::pipe), 1, "1.3");
    slower("`full`, n = 4096, into a file", job(full, input, To::file), "`cat`",
           job(copy, input, To::file), 1, "");
  }

  void layouts() {
    std::puts(
        "| Options after `--format full` | k = 3 | k = 10 | k = 12 | Against `full` | Into a pipe "
        "| Into a file |\n|---|--:|--:|--:|--:|--:|--:|");
    const std::vector<std::string> inputs{puzzle(3), puzzle(10), puzzle(12)};
    for (const std::string options :
         {"", "--width 0", R"(--width 0 --separator \t)", "--width -10", "--order br,tl,bl,tr",
          "--labels reading", "--labels shape", "--labels color", "--labels letters",
          "--layout elbows", "--layout cells", "--layout outline", "--layout count"}) {
      const std::string command = ours("--format full " + options);
      const std::vector<double> times =
          medians({job(command, inputs[0]), job(command, inputs[1]), job(command, inputs[2]),
                   job(ours("--format full"), inputs[2]), job(command, inputs[2], To::pipe),
                   job(command, inputs[2], To::file)});
      std::printf("| %s | %s | %s | %s | %.2f | %s | %s |\n",
                  options.empty() ? "none" : cat('`', options, '`').c_str(), time(times[0]).c_str(),
                  time(times[1]).c_str(), time(times[2]).c_str(), times[2] / times[3],
                  time(times[4]).c_str(), time(times[5]).c_str());
    }
  }

  void commands() {
    std::puts("| Work | Time |\n|---|--:|");
    std::ofstream many("many");
    many << "100000\n";
    for (int i = 0; i < 100000; ++i) {
      many << "2 " << 1 + random_() % 2 << ' ' << 1 + random_() % 2 << '\n';
    }
    many.close();
    alone("each of 100,000 cases of k = 1", job(ours("--cases count"), "many"), 1e5);
    alone("`classic`, n = 2^20: 8 very wide rows", job(ours(""), puzzle(20)));
    for (const std::string format : {"uva-10230", "codingame"}) {
      const std::string input = puzzle(11, "11");
      const std::string output = output_of(ours("--format " + format), input, "board");
      alone(cat("`check --format ", format, "`, k = 11"),
            job(ours(cat("check --format ", format, ' ', input, ' ', output)), input));
    }
    alone("`test` of the textbook program, all 413 runs",
          job(ours("test -- ./classic"), "/dev/null"));
    alone("`gen`", job(ours("gen --force data"), "/dev/null"));
    alone("`gen --format luogu-p1911`",
          job(ours("gen --format luogu-p1911 --force data"), "/dev/null"));
    alone("`submission`", job(ours("submission"), "/dev/null"));
    for (const int k : {3, 8}) {
      alone(cat("`draw`, n = ", 1 << k), job(ours("draw"), puzzle(k)));
      alone(cat("`draw --svg`, n = ", 1 << k), job(ours("draw --svg"), puzzle(k)));
    }
  }

  void library() {
    std::puts("| Call | Time |\n|---|--:|");
    volatile Index kept = 0;
    const auto call = [](auto work) { return [work] { return seconds_of(work); }; };
    const auto cell = [this] {
      return tromino::Cell{static_cast<Index>(random_() >> 32U),
                           static_cast<Index>(random_() >> 32U)};
    };
    const tromino::Puzzle huge{32, cell()};
    const tromino::Puzzle large{10, {300, 700}};
    alone("`label_at`, n = 2^32", call([&] {
            for (int i = 0; i < 1000; ++i) kept = tromino::label_at(huge, cell());
          }),
          1000);
    alone("`fill_window`, n = 1024, whole",
          call([&] { kept = tromino::fill_window(large, large.board()).back(); }));
    alone("the textbook's recursion, for comparison", call([&] {
            textbook::tile = 1;
            textbook::chess_board(0, 0, 300, 700, 1024);
            kept = textbook::board[kept % 1024][5];
          }));
    alone("`visit_tiles`, n = 1024, whole", call([&] {
            tromino::visit_tiles(large, large.board(),
                                 [&](const tromino::Tile& tile) { kept = tile.bend().row; });
          }));
    alone("`to_string`, n = 8", call([&] {
            kept = static_cast<Index>(tromino::to_string({3, {1, 2}}).size());
          }));
  }

 private:
  static std::string ours(std::string_view options) { return cat("tromino ", options); }

  [[nodiscard]] Job job(const std::string& command, const std::string& input,
                        To to = To::null) const {
    const std::vector<std::string_view> parts = tromino::split(tromino::trim(command), ' ');
    std::vector<std::string> words(parts.begin(), parts.end());
    if (words[0] == "tromino") words[0] = tromino_;
    return [=] { return run(words, input, to); };
  }

  // A new hole at every run, so that no figure rests on a lucky one.
  std::string puzzle(int k, const std::string& size = "") {
    const std::uint64_t side = std::uint64_t{1} << static_cast<unsigned>(k);
    std::string path = cat("puzzle-", ++puzzles_);
    std::ofstream(path) << (size.empty() ? cat(side) : size) << '\n'
                        << 1 + random_() % side << ' ' << 1 + random_() % side << '\n';
    return path;
  }

  [[nodiscard]] std::string output_of(const std::string& command, const std::string& input,
                                      const std::string& name) const {
    job(command, input, To::file)();
    std::filesystem::rename("output", name);
    return name;
  }

  static std::string time(double seconds) {
    const bool is_long = seconds >= 1e-4;
    const double value = seconds * (is_long ? 1e3 : 1e6);
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.*f %s",
                  value < 10    ? 2
                  : value < 100 ? 1
                                : 0,
                  value, is_long ? "ms" : "µs");
    return text.data();
  }

  // A race counts only if both print the same bytes.
  void race(const std::string& work, const std::string& mine, const std::string& rival,
            const std::string& input, const char* target) const {
    job(cat("cmp ", output_of(mine, input, "mine"), ' ', output_of(rival, input, "theirs")),
        input)();
    std::filesystem::remove("mine");
    std::filesystem::remove("theirs");
    faster(work, job(mine, input), job(rival, input), target);
  }

  static void faster(const std::string& work, const Job& mine, const Job& rival,
                     const char* target) {
    const std::vector<double> times = medians({mine, rival});
    std::printf("| %s | %s | %s | %.1f | %s |\n", work.c_str(), time(times[0]).c_str(),
                time(times[1]).c_str(), times[1] / times[0], target);
  }

  static void slower(const char* work, const Job& mine, const char* other, const Job& floor,
                     double scale, const char* target) {
    const std::vector<double> times = medians({mine, floor});
    std::printf("| %s | %s | %s | %s | %.2f | %s |\n", work, time(times[0]).c_str(), other,
                time(times[1]).c_str(), times[0] / times[1] / scale, target);
  }

  static void alone(const std::string& work, const Job& mine, double count = 1) {
    std::printf("| %s | %s |\n", work.c_str(), time(medians({mine})[0] / count).c_str());
  }

  std::string tromino_;
  std::mt19937_64 random_{std::random_device()()};
  int puzzles_ = 0;
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
  using bench::Bench;
  const std::vector<std::string> words(argv + 1, argv + argc);
  Bench bench(words.at(0));
  for (const auto& [name, section] : {std::pair{"rivals", &Bench::rivals},
                                      {"floors", &Bench::floors},
                                      {"layouts", &Bench::layouts},
                                      {"commands", &Bench::commands},
                                      {"library", &Bench::library}}) {
    if (words.size() > 1 && std::count(words.begin(), words.end(), name) == 0) continue;
    std::printf("\n## %s\n\n", name);
    (bench.*section)();
    std::fflush(stdout);
  }
  for (const char* large : {"board", "output", "data"}) std::filesystem::remove_all(large);
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench: %s\n", error.what());
  return 1;
}
