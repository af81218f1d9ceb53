// Puts a file together from the texts in parts/ and from the library's .inc files.
//
// In a part, ${name} stands for a value, and ${CONDITION ? one : other} chooses between two texts.
// Lines between "@if CONDITION", "@else" and "@end" are kept or dropped together, and one that ends
// with "  @if CONDITION" by itself. A condition holds if all its words do: `name` if that value is
// not empty, `!name` if it is, and `a|b` if either holds.
// "@paste FILE" brings in another part, or an .inc file word for word.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "format/problem.hpp"

namespace tromino::submit {

using Values = std::map<std::string, std::string, std::less<>>;

inline std::string flag(bool holds) { return holds ? "yes" : ""; }

// Needs: a value for every name in the lines that are kept.
std::string expand(std::string_view text, const Values& values);

// The values that all our programs need.
Values values_of(const Problem& problem);

// Bits of C++. A literal is safe in a comment too: it has no trigraph, and no line can end in it.
std::string literal(std::string_view text);
std::string number(Index value);
std::string plus(std::string_view code, Index value);
std::string comment(std::string_view kind, const Problem& problem, const std::string& text);

// Code for each piece of a header in turn: its texts, {case} and {tiles}.
std::vector<std::string> code_for(std::string_view text, const std::string& for_case,
                                  const std::string& for_tiles, std::string_view before_literal,
                                  std::string_view after_literal);

}  // namespace tromino::submit
