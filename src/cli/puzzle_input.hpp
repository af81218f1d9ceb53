// The puzzles of a command that takes [FILE], with prompts if a person is typing them.
#pragma once

#include <functional>

#include "cli/option.hpp"
#include "input/puzzle_reader.hpp"
#include "support/files.hpp"

namespace tromino::cli {

struct PuzzleInput {
  // `before_waiting` is called before each prompt, and before each read that may block.
  PuzzleInput(const Arguments& arguments, const Format& format,
              const std::function<void()>& before_waiting);

  InputFile file;
  PuzzleReader reader;
};

}  // namespace tromino::cli
