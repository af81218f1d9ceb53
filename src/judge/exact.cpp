#include "judge/exact.hpp"

#include <algorithm>

#include "judge/expected.hpp"
#include "judge/lines.hpp"
#include "support/printing.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace tromino::judge {
namespace {

class Comparison {
 public:
  explicit Comparison(std::string_view output) : lines_(output) {}

  // A text that has ended goes on as blank lines.
  bool matches(std::string_view expected) {
    const std::string_view found = lines_.next().value_or("");
    ++count_;
    if (found == trim_end(expected)) return true;
    // Our own line may hold what was forgiven in theirs.
    if (found == CleanText(cat(expected, '\n')).view()) return true;
    difference_ = {count_, std::string(trim_end(expected)), std::string(found.substr(0, 1 << 21))};
    return false;
  }

  std::optional<LineDifference> finish() {
    if (difference_) return difference_;
    const std::optional<std::string_view> extra = lines_.next_filled();
    if (!extra) return std::nullopt;
    return LineDifference{lines_.number(), "", std::string(extra->substr(0, 100))};
  }

 private:
  Lines lines_;
  Index count_ = 0;
  std::optional<LineDifference> difference_;
};

// The usual case, which needs no cutting into lines. The output has lost its final blanks.
bool has_our_bytes(const Task& task, std::string_view output) {
  bool same = true;
  print_cases(task.format, task.puzzles, [&](std::string_view bytes) {
    const std::string_view theirs = output.substr(0, bytes.size());
    output.remove_prefix(theirs.size());
    same = same && starts_with(bytes, theirs) &&
           bytes.find_first_not_of(" \t\n", theirs.size()) == std::string_view::npos;
  });
  return same && output.empty();
}

}  // namespace

std::string LineDifference::side_by_side() const {
  const auto same = std::mismatch(expected.begin(), expected.end(), found.begin(), found.end());
  const auto start =
      static_cast<std::size_t>(std::max<Index>(same.first - expected.begin() - 24, 0));
  const auto part = [start](std::string_view text) {
    return cat(start > 0 ? "..." : "", text.empty() ? "nothing" : quote(text.substr(start), 56));
  };
  return cat("  expected ", part(expected), "\n  found    ", part(found), '\n');
}

std::optional<LineDifference> first_different_line(const Task& task, std::string_view output) {
  if (has_our_bytes(task, output)) return std::nullopt;
  Comparison comparison(output);
  for_each_expected_line(task.format, task.puzzles,
                         [&](const ExpectedLine& line) { return comparison.matches(line.text); });
  return comparison.finish();
}

std::optional<LineDifference> first_different_line(std::string_view answer,
                                                   std::string_view output) {
  Comparison comparison(output);
  Lines expected(answer);
  std::optional<std::string_view> line = expected.next();
  while (line && comparison.matches(*line)) line = expected.next();
  return comparison.finish();
}

}  // namespace tromino::judge
