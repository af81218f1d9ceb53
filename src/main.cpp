#include "cli/command.hpp"

int main(int argc, char** argv) {
  return tromino::cli::run({argc > 0 ? argv + 1 : argv, argv + argc});
}
