#include "problems/ring/tools.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>

#include "problems/cases/case_input.hpp"
#include "problems/io/errors.hpp"
#include "problems/ring/families.hpp"
#include "problems/ring/lines.hpp"
#include "problems/ring/narration.hpp"
#include "problems/ring/problem.hpp"

namespace rankring::judge {
namespace {

using namespace ring_problem;

void check_walk(std::int64_t x, std::int64_t lap) {
  const std::int64_t walk = std::abs(shorter_way(x, lap));
  if (walk <= longest_walk) return;
  throw bad_input("x = " + std::to_string(x) + " in a ring of " + std::to_string(lap) + " is " +
                  std::to_string(walk) + " steps the shorter way (at most " +
                  std::to_string(longest_walk) + " are allowed)");
}

solved_case record(integer_input auto& in) {
  solved_case result;
  replay<small_container>(
      in, statement_limits,
      [&](const header& head, const small_state&) { result.plain.n = head.n; },
      [&](const operation& op, std::optional<std::int64_t> answer, const small_state& network) {
        if (op.jumps()) check_walk(op.x, lap_of(network));
        if (answer) result.answers.push_back({*answer, result.plain.lines.size()});
        result.plain.lines.push_back(to_line(op));
      });
  result.input = to_text(result.plain);
  return result;
}

class tools final : public problem_tools {
 public:
  std::string_view name() const override { return "ring"; }
  const limits& statement() const override { return statement_limits; }
  resources allowance() const override { return {0.5, 128}; }
  bool has_mask() const override { return false; }
  bool is_circular() const override { return true; }

  void narrate(reader& in, bool /*plain*/, const listener& listen) const override {
    ring_problem::narrate(in, listen);
  }

  void check(strict_reader& in) const override { record(in); }
  solved_case read(reader& in) const override { return record(in); }

  solved_case solve(const test_case& plain) const override {
    case_input in(plain);
    return record(in);
  }

  // A loose jump is x steps and y whole laps.
  test_case loosen(const solved_case& whole) const override {
    test_case loose = whole.plain;
    small_state network(loose.n);
    for (case_line& line : loose.lines) {
      const operation op = to_operation(line);
      if (op.jumps()) {
        const std::int64_t walk = shorter_way(op.x, lap_of(network));
        line = {line.code, walk, (op.x - walk) / lap_of(network)};
      }
      network.apply(op);
    }
    return loose;
  }

  test_case tighten(test_case loose) const override {
    small_state network(loose.n);
    for (case_line& line : loose.lines) {
      operation op = to_operation(line);
      const std::int64_t lap = lap_of(network);
      op.x += lap * std::clamp(line.y.value_or(0), -most_laps(lap), most_laps(lap));
      network.apply(op);
      line = to_line(op);
    }
    return loose;
  }

  std::span<const family> families() const override { return ring_families(); }
  std::span<const recipe> special_cases() const override { return special_ring_cases(); }
};

}  // namespace

const problem_tools& ring_tools() {
  static constexpr tools instance;
  return instance;
}

}  // namespace rankring::judge
