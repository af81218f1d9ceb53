#include "cli/settings.hpp"

#include <algorithm>

#include "cli/format_options.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "tromino/limits.hpp"

namespace tromino::cli {
namespace {

std::vector<Value> values_of(const NamedFormat& named) {
  constexpr std::string_view quoted_space = "\n";
  const std::string line = replace_all(cat(named.shared, ' ', named.options), "' '", quoted_space);
  std::vector<std::string_view> words = split(trim(line), ' ');
  std::replace(words.begin(), words.end(), quoted_space, std::string_view(" "));
  return Arguments(words, format_options()).values;
}

bool applies(const Value& value, const Format& format) {
  return value.option.scope.holds == nullptr || value.option.scope.holds(format);
}

const NamedFormat& chosen_format(const Arguments& arguments) {
  const Value* value = arguments.find("--format");
  if (value == nullptr) return named_formats.front();
  const std::string& name = value->text;
  std::vector<std::string_view> names;
  for (const NamedFormat& named : named_formats) {
    if (name == named.name || (!name.empty() && name == named.alias)) return named;
    names.push_back(named.name);
  }
  throw UsageError(cat("unknown format ", quote(name), "; the formats are ", join(names, ", ")));
}

}  // namespace

Settings::Settings(const Arguments& arguments)
    : named(chosen_format(arguments)), values_(values_of(named)) {
  rules.label_limit = named.label_limit;
  std::copy_if(arguments.values.begin(), arguments.values.end(), std::back_inserter(values_),
               [](const Value& value) { return value.option.set != nullptr; });
  for (Value& value : values_) value.option.set(*this, value);

  for (const Value& value : arguments.values) {
    if (applies(value, format)) continue;
    throw UsageError(
        cat(value.option.name, " does not apply: it needs ", value.option.scope.needs));
  }
  if (format.coords == Coords::none && format.layout != Layout::count) {
    throw UsageError("--coords none gives no hole, so it needs --layout count");
  }
  if (format.symbols != nullptr && character_count(format.symbols) < symbols_needed(format)) {
    throw UsageError(cat("--symbols needs ", symbols_needed(format),
                         " characters for these labels, not ", quote(format.symbols)));
  }
}

std::string Settings::spelled_out() const {
  std::vector<std::string> typed;
  for (const Option& option : format_options()) {
    const auto last = std::find_if(values_.rbegin(), values_.rend(), [&](const Value& value) {
      return value.option.name == option.name && option.name != "--format";
    });
    if (last != values_.rend() && applies(*last, format)) typed.push_back(last->typed());
  }
  return join(typed, " ");
}

std::string typed_format(const Arguments& arguments) {
  std::string text;
  for (const Value& value : arguments.values) {
    if (value.option.set != nullptr) text += ' ' + value.typed();
  }
  return text;
}

}  // namespace tromino::cli
