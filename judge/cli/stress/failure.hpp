// A solution's failure on a case, in words.
#pragma once

#include <string>

#include "cli/stress/solution.hpp"
#include "problems/cases/test_case.hpp"

namespace rankring::cli {

struct failure {
  judge::solved_case given;
  run_result run;

  /// Whether the solution is known to pass without the last operation, which is then to blame.
  bool needs_last = false;
};

/// One line, as in `Wrong answer at operation 2 (line 3, "4 1"): expected 4, got 1`.
std::string verdict(const failure& found);

/// Whether it gave no wrong answer, but took too much time or memory, of which the same run may
/// take less the next time.
bool is_only_over_a_limit(const failure& found);

/// Whether the input fits a terminal.
bool is_short(const failure& found);

/// The input, the expected and the actual output, and standard error. What is long is abridged, but
/// the input only if it is `saved`.
std::string evidence(const failure& found, bool saved);

}  // namespace rankring::cli
