#include "support/shell.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <future>

#include "io/files.hpp"
#include "io/text.hpp"

namespace tromino {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path) { return InputFile(path.string()).read_all(1024); }

Shell::Shell() {
  std::string name = (fs::temp_directory_path() / "tromino-test-XXXXXX").string();
  folder = mkdtemp(name.data());
}

Shell::~Shell() { fs::remove_all(folder); }

Shell::Result Shell::sh(const std::string& script, const std::string& input) {
  const std::string setup =
      cat("PATH=", shell_word(PROGRAM_FOLDERS), ":$PATH; cd ", shell_word(folder.string()), '\n');
  Result result = run_program({"sh", "-c", setup + script}, input, Seconds(200), 1U << 28U);
  EXPECT_EQ(result.end, Result::End::exited) << script;
  return result;
}

std::string Shell::out(const std::string& script, const std::string& input) {
  const Result result = sh(script, input);
  EXPECT_EQ(result.exit_status, 0) << script;
  EXPECT_EQ(result.errors, "") << script;
  return result.output;
}

std::string Shell::refusal(int status, const std::string& script, const std::string& input) {
  const Result result = sh(script, input);
  EXPECT_EQ(result.exit_status, status) << script << '\n' << result.errors;
  EXPECT_EQ(result.output, "") << script;
  EXPECT_EQ(std::ranges::count(result.errors, '\n'), 1) << result.errors;
  return result.errors;
}

std::string Shell::on_terminal(const std::string& script, const std::string& keys) {
  const int screen = posix_openpt(O_RDWR | O_NOCTTY);
  EXPECT_TRUE(grantpt(screen) == 0 && unlockpt(screen) == 0);
  const std::string name = ptsname(screen);
  const int terminal = open(name.c_str(), O_RDWR | O_NOCTTY);
  termios mode{};
  tcgetattr(terminal, &mode);
  mode.c_lflag &= ~static_cast<tcflag_t>(ECHO);
  mode.c_oflag &= ~static_cast<tcflag_t>(OPOST);
  tcsetattr(terminal, TCSANOW, &mode);
  const winsize size{24, 80, 0, 0};
  ioctl(terminal, TIOCSWINSZ, &size);
  EXPECT_EQ(::write(screen, keys.data(), keys.size()), static_cast<ssize_t>(keys.size()));

  // The screen is read meanwhile, or a long output would fill the terminal's buffer.
  std::future<std::string> shown = std::async(std::launch::async, [screen] {
    std::string text;
    std::array<char, 4096> part{};
    for (ssize_t count = 0; (count = read(screen, part.data(), part.size())) > 0;) {
      text.append(part.data(), static_cast<std::size_t>(count));
    }
    return text;
  });
  sh(cat("TTY=", name, '\n', script));
  close(terminal);
  std::string text = shown.get();
  close(screen);
  return text;
}

void Shell::write(const std::string& name, const std::string& text) const {
  write_file((folder / name).string(), writer_of(text));
}

}  // namespace tromino
