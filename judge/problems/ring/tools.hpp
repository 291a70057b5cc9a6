#pragma once

#include "problems/cases/problem_tools.hpp"

namespace rankring::judge {

const problem_tools& ring_tools();

}  // namespace rankring::judge
