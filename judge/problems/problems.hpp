#pragma once

#include <array>
#include <span>

#include "problems/cases/problem_tools.hpp"
#include "problems/ranking/tools.hpp"
#include "problems/ring/tools.hpp"

namespace rankring::judge {

/// The one list of the problems. All else that tells them apart is in their own folders.
inline std::span<const problem_tools* const> problems() {
  static const std::array all{&ranking_tools(), &ring_tools()};
  return all;
}

}  // namespace rankring::judge
