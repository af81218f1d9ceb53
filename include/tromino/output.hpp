// Buffered bytes.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <functional>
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

  char* cursor() { return buffer_.data() + used_; }

  // Returns the new cursor.
  char* advance(const char* end) {
    assert(end <= cursor() + room);
    used_ = end - buffer_.data();
    while (used_ >= chunk_) send(chunk_);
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
  static constexpr std::ptrdiff_t large_chunk = 1 << 16;

  void send(std::ptrdiff_t size) {
    if (size == 0) return;
    if (chunk_ == small_chunk && --small_left_ == 0) chunk_ = large_chunk;
    used_ -= size;
    sink_(buffer_.data(), static_cast<std::size_t>(size));
    std::copy(buffer_.data() + size, buffer_.data() + size + used_, buffer_.data());
  }

  Sink sink_;
  std::ptrdiff_t used_ = 0;
  // Whole pages suit pipes and files best. The first chunks are small, because touching a fresh
  // page costs a short output more than another write does.
  std::ptrdiff_t chunk_ = small_chunk;
  std::ptrdiff_t small_left_ = 8;
  // It follows whole words, as eight-byte cells are a fifth slower if it is not aligned to them.
  std::array<char, large_chunk + room> buffer_;
};

}  // namespace tromino
