// Words to puzzles, or an Error that says where, what was found and what was expected.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/scanner.hpp"
#include "support/files.hpp"
#include "tromino/format.hpp"

namespace tromino {

class PuzzleReader {
 public:
  // Messages start with `name`, if there is one. Given a `prompt`, it asks a person for each
  // number, and asks again after a wrong one.
  PuzzleReader(const Format& format, Source source, std::string name = "", Sink prompt = nullptr);

  // Nothing once the puzzles are over. A lone puzzle is given only if nothing follows it.
  std::optional<Puzzle> next();

  std::vector<Puzzle> rest();

  // Such as "'a.in': case 2, line 3: ", for a message about what was read last.
  [[nodiscard]] std::string place() const;

 private:
  enum class Field { count, size, row, col };

  // Nothing only where the input may end.
  std::optional<Index> read(Field field);
  void expect_end();
  [[nodiscard]] Index lowest(Field field) const;
  [[nodiscard]] Index highest(Field field) const;
  [[nodiscard]] bool allows(Field field, Index value) const;
  [[nodiscard]] std::string wanted(Field field) const;
  [[nodiscard]] std::string hint(Field field, Index value) const;
  [[nodiscard]] Index side() const;

  const Format& format_;
  Scanner scanner_;
  std::string name_;
  Sink prompt_;
  std::optional<Index> cases_;
  Index case_ = 0;
  int k_ = 0;
};

// All the puzzles in a text.
std::vector<Puzzle> parse_puzzles(const Format& format, std::string_view text);

}  // namespace tromino
