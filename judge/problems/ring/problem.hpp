// The rules of the ring problem.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <utility>

#include "problems/cases/case_format.hpp"
#include "rankring/ring.hpp"
#include "rankring/sequence.hpp"

namespace rankring::judge::ring_problem {

inline constexpr limits statement_limits{
    {1, 100'000}, {1, 100'000}, {-1'000'000'000, 1'000'000'000}};
inline constexpr limits solver_limits{{0, 100'000'000}, {0, quintillion}, {INT64_MIN, INT64_MAX}};

/// The statement promises that the shorter way of a jump is at most this long. Solving does not
/// rely on it.
inline constexpr std::int64_t longest_walk = 500;

enum class action { remove = 0, insert = 1, forward = 2, backward = 3, print = 4 };

struct operation {
  action what;
  std::int64_t x = 0;  // the steps of a jump

  bool jumps() const noexcept { return what == action::forward || what == action::backward; }
};

/// The roboports and the current one. `Container` must be able to hold every number of the case.
template <class Container>
class state {
  using number = typename Container::value_type;

 public:
  explicit state(std::int64_t n) : ports_(numbered(static_cast<number>(n))), newest_(n) {}

  const ring<number, Container>& ports() const noexcept { return ports_; }

  /// The highest number given out so far.
  std::int64_t newest() const noexcept { return newest_; }

  /// Carries out an operation, and returns what it prints, if anything.
  std::optional<std::int64_t> apply(const operation& op) {
    if (op.jumps()) {
      ports_.advance(op.what == action::forward ? op.x : reversed(op.x));
    } else if (op.what == action::insert) {
      ports_.insert_after(static_cast<number>(++newest_));
    } else if (op.what == action::print) {
      return ports_.empty() ? -1 : ports_.current();
    } else if (!ports_.empty()) {
      ports_.erase_current();
    }
    return std::nullopt;
  }

 private:
  // The lowest integer cannot be negated, but one lap less of it can.
  std::int64_t reversed(std::int64_t steps) const noexcept {
    const auto lap = std::max<std::int64_t>(1, static_cast<std::int64_t>(ports_.size()));
    return -(steps == INT64_MIN ? steps + lap : steps);
  }

  static Container numbered(number n) {
    if constexpr (requires { Container::iota(1, 1); }) {
      return Container::iota(1, static_cast<std::uint64_t>(n));
    } else {
      Container ports;
      std::array<number, 1024> batch{};
      for (number done = 0; done < n; done += number{batch.size()}) {
        std::iota(batch.begin(), batch.end(), done + 1);
        ports.insert_range(ports.size(), batch.begin(),
                           batch.begin() + std::min(n - done, number{batch.size()}));
      }
      return ports;
    }
  }

  ring<number, Container> ports_;
  std::int64_t newest_;
};

/// The fastest container for a case that `is_small`, as every case within the statement is.
using small_container = sequence<std::int32_t>;

constexpr bool is_small(const header& head) noexcept {
  return head.n <= 1'000'000 && head.m <= 1'000'000'000;
}

/// Reads `m` operations, and calls `step(operation)` for each. Throws `bad_input`.
void for_each_operation(integer_input auto& in, std::int64_t m, const limits& allowed, auto step) {
  for_each_code(in, m, {0, 4}, [&](std::int64_t code) {
    operation op{static_cast<action>(code)};
    if (op.jumps()) {
      op.x = read_operand(in, /*often_negative=*/true);
      if (!allowed.operand.contains(op.x)) allowed.operand.refuse("x = " + std::to_string(op.x));
    }
    step(op);
  });
}

/// Reads and carries out a whole case. It calls `start(header, state)` once, and then
/// `step(operation, answer, state)` after each operation. Throws `input_error`.
template <class Container>
void replay(integer_input auto& in, const limits& allowed, auto start, auto step) {
  with_line_numbers(in, [&] {
    const header head = read_header(in, allowed);
    state<Container> network(head.n);
    start(head, std::as_const(network));
    for_each_operation(in, head.m, allowed, [&](const operation& op) {
      const std::optional<std::int64_t> answer = network.apply(op);
      step(op, answer, std::as_const(network));
    });
  });
}

}  // namespace rankring::judge::ring_problem
