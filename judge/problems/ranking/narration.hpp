// Puts a run of the ranking problem into words.
#pragma once

#include <cstdint>
#include <string>

#include "problems/cases/step.hpp"
#include "problems/ranking/problem.hpp"

namespace rankring::judge::ranking_problem {

/// `users` is the ranking after the operation.
template <class Id>
description describe(const operation& op, std::int64_t answer, const interval_ranking<Id>& users) {
  using std::to_string;
  const auto written = [&](std::int64_t x, std::int64_t y) {
    return to_string(static_cast<int>(op.what)) + " " + to_string(x) +
           (op.what == action::rename ? " " + to_string(y) : "");
  };
  const std::int64_t rank = op.what == action::who_is ? op.x() : answer;
  const auto origin = static_cast<std::uint64_t>(rank - 1);
  std::uint64_t mark = origin;
  std::string words;
  if (op.what == action::who_is) {
    words = "Rank " + to_string(rank) + " belongs to user " + to_string(answer) + ".";
  } else if (op.what == action::rename) {
    words = "User " + to_string(op.x()) + " takes the id " + to_string(op.y()) +
            " and keeps rank " + to_string(rank) + ".";
  } else {
    words = "User " + to_string(op.x()) + " goes from rank " + to_string(rank) + " to the " +
            (op.what == action::to_top ? "top." : "bottom.");
    mark = users.rank_of(static_cast<Id>(op.x())).value_or(origin);
  }
  return {written(op.x(), op.y()), op.mask == 0 ? "" : written(op.masked_x, op.masked_y), words,
          excerpt(users, mark, origin)};
}

/// Reads and carries out a whole case for `listen`. Throws `input_error`.
void narrate(integer_input auto& in, operands form, const listener& listen) {
  std::int64_t number = 0;
  const auto start = [&](const header& head, const state& users) {
    listen({0, in.line(), {}}, [&] {
      return users.visit([&](const auto& ids) { return describe_start(head, "user", ids, {}); });
    });
  };
  const auto next = [&](const operation& op, std::int64_t answer, const state& users) {
    listen({++number, in.line(), answer},
           [&] { return users.visit([&](const auto& ids) { return describe(op, answer, ids); }); });
  };
  replay(in, solver_limits, form, start, next);
}

}  // namespace rankring::judge::ranking_problem
