#include "io/process.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <map>
#include <thread>
#include <utility>

#include "io/error.hpp"
#include "io/files.hpp"
#include "io/platform.hpp"
#include "io/text.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <cstring>

extern char** environ;  // NOLINT: POSIX declares it in no header.
#endif

namespace tromino {
namespace {

using Command = std::vector<std::string>;
using Streams = std::array<std::FILE*, 3>;

// Carries what a program prints. Reading it never waits.
struct Pipe {
  FileHandle reader;
  FileHandle writer;
};

constexpr const char* not_executable =
    "it is no executable; compile a source file first, or put its interpreter before it";

[[noreturn]] void refuse(const std::string& program, std::string_view cause) {
  const bool is_folder = is_directory(status_of(program));
  throw UsageError(cat("cannot run ", shown_path(program), ": ",
                       is_folder ? "it is a folder, not a program" : cause));
}

// Each system has new_pipe(), new_nameless_file(), and a Child: a running program, which ends with
// all that it has started when it is destroyed. No child inherits the streams of another.
#ifdef _WIN32

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;
using platform::handle_of;

Pipe new_pipe() {
  // It is large, since the shortest wait for more output is about 16 ms.
  std::array<int, 2> ends{};
  if (_pipe(ends.data(), 1U << 20U, O_BINARY) != 0) fail("make", "a pipe");
  Pipe pipe{FileHandle(fdopen(ends[0], "rb")), FileHandle(fdopen(ends[1], "wb"))};
  DWORD mode = PIPE_NOWAIT;
  SetNamedPipeHandleState(handle_of(pipe.reader.get()), &mode, nullptr, nullptr);
  return pipe;
}

std::FILE* new_nameless_file() {
  std::array<char, MAX_PATH> name{};
  GetTempFileNameA(std::filesystem::temp_directory_path().string().c_str(), "tro", 0, &name[0]);
  return std::fopen(name.data(), "w+bTD");  // Kept in memory, and deleted once it is closed.
}

// An exception that ends a program becomes its exit status.
std::string exception_name(DWORD status) {
  const std::map<DWORD, const char*> names{
      {STATUS_ACCESS_VIOLATION, "STATUS_ACCESS_VIOLATION (invalid memory access)"},
      {STATUS_STACK_OVERFLOW, "STATUS_STACK_OVERFLOW (stack overflow)"},
      {STATUS_INTEGER_DIVIDE_BY_ZERO, "STATUS_INTEGER_DIVIDE_BY_ZERO (division by zero)"},
      {STATUS_ILLEGAL_INSTRUCTION, "STATUS_ILLEGAL_INSTRUCTION (illegal instruction)"},
      {STATUS_HEAP_CORRUPTION, "STATUS_HEAP_CORRUPTION (damaged heap)"},
      {STATUS_DLL_NOT_FOUND, "STATUS_DLL_NOT_FOUND (a DLL that it needs is missing)"}};
  std::array<char, 32> code{};
  std::snprintf(code.data(), code.size(), "exception 0x%08lX", status);
  return names.contains(status) ? names.at(status) : code.data();
}

// Closing a job ends all that is in it, even if we ourselves are killed.
class Child {
 public:
  Child(Command command, const Streams& streams) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);  // So that a crash opens no box.

    std::array inherited{handle_of(streams[0]), handle_of(streams[1]), handle_of(streams[2])};
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> attributes(size);
    STARTUPINFOEXA start{{}, reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              inherited.data(), sizeof inherited, nullptr, nullptr);
    start.StartupInfo.cb = sizeof start;
    start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    start.StartupInfo.hStdInput = inherited[0];
    start.StartupInfo.hStdOutput = inherited[1];
    start.StartupInfo.hStdError = inherited[2];

    const std::string program = command[0];
    for (std::string& word : command) {
      if (word.empty() || word.find_first_of(" \t\"") != word.npos) word = windows_argument(word);
    }
    PROCESS_INFORMATION started{};
    const DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT;
    const bool runs = CreateProcessA(nullptr, join(command, " ").data(), nullptr, nullptr, TRUE,
                                     flags, nullptr, nullptr, &start.StartupInfo, &started) &&
                      AssignProcessToJobObject(job_.get(), started.hProcess);
    const auto failure = static_cast<int>(GetLastError());
    DeleteProcThreadAttributeList(start.lpAttributeList);
    process_.reset(started.hProcess);
    const Handle thread(started.hThread, CloseHandle);
    if (runs && ResumeThread(thread.get()) == 1) return;
    TerminateProcess(process_.get(), 1);
    const std::string cause = std::system_category().message(failure);
    refuse(program, failure == ERROR_BAD_EXE_FORMAT ? not_executable : trim(cause, "\r\n"));
  }

  bool has_ended(Run& run) const {
    if (WaitForSingleObject(process_.get(), 0) == WAIT_TIMEOUT) return false;
    DWORD status = 0;
    GetExitCodeProcess(process_.get(), &status);
    TerminateJobObject(job_.get(), 1);
    const bool is_exception = status >> 28U == 0xC || status == STATUS_BREAKPOINT;
    if (is_exception) run.signal = exception_name(status);
    if (!is_exception) run.exit_status = static_cast<int>(status);
    return true;
  }

  void wait_briefly(const Pipe& /*output*/) const { WaitForSingleObject(process_.get(), 1); }

 private:
  Handle job_{CreateJobObjectA(nullptr, nullptr), CloseHandle};
  Handle process_{nullptr, CloseHandle};
};

#else

#ifdef __APPLE__  // It has no pipe2(), but it can close all else as it starts a program.
#define pipe2(ends, flags) pipe(ends)
#else
#define POSIX_SPAWN_CLOEXEC_DEFAULT 0
#endif

