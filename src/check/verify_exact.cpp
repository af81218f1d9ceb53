#include <algorithm>
#include <cstring>

#include "check/verify.hpp"
#include "io/text.hpp"

namespace tromino::check {
namespace {

bool is_space(char byte) { return is_blank(byte) || byte == '\n'; }

// Counting into a byte lets the compiler count sixteen at a time.
Index count_lines(std::string_view text) {
  Index count = 0;
  for (; text.size() >= 128; text.remove_prefix(128)) {
    std::uint8_t some = 0;
    for (std::size_t i = 0; i < 128; ++i) {
      some = static_cast<std::uint8_t>(some + (text[i] == '\n' ? 1 : 0));
    }
    count += some;
  }
  return count + std::ranges::count(text, '\n');
}

// A run of blanks and line ends.
struct Gap {
  void take_from(std::string_view& text) {
    for (; !text.empty() && is_space(text[0]); text.remove_prefix(1)) {
      exists = true;
      lines += text[0] == '\n' ? 1 : 0;
      indent = text[0] == '\n' ? 0 : indent * 131 + static_cast<std::uint64_t>(text[0]);
    }
  }

  bool exists = false;
  Index lines = 0;
  std::uint64_t indent = 0;  // A hash of the blanks after its last line end.
};

// It goes on past wrong spacing, since a wrong value is the graver fault.
class Comparison {
 public:
  explicit Comparison(Recording& output) : output_(output) {}

  // Throws its verdict at a wrong value. Spaces at the end of a piece wait for the next piece.
  void take(std::string_view piece) {
    const std::size_t filled = piece.find_last_not_of(" \t\n") + 1;
    if (filled > 0 && !held_.empty()) {
      const std::size_t first = piece.find_first_not_of(" \t\n") + 1;
      match(held_.append(piece.substr(0, first)));
      match(piece.substr(first, filled - first));
      held_.clear();
    } else {
      match(piece.substr(0, filled));
    }
    held_ += piece.substr(filled);
  }

  void finish() {
    line_ += skip_their_gap().lines;
    if (theirs_.empty()) return;
    throw Verdict{Outcome::wrong_answer,
                  cat("the output should have ended, but line ", line_, " has ",
                      quote(theirs_.substr(0, theirs_.find('\n')))),
                  "", puzzle};
  }

  Verdict verdict;
  std::size_t puzzle = 0;

 private:
  void match(std::string_view ours) {
    while (!ours.empty()) {
      if (theirs_.empty()) theirs_ = output_.next();
      std::size_t same = std::min(ours.size(), theirs_.size());
      if (same > 0 && std::memcmp(ours.data(), theirs_.data(), same) != 0) {
        same = static_cast<std::size_t>(
            std::mismatch(ours.begin(), ours.end(), theirs_.begin()).first - ours.begin());
      }
      if (same == 0) {
        skip_gaps(ours);
        continue;
      }
      line_ += count_lines(ours.substr(0, same));
      recent_.append(ours.substr(same - std::min(same, context), std::min(same, context)));
      if (recent_.size() > 8 * context) recent_.erase(0, recent_.size() - context);
      ours.remove_prefix(same);
      theirs_.remove_prefix(same);
    }
  }

  void skip_gaps(std::string_view& ours) {
    const std::string_view our_rest = ours.substr(0, 2 * context);
    std::array<char, 2 * context> copy{};
    const std::string_view their_rest(copy.data(), theirs_.copy(copy.data(), copy.size()));
    Gap our_gap;
    our_gap.take_from(ours);
    const Gap their_gap = skip_their_gap();
    const bool in_gap = recent_.empty() || is_space(recent_.back());
    if (theirs_.empty()) {
      throw Verdict{Outcome::wrong_answer,
                    recent_.empty() ? "the output is empty"
                                    : cat("the output ends too soon, at line ", line_),
                    "", puzzle};
    }
    if (in_gap ? !our_gap.exists && !their_gap.exists : !our_gap.exists || !their_gap.exists) {
      throw Verdict{Outcome::wrong_answer, cat("line ", line_, " differs from the expected output"),
                    side_by_side(our_rest, their_rest), puzzle};
    }
    const bool forgiven =
        our_gap.lines > 0 && our_gap.lines == their_gap.lines && our_gap.indent == their_gap.indent;
    if (!forgiven && verdict.outcome == Outcome::ok) {
      verdict = {Outcome::wrong_format,
                 cat("the values are right, but the spacing is not, from line ", line_),
                 side_by_side(our_rest, their_rest), puzzle};
    }
    line_ += their_gap.lines;
    // A gap that differs cannot be shown as common to both, so what is shown starts after it.
    is_mid_line_ = their_gap.lines == 0 || our_gap.indent != 0 || their_gap.indent != 0;
    recent_.assign(1, is_mid_line_ ? ' ' : '\n');
  }

  Gap skip_their_gap() {
    Gap gap;
    gap.take_from(theirs_);
    while (theirs_.empty() && !(theirs_ = output_.next()).empty()) gap.take_from(theirs_);
    return gap;
  }

  [[nodiscard]] std::string side_by_side(std::string_view ours, std::string_view theirs) const {
    const std::size_t start = recent_.rfind('\n') + 1;
    const bool follows_gap = start == 0 && is_mid_line_;
    const std::string_view line = std::string_view(recent_).substr(follows_gap ? 1 : start);
    const std::string_view same = line.substr(line.size() - std::min(line.size(), context - 1));
    const auto shown = [&](std::string_view rest) {
      const std::string text = cat(same, rest.substr(0, rest.find('\n')));
      return cat(follows_gap || same.size() < line.size() ? "..." : "",
                 text.empty() ? "an empty line" : quote(text, 2 * context));
    };
    return cat("  expected ", shown(ours), "\n  found    ", shown(theirs), '\n');
  }

  static constexpr std::size_t context = 28;

  Recording& output_;
  std::string_view theirs_;
  std::string held_;
  std::string recent_;  // What matched last.
  bool is_mid_line_ = false;
  Index line_ = 1;
};

}  // namespace

Verdict compare_text(const Expected& expected, Recording& output) {
  Comparison comparison(output);
  // Our own text may hold what is forgiven in theirs.
  Cleaner cleaner;
  try {
    expected([&](std::string_view piece) { comparison.take(cleaner.clean(piece, false)); },
             comparison.puzzle);
    comparison.take(cleaner.clean("", true));
    comparison.finish();
  } catch (const Verdict& verdict) {
    return verdict;
  }
  return comparison.verdict;
}

}  // namespace tromino::check
