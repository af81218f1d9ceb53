#include "format/option.hpp"

#include <algorithm>
#include <ranges>

#include "io/error.hpp"
#include "io/files.hpp"

namespace tromino {
namespace {

const Option& option_named(std::string_view name, std::initializer_list<OptionTable> tables) {
  std::vector<std::string_view> names;
  for (const OptionTable& table : tables) {
    for (const Option& option : table) {
      if (option.name == name) return option;
      names.push_back(option.name);
    }
  }
  throw UsageError(cat("unknown option ", quote(name), "; this command takes ", join(names, ", ")));
}

}  // namespace

std::size_t Value::choice() const {
  const std::vector<std::string_view> names = split(option->takes, '|');
  const auto chosen = std::ranges::find(names, text);
  if (chosen == names.end()) refuse("one of " + join(names, ", "));
  return static_cast<std::size_t>(chosen - names.begin());
}

std::int64_t Value::integer(std::int64_t low, std::int64_t high) const {
  const std::optional<std::int64_t> value = parse_integer(text);
  if (!value || *value < low || *value > high) refuse(cat("a number from ", low, " to ", high));
  return *value;
}

bool Value::is_on() const {
  if (text != "on" && text != "off") refuse("no value, =on or =off");
  return text == "on";
}

void Value::refuse(std::string_view valid) const {
  throw UsageError(cat(option->name, " takes ", valid, ", not ", quote(text)));
}

std::string Value::typed() const {
  if (option->takes.empty()) return cat(option->name, is_on() ? "" : "=off");
  return cat(option->name, ' ', shell_word(text));
}

std::string typed(const std::vector<Value>& values) {
  return join(values | std::views::transform(&Value::typed), " ");
}

Arguments::Arguments(const std::vector<std::string_view>& words,
                     std::initializer_list<OptionTable> tables) {
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--") {
      operands.insert(operands.end(), word + 1, words.end());
      break;
    }
    if (word->size() < 2 || word->front() != '-' || is_digit((*word)[1])) {
      operands.emplace_back(*word);
      continue;
    }
    const std::size_t equals = word->find('=');
    const Option& option = option_named(*word == "-h" ? "--help" : word->substr(0, equals), tables);
    if (equals != std::string_view::npos) {
      values.push_back({&option, std::string(word->substr(equals + 1))});
    } else if (option.takes.empty()) {
      values.push_back({&option, "on"});
    } else if (++word != words.end()) {
      values.push_back({&option, std::string(*word)});
    } else {
      throw UsageError(cat(option.name, " needs a value: ", option.takes));
    }
  }
}

const Value* Arguments::find(std::string_view name) const {
  const auto last =
      std::ranges::find_last(values, name, [](const Value& value) { return value.option->name; });
  return last.empty() ? nullptr : &last.front();
}

bool Arguments::is_on(std::string_view name) const {
  const Value* value = find(name);
  return value != nullptr && value->is_on();
}

void Arguments::expect_operands(std::size_t least, std::size_t most,
                                std::string_view wanted) const {
  if (operands.size() < least) throw UsageError(cat("expected ", wanted, "; see --help"));
  if (operands.size() <= most) return;
  throw UsageError(cat("expected ", wanted, ", but also found ", shown_path(operands[most])));
}

void Arguments::refuse_options(std::initializer_list<std::string_view> names,
                               std::string_view when) const {
  for (const std::string_view name : names) {
    if (find(name) != nullptr) throw UsageError(cat(name, " does not apply ", when));
  }
}

}  // namespace tromino
