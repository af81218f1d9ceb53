#include "cli/option.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/text.hpp"

namespace tromino::cli {
namespace {

const Option& option_named(std::string_view name, const Options& options) {
  std::vector<std::string_view> names;
  for (const Option& option : options) {
    if (option.name == name) return option;
    names.push_back(option.name);
  }
  throw UsageError(cat("unknown option ", quote(name), "; this command takes ", join(names, ", ")));
}

}  // namespace

int Value::choice_index() const {
  const std::vector<std::string_view> choices = split(option.value, '|');
  const auto chosen = std::find(choices.begin(), choices.end(), text);
  if (chosen == choices.end()) refuse("one of " + join(choices, ", "));
  return static_cast<int>(chosen - choices.begin());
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
  throw UsageError(cat(option.name, " takes ", valid, ", not ", quote(text)));
}

std::string Value::typed() const {
  if (option.value.empty()) return cat(option.name, is_on() ? "" : "=off");
  return cat(option.name, ' ', shell_word(text));
}

Arguments::Arguments(const std::vector<std::string_view>& words, const Options& options) {
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--") {
      operands.insert(operands.end(), word + 1, words.end());
      break;
    }
    if (word->size() < 2 || word->front() != '-') {
      operands.emplace_back(*word);
      continue;
    }
    const std::size_t equals = word->find('=');
    const Option& option =
        option_named(*word == "-h" ? "--help" : word->substr(0, equals), options);
    if (equals != std::string_view::npos) {
      values.push_back({option, std::string(word->substr(equals + 1))});
    } else if (option.value.empty()) {
      values.push_back({option, "on"});
    } else if (++word != words.end()) {
      values.push_back({option, std::string(*word)});
    } else {
      throw UsageError(cat(option.name, " needs a value: ", option.value));
    }
  }
}

const Value* Arguments::find(std::string_view name) const {
  const auto last = std::find_if(values.rbegin(), values.rend(),
                                 [name](const Value& value) { return value.option.name == name; });
  return last != values.rend() ? &*last : nullptr;
}

bool Arguments::is_on(std::string_view name) const {
  const Value* value = find(name);
  return value != nullptr && value->is_on();
}

}  // namespace tromino::cli
