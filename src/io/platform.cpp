#include "io/platform.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <string>

#ifdef _WIN32
#include <windows.h>
#else
#include <poll.h>
#include <sys/ioctl.h>
#endif

namespace tromino::platform {

#ifdef _WIN32

namespace {

// These stand for the signal mask and the pending signal that POSIX keeps for a process.
std::atomic<int> holds{0};
std::atomic<bool> is_pending{false};

BOOL WINAPI hold_back(DWORD /*event*/) { return is_pending = holds > 0; }

bool waited_to_retry(std::FILE* /*stream*/, bool /*reading*/) { return false; }

// A console takes UTF-16 whatever its code page is, so that need not be changed.
std::ptrdiff_t write_some(std::FILE* stream, const char* bytes, unsigned size) {
  if (is_terminal(stream)) {
    std::wstring text(size, 0);
    const int most = static_cast<int>(size);
    auto count = static_cast<DWORD>(MultiByteToWideChar(CP_UTF8, 0, bytes, most, &text[0], most));
    return WriteConsoleW(handle_of(stream), text.data(), count, &count, nullptr) ? most : -1;
  }
  const int count = write(fileno(stream), bytes, size);
  if (count < 0 && GetFileType(handle_of(stream)) == FILE_TYPE_PIPE) errno = EPIPE;
  return count;
}

}  // namespace

HANDLE handle_of(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(fileno(stream)));
}

void prepare_streams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (!is_terminal(stream)) _setmode(fileno(stream), _O_BINARY);
  }
  SetConsoleCtrlHandler(hold_back, TRUE);
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

std::optional<std::size_t> prepare_terminal() {
  DWORD mode = 0;
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleMode(handle_of(stdout), &mode) == 0) return std::nullopt;
  SetConsoleMode(handle_of(stdout), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  if (GetConsoleScreenBufferInfo(handle_of(stdout), &screen) == 0) return std::nullopt;
  return screen.dwSize.X;
}

void without_interruption(const std::function<void()>& work) {
  struct Hold {
    ~Hold() {
      if (--holds == 0 && is_pending) ExitProcess(STATUS_CONTROL_C_EXIT);
    }
  } hold;
  ++holds;
  work();
}

bool interrupted() { return is_pending; }

#else

namespace {

constexpr std::array<int, 4> interruptions{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

bool waited_to_retry(std::FILE* stream, bool reading) {
  pollfd ready{fileno(stream), static_cast<short>(reading ? POLLIN : POLLOUT), 0};
  return errno == EINTR || (errno == EAGAIN && (poll(&ready, 1, -1) >= 0 || errno == EINTR));
}

std::ptrdiff_t write_some(std::FILE* stream, const char* bytes, unsigned size) {
  return write(fileno(stream), bytes, size);
}

}  // namespace

void prepare_streams() { std::signal(SIGXFSZ, SIG_IGN); }

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) == 1; }

std::optional<std::size_t> prepare_terminal() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return size.ws_col;
}

void without_interruption(const std::function<void()>& work) {
  struct Hold {
    sigset_t before;
    ~Hold() { pthread_sigmask(SIG_SETMASK, &before, nullptr); }
  } hold{};
  sigset_t held;
  sigemptyset(&held);
  for (const int signal : interruptions) sigaddset(&held, signal);
  pthread_sigmask(SIG_BLOCK, &held, &hold.before);
  work();
}

bool interrupted() {
  sigset_t pending;
  sigpending(&pending);
  return std::ranges::any_of(interruptions, [&](int signal) {
    struct sigaction action{};
    return sigismember(&pending, signal) == 1 && sigaction(signal, nullptr, &action) == 0 &&
           action.sa_handler != SIG_IGN;
  });
}

#endif

namespace {

// Windows takes a size as an unsigned int.
unsigned portion(std::size_t size) {
  return static_cast<unsigned>(std::min<std::size_t>(size, 1U << 30U));
}

}  // namespace

std::ptrdiff_t read_some(std::FILE* stream, char* buffer, std::size_t size) {
  while (true) {
    const std::ptrdiff_t count = read(fileno(stream), buffer, portion(size));
    if (count >= 0 || !waited_to_retry(stream, true)) return count;
  }
}

bool write_all(std::FILE* stream, std::string_view bytes) {
  while (!bytes.empty()) {
    const std::ptrdiff_t count = write_some(stream, bytes.data(), portion(bytes.size()));
    if (count < 0 && !waited_to_retry(stream, false)) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

bool create_new(const char* path) {
  const int file = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
  return file >= 0 && close(file) == 0;
}

bool can_rewind(std::FILE* stream) {
  struct stat status{};
  return fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode) &&
         lseek(fileno(stream), 0, SEEK_CUR) == 0;
}

void rewind(std::FILE* stream) { lseek(fileno(stream), 0, SEEK_SET); }

void expect_bytes([[maybe_unused]] std::FILE* stream, [[maybe_unused]] std::size_t size) {
#ifdef __linux__
  const off_t place = lseek(fileno(stream), 0, SEEK_CUR);
  if (place < 0) {
    fcntl(fileno(stream), F_SETPIPE_SZ, 1 << 20);
  } else {
    fallocate(fileno(stream), FALLOC_FL_KEEP_SIZE, place, static_cast<off_t>(size));
  }
#endif
}

}  // namespace tromino::platform
