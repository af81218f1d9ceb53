#include "judge/expected.hpp"

#include <string>

#include "support/printing.hpp"
#include "support/text.hpp"

namespace tromino::judge {

void for_each_expected_line(const Format& format, const std::vector<Puzzle>& puzzles,
                            const std::function<bool(const ExpectedLine&)>& visit) {
  struct Stop {};
  ExpectedLine line{0, 0, {}};
  std::string unfinished;
  CasePrinter printer(format, [&](std::string_view bytes) {
    for (std::size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos; ++line.row) {
      line.text = bytes.substr(0, end);
      if (!unfinished.empty()) line.text = unfinished.append(line.text);
      if (!visit(line)) throw Stop{};
      unfinished.clear();
      bytes.remove_prefix(end + 1);
    }
    unfinished += bytes;
  });
  const std::size_t header_lines = format.header != nullptr ? split(format.header, '\n').size() : 0;
  try {
    for (; line.puzzle < puzzles.size(); ++line.puzzle) {
      line.row = -static_cast<Index>(header_lines);
      printer.write(puzzles[line.puzzle]);
      printer.flush();
    }
  } catch (const Stop&) {
    // The only way out of the printer, short of printing the rest.
  }
}

}  // namespace tromino::judge
