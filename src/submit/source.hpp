// A whole solution for one format, fit for a judge.
#pragma once

#include <string>
#include <string_view>

#include "tromino/format.hpp"

namespace tromino::submit {

// A submission is smaller than this.
constexpr std::size_t size_limit = 16000;

// `title` goes into the opening comment: a name of ours, never a user's text.
std::string source(const Format& format, std::string_view title);

}  // namespace tromino::submit
