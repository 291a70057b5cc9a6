#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/io/progress.hpp"
#include "cli/stress/failure.hpp"
#include "cli/stress/signal_trap.hpp"
#include "cli/stress/solution.hpp"
#include "judge/cases/problem_tools.hpp"
#include "judge/cases/test_case.hpp"

namespace rankring::cli {

struct finding {
  std::string first_verdict;  // on the case as it was before shrinking
  failure smallest;
  bool minimal = false;  // false if shrinking had to stop
  int signal = 0;        // the signal that stopped it, if one did
};

/// Runs a solution on cases and shrinks one that fails, while it shows progress.
class stress_test {
 public:
  stress_test(const judge::problem_tools& problem, std::span<char* const> command,
              seconds time_limit)
      : problem_(problem), solution_(command, time_limit, signals_) {}

  /// `label` names the case in the progress line. Throws `cannot_start` or `interrupted`.
  std::optional<failure> run(const judge::solved_case& given, const std::string& label);

  /// Starts no run after `limit` has passed. Throws `cannot_start`.
  finding shrink(const failure& first, seconds limit);

 private:
  const judge::problem_tools& problem_;
  signal_trap signals_;
  solution solution_;
  progress meter_;
};

}  // namespace rankring::cli
