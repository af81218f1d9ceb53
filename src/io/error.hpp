// The ways that a command fails. Each message is one line that names the cause and the place.
#pragma once

#include <stdexcept>

namespace tromino {

// Exit status 1.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Text that is not a puzzle we can take.
struct InputError : Error {
  using Error::Error;
};

// A command line that makes no sense. Exit status 2.
struct UsageError : Error {
  using Error::Error;
};

// Whoever read our output has gone, as `head` does. That is no fault.
struct PipeClosed : std::exception {};

}  // namespace tromino
