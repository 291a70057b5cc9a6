// What checking, generating, shrinking and explaining need to know about a problem.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "problems/cases/case_format.hpp"
#include "problems/cases/step.hpp"
#include "problems/cases/test_case.hpp"
#include "problems/io/reader.hpp"
#include "problems/io/strict_reader.hpp"

namespace rankring::judge {

/// All that a generated case depends on.
struct recipe {
  std::string_view family;
  std::int64_t n;
  std::int64_t m;
  std::uint64_t seed = 0;
};

/// What a family puts to the test.
enum class aim {
  method,    // whether a solution's logic is right, and fast enough
  capacity,  // whether something that it sizes by n or m is large enough
};

/// A kind of case. It has a legal member for every n and m of the statement.
struct family {
  std::string_view name;
  std::string_view summary;
  test_case (*make)(const recipe&);
  aim tests = aim::method;
  bool empties = false;  // it aims at what follows the removal of all n, so m must be well above n
};

/// What the problem's judge gives one run.
struct resources {
  double cpu_seconds;
  std::int64_t megabytes;
};

class problem_tools {
 public:
  virtual std::string_view name() const = 0;
  virtual const limits& statement() const = 0;
  virtual resources allowance() const = 0;

  /// Whether a judge adds the previous answer to each operand.
  virtual bool has_mask() const = 0;

  /// Whether the last element of a state is followed by the first.
  virtual bool is_circular() const = 0;

  /// Carries out any case that the solver takes, for `listen`. Throws `input_error`.
  virtual void narrate(reader& in, bool plain, const listener& listen) const = 0;

  /// These three throw `input_error` unless the case keeps every limit and guarantee of the
  /// statement. The first two take it as a judge gives it, and `solve` takes it with no mask.
  virtual void check(strict_reader& in) const = 0;
  virtual solved_case read(reader& in) const = 0;
  virtual solved_case solve(const test_case& plain) const = 0;

  /// Restates each line by what it aims at, in terms that keep their meaning when other lines go
  /// or n falls.
  virtual test_case loosen(const solved_case& whole) const = 0;

  /// The way back, line for line. Whatever was removed or lowered, the result is legal if n and m
  /// are.
  virtual test_case tighten(test_case loose) const = 0;

  virtual std::span<const family> families() const = 0;

  /// What a suite needs besides a small and a full-size case of each family.
  virtual std::span<const recipe> special_cases() const = 0;

 protected:
  ~problem_tools() = default;
};

}  // namespace rankring::judge
