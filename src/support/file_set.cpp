#include "support/file_set.hpp"

#include <filesystem>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"

namespace tromino {
namespace {

namespace fs = std::filesystem;

// A new folder beside the files' final places, so that moving them there is one step each.
class Drafts {
 public:
  explicit Drafts(const std::string& folder) {
    std::error_code failure;
    fs::create_directories(folder, failure);
    for (int number = 1; !failure; ++number) {
      path_ = fs::path(folder) / cat(".tromino-drafts-", number);
      if (fs::create_directory(path_, failure)) return;
    }
    throw Error(cat("cannot write to the folder ", shown_path(folder), ": ", failure.message()));
  }
  Drafts(const Drafts&) = delete;
  Drafts& operator=(const Drafts&) = delete;
  ~Drafts() {
    std::error_code too_late;
    fs::remove_all(path_, too_late);
  }

  [[nodiscard]] fs::path of(const NewFile& file) const { return path_ / file.name; }

 private:
  fs::path path_;
};

}  // namespace

void write_all_or_none(const std::string& folder, const std::vector<NewFile>& files) {
  platform::without_interruption([&] {
    const Drafts drafts(folder);
    for (const NewFile& file : files) {
      OutputFile draft(drafts.of(file).string());
      file.write([&](std::string_view bytes) {
        if (platform::interrupted()) throw Error("interrupted");
        draft.write(bytes);
      });
      draft.close();
    }
    for (const NewFile& file : files) fs::rename(drafts.of(file), fs::path(folder) / file.name);
  });
}

}  // namespace tromino
