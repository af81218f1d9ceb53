// Tables of options, and a command line that is cut up by them.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "format/words.hpp"

namespace tromino {

struct Value;

// Which formats an option means something to.
struct Scope {
  bool (*holds)(const Format&) = [](const Format& /*format*/) { return true; };
  std::string_view needs;
};

struct Option {
  std::string_view name;
  std::string_view takes;  // Nothing, a kind of value such as "N", or choices such as "n|k".
  std::string_view help;

  // Only the options that make up a format have these.
  void (*set)(Problem&, const Value&) = nullptr;
  std::string (*get)(const Problem&) = nullptr;
  Scope scope{};
  // What a program does under it: a clause for each choice, or one with {} for the value. Before
  // that one may stand others for values that start in some way, such as "all=it prints all|".
  std::string_view effect{};
  bool only_presents = false;  // Whether it leaves the output's values as they are.
};

// A view of a constant table, which costs nothing at start-up.
using OptionTable = std::span<const Option>;

// An option as it was given. Each reading throws a UsageError that lists what is valid.
struct Value {
  [[nodiscard]] std::size_t choice() const;  // Its place among the option's choices.
  [[nodiscard]] std::int64_t integer(std::int64_t low, std::int64_t high) const;
  [[nodiscard]] bool is_on() const;
  [[noreturn]] void refuse(std::string_view valid) const;

  // As a user would type it.
  [[nodiscard]] std::string typed() const;

  const Option* option;
  std::string text;
  std::string with_tabs = replace_all(text, "\\t", "\t");  // For a format to point into.
};

// Each as a user would type it, with spaces between them.
std::string typed(const std::vector<Value>& values);

struct Arguments {
  Arguments(const std::vector<std::string_view>& words, std::initializer_list<OptionTable> tables);

  // The last value given, or null.
  [[nodiscard]] const Value* find(std::string_view name) const;
  [[nodiscard]] bool is_on(std::string_view name) const;

  template <class Enum>
  [[nodiscard]] Enum choice(std::string_view name) const {
    const Value* value = find(name);
    return static_cast<Enum>(value != nullptr ? value->choice() : 0);
  }

  // These two throw a UsageError: unless there are this many operands, and if any of these options
  // was given. `when` ends the message.
  void expect_operands(std::size_t least, std::size_t most, std::string_view wanted) const;
  void refuse_options(std::initializer_list<std::string_view> names, std::string_view when) const;

  std::vector<Value> values;
  std::vector<std::string> operands;
};

}  // namespace tromino
