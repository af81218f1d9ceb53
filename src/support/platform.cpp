#include "support/platform.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "support/error.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <thread>
#include <utility>

#include "support/text.hpp"

extern char** environ;  // NOLINT: POSIX declares it in no header.
#endif

namespace tromino::platform {

std::ptrdiff_t read_some(std::FILE* stream, char* buffer, std::size_t size) {
  return read(fileno(stream), buffer, static_cast<unsigned>(size < 1U << 30U ? size : 1U << 30U));
}

void prefer_large_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t size) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t large_page = 2U << 20U;
  if (std::align(large_page, large_page, memory, size) != nullptr) {
    madvise(memory, size, MADV_HUGEPAGE);
  }
#endif
}

void widen_pipe([[maybe_unused]] std::FILE* stream) {
#ifdef F_SETPIPE_SZ
  fcntl(fileno(stream), F_SETPIPE_SZ, 1 << 20);
#endif
}

#ifdef _WIN32

namespace {
HANDLE handle_of(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(fileno(stream)));
}
}  // namespace

void prepare_streams() {
  if (!is_terminal(stdin)) _setmode(fileno(stdin), _O_BINARY);
  if (!is_terminal(stdout)) _setmode(fileno(stdout), _O_BINARY);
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
  SetConsoleOutputCP(CP_UTF8);
  if (GetConsoleScreenBufferInfo(handle_of(stdout), &screen) == 0) return std::nullopt;
  return screen.dwSize.X;
}

bool pipe_has_closed() {
  return _doserrno == ERROR_NO_DATA || _doserrno == ERROR_BROKEN_PIPE ||
         _doserrno == ERROR_PIPE_NOT_CONNECTED;
}

void without_interruption(const std::function<void()>& work) { work(); }

bool interrupted() { return false; }

std::shared_ptr<const std::string_view> map_file(std::FILE* /*stream*/) { return nullptr; }

Run run_program(const std::vector<std::string>& /*command*/, std::string_view /*input*/,
                const Limits& /*limits*/) {
  throw UsageError(
      "'tromino test' is not available on Windows; use 'tromino gen' and 'tromino check', or WSL");
}

#else

