// Prints the figures for docs/performance.md. It runs in the folder that holds the rivals and the
// submissions; its arguments are tromino's path and, optionally, the sections to run.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>

#include "io/files.hpp"
#include "io/text.hpp"
#include "rivals/textbook.hpp"
#include "stopwatch.hpp"
#include "tromino/tromino.hpp"

namespace bench {
namespace {

using tromino::cat;
using tromino::Index;

// Needs: numbers, each followed by one character.
std::string times_1000(std::string_view numbers) {
  std::string text;
  bool is_zero = true;
  for (const char byte : numbers) {
    if (!tromino::is_digit(byte) && !is_zero) text += "000";
    is_zero = !tromino::is_digit(byte) || (is_zero && byte == '0');
    text += byte;
  }
  return text;
}

class Bench {
 public:
  explicit Bench(std::string tromino) : tromino_(std::move(tromino)) {}

  void rivals() {
    std::puts("| Work | tromino | Rival | Times as fast |\n|---|--:|--:|--:|");
    race("`classic`, n = 8, against the textbook program", ours(""), "./classic", puzzle(3));
    race("`classic`, n = 1024, against the textbook program", ours(""), "./classic", puzzle(10));
    race("`full`, n = 1024, against `printf`", ours("--format full"), "./printf-full", puzzle(10));
    race("`full`, n = 4096, against the buffered program", ours("--format full"), "./buffered",
         puzzle(12));
    const std::string input = puzzle(11);
    const std::string board = output_of(ours("--format full"), input, "board");
    faster("`check --accept any`, n = 2048, against a `scanf` loop",
           job(ours(cat("check --format full --accept any ", input, ' ', board)), input),
           job("./scanf_loop", board));
  }

  void floors() {
    std::puts("| Work | Time | Compared with | Time | Ratio |\n|---|--:|---|--:|--:|");
    const Job nothing = job("./nothing", puzzle(3));
    slower("`classic`, n = 8", job(ours(""), puzzle(3)), "an empty program", nothing);
    slower("`classic`, n = 1024", job(ours(""), puzzle(10)), "an empty program", nothing);
    // A file that was copied, as by an installation, starts faster than one that a linker wrote.
    for (const auto& [from, to] :
         {std::pair{tromino_, "installed"}, {"nothing", "installed-nothing"}}) {
      std::filesystem::remove(to);
      std::filesystem::copy_file(from, to);
    }
    for (const int k : {3, 10}) {
      slower(cat("`classic`, n = ", 1 << k, ", installed").c_str(), job("./installed", puzzle(k)),
             "an empty program", job("./installed-nothing", puzzle(3)));
    }
    const std::string window =
        ours("--size side --rows 3000000001:3000000008 --cols 777777777:777777784");
    slower("8 x 8 cells of a board of side 2^32 - 3", job(window, puzzle(31, "4294967293")),
           "an empty program", nothing);
    const std::string full = ours("--format full");
    const std::string input = puzzle(12);
    const std::string copy = "cat " + output_of(full, input, "board");
    slower("`full`, n = 4096, into a pipe", job(full, input, To::pipe), "`cat`",
           job(copy, input, To::pipe));
    slower("`full`, n = 4096, into a file", job(full, input, To::file), "`cat`",
           job(copy, input, To::file));
    slower("`full`, side 4099", job(full + " --size side", puzzle(12, "4099")), "n = 4096",
           job(full, input));
    const std::string reading = full + " --labels reading";
    slower("`--labels reading`, side 4099", job(reading + " --size side", puzzle(12, "4099")),
           "n = 4096", job(reading, input));
    const std::string smaller = puzzle(11);
    const std::string check = ours(cat("check --format full --accept any ", smaller, ' '));
    const std::string labels =
        tromino::InputFile(output_of(full + " --width 0", smaller, "board")).read_all(64);
    std::ofstream("sparse") << times_1000(labels);
    slower("`check --accept any`, n = 2048, labels multiplied by 1000",
           job(check + "sparse", smaller), "our own labels", job(check + "board", smaller));
  }

  void submissions() {
    std::puts(
        "| Submission, k = 10 | Time | `printf` solution | Times as fast |\n|---|--:|--:|--:|");
    race("`classic`", "./submit-classic", "./classic", puzzle(10));
    for (const std::string format : {"full", "luogu-p1228", "luogu-p1911", "timus-1401",
                                     "hackerrank", "uva-10230", "codingame"}) {
      const std::string input = puzzle(9, format == "full" ? "1024" : "10");
      race(cat('`', format, '`'), "./submit-" + format, "./printf-" + format, input);
      race(cat('`', format, " --fast`"), "./fast-" + format, "./printf-" + format, input);
    }
  }

