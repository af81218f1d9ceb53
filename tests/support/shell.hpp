// Runs the built program as users do: from a shell, in a folder of its own.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "io/process.hpp"

namespace tromino {

std::string read_file(const std::filesystem::path& path);

class Shell : public testing::Test {
 protected:
  using Result = tromino::Run;

  Shell();
  ~Shell() override;

  // `tromino` and `wrong` are on the path.
  Result sh(const std::string& script, const std::string& input = "");

  // Its output, if it succeeds and prints no message.
  std::string out(const std::string& script, const std::string& input = "");

  // Its message, if it prints just that one line and exits with `status`.
  std::string refusal(int status, const std::string& script, const std::string& input = "");

  // What the screen shows when `keys` are typed. $TTY names the terminal, for redirections.
  std::string on_terminal(const std::string& script, const std::string& keys = "");

  void write(const std::string& name, const std::string& text) const;

  std::filesystem::path folder;
};

}  // namespace tromino
