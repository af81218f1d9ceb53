#include "io/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "io/error.hpp"
#include "io/platform.hpp"
#include "io/text.hpp"

namespace tromino {
namespace {

constexpr std::size_t largest_piece = 1U << 16U;

void write_to(std::FILE* file, std::string_view name, std::string_view text) {
  if (platform::write_all(file, text)) return;
  if (errno == EPIPE) throw PipeClosed();
  fail("write", name);
}

}  // namespace

void fail(std::string_view verb, std::string_view name) {
  const char* const cause = std::strerror(errno);
  throw Error(cat("cannot ", verb, ' ', name, ": ", cause));
}

Source source_of(std::string_view text) {
  return [text]() mutable {
    const std::string_view piece = text.substr(0, largest_piece);
    text.remove_prefix(piece.size());
    return piece;
  };
}

std::string shown_path(std::string_view path) { return quote(path, 200); }

std::filesystem::file_status status_of(std::string_view path) {
  std::error_code unseen;
  return std::filesystem::status(path, unseen);
}

InputFile::InputFile(const std::string& path) {
  if (path == "-") return;
  name_ = shown_path(path);
  file_.reset(std::fopen(path.c_str(), "rb"));
  if (!file_) fail("open", name_);
}

std::string_view InputFile::read_some() {
  // It starts small, as most inputs are three numbers.
  buffer_.resize(std::clamp<std::size_t>(2 * buffer_.size(), 1024, largest_piece));
  const std::ptrdiff_t count = platform::read_some(stream(), buffer_.data(), buffer_.size());
  if (count < 0) fail("read", name_.empty() ? "standard input" : name_);
  return {buffer_.data(), static_cast<std::size_t>(count)};
}

std::string InputFile::read_all(std::size_t most_mebibytes) {
  std::string text;
  for (std::string_view piece; !(piece = read_some()).empty(); text += piece) {
    if (text.size() + piece.size() <= most_mebibytes << 20U) continue;
    throw Error(
        cat(name_.empty() ? "standard input" : name_, " is larger than ", most_mebibytes, " MiB"));
  }
  return text;
}

void print_out(std::string_view text) { write_to(stdout, "the output", text); }

void print_error(std::string_view text) { platform::write_all(stderr, text); }

void write_file(const std::string& path, const Writer& write) {
  const std::string name = shown_path(path);
  FileHandle file(std::fopen(path.c_str(), "wb"));
  if (!file) fail("create", name);
  write([&](std::string_view bytes) { write_to(file.get(), name, bytes); });
  if (std::fclose(file.release()) != 0) fail("write", name);
}

void write_new_file(const std::string& path, std::string_view text, bool replace) {
  namespace fs = std::filesystem;
  std::error_code failure;
  if (replace && is_regular_file(status_of(path))) {
    // The old file, to which the path may be a link, stays until the new one is whole.
    const fs::path old = fs::canonical(path);
    const fs::path draft = fs::path(old) += ".tromino-draft";
    write_new_file(draft.string(), text, false);
    fs::rename(draft, old, failure);
    if (!failure) return;
    fs::remove(draft);
    throw Error(cat("cannot replace ", shown_path(path), ": ", failure.message()));
  }
  const bool is_new = platform::create_new(path.c_str());
  if (!is_new && errno != EEXIST) fail("create", shown_path(path));
  if (!is_new && !replace) {
    throw Error(shown_path(path) + " exists; nothing was written (--force overwrites)");
  }
  try {
    write_file(path, writer_of(std::string(text)));
  } catch (const Error&) {
    if (is_new) fs::remove(path, failure);
    throw;
  }
}

}  // namespace tromino