  // The outputs that are slowest to reject, of all that we could make.
  void rejections() {
    std::puts(
        "| Rejected output, k = 10 | `exact` | `any` | `auto` | As a list "
        "|\n|---|--:|--:|--:|--:|");
    const std::string input = puzzle(10, "10");
    const auto grid = [](auto cell, const char* end = "\n") {
      std::string text;
      for (Index i = 0; i < 1 << 20; ++i) text += cell(i) + (i % 1024 == 1023 ? end : " ");
      return text;
    };
    const auto repeated = [](const std::string& line) {
      return tromino::replace_all(std::string((30 << 20) / line.size(), 'x'), "x", line);
    };
    const auto ours_with = [&](const char* options, const char* end) {
      std::string text =
          tromino::InputFile(output_of(ours(cat("--format timus-1401 ", options)), input, "board"))
              .read_all(64);
      return text.replace(text.size() - 2, 2, end);
    };
    const std::vector<std::pair<const char*, std::function<std::string()>>> outputs{
        {"one wrong cell", [&] { return ours_with("--labels reading", "0\n"); }},
        {"one wrong cell among shape codes", [&] { return ours_with("--labels shape", "7\n"); }},
        {"a tiling in another order, one cell wrong",
         [&] { return ours_with("--order br,bl,tr,tl --first-label 0", "77\n"); }},
        {"one wrong tile in a list", [&] { return ours_with("--layout cells", "9\n"); }},
        {"a million large random labels",
         [&] { return grid([&](Index /*i*/) { return cat(random_() / 2); }); }},
        {"the same on one line",
         [&] { return grid([&](Index /*i*/) { return cat(random_() / 2); }, " "); }},
        {"nothing laid", [&] { return grid([](Index /*i*/) { return cat(0); }); }},
        {"30 MB of rows that are one cell short",
         [&] { return repeated(tromino::replace_all(std::string(1023, 'x'), "x", "1 ") + '\n'); }},
        {"30 MB of short lines", [&] { return repeated("1 2 3\n"); }}};
    for (const auto& [name, make] : outputs) {
      std::ofstream("wrong") << make();
      std::printf("| %s |", name);
      for (const char* format : {"luogu-p1911", "timus-1401", "auto", "hackerrank"}) {
        const Job check =
            job(ours(cat("check --format ", format, ' ', input, " wrong")), input, To::null, true);
        std::printf(" %s |", time(medians({check})[0]).c_str());
      }
      std::puts("");
    }
  }

  void layouts() {
    std::puts(
        "| Options after `--format full`, n = 4096 | Time | Without them | Ratio "
        "|\n|---|--:|--:|--:|");
    const std::string input = puzzle(12);
    for (const std::string options : {"--width 0", "--labels reading", "--labels letters",
                                      "--layout elbows", "--layout cells", "--layout outline"}) {
      const std::vector<double> times = medians(
          {job(ours("--format full " + options), input), job(ours("--format full"), input)});
      std::printf("| `%s` | %s | %s | %.2f |\n", options.c_str(), time(times[0]).c_str(),
                  time(times[1]).c_str(), times[0] / times[1]);
    }
  }

  void commands() {
    std::puts("| Work | Time |\n|---|--:|");
    alone("`--size side --layout cells`, side 4099",
          job(ours("--size side --layout cells"), puzzle(12, "4099")));
    alone("`test` of the textbook program, all 417 runs",
          job(ours("test -- ./classic"), "/dev/null"));
    alone("`gen`", job(ours("gen --force data"), "/dev/null"));
    alone("`gen --for kattis --format timus-1401`",
          job(ours("gen --for kattis --format timus-1401 --force package"), "/dev/null"));
    alone("`submission`", job(ours("submission"), "/dev/null"));
    alone("`draw --svg`, n = 256", job(ours("draw --svg"), puzzle(8)));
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
    alone("`to_string`, n = 8",
          call([&] { kept = static_cast<Index>(tromino::to_string({3, {1, 2}}).size()); }));
  }

 private:
  static std::string ours(std::string_view options) { return cat("tromino ", options); }

  [[nodiscard]] Job job(const std::string& command, const std::string& input, To to = To::null,
                        bool should_fail = false) const {
    const std::vector<std::string_view> parts = tromino::split(tromino::trim(command), ' ');
    std::vector<std::string> words(parts.begin(), parts.end());
    if (words[0] == "tromino") words[0] = tromino_;
    return [=] { return run(words, input, to, should_fail); };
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
            const std::string& input) const {
    job(cat("cmp ", output_of(mine, input, "mine"), ' ', output_of(rival, input, "theirs")),
        input)();
    std::filesystem::remove("mine");
    std::filesystem::remove("theirs");
    faster(work, job(mine, input), job(rival, input));
  }

  static void faster(const std::string& work, const Job& mine, const Job& rival) {
    const std::vector<double> times = medians({mine, rival});
    std::printf("| %s | %s | %s | %.1f |\n", work.c_str(), time(times[0]).c_str(),
                time(times[1]).c_str(), times[1] / times[0]);
  }

  static void slower(const char* work, const Job& mine, const char* other, const Job& floor) {
    const std::vector<double> times = medians({mine, floor});
    std::printf("| %s | %s | %s | %s | %.2f |\n", work, time(times[0]).c_str(), other,
                time(times[1]).c_str(), times[0] / times[1]);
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
                                      {"submissions", &Bench::submissions},
                                      {"rejections", &Bench::rejections},
                                      {"layouts", &Bench::layouts},
                                      {"commands", &Bench::commands},
                                      {"library", &Bench::library}}) {
    if (words.size() > 1 && std::ranges::count(words, name) == 0) continue;
    std::printf("\n## %s\n\n", name);
    (bench.*section)();
    std::fflush(stdout);
  }
  for (const char* large : {"board", "sparse", "output", "wrong", "data", "package"}) {
    std::filesystem::remove_all(large);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench: %s\n", error.what());
  return 1;
}
