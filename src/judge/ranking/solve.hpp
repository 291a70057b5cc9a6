// Solves a ranking case on the engine that suits its first line.
#pragma once

#include <cstddef>
#include <cstdint>

#include "judge/ranking/interval_engine.hpp"
#include "judge/ranking/problem.hpp"

// A judge takes a single file, so the solution's engine has no header of its own.
#define RANKRING_ENGINE_ONLY
#include "solutions/ranking.cpp"  // NOLINT(bugprone-suspicious-include)
#undef RANKRING_ENGINE_ONLY

namespace rankring::judge::ranking_problem {

/// The solution's engine is the faster one, but its memory grows with every move and rename. From
/// this many operations on, a case counts as a long stream and runs on `interval_engine`.
inline constexpr std::int64_t long_stream = 1'000'001;

/// Calls `out.line(answer)` for each answer of a case. Throws `input_error`.
void solve(integer_input auto& in, auto& out, operands form = operands::masked,
           std::int64_t intervals_from = long_stream) {
  with_line_numbers(in, [&] {
    const header head = read_header(in, solver_limits);
    const auto run = [&](engine auto users) {
      for_each_operation(in, head.m, form, [&](const operation& op) {
        const std::int64_t answer = carry_out(op, users, head.n, solver_limits.operand);
        out.line(answer);
        return answer;
      });
    };
    const auto expected = static_cast<std::size_t>(head.m);
    if (head.m >= intervals_from) {
      run(interval_engine(head.n));
    } else if (solution::is_short(head.n, head.m)) {
      run(solution::leaderboard<std::int32_t>(head.n, expected));
    } else {
      run(solution::leaderboard<std::int64_t>(head.n, expected));
    }
  });
}

}  // namespace rankring::judge::ranking_problem
