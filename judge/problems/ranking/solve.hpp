// Solves a ranking case on the engine that suits its first line.
#pragma once

#include <cstdint>

#include "problems/ranking/interval_engine.hpp"
#include "problems/ranking/problem.hpp"
#include "solutions/leaderboard.hpp"
#include "solutions/writer.hpp"

namespace rankring::judge::ranking_problem {

void answer_all(integer_input auto& in, solution::writer& out, header head, operands form,
                engine auto users) {
  for_each_operation(in, head.m, form, [&](const operation& op) {
    const std::int64_t answer = carry_out(op, users, head.n, solver_limits.operand);
    out.print(answer);
    return answer;
  });
}

// Every case within the statement comes here. Flattening saves a tenth of the instructions; for the
// other engine it would not be worth the time to compile.
[[gnu::flatten]] void answer_short_line(integer_input auto& in, solution::writer& out, header head,
                                        operands form) {
  answer_all(in, out, head, form, solution::leaderboard<std::int32_t>(head.n, head.m));
}

/// Prints the answers of a case. Throws `input_error`.
/// `interval_engine` takes the case if m is at least `library_from`, or if slots would need 64
/// bits: a `leaderboard` of those can take 500 bytes a move.
void solve(integer_input auto& in, solution::writer& out, operands form = operands::masked,
           std::int64_t library_from = long_stream) {
  with_line_numbers(in, [&] {
    const header head = read_header(in, solver_limits);
    if (head.m < library_from && solution::is_short(head.n, head.m)) {
      answer_short_line(in, out, head, form);
    } else {
      answer_all(in, out, head, form, interval_engine(head.n));
    }
  });
}

}  // namespace rankring::judge::ranking_problem
