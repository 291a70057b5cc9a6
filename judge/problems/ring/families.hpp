#pragma once

#include <span>

#include "problems/cases/problem_tools.hpp"

namespace rankring::judge {

std::span<const family> ring_families();
std::span<const recipe> special_ring_cases();

}  // namespace rankring::judge
