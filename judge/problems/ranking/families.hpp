#pragma once

#include <span>

#include "problems/cases/problem_tools.hpp"

namespace rankring::judge {

std::span<const family> ranking_families();
std::span<const recipe> special_ranking_cases();

}  // namespace rankring::judge
