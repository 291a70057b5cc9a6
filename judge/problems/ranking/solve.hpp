// Solves a ranking case on the engine that suits its first line.
#pragma once

#include <cstddef>
#include <cstdint>

#include "problems/ranking/interval_engine.hpp"
#include "problems/ranking/problem.hpp"

// A judge takes a single file, so the solution's engine has no header of its own.
#define RANKRING_ENGINE_ONLY
#include "solutions/ranking.cpp"  // NOLINT(bugprone-suspicious-include)
#undef RANKRING_ENGINE_ONLY

namespace rankring::judge::ranking_problem {

void answer_all(integer_input auto& in, auto& out, header head, operands form, engine auto users) {
  for_each_operation(in, head.m, form, [&](const operation& op) {
    const std::int64_t answer = carry_out(op, users, head.n, solver_limits.operand);
    out.line(answer);
    return answer;
  });
}

// Every case within the statement comes here. Flattening saves a tenth of the instructions; for the
// other engines it would not be worth the time to compile.
[[gnu::flatten]] void answer_short_line(integer_input auto& in, auto& out, header head,
                                        operands form) {
  const auto expected = static_cast<std::size_t>(head.m);
  answer_all(in, out, head, form, solution::leaderboard<std::int32_t>(head.n, expected));
}

/// Calls `out.line(answer)` for each answer of a case. Throws `input_error`.
/// `interval_engine` takes the case if m is at least `library_from`.
void solve(integer_input auto& in, auto& out, operands form = operands::masked,
           std::int64_t library_from = long_stream) {
  with_line_numbers(in, [&] {
    const header head = read_header(in, solver_limits);
    if (head.m >= library_from) {
      answer_all(in, out, head, form, interval_engine(head.n));
    } else if (solution::is_short(head.n, head.m)) {
      answer_short_line(in, out, head, form);
    } else {
      const auto expected = static_cast<std::size_t>(head.m);
      answer_all(in, out, head, form, solution::leaderboard<std::int64_t>(head.n, expected));
    }
  });
}

}  // namespace rankring::judge::ranking_problem
