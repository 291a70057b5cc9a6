// What the ring problem's tools and families share.
#pragma once

#include <algorithm>
#include <cstdint>

#include "problems/cases/test_case.hpp"
#include "problems/ring/problem.hpp"

namespace rankring::judge::ring_problem {

using small_state = state<small_container>;

inline case_line to_line(const operation& op) {
  case_line line{static_cast<std::int64_t>(op.what)};
  if (op.jumps()) line.x = op.x;
  return line;
}

inline operation to_operation(const case_line& line) {
  return {static_cast<action>(line.code), line.x.value_or(0)};
}

/// The steps of one lap. In an empty ring, as in a ring of one, every jump ends where it began.
inline std::int64_t lap_of(const small_state& network) {
  return std::max<std::int64_t>(1, std::ssize(network.ports()));
}

/// The fewest steps, with their sign, that end where `x` steps do.
inline std::int64_t shorter_way(std::int64_t x, std::int64_t lap) {
  const std::int64_t rest = x % lap;
  if (2 * rest > lap) return rest - lap;
  return 2 * rest < -lap ? rest + lap : rest;
}

/// How many laps can be added to any allowed walk within the statement's limit.
inline std::int64_t most_laps(std::int64_t lap) {
  return (statement_limits.operand.high - longest_walk) / lap;
}

}  // namespace rankring::judge::ring_problem
