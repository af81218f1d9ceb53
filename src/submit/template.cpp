#include "submit/template.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

#include "io/text.hpp"

namespace tromino::submit {
namespace {

struct Text {
  std::string_view name;
  std::string_view text;
};

constexpr std::array parts{
#include "embedded_parts.inc"
};

const std::string& value_of(std::string_view name, const Values& values) {
  const auto found = values.find(name);
  if (found == values.end()) throw std::logic_error(cat("a part uses the unknown name ", name));
  return found->second;
}

bool holds(std::string_view condition, const Values& values) {
  const auto is_set = [&](std::string_view name) {
    return name[0] == '!' ? value_of(name.substr(1), values).empty()
                          : !value_of(name, values).empty();
  };
  const std::vector<std::string_view> words = split(condition, ' ');
  return std::all_of(words.begin(), words.end(), [&](std::string_view word) {
    const std::vector<std::string_view> choices = split(word, '|');
    return std::any_of(choices.begin(), choices.end(), is_set);
  });
}

std::string pasted(std::string_view name, const Values& values) {
  for (const Text& part : parts) {
    if (part.name == name) {
      return ends_with(name, ".inc") ? std::string(part.text) : expand(part.text, values);
    }
  }
  throw std::logic_error(cat("there is no part ", name));
}

// Where `sought` first stands outside all braces.
std::size_t find_outside_braces(std::string_view text, std::string_view sought) {
  std::size_t at = 0;
  for (int depth = 0; at < text.size() && (depth > 0 || !starts_with(text.substr(at), sought));
       ++at) {
    depth += (text[at] == '{' ? 1 : 0) - (text[at] == '}' ? 1 : 0);
  }
  return at;
}

// Values are never searched for names themselves, so users' text stays as it is.
std::string filled(std::string_view line, const Values& values) {
  const std::size_t start = line.find("${");
  if (start == std::string_view::npos) return std::string(line);
  const std::string_view field =
      line.substr(start + 2, find_outside_braces(line.substr(start + 2), "}"));
  const std::size_t question = find_outside_braces(field, " ? ");
  const std::string_view choices = field.substr(std::min(question + 3, field.size()));
  const std::size_t colon = find_outside_braces(choices, " : ");
  const std::string text =
      question == field.size()
          ? value_of(field, values)
          : filled(holds(field.substr(0, question), values) ? choices.substr(0, colon)
                                                            : choices.substr(colon + 3),
                   values);
  return cat(line.substr(0, start), text, filled(line.substr(start + field.size() + 3), values));
}

}  // namespace

std::string expand(std::string_view text, const Values& values) {
  std::string result;
  std::vector<bool> blocks;
  for (const std::string_view line :
       split(text.substr(0, text.size() - (ends_with(text, "\n") ? 1 : 0)), '\n')) {
    const bool is_kept = std::count(blocks.begin(), blocks.end(), false) == 0;
    const std::size_t condition = line.find("  @if ");
    if (starts_with(line, "@if ")) {
      blocks.push_back(is_kept && holds(line.substr(4), values));
    } else if (line == "@else") {
      blocks.back().flip();
    } else if (line == "@end") {
      blocks.pop_back();
    } else if (is_kept && starts_with(line, "@paste ")) {
      result += pasted(line.substr(7), values);
    } else if (is_kept &&
               (condition == std::string_view::npos || holds(line.substr(condition + 6), values))) {
      result += filled(line.substr(0, condition), values) + '\n';
    }
  }
  return result;
}

}  // namespace tromino::submit
