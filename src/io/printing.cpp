#include "io/printing.hpp"

#include <algorithm>

#include "io/platform.hpp"
#include "io/text.hpp"
#include "tromino/printer.hpp"

namespace tromino {

void print_cases(const Format& format, const std::vector<Puzzle>& puzzles, const Sink& sink) {
  Printer printer(format, [&](const char* bytes, std::size_t size) { sink({bytes, size}); });
  for (const Puzzle& puzzle : puzzles) printer.write(puzzle);
  printer.flush();
}

std::string printed(const Format& format, const std::vector<Puzzle>& puzzles) {
  std::string text;
  print_cases(format, puzzles, [&](std::string_view bytes) { text += bytes; });
  return text;
}

double estimated_bytes(const Format& format, const Puzzle& puzzle) {
  const Window window = shown(format, puzzle);
  if (window.empty() || !can_tile(puzzle)) return 0;
  const double cells = static_cast<double>(window.height()) * static_cast<double>(window.width());
  const auto coordinate = static_cast<double>(std::to_string(puzzle.side()).size() + 1);
  switch (format.layout) {
    case Layout::elbows: return cells / 3 * (2 * coordinate + 2);
    case Layout::cells: return cells * 2 * coordinate;
    case Layout::outline: return cells * 6;
    default: return cells * static_cast<double>(most_cell_bytes(format, puzzle));
  }
}

Progress::Progress(std::chrono::seconds delay) : enabled_(platform::is_terminal(stderr)) {
  if (enabled_) due_ = std::chrono::steady_clock::now() + delay;
}

void Progress::show(const std::function<std::string()>& text) {
  if (!enabled_ || std::chrono::steady_clock::now() < due_) return;
  due_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
  const std::string line = pad_right(text(), width_);
  width_ = line.size();
  print_error('\r' + line);
}

void Progress::clear() {
  if (width_ > 0) print_error(cat('\r', pad_right("", width_), '\r'));
  width_ = 0;
}

Outlet::Outlet() : is_terminal_(platform::is_terminal(stdout)) {
  if (is_terminal_) platform::prepare_terminal();
}

void Outlet::expect(const Format& format, const Puzzle& puzzle) {
  if (is_terminal_ || puzzle.side() <= 64) return;
  expected_ += estimated_bytes(format, puzzle);
  if (!progress_ && expected_ > 1e6) progress_.emplace(std::chrono::seconds(1));
}

void Outlet::write(std::string_view piece) {
  if (is_terminal_) {
    // A Windows console decodes each write by itself, so a character's bytes must stay together.
    std::size_t whole = held_.append(piece).size();
    if ((held_.back() & 0x80) != 0) {
      whole -= std::ranges::find_last_if(held_, starts_character).size();
    }
    print_out(std::string_view(held_).substr(0, whole));
    held_.erase(0, whole);
    return;
  }
  written_ += static_cast<double>(piece.size());
  if (written_ > room_) {
    // Only half of what is expected, since a file keeps any room that it does not fill.
    const double more = std::clamp((expected_ - written_) / 2, 1e5, 4e6);
    platform::expect_bytes(stdout, static_cast<std::size_t>(more));
    room_ = written_ + more;
  }
  print_out(piece);
  if (!progress_) return;
  progress_->show([this] {
    return cat("tromino: ", static_cast<Index>(written_ / 1e6), " MB written, of about ",
               static_cast<Index>(std::max(expected_, written_) / 1e6));
  });
}

void Outlet::hide_progress() {
  if (progress_) progress_->clear();
}

}  // namespace tromino
