// Times whole processes, side by side.
#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace bench {

enum class To { null, pipe, file };

// One timed piece of work, which returns its seconds.
using Job = std::function<double()>;

template <class Work>
double seconds_of(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// From spawning to reaping. Output to a file goes to "output", in the working folder.
inline double run(std::vector<std::string> words, const std::string& input, To to,
                  bool should_fail) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  if (to == To::file) unlink("output");
  std::array<int, 2> ends{-1, -1};
  if (to == To::pipe && pipe(ends.data()) != 0) throw std::runtime_error("no pipe");
  if (to != To::pipe) {
    ends[1] = open(to == To::file ? "output" : "/dev/null", O_WRONLY | O_CREAT, 0600);
  }
  const int source = open(input.c_str(), O_RDONLY);
  const int errors = open("/dev/null", O_WRONLY);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int target = 0;
  for (const int stream : {source, ends[1], errors}) {
    posix_spawn_file_actions_adddup2(&actions, stream, target++);
  }
  std::vector<char> buffer(to == To::pipe ? 1 << 17 : 0);
  std::array<char*, 1> no_environment{};
  int status = -1;
  const double seconds = seconds_of([&] {
    pid_t child = 0;
    const int failure = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(),
                                     no_environment.data());
    if (to == To::pipe) close(ends[1]);
    while (to == To::pipe && read(ends[0], buffer.data(), buffer.size()) > 0) continue;
    if (failure == 0) waitpid(child, &status, 0);
  });
  posix_spawn_file_actions_destroy(&actions);
  for (const int stream : {source, errors, ends[to == To::pipe ? 0 : 1]}) close(stream);
  if (should_fail ? !WIFEXITED(status) || WEXITSTATUS(status) == 0 || WEXITSTATUS(status) > 2
                  : status != 0) {
    throw std::runtime_error(words[0] + " failed on " + input);
  }
  return seconds;
}

// Each job's median. They take turns, so that all meet the same changes in the machine's load.
// A short job repeats within its turn, so that it is not timed in a long one's cold caches.
inline std::vector<double> medians(const std::vector<Job>& jobs) {
  std::vector<std::vector<double>> times(jobs.size());
  double total = 0;
  double longest = 0;
  for (int round = 0; round < 5 || (total < 0.6 && round < 25); ++round) {
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      total += seconds_of([&] {
        double turn = 0;
        while (turn < std::max(0.02, longest / 4)) {
          times[i].push_back(jobs[i]());
          turn += times[i].back();
          longest = std::max(longest, times[i].back());
        }
      });
    }
  }
  std::vector<double> result;
  for (std::vector<double>& runs : times) {
    std::ranges::sort(runs);
    result.push_back(runs[runs.size() / 2]);
  }
  return result;
}

}  // namespace bench