namespace {

constexpr std::array<int, 4> interruptions{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

std::string signal_name(int signal) {
  constexpr std::array<std::pair<int, const char*>, 9> names{{{SIGSEGV, "SIGSEGV"},
                                                              {SIGABRT, "SIGABRT"},
                                                              {SIGFPE, "SIGFPE"},
                                                              {SIGBUS, "SIGBUS"},
                                                              {SIGILL, "SIGILL"},
                                                              {SIGTRAP, "SIGTRAP"},
                                                              {SIGKILL, "SIGKILL"},
                                                              {SIGTERM, "SIGTERM"},
                                                              {SIGPIPE, "SIGPIPE"}}};
  const auto* const known = std::find_if(
      names.begin(), names.end(), [signal](const auto& name) { return name.first == signal; });
  return cat(known != names.end() ? known->second : cat("signal ", signal), " (", strsignal(signal),
             ')');
}

class Pipe {
 public:
  enum Side { reader, writer };

  Pipe() {
    if (pipe(ends_.data()) != 0) throw Error(cat("cannot make a pipe: ", std::strerror(errno)));
    for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    shut(reader);
    shut(writer);
  }

  [[nodiscard]] int end(Side side) const { return ends_[side]; }
  void shut(Side side) {
    if (ends_[side] >= 0) close(std::exchange(ends_[side], -1));
  }

  // These two take what poll() has found ready, and shut their end when it is done with.
  void feed(std::string_view& text) {
    const ssize_t size = write(end(writer), text.data(), text.size());
    if (size > 0) text.remove_prefix(static_cast<std::size_t>(size));
    if (text.empty()) shut(writer);
  }
  void drain(std::string& text) {
    std::array<char, 1 << 16> buffer;
    const ssize_t size = read(end(reader), buffer.data(), buffer.size());
    if (size > 0) text.append(buffer.data(), static_cast<std::size_t>(size));
    if (size <= 0) shut(reader);
  }

 private:
  std::array<int, 2> ends_{};
};

// A program in a process group of its own, all of which ends with it.
class Child {
 public:
  Child(std::vector<std::string> command, const std::array<int, 3>& streams) {
    std::vector<char*> words(command.size() + 1);
    std::transform(command.begin(), command.end(), words.begin(),
                   [](std::string& word) { return word.data(); });
    const rlimit no_core_file{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_file);
    std::signal(SIGCHLD, SIG_DFL);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int target = 0;
    for (const int stream : streams) posix_spawn_file_actions_adddup2(&actions, stream, target++);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    const int failure = posix_spawnp(&id_, words[0], &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (failure == 0) return;
    const char* advice = "";
    if (access(words[0], F_OK) == 0) {
      advice = failure == ENOENT && access(words[0], X_OK) == 0
                   ? "; put ./ before a program in this folder"
                   : "; compile a source file first, or put its interpreter before it";
    }
    throw UsageError(
        cat("cannot run ", quote(command[0], 200), ": ", std::strerror(failure), advice));
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }

  // It is left unreaped, so that its id still names its group.
  bool has_ended(Run& run) const {
    siginfo_t info{};
    waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid == 0) return false;
    kill(-id_, SIGKILL);
    if (info.si_code == CLD_EXITED) {
      run.exit_status = info.si_status;
    } else {
      run.end = Run::End::crashed;
      run.signal = signal_name(info.si_status);
    }
    return true;
  }

 private:
  pid_t id_ = 0;
};

// A child's standard streams. Its input's reading end stays open here too, so that no SIGPIPE
// comes, and so that we can see what it has left unread.
class Streams {
 public:
  explicit Streams(std::string_view input) : size_(input.size()), unsent_(input) {
    fcntl(in_.end(Pipe::writer), F_SETFL, O_NONBLOCK);
  }

  [[nodiscard]] std::array<int, 3> childs_ends() const {
    return {in_.end(Pipe::reader), out_.end(Pipe::writer), errors_.end(Pipe::writer)};
  }
  void hand_over() {
    out_.shut(Pipe::writer);
    errors_.shut(Pipe::writer);
  }
  [[nodiscard]] bool closed() const {
    return out_.end(Pipe::reader) < 0 && errors_.end(Pipe::reader) < 0;
  }

  // Moves whatever bytes are ready, and tells whether any were.
  bool pump(Run& run, int wait_ms) {
    std::array<pollfd, 3> ready{{{in_.end(Pipe::writer), POLLOUT, 0},
                                 {out_.end(Pipe::reader), POLLIN, 0},
                                 {errors_.end(Pipe::reader), POLLIN, 0}}};
    if (poll(ready.data(), ready.size(), wait_ms) == 0) return false;
    if (ready[0].revents != 0) in_.feed(unsent_);
    if (ready[1].revents != 0) out_.drain(run.output);
    if (ready[2].revents != 0) errors_.drain(run.errors);
    run.errors.erase(0, run.errors.size() - std::min<std::size_t>(run.errors.size(), 1000));
    return true;
  }

  [[nodiscard]] bool input_was_read() const {
    int unread = 0;
    ioctl(in_.end(Pipe::reader), FIONREAD, &unread);
    return size_ == 0 || static_cast<std::size_t>(unread) + unsent_.size() < size_;
  }

 private:
  std::size_t size_;
  std::string_view unsent_;
  Pipe in_;
  Pipe out_;
  Pipe errors_;
};

Run watch(const std::vector<std::string>& command, std::string_view input, const Limits& limits) {
  Streams streams(input);
  const Child child(command, streams.childs_ends());
  streams.hand_over();

  Run run;
  const auto deadline = std::chrono::steady_clock::now() + limits.time;
  std::chrono::microseconds nap(20);
  for (bool ended = false; !interrupted();) {
    ended = ended || child.has_ended(run);
    if (!streams.pump(run, ended || streams.closed() ? 0 : 10)) {
      if (ended) break;
      // With its streams closed, it is most likely just about to end.
      if (streams.closed()) std::this_thread::sleep_for(nap += std::chrono::microseconds(10));
    }
    const bool flooded = run.output.size() > limits.output_bytes;
    if (flooded || std::chrono::steady_clock::now() > deadline) {
      run.end = flooded ? Run::End::flooded : Run::End::timed_out;
      break;
    }
  }
  run.read_input = streams.input_was_read();
  return run;
}

}  // namespace

void prepare_streams() { std::signal(SIGXFSZ, SIG_IGN); }

bool pipe_has_closed() { return errno == EPIPE; }

std::shared_ptr<const std::string_view> map_file(std::FILE* stream) {
  const int file = fileno(stream);
  struct stat status {};
  if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode) || lseek(file, 0, SEEK_CUR) != 0) {
    return nullptr;
  }
  const auto size = static_cast<std::size_t>(status.st_size);
  void* const bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
  if (bytes == MAP_FAILED) return nullptr;
  return {new std::string_view(static_cast<const char*>(bytes), size),
          [bytes](const std::string_view* view) {
            munmap(bytes, view->size());
            delete view;
          }};
}

bool interrupted() {
  sigset_t pending;
  sigpending(&pending);
  return std::any_of(interruptions.begin(), interruptions.end(), [&](int signal) {
    struct sigaction action {};
    return sigismember(&pending, signal) == 1 && sigaction(signal, nullptr, &action) == 0 &&
           action.sa_handler != SIG_IGN;
  });
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) == 1; }

std::optional<std::size_t> prepare_terminal() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return size.ws_col;
}

void without_interruption(const std::function<void()>& work) {
  struct Hold {
    sigset_t before;
    ~Hold() { sigprocmask(SIG_SETMASK, &before, nullptr); }
  } hold{};
  sigset_t held;
  sigemptyset(&held);
  for (const int signal : interruptions) sigaddset(&held, signal);
  sigprocmask(SIG_BLOCK, &held, &hold.before);
  work();
}

Run run_program(const std::vector<std::string>& command, std::string_view input,
                const Limits& limits) {
  Run run;
  without_interruption([&] { run = watch(command, input, limits); });
  return run;
}

#endif

}  // namespace tromino::platform
