#include "submit/template.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "io/text.hpp"

namespace tromino::submit {
namespace {

using Text = std::pair<std::string_view, std::string_view>;
constexpr std::array parts{
#include "embedded_parts.inc"
};

bool holds(std::string_view condition, const Values& values) {
  const std::vector<std::string_view> words = split(condition, ' ');
  return std::ranges::all_of(words, [&](std::string_view word) {
    const std::string& value = values.at(cat(trim(word.substr(0, word.find('=')), "!")));
    const bool is_true = word.contains('=') ? word.ends_with('=' + value) : !value.empty();
    return is_true != word.contains('!');
  });
}

// Values are never searched for names themselves, so users' text stays as it is.
std::string filled(std::string_view line, const Values& values) {
  const std::size_t start = line.find("${");
  if (start == std::string_view::npos) return cat(line, '\n');
  const std::size_t end = line.find('}', start);
  return cat(line.substr(0, start), values.at(cat(line.substr(start + 2, end - start - 2))),
             filled(line.substr(end + 1), values));
}

std::string pasted(const std::vector<std::string_view>& words) {
  const std::string text(std::map(parts.begin(), parts.end()).at(words[0]));
  std::string paragraphs;
  for (auto name = words.begin() + 1; name != words.end(); ++name) {
    const std::size_t start = cat("\n\n", text).rfind("\n\n", text.find(*name));
    paragraphs += text.substr(start, cat(text, '\n').find("\n\n", start) - start) + "\n\n";
  }
  return words.size() == 1 ? text : paragraphs;
}

}  // namespace

std::string expand(std::string_view text, const Values& values, std::string result) {
  std::vector<bool> blocks;
  if (text.ends_with('\n')) text.remove_suffix(1);
  for (const std::string_view whole : split(text, '\n')) {
    const std::string_view line = whole.substr(0, whole.find("  @if "));
    const bool is_kept = std::ranges::count(blocks, false) == 0 &&
                         (line == whole || holds(whole.substr(line.size() + 6), values));
    if (line.starts_with("@if ")) {
      blocks.push_back(is_kept && holds(line.substr(4), values));
    } else if (line == "@else") {
      blocks.back().flip();
    } else if (line == "@end") {
      blocks.pop_back();
    } else if (is_kept && line.starts_with("@paste ")) {
      result = expand(pasted(split(line.substr(7), ' ')), values, std::move(result));
    } else if (is_kept && !(line.empty() && result.ends_with("\n\n"))) {
      result += filled(line, values);
    }
  }
  return result;
}

}  // namespace tromino::submit
