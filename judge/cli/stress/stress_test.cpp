#include "cli/stress/stress_test.hpp"

#include <algorithm>
#include <chrono>
#include <exception>
#include <utility>

#include "cli/io/files.hpp"
#include "problems/cases/output_comparison.hpp"
#include "problems/cases/shrinker.hpp"

namespace rankring::cli {
namespace {

using standing = finding::standing;

struct out_of_time {};

// Does further work on a finding, which outlives whatever stops that work.
void pursue(finding& found, auto work) {
  try {
    work();
  } catch (const out_of_time&) {
    return;
  } catch (const interrupted& request) {
    found.signal = request.signal;
  } catch (const std::exception& error) {
    found.error = error.what();
  }
}

}  // namespace

std::optional<finding> stress_test::test(const judge::solved_case& given, const std::string& label,
                                         const std::string& origin) {
  std::optional<finding> found;
  if (std::optional<failure> first = run(given, label)) {
    finding& made = found.emplace(finding{verdict(*first), std::move(*first)});
    pursue(made, [&] { made.known = run(given, label) ? standing::repeated : standing::flaky; });
    if (made.known != standing::flaky) return found;
  }
  if (last_used_.cpu >= slowest_.used.cpu) slowest_ = {last_used_, origin};
  if (last_used_.memory >= largest_.used.memory) largest_ = {last_used_, origin};
  return found;
}

void stress_test::shrink(finding& found, std::int64_t min_n, seconds limit) {
  using clock = std::chrono::steady_clock;
  if (found.known != standing::repeated) return;

  // A gap of more than two runs can take is a suspension, which must not use up the limit.
  seconds spent{0};
  auto last_checkpoint = clock::now();
  const auto checkpoint = [&] {
    signals_.check();
    const auto now = clock::now();
    const seconds gap = now - std::exchange(last_checkpoint, now);
    spent += std::min(gap, 2 * program_.limits().wall());
    if (spent >= limit) throw out_of_time();
  };
  const auto fails = [&](const judge::solved_case& candidate) {
    const std::optional<failure> first = run(candidate, "shrinking");
    if (!first) return false;
    std::optional<failure> again = run(candidate, "shrinking");
    if (again) {
      found.smallest = std::move(*again);
    } else if (found.known != standing::unsteady) {
      found.known = is_only_over_a_limit(*first) ? standing::borderline : standing::unsteady;
    }
    return again.has_value();
  };

  pursue(found, [&] {
    // The mask turns a wrong answer into illegal operands, which often cause a crash before any
    // output is flushed. The shortest prefix that fails shows what went wrong first.
    judge::shrinker search(problem_, found.smallest.given, min_n, fails, checkpoint);
    search.cut_tail();
    found.smallest.needs_last = found.known == standing::repeated;
    found.first_verdict = verdict(found.smallest);
    search.minimize();
    found.smallest.needs_last = found.known == standing::repeated;
    if (found.known == standing::repeated) found.known = standing::minimal;
  });
}

void stress_test::print(const std::string& text) {
  meter_.erase();
  write_output(text);
}

std::optional<failure> stress_test::run(const judge::solved_case& given, const std::string& label) {
  if (meter_.due()) {
    meter_.show(label + ": n = " + std::to_string(given.plain.n) +
                ", m = " + std::to_string(given.plain.m()));
  }
  run_result result = program_.run(given.input, signals_);
  last_used_ = result.used;
  if (result.trouble.empty() && !judge::first_difference(given.answers, result.output)) {
    return std::nullopt;
  }
  return failure{given, std::move(result)};
}

}  // namespace rankring::cli
