// An option, and the value that was given for it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tromino/format.hpp"

namespace tromino::cli {

struct Settings;
struct Value;

// Which formats an option means something to.
struct Scope {
  bool (*holds)(const Format&) = nullptr;
  std::string_view needs;
};

struct Option {
  std::string_view name;

  // As --help shows it; empty for a switch. Choices are parted by |, in their enum's order.
  std::string_view value;
  std::string_view help;

  // Only the options that make up a format have these.
  void (*set)(Settings&, Value&) = nullptr;
  Scope scope{};
};

using Options = std::vector<Option>;

// Each reading throws a UsageError that lists what is valid.
struct Value {
  Option option;
  std::string text;
  std::string decoded{};  // For a format to point into, where it is not the text itself.

  template <class Enum>
  [[nodiscard]] Enum choice() const {
    return static_cast<Enum>(choice_index());
  }
  [[nodiscard]] std::int64_t integer(std::int64_t low, std::int64_t high) const;
  [[nodiscard]] bool is_on() const;
  [[noreturn]] void refuse(std::string_view valid) const;

  // As a user would type it.
  [[nodiscard]] std::string typed() const;

 private:
  [[nodiscard]] int choice_index() const;
};

// A command line, cut up by a table of options.
struct Arguments {
  std::vector<Value> values;
  std::vector<std::string> operands;

  Arguments(const std::vector<std::string_view>& words, const Options& options);

  // The last value given, or null.
  [[nodiscard]] const Value* find(std::string_view name) const;
  [[nodiscard]] bool is_on(std::string_view name) const;

  template <class Enum>
  [[nodiscard]] Enum choice(std::string_view name) const {
    const Value* value = find(name);
    return value != nullptr ? value->choice<Enum>() : Enum{};
  }
};

}  // namespace tromino::cli
