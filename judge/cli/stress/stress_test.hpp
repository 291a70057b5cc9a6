#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/io/progress.hpp"
#include "cli/stress/failure.hpp"
#include "cli/stress/signal_trap.hpp"
#include "cli/stress/solution.hpp"
#include "problems/cases/problem_tools.hpp"
#include "problems/cases/test_case.hpp"

namespace rankring::cli {

/// A failure, and what has been learnt about it.
struct finding {
  enum class standing {
    seen_once,  // it could not be run again
    flaky,      // it passed when it was run again
    repeated,
    unsteady,    // it repeated, but a failure on a smaller case did not
    borderline,  // likewise, but that was a matter of time or memory
    minimal,
  };

  std::string first_verdict;  // on the case as it was before shrinking
  failure smallest;
  standing known = standing::seen_once;

  // What has made further runs impossible, if anything has.
  int signal = 0;
  std::string error{};
};

/// The run that took the most of something, among those that passed.
struct record {
  usage used;
  std::string origin;
};

/// Runs a solution on cases and shrinks one that fails, while it shows progress. Once a run has
/// failed, nothing is thrown that would lose the finding.
class stress_test {
 public:
  stress_test(const judge::problem_tools& problem, solution& program)
      : problem_(problem), program_(program) {}

  /// Runs a case, and once more if it fails. `label` names it in the progress line, and `origin` in
  /// the records. Throws `std::runtime_error` or `interrupted`.
  std::optional<finding> test(const judge::solved_case& given, const std::string& label,
                              const std::string& origin);

  /// Shrinks a finding that has repeated. Tries no further case after `limit` has passed.
  void shrink(finding& found, std::int64_t min_n, seconds limit);

  /// Writes to standard output, where the progress line may stand.
  void print(const std::string& text);

  const record& slowest() const noexcept { return slowest_; }
  const record& largest() const noexcept { return largest_; }

 private:
  std::optional<failure> run(const judge::solved_case& given, const std::string& label);

  const judge::problem_tools& problem_;
  solution& program_;
  signal_trap signals_;
  progress meter_;
  usage last_used_;
  record slowest_;
  record largest_;
};

}  // namespace rankring::cli
