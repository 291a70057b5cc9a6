#include "cli/stress/stress_test.hpp"

#include <chrono>
#include <utility>

#include "judge/cases/compare.hpp"
#include "judge/cases/shrinker.hpp"

namespace rankring::cli {

std::optional<failure> stress_test::run(const judge::solved_case& given, const std::string& label) {
  if (meter_.due()) {
    meter_.show(label + ": n = " + std::to_string(given.plain.n) +
                ", m = " + std::to_string(given.plain.m()));
  }
  run_result result = solution_.run(given.input);
  if (result.trouble.empty() && !judge::first_difference(given.answers, result.output)) {
    return std::nullopt;
  }
  return failure{given, std::move(result)};
}

finding stress_test::shrink(const failure& first, seconds limit) {
  using clock = std::chrono::steady_clock;
  struct out_of_time {};
  const auto deadline = clock::now() + limit;

  finding found{verdict(first), first};
  const auto fails = [&](const judge::solved_case& candidate) {
    std::optional<failure> smaller = run(candidate, "shrinking");
    if (smaller) found.smallest = std::move(*smaller);
    return smaller.has_value();
  };
  const auto checkpoint = [&] {
    signals_.check();
    if (clock::now() >= deadline) throw out_of_time();
  };

  judge::shrinker search(problem_, first.given, fails, checkpoint);
  try {
    // The mask turns a wrong answer into illegal operands, which often cause a crash before any
    // output is flushed. The shortest prefix that fails shows what went wrong first.
    search.cut_tail();
    found.smallest.needs_last = true;
    found.first_verdict = verdict(found.smallest);
    search.minimize();
    found.minimal = found.smallest.needs_last = true;
  } catch (const out_of_time&) {
    return found;
  } catch (const interrupted& request) {
    found.signal = request.signal;
  }
  return found;
}

}  // namespace rankring::cli
