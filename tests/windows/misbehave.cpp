// Does what its first argument names, for `tromino test` to meet on Windows.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>

int main(int argc, char** argv) {
  const std::string deed = argc > 1 ? argv[1] : "";
  if (deed == "crash") {
    volatile int* volatile nowhere = nullptr;
    *nowhere = 0;  // NOLINT(*NullDereference)
  }
  while (deed == "flood") std::puts("1 1 1 1 1 1 1 1");
  if (deed == "endless") {
    // Windows cannot delete this file for as long as the program lives.
    std::fputs("alive", std::fopen("started", "w"));
    std::this_thread::sleep_for(std::chrono::minutes(5));
  }
  // NOLINTNEXTLINE(bugprone-command-processor): a child is what is being tested.
  if (deed == "parent") return std::system("misbehave.exe endless");
  if (deed == "record") {
    std::FILE* const file = std::fopen("record", "w");
    for (int word = 2; word < argc; ++word) std::fprintf(file, "[%s]\n", argv[word]);
    for (int byte = 0; (byte = std::getchar()) != EOF;) std::fputc(byte, file);
    std::fclose(file);
  }
  return -1;
}
