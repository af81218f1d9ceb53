// What the text of one cell of a grid means: a label, the hole, or a fault.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/task.hpp"
#include "judge/tiling.hpp"

namespace tromino::judge {

class CellReader {
 public:
  CellReader(const Rules& rules, Tiling& tiling);

  // Marks the cell, or reports it.
  void take(std::string_view text, Cell cell);

  // Whether this number, away from the hole, is simply its own mark.
  [[nodiscard]] bool is_plain(Label label) const {
    return label >= lowest_ && label <= highest_plain_ && label != hole_number_;
  }

 private:
  std::optional<Mark> label_mark(std::string_view text);
  [[nodiscard]] std::string what_belongs(Cell cell) const;

  Tiling& tiling_;
  std::string_view hole_;
  std::vector<std::string_view> symbols_;
  std::array<std::optional<Mark>, 256> one_byte_symbols_{};
  Label lowest_ = 0;
  Label highest_ = all;
  Label highest_plain_;
  Label hole_number_;
  bool hole_is_label_;  // Then the hole is known only by its place.
};

}  // namespace tromino::judge
