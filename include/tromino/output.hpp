// Buffered bytes.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <utility>

namespace tromino {

// Writers put bytes straight at cursor(), then call advance(). The last call must be flush().
class Output {
 public:
  using Sink = std::function<void(const char* bytes, std::size_t size)>;

  // How many bytes always fit at the cursor.
  static constexpr std::ptrdiff_t room = 1 << 14;

  explicit Output(Sink sink) : sink_(std::move(sink)) {}

  char* cursor() { return buffer_.get() + used_; }

  // Returns the new cursor.
  char* advance(const char* end) {
    assert(end <= cursor() + room);
    used_ = end - buffer_.get();
    if (used_ >= chunk_) send(used_ - used_ % chunk_);
    return cursor();
  }
  void put(char byte) {
    *cursor() = byte;
    advance(cursor() + 1);
  }
  void put_line(const std::string& text) {
    for (const char byte : text) put(byte);
    put('\n');
  }
  void flush() { send(used_); }

 private:
  static constexpr std::ptrdiff_t small_chunk = 1 << 13;
  static constexpr std::ptrdiff_t large_chunk = 1 << 18;

  [[gnu::noinline]] void send(std::ptrdiff_t size) {  // Apart, so that advance() stays small.
    if (size == 0) return;
    used_ -= size;
    const char* const rest = buffer_.get() + size;
    sink_(buffer_.get(), static_cast<std::size_t>(size));
    std::copy(rest, rest + used_, buffer_.get());
    small_left_ -= size;
    if (small_left_ > 0 || chunk_ == large_chunk) return;
    chunk_ = large_chunk;
    decltype(buffer_) larger(new char[large_chunk + room]);
    std::copy_n(buffer_.get(), used_, larger.get());
    buffer_ = std::move(larger);
  }

  Sink sink_;
  std::ptrdiff_t used_ = 0;
  // Whole pages suit pipes and files best. The first chunks are small, because touching a fresh
  // page costs a short output more than another write does.
  std::ptrdiff_t chunk_ = small_chunk;
  std::ptrdiff_t small_left_ = 8 * small_chunk;
  // NOLINTNEXTLINE(*-c-arrays): a vector would touch every page.
  std::unique_ptr<char[]> buffer_{new char[small_chunk + room]};
};

}  // namespace tromino
