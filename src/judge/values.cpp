#include "judge/values.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "judge/expected.hpp"
#include "judge/readable.hpp"
#include "support/text.hpp"
#include "tromino/limits.hpp"

namespace tromino::judge {
namespace {

// We print our cells with this between them, to count the columns.
constexpr std::string_view cell_end = "\x1F";

// A longer gap is no mere spacing, and each of hundreds of conventions would scan it again.
constexpr std::size_t longest_gap = 4096;

class Matcher {
 public:
  Matcher(const Task& task, std::string_view output)
      : task_(task),
        output_(output),
        width_(static_cast<std::size_t>(std::abs(task.format.width))) {
    for (const char byte : cat(" \t\r\n,;", task.format.separator, cell_end)) {
      spacing_[static_cast<unsigned char>(byte)] = !is_digit(byte);
    }
  }

  bool matches(const ExpectedLine& line) {
    const Format& format = task_.format;
    Value value{line.puzzle, std::nullopt, {}, 0};
    if (format.layout == Layout::outline) {
      // Its spaces are part of the picture, so a whole line is one value.
      value.text = trim(line.text);
      return value.text.empty() || take(value);
    }
    if (format.layout == Layout::grid && line.row >= 0) {
      value.cell = Cell{format.window.top + line.row, format.window.left};
    }
    for (std::size_t i = 0; i < line.text.size();) {
      const std::string_view word = word_at(line.text, i, line.text.size());
      if (word.empty() && value.cell && line.text[i] == cell_end[0]) ++value.cell->col;
      value.text = word;
      if (!word.empty() && !take(value)) return false;
      i += std::max<std::size_t>(word.size(), 1);
    }
    return true;
  }

  std::optional<WrongValue> finish() {
    if (wrong_) return wrong_;
    Value end{task_.puzzles.size() - 1, std::nullopt, {}, 0};
    if (!skip_spacing() && at_ < output_.size()) suspect(last_);
    // Only a grid is ever printed with no separator by mistake.
    if (at_ == output_.size()) return task_.format.layout == Layout::grid ? std::nullopt : suspect_;
    end.at = at_;
    return suspect_ ? suspect_ : describe(end);
  }

 private:
  struct Value {
    std::size_t puzzle;
    std::optional<Cell> cell;
    std::string text;
    std::size_t at;
  };

  [[nodiscard]] std::string_view word_at(std::string_view text, std::size_t at,
                                         std::size_t most) const {
    text = text.substr(at, most);
    const auto* end = std::find_if(text.data(), text.data() + text.size(), [this](char byte) {
      return spacing_[static_cast<unsigned char>(byte)];
    });
    return text.substr(0, static_cast<std::size_t>(end - text.data()));
  }

  bool skip_spacing() {
    const std::size_t before = at_;
    const std::size_t end = std::min(output_.size(), at_ + longest_gap);
    while (at_ < end && spacing_[static_cast<unsigned char>(output_[at_])]) ++at_;
    return at_ > before || before == 0;
  }

  [[nodiscard]] bool unseparated() const {
    return task_.format.layout == Layout::grid && *task_.format.separator == 0;
  }

  // Values may run together, as `1` `2` in "12". But where ours do not, and the rest fails to
  // match, it was one wrong value all along.
  bool take(Value& value) {
    const std::size_t filled = task_.format.width < 0 ? last_.text.size() : value.text.size();
    if (!skip_spacing() && at_ < output_.size() && !(unseparated() && filled >= width_)) {
      suspect(last_);
    }
    value.at = at_;
    if (output_.substr(at_, value.text.size()) != value.text) {
      wrong_ = suspect_ ? *suspect_ : describe(value);
      return false;
    }
    at_ += value.text.size();
    last_ = value;
    return true;
  }

  void suspect(const Value& value) {
    if (suspect_) return;
    suspect_ = describe(value);
    // It fills its own width rightly, so it is the next cell that has grown into its padding.
    if (suspect_->found == suspect_->expected) suspect_.reset();
  }

  [[nodiscard]] WrongValue describe(const Value& value) const {
    std::size_t most = 64;
    if (unseparated() && value.cell && labels_touch(task_.format, task_.puzzles[value.puzzle])) {
      // What follows the cell's own width belongs to the next cell.
      const std::size_t padding =
          value.at - (output_.substr(0, value.at).find_last_not_of(' ') + 1);
      most = std::max(value.text.size(), width_ - std::min(width_, padding));
    }
    return {value.puzzle, value.cell, value.text, std::string(word_at(output_, value.at, most))};
  }

  const Task& task_;
  std::string_view output_;
  std::size_t width_;
  std::array<bool, 256> spacing_{};
  std::size_t at_ = 0;
  Value last_{};
  std::optional<WrongValue> suspect_;
  std::optional<WrongValue> wrong_;
};

}  // namespace

std::string WrongValue::text() const {
  return cat(place_of(cell.value()), found.empty() ? " is missing" : " holds " + quote(found),
             ", expected ", quote(expected));
}

std::optional<WrongValue> first_wrong_value(const Task& task, std::string_view output) {
  Format bare = task.format;
  bare.width = 0;
  bare.auto_width = false;
  bare.separator = cell_end.data();
  Matcher matcher(task, output);
  for_each_expected_line(bare, task.puzzles,
                         [&](const ExpectedLine& line) { return matcher.matches(line); });
  return matcher.finish();
}

}  // namespace tromino::judge
