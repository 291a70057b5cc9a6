#pragma once

#include <string>

#include "problems/cases/problem_tools.hpp"
#include "problems/io/reader.hpp"

namespace rankring::judge {

const problem_tools& ranking_tools();

/// Each returns a ranking case in the other form, and takes whatever the solver takes. Throws
/// `input_error`.
std::string mask(reader& plain);
std::string unmask(reader& masked);

}  // namespace rankring::judge
