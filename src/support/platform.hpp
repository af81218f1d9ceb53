// Everything that standard C++ cannot ask of the operating system.
#pragma once

#include <chrono>
#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tromino::platform {

// Makes the standard streams carry bytes unchanged, and a file-size limit an ordinary failed write.
void prepare_streams();

bool is_terminal(std::FILE* stream);

// Readies standard output's terminal for UTF-8 and colour, and returns its width, if it has one.
std::optional<std::size_t> prepare_terminal();

// Whether the write that has just failed did so because its reader has gone.
bool pipe_has_closed();

// Lets a pipe hold more, so that we can format while its reader reads.
void widen_pipe(std::FILE* stream);

// Asks for large pages for memory that is about to be filled, which halves the cost of filling it.
void prefer_large_pages(void* memory, std::size_t size);

// An unread file's bytes, with no copy made. Null for what can only be read, such as a pipe.
std::shared_ptr<const std::string_view> map_file(std::FILE* stream);

// Unlike fread, returns as soon as any bytes have come. Returns 0 at the end, and -1 on failure.
std::ptrdiff_t read_some(std::FILE* stream, char* buffer, std::size_t size);

// Holds Ctrl-C and its like back until `work` is over, so that it can clean up after itself.
void without_interruption(const std::function<void()>& work);

// Whether one is being held back. The work should then stop.
bool interrupted();

struct Limits {
  std::chrono::duration<double> time;
  std::size_t output_bytes;
};

struct Run {
  enum class End { exited, crashed, timed_out, flooded };
  End end = End::exited;
  int exit_status = 0;
  std::string signal;
  std::string output;
  std::string errors;  // Only the last of them.
  bool read_input = true;
};

// Runs a program, with no shell, and then ends whatever it has started.
Run run_program(const std::vector<std::string>& command, std::string_view input,
                const Limits& limits);

}  // namespace tromino::platform
