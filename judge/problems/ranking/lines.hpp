// What the ranking problem's tools and families share.
#pragma once

#include <cstdint>
#include <optional>

#include "problems/cases/test_case.hpp"
#include "problems/ranking/problem.hpp"

namespace rankring::judge::ranking_problem {

/// The line of an operation, with `mask` added to its plain operands.
inline case_line to_line(const operation& op, std::int64_t mask = 0) {
  case_line line{static_cast<std::int64_t>(op.what), op.x() + mask};
  if (op.what == action::rename) line.y = op.y() + mask;
  return line;
}

inline operation to_operation(const case_line& plain) {
  return {static_cast<action>(plain.code), plain.x.value_or(0), plain.y.value_or(0)};
}

/// The rank of an id that is within the statement's limits, if a user has it.
inline std::optional<std::int64_t> rank_of(const state& users, std::int64_t id) {
  const auto rank =
      users.visit([&](const auto& ids) { return ids.rank_of(static_cast<std::int32_t>(id)); });
  if (!rank) return std::nullopt;
  return static_cast<std::int64_t>(*rank) + 1;
}

}  // namespace rankring::judge::ranking_problem
