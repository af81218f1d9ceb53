// The one way through for `check`, `test` and `draw`. The strict checker accepts an output, and
// only what it rejects is observed, compared with the input and held against the format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/verify.hpp"
#include "explain/infer.hpp"
#include "format/option.hpp"

namespace tromino::explain {

// How right boards differ from the format that was wanted.
struct Differences {
  std::vector<Value> options;  // As they would be typed.
  std::vector<Oddity> oddities;
  bool reproduce = false;    // Whether the output is accepted with those options.
  std::string_view named{};  // A named format that has those options, and accepts it too.

  [[nodiscard]] bool empty() const { return options.empty() && oddities.empty(); }
};

struct Findings {
  check::Outcome outcome = check::Outcome::ok;
  check::Verdict strict{};  // There is none under `auto`, unless the board is too large to seek.
  Evidence evidence{};
  Differences differences{};
};

Findings judge(const Task& task, check::Recording& output);

// What the output shows, whatever the strict checker would say. It is too_large if it is long, and
// the `needed` parts of the boards are too large to seek. A board may also be one of the `windows`.
Evidence evidence_in(const Task& task, check::Recording& output, const Window& needed,
                     std::vector<Window> windows = {});

// For a picture: it reads the boards even of an output that would be accepted. They may also be
// just the window `drawn`, or `usual`. Of a very large board, it keeps only what is drawn.
Findings review(const Task& task, check::Recording& output, const Window& drawn,
                const Window& usual);

// Needs: right boards.
Differences differences_from(const Problem& wanted, const Evidence& evidence);

// The named format, if any, that has this one's options.
std::string_view name_for(const Format& format);

}  // namespace tromino::explain
