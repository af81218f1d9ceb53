#include "judge/tiling_reader.hpp"

#include "judge/read_layout.hpp"
#include "support/text.hpp"
#include "tromino/header.hpp"
#include "tromino/limits.hpp"

namespace tromino::judge {

void report_missing_rows(Index row, Tiling& tiling) {
  tiling.extent = Extent::too_short;
  tiling.report({{row, tiling.window.left}}, [&] {
    return cat("rows are missing: the output ends before row ", row + 1, " of ",
               tiling.window.bottom);
  });
}

Tiling TilingReader::next(Search search) {
  Tiling tiling(task_.format, task_.puzzles.at(cases_++));
  if (task_.format.header != nullptr) read_header(tiling);
  switch (task_.format.layout) {
    case Layout::grid: read_grid(lines_, task_.rules, tiling); break;
    case Layout::outline: read_outline(lines_, tiling); break;
    default: read_list(lines_, tiling);
  }
  // A full list of Ls that do not overlap leaves no gap, so there is nothing more to find.
  const bool is_proven = lists_tiles(task_.format) && !tiling.first_fault && !tiling.listed_tiles;
  if (!is_proven) find_faults(tiling, search);

  const auto extra = cases_ == task_.puzzles.size() ? lines_.next_filled() : std::nullopt;
  if (extra) {
    tiling.extent = Extent::too_long;
    tiling.report({{tiling.window.bottom, tiling.window.left}}, [&] {
      return cat("the output should have ended, but line ", lines_.number(), " is ", quote(*extra));
    });
  }
  return tiling;
}

void TilingReader::read_header(Tiling& tiling) {
  std::string header;
  auto sink = [&header](const char* bytes, std::size_t size) { header.append(bytes, size); };
  Output output(&sink);
  write_header(task_.format, static_cast<Index>(cases_), tiling, tiling.puzzle, output);
  output.flush();

  const CleanText clean(header);
  Lines expected(clean.view());
  while (const std::optional<std::string_view> line = expected.next_filled()) {
    const std::string_view found = lines_.next_filled().value_or("");
    if (found == *line) continue;
    tiling.report_cause({}, [&] {
      return cat("expected the header ", quote(*line, 60), ", but found ",
                 found.empty() ? "nothing" : quote(found, 60));
    });
  }
}

std::optional<Tiling> first_faulty_case(const Task& task, std::string_view output) {
  TilingReader reader(task, output);
  for (std::size_t left = task.puzzles.size(); left > 0; --left) {
    Tiling tiling = reader.next(Search::first_fault);
    if (tiling.first_fault) return tiling;
  }
  return std::nullopt;
}

}  // namespace tromino::judge
