#include "io/folder.hpp"

#include <array>

#include "io/error.hpp"
#include "io/platform.hpp"
#include "io/printing.hpp"
#include "io/text.hpp"

namespace tromino {
namespace {

namespace fs = std::filesystem;

constexpr const char* list_name = "tromino-files.txt";
constexpr std::string_view list_heading = "The checksums of the files that tromino gen wrote:\n";

[[noreturn]] void refuse(const fs::path& path, std::string_view reason) {
  throw Error(cat("nothing was written, as ", shown_path(path.string()), ' ', reason));
}

// Steps on the disk, which are taken back, the last one first, unless `steps` is cleared.
struct Change {
  ~Change() {
    std::error_code too_late;
    for (; !steps.empty(); steps.pop_back()) {
      const auto& [path, origin] = steps.back();
      origin.empty() ? void(fs::remove(path, too_late)) : fs::rename(path, origin, too_late);
    }
  }

  // Whether it was not there before.
  bool make_folder(const fs::path& path) {
    if (fs::is_directory(path)) return false;
    if (path.has_parent_path() && path.has_relative_path()) make_folder(path.parent_path());
    const bool is_new = fs::create_directory(path);
    if (is_new) steps.push_back({path, {}});
    return is_new;
  }

  // Only creating a file can claim a name that another program may take at any moment.
  std::string claim(const fs::path& path) {
    make_folder(path.parent_path());
    write_new_file(path.string(), "", false);
    steps.push_back({path, {}});
    return path.string();
  }

  void move(const fs::path& from, const fs::path& to) {
    fs::rename(from, claim(to));
    steps.back()[1] = from;
  }

  std::vector<std::array<fs::path, 2>> steps;  // A new path, and the one that it had, if any.
};

// A file's line in the list. The checksum is FNV-1a.
std::string line_for(const fs::path& folder, const fs::path& name) {
  std::uint64_t sum = 0xCBF29CE484222325;
  InputFile file((folder / name).string());
  for (std::string_view bytes; !(bytes = file.read_some()).empty();) {
    for (const char byte : bytes) sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  }
  return cat(sum >> 1U, ' ', name.generic_string(), '\n');
}

// The files of the package in the folder. Any other must be well apart from the new package.
std::vector<fs::path> old_package(const fs::path& folder, const fs::path& drafts) {
  const bool has_list = fs::is_regular_file(folder / list_name);
  const std::string list = has_list ? InputFile((folder / list_name).string()).read_all(1) : "";
  std::vector<fs::path> names;
  for (const fs::path& path :
       fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
    const fs::path name = path.lexically_relative(folder);
    const fs::file_status status = fs::symlink_status(path);
    if (is_directory(status) || *name.begin() == drafts.filename()) continue;
    const bool is_listed = list.contains(cat(' ', name.generic_string(), '\n'));
    const bool is_ours =
        is_listed && is_regular_file(status) && list.contains(line_for(folder, name));
    if (is_ours || (name == list_name && list.starts_with(list_heading))) {
      names.push_back(name);
    } else if (is_listed || name.extension() == ".in" || fs::exists(drafts / *name.begin())) {
      refuse(path, "may hold your own work; move it away, or choose a new folder");
    }
  }
  return names;
}

void write_drafts(Change& change, const fs::path& drafts, const std::vector<NewFile>& files) {
  Progress progress(std::chrono::seconds(1));
  std::size_t written = 0;
  for (const NewFile& file : files) {
    write_file(change.claim(drafts / file.name), [&](const Sink& sink) {
      file.write([&](std::string_view bytes) {
        if (platform::interrupted()) throw Error("interrupted");
        sink(bytes);
        written += bytes.size();
        progress.show(
            [&] { return cat("tromino: ", written / 1000000, " MB written, now at ", file.name); });
      });
    });
  }
}

void write_folder(const fs::path& folder, std::vector<NewFile> files, Contents contents,
                  bool force) {
  Change change;
  change.make_folder(folder);
  // It lies beside the files' places, so that each move is one step, and it is also the lock.
  const fs::path drafts = folder / ".tromino-drafts";
  if (!change.make_folder(drafts)) refuse(drafts, "is another gen's; remove it if none is running");
  const Writer list = [&, listed = files](const Sink& sink) {
    sink(list_heading);
    for (const NewFile& file : listed) sink(line_for(drafts, file.name));
  };
  if (contents == Contents::package) files.push_back({list_name, list});

  std::vector<fs::path> old;
  for (const NewFile& file : files) {
    const fs::path place = folder / file.name;
    if (!exists(fs::symlink_status(place))) continue;
    if (is_directory(fs::symlink_status(place))) refuse(place, "is a folder");
    if (!force) refuse(place, "exists (--force overwrites)");
    old.emplace_back(file.name);
  }
  write_drafts(change, drafts, files);
  if (contents == Contents::package) old = old_package(folder, drafts);
  for (const fs::path& name : old) change.move(folder / name, drafts / ".old" / name);
  for (const NewFile& file : files) change.move(drafts / file.name, folder / file.name);
  if (platform::interrupted()) throw Error("interrupted");
  change.steps.clear();

  fs::remove_all(drafts);
  // Judges take an empty folder, such as one for checkers, for a fault.
  std::error_code not_empty;
  for (fs::path name : old) {
    while (!(name = name.parent_path()).empty()) fs::remove(folder / name, not_empty);
  }
}

}  // namespace

void write_all_or_none(const std::string& folder, const std::vector<NewFile>& files,
                       Contents contents, bool force) {
  try {
    platform::without_interruption([&] { write_folder(folder, files, contents, force); });
  } catch (const fs::filesystem_error& failure) {
    throw Error(cat("cannot write to ", shown_path(failure.path1().string()), ": ",
                    failure.code().message()));
  }
}

}  // namespace tromino
