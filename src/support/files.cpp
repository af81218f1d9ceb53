#include "support/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "support/error.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"

namespace tromino {
namespace {

[[noreturn]] void fail(std::string_view verb, std::string_view name) {
  const char* const cause = std::strerror(errno);
  throw Error(cat("cannot ", verb, ' ', name, ": ", cause));
}

void write_to(std::FILE* file, std::string_view name, std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file) == text.size()) return;
  if (platform::pipe_has_closed()) throw PipeClosed();
  fail("write", name);
}

int leave_open(std::FILE* /*file*/) { return 0; }
int close_file(std::FILE* file) { return std::fclose(file); }

}  // namespace

std::string shown_path(std::string_view path) { return quote(path, 200); }

InputFile::InputFile(const std::string& path) : file_(stdin, leave_open) {
  if (path == "-") return;
  name_ = shown_path(path);
  file_ = {std::fopen(path.c_str(), "rb"), close_file};
  if (!file_) fail("open", name_);
}

bool InputFile::is_terminal() const { return platform::is_terminal(file_.get()); }

std::size_t InputFile::read_into(char* buffer, std::size_t size) {
  const std::ptrdiff_t count = platform::read_some(file_.get(), buffer, size);
  if (count < 0) fail("read", name_.empty() ? "standard input" : name_);
  return static_cast<std::size_t>(count);
}

std::string_view InputFile::read_some() {
  return {buffer_.data(), read_into(buffer_.data(), buffer_.size())};
}

std::string_view InputFile::read_all(std::size_t limit) {
  mapped_ = platform::map_file(file_.get());
  if (mapped_) return *mapped_;
  std::array<char, 1 << 16> part;
  for (std::size_t count = 1; count > 0 && streamed_.size() <= limit;) {
    count = read_into(part.data(), part.size());
    streamed_.append(part.data(), count);
  }
  return streamed_;
}

OutputFile::OutputFile(const std::string& path)
    : name_(shown_path(path)), file_(std::fopen(path.c_str(), "wb"), close_file) {
  if (!file_) fail("create", name_);
}

void OutputFile::write(std::string_view text) { write_to(file_.get(), name_, text); }

void OutputFile::close() {
  if (close_file(file_.release()) != 0) fail("write", name_);
}

void print_out(std::string_view text) { write_to(stdout, "the output", text); }

void print_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace tromino
