/// Buffered bytes and decimal digits.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

namespace tromino {

/// Writes the last `count` digits of `value` just before `end`. Needs: value >= 0.
inline void write_digits(char* end, int count, std::int64_t value) {
  auto rest = static_cast<std::uint64_t>(value);
  for (; count > 0; --count, rest /= 10) *--end = static_cast<char>('0' + rest % 10);
}

/// Returns the end of the digits. Needs: value >= 0.
inline char* write_decimal(char* out, std::int64_t value) {
  int count = 1;
  for (std::int64_t rest = value; rest >= 10; rest /= 10) ++count;
  write_digits(out + count, count, value);
  return out + count;
}

/// Writers put bytes straight at cursor(), then call advance(). The last call must be flush().
class Output {
 public:
  /// How many bytes always fit at the cursor.
  static constexpr std::ptrdiff_t room = 1 << 13;

  /// `sink(const char* bytes, std::size_t size)` takes each full buffer, and outlives this.
  template <class Sink>
  explicit Output(Sink* sink) : sink_(sink), call_(&call<Sink>) {}

  char* cursor() { return buffer_.data() + used_; }

  void advance(const char* end) {
    assert(end <= cursor() + room);
    used_ = end - buffer_.data();
    if (used_ >= chunk_) send(chunk_);
  }
  void put(char byte) {
    *cursor() = byte;
    advance(cursor() + 1);
  }
  void flush() { send(used_); }

 private:
  static constexpr std::ptrdiff_t large_chunk = 1 << 16;

  template <class Sink>
  static void call(void* sink, const char* bytes, std::size_t size) {
    (*static_cast<Sink*>(sink))(bytes, size);
  }
  void send(std::ptrdiff_t size) {
    if (size == 0) return;
    if (chunk_ == room && --small_left_ == 0) chunk_ = large_chunk;
    used_ -= size;
    call_(sink_, buffer_.data(), static_cast<std::size_t>(size));
    std::copy_n(buffer_.data() + size, used_, buffer_.data());
  }

  void* sink_;
  void (*call_)(void*, const char*, std::size_t);
  std::ptrdiff_t used_ = 0;
  /// Whole pages suit pipes and files best. The first chunks are small, because touching a fresh
  /// page costs a short output more than another write does.
  std::ptrdiff_t chunk_ = room;
  std::ptrdiff_t small_left_ = 8;
  /// It follows whole words, as eight-byte cells are a fifth slower if it is not aligned to them.
  std::array<char, large_chunk + room> buffer_;
};

}  // namespace tromino
