#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_set>

#include "problems/cases/problem_tools.hpp"
#include "problems/cases/test_case.hpp"

namespace rankring::judge {

/// Looks for ever smaller legal cases on which a solution still fails. Smaller means fewer
/// operations, then a lower n, then a lower sum of operands.
class shrinker {
 public:
  /// `fails` runs the solution. Each case for which it returns true is the smallest so far.
  /// `checkpoint` is called often; it and `fails` may throw to end the search. No case has
  /// an n below `min_n`.
  shrinker(const problem_tools& problem, solved_case failing, std::int64_t min_n,
           std::function<bool(const solved_case&)> fails, std::function<void()> checkpoint);

  /// Drops operations from the end, until the solution passes without the last one.
  void cut_tail();

  /// Goes on until the failure needs every operation, and no number can be lowered by one.
  void minimize();

 private:
  enum class form { plain, loose };

  void edit_as(form next);
  void cut_head();
  void remove_blocks();
  void close_gaps();
  void lower_n();
  void lower_operand(std::size_t index, std::optional<std::int64_t> case_line::* operand);
  void lower(std::int64_t low, std::int64_t high,
             const std::function<void(test_case&, std::int64_t)>& set);
  bool attempt(test_case edited);

  const problem_tools& problem_;
  std::int64_t min_n_;
  std::function<bool(const solved_case&)> fails_;
  std::function<void()> checkpoint_;
  solved_case best_;
  test_case draft_;  // `best_` in the form that is being edited
  form form_ = form::plain;
  std::unordered_set<std::size_t> tried_;  // hashes of inputs
};

}  // namespace rankring::judge