Pipe new_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail("make", "a pipe");
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  return {FileHandle(fdopen(ends[0], "r")), FileHandle(fdopen(ends[1], "w"))};
}

std::FILE* new_nameless_file() {
  std::string name = P_tmpdir "/tromino-XXXXXX";
  const int file = mkostemp(name.data(), O_CLOEXEC);
  return file >= 0 && unlink(name.c_str()) == 0 ? fdopen(file, "r+") : nullptr;
}

std::string signal_name(int signal) {
  const std::map<int, const char*> names{
      {SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGFPE, "SIGFPE"},
      {SIGBUS, "SIGBUS"},   {SIGILL, "SIGILL"},   {SIGTRAP, "SIGTRAP"},
      {SIGKILL, "SIGKILL"}, {SIGTERM, "SIGTERM"}, {SIGPIPE, "SIGPIPE"}};
  return cat(names.contains(signal) ? names.at(signal) : cat("signal ", signal), " (",
             strsignal(signal), ')');
}

std::string why_it_cannot_start(const std::string& program, int failure) {
  if (access(program.c_str(), F_OK) != 0) return std::generic_category().message(failure);
  if (failure != ENOENT || access(program.c_str(), X_OK) != 0) return not_executable;
  return program.contains('/') ? "the interpreter that it names was not found"
                               : "it is not on the PATH; put ./ before a program in this folder";
}

// It has a process group of its own, and is left unreaped so that its id still names that group.
class Child {
 public:
  Child(Command command, const Streams& streams) {
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    const rlimit no_core_file{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_file);
    std::signal(SIGCHLD, SIG_DFL);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int target = 0;
    for (auto* one : streams) posix_spawn_file_actions_adddup2(&actions, fileno(one), target++);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_CLOEXEC_DEFAULT);
    const int failure = posix_spawnp(&id_, words[0], &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) refuse(command[0], why_it_cannot_start(command[0], failure));
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }

  bool has_ended(Run& run) const {
    siginfo_t info{};
    waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid == 0) return false;
    kill(-id_, SIGKILL);
    if (info.si_code == CLD_EXITED) run.exit_status = info.si_status;
    if (info.si_code != CLD_EXITED) run.signal = signal_name(info.si_status);
    return true;
  }

  static void wait_briefly(const Pipe& output) {
    pollfd ready{fileno(output.reader.get()), POLLIN, 0};
    poll(&ready, 1, 1);
    // With its output closed, it is most likely just about to end.
    if ((ready.revents & POLLHUP) != 0) std::this_thread::sleep_for(std::chrono::microseconds(30));
  }

 private:
  pid_t id_ = 0;
};

#endif

constexpr std::size_t piece_size = 1U << 16U;
constexpr std::size_t most_errors = 1000;

// Takes bytes that are ready, and tells whether any were.
bool drain(const Pipe& pipe, std::string& text) {
  std::array<char, piece_size> piece;
  const std::ptrdiff_t size = read(fileno(pipe.reader.get()), piece.data(), piece_size);
  if (size > 0) text.append(piece.data(), static_cast<std::size_t>(size));
  return size > 0;
}

Run watch(const Command& command, std::FILE* input, Seconds timeout, std::size_t most_output) {
  Pipe output = new_pipe();  // NOLINT(*-unix.Stream): its handles close it.
  Pipe errors = new_pipe();
  const Child child(command, {input, output.writer.get(), errors.writer.get()});
  output.writer.reset();
  errors.writer.reset();

  Run run;
  auto last = std::chrono::steady_clock::now();
  for (bool ended = false; run.end == Run::End::exited && !platform::interrupted();) {
    ended = ended || child.has_ended(run);
    const bool printed = drain(output, run.output);
    if (!drain(errors, run.errors) && !printed) {
      if (ended) break;
      child.wait_briefly(output);  // NOLINT(*-static-accessed-*): it is not static on Windows.
    }
    run.errors.erase(0, run.errors.size() - std::min(run.errors.size(), most_errors));
    // Growing a long output by doubling would take three times its memory.
    if (run.output.size() > 1U << 22U && run.output.capacity() < most_output) {
      run.output.reserve(most_output + piece_size);
    }
    // A turn of this loop is short, so a long one means that we were stopped, as by Ctrl-Z.
    const auto now = std::chrono::steady_clock::now();
    const Seconds turn = now - std::exchange(last, now);
    if (turn < Seconds(0.25)) timeout -= turn;
    if (timeout < Seconds(0)) run.end = Run::End::timed_out;
    if (run.output.size() > most_output) run.end = Run::End::flooded;
  }
  if (run.end == Run::End::exited && !run.signal.empty()) run.end = Run::End::crashed;
  return run;
}

}  // namespace

Run run_program(const Command& command, std::string_view input, Seconds timeout,
                std::size_t most_output) {
  const FileHandle file(new_nameless_file());
  if (!file || !platform::write_all(file.get(), input)) fail("write", "a temporary input file");
  platform::rewind(file.get());
  Run run;
  platform::without_interruption([&] { run = watch(command, file.get(), timeout, most_output); });
  // The program shares our place in the file.
  run.read_input = input.empty() || lseek(fileno(file.get()), 0, SEEK_CUR) > 0;
  return run;
}

std::string command_line(const Command& command, std::string_view input) {
  Command words;
  for (const std::string& word : command) {
    // cmd would take ./main for a command with the option /main.
    const bool is_windows_path = platform::is_windows && words.empty();
    words.push_back(shell_word(is_windows_path ? replace_all(word, "/", "\\") : word));
  }
  return cat(input.empty() ? "" : printing_command(input) + " | ", join(words, " "));
}

}  // namespace tromino
