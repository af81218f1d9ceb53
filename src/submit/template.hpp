// Puts a file together from the texts in parts/ and from the library's .inc files.
//
// In a part, ${name} stands for a value. Lines between "@if CONDITION", "@else" and "@end" are kept
// or dropped together, and one that ends with "  @if CONDITION" by itself. A condition holds if all
// its words do: `name` if that value is not empty, `!name` if it is, and `a|b` if either holds.
// "@paste FILE" brings in another part, or an .inc file word for word.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace tromino::submit {

using Values = std::map<std::string, std::string, std::less<>>;

inline std::string flag(bool holds) { return holds ? "yes" : ""; }

// Needs: a value for every name in the lines that are kept.
std::string expand(std::string_view text, const Values& values);

}  // namespace tromino::submit
