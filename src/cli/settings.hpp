// The format that a command line asks for: a named one, overridden by the typed options.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/named_formats.hpp"
#include "cli/option.hpp"
#include "judge/task.hpp"
#include "tromino/format.hpp"

namespace tromino::cli {

struct Settings {
  const NamedFormat& named;
  Format format;
  judge::Rules rules;

  explicit Settings(const Arguments& arguments);

  // The format points into the values, so a copy would dangle.
  Settings(const Settings&) = delete;
  Settings& operator=(const Settings&) = delete;
  ~Settings() = default;

  // Options that give this format without its name.
  [[nodiscard]] std::string spelled_out() const;

 private:
  std::vector<Value> values_;
};

// The format options among the arguments, as they were typed, each after a space.
std::string typed_format(const Arguments& arguments);

}  // namespace tromino::cli
