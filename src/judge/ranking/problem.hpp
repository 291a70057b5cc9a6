// The rules of the ranking problem. Ranks count from 1 here.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "judge/cases/case_format.hpp"
#include "judge/io/errors.hpp"
#include "rankring/interval_ranking.hpp"

namespace rankring::judge::ranking_problem {

inline constexpr limits statement_limits{{1, 100'000'000}, {1, 100'000}, {1, 200'000'000}};
inline constexpr limits solver_limits{{1, quintillion}, {0, quintillion}, {1, quintillion}};

enum class action { rename = 1, to_top = 2, to_bottom = 3, who_is = 4 };

/// The operands as the input has them, which is with `mask` added.
struct operation {
  action what;
  std::int64_t masked_x;      // an id, or the rank of `who_is`
  std::int64_t masked_y = 0;  // the new id of `rename`
  std::int64_t mask = 0;      // the previous answer, or 0

  std::int64_t x() const noexcept { return unmask(masked_x); }
  std::int64_t y() const noexcept { return unmask(masked_y); }

  /// An operand as a message shows it: "8 (13 minus the previous answer 5)".
  std::string show(std::int64_t masked) const {
    if (mask == 0) return std::to_string(masked);
    const std::string value = masked < 0 ? "-" + std::to_string(0 - wrapped_difference(masked))
                                         : std::to_string(masked - mask);
    return value + " (" + std::to_string(masked) + " minus the previous answer " +
           std::to_string(mask) + ")";
  }

 private:
  std::uint64_t wrapped_difference(std::int64_t masked) const noexcept {
    return static_cast<std::uint64_t>(masked) - static_cast<std::uint64_t>(mask);
  }

  // A difference that wraps around is far above every limit, so it is refused all the same.
  std::int64_t unmask(std::int64_t masked) const noexcept {
    return static_cast<std::int64_t>(wrapped_difference(masked));
  }
};

/// The users in rank order.
class state {
 public:
  explicit state(std::int64_t n, const limits& allowed = solver_limits) : ids_(allowed.operand) {
    const auto count = static_cast<std::uint64_t>(n);
    if (n <= INT32_MAX) {
      narrow_.insert_interval(0, 1, count);
    } else {
      wide_.insert_interval(0, 1, count);
    }
  }

  /// Calls `look` with the `interval_ranking` that holds the ids.
  decltype(auto) visit(auto look) const { return wide_.empty() ? look(narrow_) : look(wide_); }

  /// Carries out an operation and returns its answer, or throws `rule_error` and changes nothing.
  std::int64_t apply(const operation& op) {
    if (op.what == action::rename) {
      if (!ids_.contains(op.y())) ids_.refuse("the new id " + op.show(op.masked_y));
      if (op.y() > INT32_MAX && wide_.empty()) widen();
    }
    return wide_.empty() ? apply_to(narrow_, op) : apply_to(wide_, op);
  }

 private:
  template <class Id>
  static std::int64_t apply_to(interval_ranking<Id>& users, const operation& op) {
    if (op.what == action::who_is) {
      const bounds ranks{1, static_cast<std::int64_t>(users.size())};
      if (!ranks.contains(op.x())) ranks.refuse("rank " + op.show(op.masked_x));
      return users[static_cast<std::uint64_t>(op.x() - 1)];
    }
    std::optional<std::uint64_t> rank;
    if (std::in_range<Id>(op.x())) {
      const auto id = static_cast<Id>(op.x());
      rank = op.what == action::rename
                 ? rename(users, id, op)
                 : users.move_to(id, op.what == action::to_top ? 0 : users.size() - 1);
    }
    if (!rank) throw rule_error("no user has id " + op.show(op.masked_x));
    return static_cast<std::int64_t>(*rank + 1);
  }

  template <class Id>
  static std::optional<std::uint64_t> rename(interval_ranking<Id>& users, Id id,
                                             const operation& op) {
    const auto new_id = static_cast<Id>(op.y());
    try {
      // The library lets a key be renamed to itself; the problem does not.
      if (new_id != id || !users.contains(id)) return users.rename(id, new_id);
    } catch (const std::invalid_argument&) {  // NOLINT(bugprone-empty-catch): reported below
    }
    throw rule_error("cannot rename " + op.show(op.masked_x) + " to " + op.show(op.masked_y) +
                     ": id " + std::to_string(new_id) + " already has rank " +
                     std::to_string(users.rank_of(new_id).value_or(0) + 1));
  }

  void widen() {
    while (wide_.size() < narrow_.size()) {
      const auto [first, count] = narrow_.interval_at(wide_.size());
      wide_.insert_interval(wide_.size(), first, count);
    }
    narrow_.clear();
  }

  // Exactly one of the two is in use: the smaller and faster one, for as long as the ids fit.
  interval_ranking<std::int32_t> narrow_;
  interval_ranking<std::int64_t> wide_;
  bounds ids_;
};

enum class operands { masked, plain };

/// Reads and carries out a whole case. It calls `start(header, state)` once, and then
/// `step(operation, answer, state)` after each operation. Throws `input_error`.
void replay(integer_input auto& in, const limits& allowed, operands form, auto start, auto step) {
  with_line_numbers(in, [&] {
    const header head = read_header(in, allowed);
    state users(head.n, allowed);
    start(head, std::as_const(users));
    std::int64_t answer = 0;
    for_each_code(in, head.m, {1, 4}, [&](std::int64_t code) {
      operation op{static_cast<action>(code), read_operand(in)};
      if (op.what == action::rename) op.masked_y = read_operand(in);
      if (form == operands::masked) op.mask = answer;
      answer = users.apply(op);
      step(op, answer, std::as_const(users));
    });
  });
}

/// Calls `out.line(answer)` for each answer of a case.
void solve(integer_input auto& in, auto& out, operands form = operands::masked) {
  replay(
      in, solver_limits, form, [](const header&, const state&) {},
      [&](const operation&, std::int64_t answer, const state&) { out.line(answer); });
}

}  // namespace rankring::judge::ranking_problem
