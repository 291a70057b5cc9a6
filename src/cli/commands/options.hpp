// Parts of the command line that several subcommands have. A wrong value throws
// `CLI::ValidationError`.
#pragma once

#include <CLI/App.hpp>
#include <cstdint>
#include <string>

#include "judge/cases/case_format.hpp"
#include "judge/cases/problem_tools.hpp"

namespace rankring::cli {

/// Adds the argument that chooses a problem.
void add_problem(CLI::App& command, const judge::problem_tools*& chosen);

void add_seed(CLI::App& command, std::uint64_t& seed);

/// The value of an option for n or m, which is the highest allowed if the option was not given.
std::int64_t size_option(const CLI::Option& option, const judge::bounds& allowed);

/// Refuses an empty path, as an unset variable of a script would give.
CLI::Validator not_empty();

}  // namespace rankring::cli
