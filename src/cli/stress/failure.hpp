// A solution's failure on a case, in words.
#pragma once

#include <string>

#include "cli/stress/solution.hpp"
#include "judge/cases/test_case.hpp"

namespace rankring::cli {

struct failure {
  judge::solved_case given;
  run_result run;

  /// Whether the solution is known to pass without the last operation, which is then to blame.
  bool needs_last = false;
};

/// One line, as in `Wrong answer at operation 2 (line 3, "4 1"): expected 4, got 1`.
std::string verdict(const failure& found);

/// The input, the expected and the actual output, and standard error. Only the input is never
/// abridged, unless it is `saved`.
std::string evidence(const failure& found, bool saved);

}  // namespace rankring::cli
