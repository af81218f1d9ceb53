// Any bytes are puzzles on their boards, or one printable line of complaint.
#include <cstdint>
#include <cstdlib>

#include "input/puzzle_reader.hpp"
#include "input/puzzle_writer.hpp"
#include "support/error.hpp"
#include "support/unicode.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tromino;
  if (size == 0) return 0;
  Format format;
  format.size = static_cast<Size>(data[0] % 2);
  format.base = data[0] / 2 % 2;
  format.cases = static_cast<Cases>(data[0] / 4 % 3);
  format.coords = static_cast<Coords>(data[0] / 12 % 4);
  if (format.coords == Coords::none || data[0] >= 192) format.layout = Layout::count;
  try {
    const std::vector<Puzzle> puzzles =
        parse_puzzles(format, {reinterpret_cast<const char*>(data) + 1, size - 1});
    if (format.layout == Layout::count) return 0;
    const std::vector<Puzzle> again = parse_puzzles(format, input_text(format, puzzles));
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      if (!puzzles[i].board().contains(puzzles[i].hole) || !(again.at(i).hole == puzzles[i].hole)) {
        std::abort();
      }
    }
  } catch (const InputError& error) {
    if (printable(error.what()) != error.what()) std::abort();
  }
  return 0;
}
