#include "submit/bundle.hpp"

#include <algorithm>
#include <initializer_list>
#include <set>
#include <stdexcept>
#include <string_view>

#include "support/text.hpp"

namespace tromino::submit {
namespace {

std::string_view text_of(std::string_view header) {
  using Header = std::pair<std::string_view, std::string_view>;
  for (const auto& [name, text] : std::initializer_list<Header>{
#include "embedded_headers.inc"
       }) {
    if (name == header) return text;
  }
  throw std::logic_error(cat("the header ", header, " was not embedded"));
}

// A tab for each level, short casts, and nothing that only a header needs.
std::string tightened(std::string_view line) {
  const std::size_t indent = line.find_first_not_of(' ');
  std::string code(trim(line));
  for (std::size_t name = 0; (name = code.find(" /*")) != std::string::npos;) {
    code.erase(name, code.find("*/", name) + 2 - name);
  }
  constexpr std::string_view cast = "static_cast<";
  for (std::size_t at = 0; (at = code.find(cast, at)) != std::string::npos; ++at) {
    const std::size_t end = code.find('>', at);
    if (code[end - 1] != '*') code.erase(end, 1).erase(at, cast.size());
  }
  if (starts_with(code, "inline ") || starts_with(code, "explicit ")) {
    code.erase(0, code.find(' ') + 1);
  }
  return std::string(std::min<std::size_t>(indent / 2, 6), '\t') + replace_all(code, "std::", "");
}

struct Bundle {
  std::string_view cut;  // Whatever follows it on a line is left out.
  std::set<std::string_view> added;
  std::set<std::string_view> includes;
  std::string code;

  void add(std::string_view header) {
    constexpr std::string_view own_include = "#include \"tromino/";
    if (!added.insert(header).second) return;
    for (const std::string_view line : split(text_of(header), '\n')) {
      if (starts_with(trim(line), "assert(") || line == "#include <cassert>") continue;
      if (starts_with(line, own_include)) {
        add(split(line.substr(own_include.size()), '"').front());
      } else if (starts_with(line, "#include")) {
        includes.insert(line);
      } else if (line.empty()) {
        if (!ends_with(code, "\n\n")) code += '\n';
      } else if (!starts_with(trim(line), cut) && line != "#pragma once" &&
                 line.find("namespace tromino") == std::string_view::npos) {
        code += tightened(line.substr(0, line.find(cut))) + '\n';
      }
    }
  }
};

// In a main file, unlike a header, an unused constant draws a warning.
std::string without_unused_constants(std::string code) {
  for (std::size_t line = 0; (line = code.find("\nconstexpr ", line)) != std::string::npos;) {
    const std::size_t size = code.find('\n', line + 1) - line;
    const std::string name(split(std::string_view(code).substr(line, size), ' ').at(2));
    if (code.find(name, line + size) == std::string::npos) {
      code.erase(line, size);
    } else {
      line += size;
    }
  }
  return replace_all(code, "\n\n\n", "\n\n");
}

}  // namespace

std::string bundle(const std::vector<std::string>& headers, Detail detail) {
  Bundle all{detail == Detail::bare ? "//" : "///",
             {},
             {},
             "namespace tromino {\nusing namespace std;\n\n"};
  for (const std::string& header : headers) all.add(header);
  if (detail == Detail::bare) all.code = replace_all(all.code, "\n\n\t", "\n\t");
  return cat(join(all.includes, "\n"), "\n\n", without_unused_constants(all.code), "}\n");
}

}  // namespace tromino::submit
