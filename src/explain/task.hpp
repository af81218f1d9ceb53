// What an output is judged by: a problem, and the ways in which a program may have read the input.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/problem.hpp"

namespace tromino::explain {

// Which of the input options a program may have taken otherwise than the format says.
struct Doubts {
  bool size = true;
  bool coords = true;
  bool base = true;
  bool cases = true;
  bool for_sample = false;  // A sample is known to be right, so even odd readings may be tried.
};

struct Reading {
  Format format;
  std::vector<Puzzle> puzzles;
};

// The format under each way of naming the hole that is in doubt, with its own way first.
std::vector<Format> hole_conventions(const Format& format, const Doubts& doubts);

// From the likeliest to the least likely. Under `auto`, more is in doubt than under a named format.
std::vector<Reading> readings_of(const Problem& problem, std::string_view input,
                                 const Doubts& doubts);

struct Task {
  // Throws an InputError, which starts with `name`, if the input holds no puzzle to judge by.
  Task(const Problem& its_problem, std::string_view its_input, const Doubts& its_doubts,
       const std::string& name = "");

  // For puzzles that are not in doubt. With none, the output is judged by itself.
  explicit Task(const Problem& its_problem, std::vector<Puzzle> its_puzzles = {});

  [[nodiscard]] std::vector<Reading> readings() const;

  Problem problem;
  std::vector<Puzzle> puzzles;  // Under `auto`, those of the likeliest reading.

 private:
  std::string input_;
  Doubts doubts_;
};

}  // namespace tromino::explain
