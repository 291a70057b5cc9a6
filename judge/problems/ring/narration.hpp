// Puts a run of the ring problem into words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "problems/cases/step.hpp"
#include "problems/ring/problem.hpp"
#include "rankring/interval_ranking.hpp"

namespace rankring::judge::ring_problem {

using interval_state = state<interval_ranking<std::int64_t>>;

/// The current roboport.
struct cursor {
  std::int64_t number;
  std::uint64_t position;
};

inline std::optional<cursor> cursor_of(const interval_state& network) {
  if (network.ports().empty()) return std::nullopt;
  return cursor{network.ports().current(), network.ports().position()};
}

/// "7 steps forward (2 laps and 1 step)".
inline std::string jump_words(const operation& op, std::uint64_t size) {
  const bool forward = (op.what == action::forward) == (op.x >= 0);
  const auto bits = static_cast<std::uint64_t>(op.x);
  const std::uint64_t steps = op.x < 0 ? 0 - bits : bits;
  std::string words = counted(steps, "step") + (forward ? " forward" : " backward");
  if (steps >= size) {
    words += " (" + counted(steps / size, "lap") + " and " + counted(steps % size, "step") + ")";
  }
  return words;
}

inline std::string words_for(const operation& op, std::optional<cursor> before,
                             const interval_state& network) {
  if (op.what == action::insert) {
    return "Insert roboport " + std::to_string(network.newest()) +
           (before ? " after " + std::to_string(before->number) + ", which stays current."
                   : " into the empty ring; it becomes current.");
  }
  if (!before) {
    return op.what == action::print ? "The ring is empty, so no roboport is current."
           : op.jumps()             ? "The ring is empty, so there is nowhere to move."
                                    : "The ring is empty, so there is nothing to remove.";
  }
  const std::string was = std::to_string(before->number);
  if (op.what == action::print) return "The current roboport is " + was + ".";
  if (network.ports().empty()) return "Remove roboport " + was + "; the ring is now empty.";
  const std::string now = std::to_string(network.ports().current());
  if (!op.jumps()) return "Remove roboport " + was + "; " + now + " becomes current.";
  return "Move " + jump_words(op, network.ports().size()) + ", from " + was + " to " + now + ".";
}

/// `network` is the ring after the operation.
inline description describe(const operation& op, std::optional<cursor> before,
                            const interval_state& network) {
  const std::uint64_t mark = network.ports().position();
  return {
      std::to_string(static_cast<int>(op.what)) + (op.jumps() ? " " + std::to_string(op.x) : ""),
      "", words_for(op, before, network),
      excerpt(network.ports().container(), mark, op.jumps() && before ? before->position : mark)};
}

/// Reads and carries out a whole case for `listen`. Throws `input_error`.
void narrate(integer_input auto& in, const listener& listen) {
  std::int64_t number = 0;
  std::optional<cursor> before;
  const auto start = [&](const header& head, const interval_state& network) {
    listen({0, in.line(), {}},
           [&] { return describe_start(head, "roboport", network.ports().container(), 0); });
    before = cursor_of(network);
  };
  const auto next = [&](const operation& op, std::optional<std::int64_t> answer,
                        const interval_state& network) {
    listen({++number, in.line(), answer}, [&] { return describe(op, before, network); });
    before = cursor_of(network);
  };
  replay<interval_ranking<std::int64_t>>(in, solver_limits, start, next);
}

}  // namespace rankring::judge::ring_problem
