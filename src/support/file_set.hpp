// Writes several files so that a failure, or Ctrl-C, leaves none of them half written.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace tromino {

struct NewFile {
  std::string name;
  std::function<void(const Sink&)> write;
};

// Makes the folder if need be. Files of the same names are replaced, once all have been written.
void write_all_or_none(const std::string& folder, const std::vector<NewFile>& files);

}  // namespace tromino
