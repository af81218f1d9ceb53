// Reading and writing that throws an Error, with the file's name, when it fails.
#pragma once

#include <array>
#include <cstdio>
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

struct FileCloser {
  void operator()(std::FILE* file) const;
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

inline Writer writer_of(std::string text) {
  return [text = std::move(text)](const Sink& sink) { sink(text); };
}

struct NewFile {
  std::string name;  // It may start with folders.
  Writer write;
};

// Writes the files into a folder, which is made if need be. A failure, or Ctrl-C, leaves none of
// them. Unless `replace` is set, it is a failure if one exists at the moment when it is put there.
// `watch` sees all that is written.
void write_all_or_none(const std::string& folder, const std::vector<NewFile>& files, bool replace,
                       const Sink& watch);

}  // namespace tromino
