// One run of someone's program, and all that it shows.
#pragma once

#include <memory>

#include "judge/tester.hpp"

namespace tromino::judge {

// The findings point into the output, so a trial stays where it was made.
struct Trial {
  // `arguments` follow the command's own.
  Trial(const Subject& subject, const std::vector<std::string>& arguments, std::string its_input,
        std::size_t output_limit);
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;
  ~Trial() = default;

  void judge(const Task& task);

  [[nodiscard]] bool passed() const { return mishap.empty() && findings.outcome == Outcome::ok; }

  // What went wrong, in one line, and then in full with a command that repeats it.
  [[nodiscard]] std::string summary() const;
  [[nodiscard]] std::string account(const std::string& input_path = "") const;

  std::vector<std::string> command;
  std::string input;
  Run run;
  std::string mishap;  // A crash, a time-out or the like.
  Recording output;
  Findings findings;
  std::string report;
};

}  // namespace tromino::judge
