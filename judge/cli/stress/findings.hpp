// What `stress` says at its end.
#pragma once

#include <string>

#include "cli/stress/stress_test.hpp"
#include "problems/cases/problem_tools.hpp"

namespace rankring::cli {

/// Saves the smallest case as `path`, unless that is empty, and returns the name that it got. One
/// that is too long to print, and not saved otherwise, gets a new file of its own. A failed write
/// is reported, and the name is empty if nothing was saved.
std::string save_case(const finding& found, const judge::problem_tools& problem,
                      const std::string& path);

/// The report on a finding whose case was saved under that name.
std::string in_full(const finding& found, const std::string& saved_as);

/// A line on the limit that a finding is over, if the user may want to raise it, or nothing.
std::string advice_on_limit(const finding& found, const run_limits& limits,
                            const judge::resources& allowed);

/// The slowest run and the largest, beside what the problem allows.
std::string records(const stress_test& test, const judge::resources& allowed);

}  // namespace rankring::cli
