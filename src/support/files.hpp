// Reading and writing that throws an Error, with the file's name, when it fails.
#pragma once

#include <array>
#include <cstdio>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace tromino {

// Takes output, piece by piece.
using Sink = std::function<void(std::string_view)>;

// A path as messages show it.
std::string shown_path(std::string_view path);

class InputFile {
 public:
  // "-" is standard input.
  explicit InputFile(const std::string& path);

  // Empty for standard input.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool is_terminal() const;

  // Whatever has come, or nothing at the end. It lasts until the next call.
  std::string_view read_some();

  // The whole file, though a stream is cut off soon after `limit` bytes. It lasts as long as this.
  std::string_view read_all(std::size_t limit);

 private:
  std::size_t read_into(char* buffer, std::size_t size);

  std::string name_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::array<char, 2048> buffer_;
  std::shared_ptr<const std::string_view> mapped_;
  std::string streamed_;
};

class OutputFile {
 public:
  explicit OutputFile(const std::string& path);

  void write(std::string_view text);

  // Without this call, a late failure goes unnoticed.
  void close();

 private:
  std::string name_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

// Both write at once. Standard error's failures have nowhere to be reported.
void print_out(std::string_view text);
void print_error(std::string_view text);

}  // namespace tromino
