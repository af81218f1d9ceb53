// One line on standard error that is rewritten in place, and wiped at the end.
#pragma once

#include <algorithm>
#include <chrono>
#include <string>

#include "support/files.hpp"
#include "support/text.hpp"

namespace tromino::cli {

class Progress {
 public:
  // Nothing is shown until `delay` has passed.
  Progress(bool enabled, std::chrono::milliseconds delay)
      : enabled_(enabled), due_(enabled ? Clock::now() + delay : Clock::time_point()) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  // `text()` is called only when the line is due, so this is cheap to call often.
  template <class Text>
  void show(Text text) {
    if (!enabled_ || Clock::now() < due_) return;
    due_ = Clock::now() + std::chrono::milliseconds(100);
    const std::string line = pad_right(text(), width_);
    width_ = line.size();
    print_error('\r' + line);
  }

  void clear() {
    if (width_ > 0) print_error(cat('\r', pad_right("", width_), '\r'));
    width_ = 0;
  }

 private:
  using Clock = std::chrono::steady_clock;

  bool enabled_;
  Clock::time_point due_;
  std::size_t width_ = 0;
};

// How far an output has come, once it has run for a second.
class ByteProgress : public Progress {
 public:
  explicit ByteProgress(bool enabled) : Progress(enabled, std::chrono::seconds(1)) {}

  void expect(double bytes) { expected_ += bytes; }

  void advance(std::size_t bytes) {
    written_ += static_cast<double>(bytes);
    show([this] {
      return cat("tromino: ", static_cast<Index>(written_ / 1e6), " MB written, of about ",
                 static_cast<Index>(std::max(expected_, written_) / 1e6));
    });
  }

 private:
  double expected_ = 0;
  double written_ = 0;
};

}  // namespace tromino::cli
