// Reading and writing that throws an Error, with the file's name, when it fails.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tromino {

// Takes output, piece by piece.
using Sink = std::function<void(std::string_view)>;

// Gives the next bytes, which last until the next call, or none at the end.
using Source = std::function<std::string_view()>;

// The text must outlive it.
Source source_of(std::string_view text);

// A path as messages show it.
std::string shown_path(std::string_view path);

// What the path leads to. A path that cannot be looked at is no failure here: it does not exist.
std::filesystem::file_status status_of(std::string_view path);

// Throws an Error such as "cannot open 'a.in': ...", with the cause that errno holds.
[[noreturn]] void fail(std::string_view verb, std::string_view name);

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using FileHandle = std::unique_ptr<std::FILE, FileCloser>;

class InputFile {
 public:
  // "-" is standard input.
  explicit InputFile(const std::string& path);

  // Empty for standard input.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::FILE* stream() const { return file_ ? file_.get() : stdin; }

  // As a Source.
  std::string_view read_some();

  // The rest of the file. It is an Error if that is more than `most_mebibytes`.
  std::string read_all(std::size_t most_mebibytes);

 private:
  std::string name_;
  FileHandle file_;
  std::vector<char> buffer_;
};

// Both write at once. Standard error's failures have nowhere to be reported.
void print_out(std::string_view text);
void print_error(std::string_view text);

using Writer = std::function<void(const Sink&)>;

void write_file(const std::string& path, const Writer& write);

// Writes all or nothing. Unless `replace` is set, it is an Error if the file exists.
void write_new_file(const std::string& path, std::string_view text, bool replace);

inline Writer writer_of(std::string text) {
  return [text = std::move(text)](const Sink& sink) { sink(text); };
}

}  // namespace tromino
