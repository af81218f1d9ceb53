// What an output is judged against, and what comes of it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tromino/format.hpp"
#include "tromino/geometry.hpp"

namespace tromino::judge {

enum class Accept { exact, any };

struct Rules {
  Accept accept = Accept::exact;

  // If set, labels must run from the first label to this or, if that is higher, to our last one.
  std::optional<Label> label_limit;
};

struct Task {
  Format format;
  Rules rules;
  std::vector<Puzzle> puzzles;

  // A count has only one right answer, whatever the rules.
  [[nodiscard]] bool takes_any() const {
    return rules.accept == Accept::any && format.layout != Layout::count;
  }
};

enum class Outcome { ok, wrong_answer, wrong_format };

struct Verdict {
  Outcome outcome;
  std::string reason;   // One line.
  std::string details;  // Whole lines.
};

}  // namespace tromino::judge
