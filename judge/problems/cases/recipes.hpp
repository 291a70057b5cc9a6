// Which cases to generate, for a suite and for a stress test.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "problems/cases/problem_tools.hpp"
#include "problems/cases/test_case.hpp"

namespace rankring::judge {

/// Throws std::invalid_argument, with the names of the families, if there is no such family.
const family& family_named(const problem_tools& problem, std::string_view name);

/// The recipe's n and m must be within the statement. Throws as `family_named` does.
solved_case generate(const problem_tools& problem, const recipe& wanted);

/// The highest n at which a family does its job in `m` operations. Throws likewise.
std::int64_t default_n(const problem_tools& problem, std::string_view family, std::int64_t m);

/// The subtasks, the edge cases, and every family both small and at full size. Small ones first.
std::vector<recipe> suite(const problem_tools& problem, std::uint64_t seed);

/// Many small cases and then the suite, all brought within the given sizes. Small ones first.
std::vector<recipe> stress_plan(const problem_tools& problem, const bounds& allowed_n,
                                std::int64_t max_m, std::uint64_t seed);

}  // namespace rankring::judge
