// Solves a ring case on the engine that suits its first line.
#pragma once

#include <cstdint>
#include <optional>

#include "problems/ring/problem.hpp"
#include "rankring/interval_ranking.hpp"
#include "solutions/roboports.hpp"
#include "solutions/writer.hpp"

namespace rankring::judge::ring_problem {

// Every case within the statement comes here. Flattening saves a tenth of the instructions.
[[gnu::flatten]] void solve_in_blocks(integer_input auto& in, solution::writer& out, header head) {
  solution::roboports<std::int32_t> ports(head.n);
  for_each_operation(in, head.m, solver_limits, [&](const operation& op) {
    if (op.jumps()) {
      ports.jump(op.x, op.what == action::backward);
    } else if (op.what == action::insert) {
      ports.insert();
    } else if (op.what == action::print) {
      out.print(ports.current());
    } else {
      ports.remove();
    }
  });
}

/// Prints the answers of a case. Throws `input_error`.
/// The library's `ring` takes the case if m is at least `library_from`.
void solve(integer_input auto& in, solution::writer& out, std::int64_t library_from = long_stream) {
  with_line_numbers(in, [&] {
    const header head = read_header(in, solver_limits);
    const auto run = [&](auto network) {
      for_each_operation(in, head.m, solver_limits, [&](const operation& op) {
        if (const std::optional<std::int64_t> answer = network.apply(op)) out.print(*answer);
      });
    };
    if (!is_small(head)) {
      // As intervals, a ring of 10^8 starts at once and takes no memory to speak of.
      run(state<interval_ranking<std::int64_t>>(head.n));
    } else if (head.m >= library_from) {
      run(state<small_container>(head.n));
    } else {
      solve_in_blocks(in, out, head);
    }
  });
}

}  // namespace rankring::judge::ring_problem
