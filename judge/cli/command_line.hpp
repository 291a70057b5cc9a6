#pragma once

#include <span>

#include "cli/subcommand.hpp"

namespace rankring::cli {

/// Runs the subcommand that `words`, the arguments of the program, ask for, or prints the help or
/// the version. Returns the exit status, and passes on any error but a wrong command line.
int run_command_line(std::span<char* const> words, std::span<const subcommand> commands);

}  // namespace rankring::cli
