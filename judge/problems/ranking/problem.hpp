// The rules of the ranking problem. Ranks count from 1 here.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <utility>

#include "problems/cases/case_format.hpp"
#include "problems/io/errors.hpp"
#include "problems/ranking/interval_engine.hpp"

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

/// What holds the users in rank order. Each call but `id_at` gives the rank that `id` had. If `id`
/// is absent or `new_id` is taken, it gives 0 and changes nothing.
template <class Engine>
concept engine =
    requires(Engine& users, std::int64_t rank, std::int64_t id, std::int64_t new_id, bool to_top) {
      { users.id_at(rank) } -> std::same_as<std::int64_t>;
      { users.rank_of(id) } -> std::same_as<std::int64_t>;
      { users.move(id, to_top) } -> std::same_as<std::int64_t>;
      { users.rename(id, new_id) } -> std::same_as<std::int64_t>;
    };

/// Throws the `bad_input` of an operation that `carry_out` could not do.
[[noreturn, gnu::cold, gnu::noinline]] void refuse(operation op, engine auto& users, std::int64_t n,
                                                   const bounds& ids) {
  const std::string x = op.show(op.masked_x);
  const std::string y = op.show(op.masked_y);
  if (op.what == action::who_is) bounds{1, n}.refuse("rank " + x);
  if (op.what == action::rename && !ids.contains(op.y())) ids.refuse("the new id " + y);
  if (users.rank_of(op.x()) == 0) throw bad_input("no user has id " + x);
  throw bad_input("cannot rename " + x + " to " + y + ": id " + std::to_string(op.y()) +
                  " already has rank " + std::to_string(users.rank_of(op.y())));
}

/// Does an operation on `n` users and returns its answer, or throws `bad_input` and changes
/// nothing. `ids` bounds a new id.
std::int64_t carry_out(const operation& op, engine auto& users, std::int64_t n, const bounds& ids) {
  std::int64_t answer = 0;
  if (op.what == action::who_is) {
    if (bounds{1, n}.contains(op.x())) answer = users.id_at(op.x());
  } else if (op.what == action::rename) {
    if (ids.contains(op.y())) answer = users.rename(op.x(), op.y());
  } else {
    answer = users.move(op.x(), op.what == action::to_top);
  }
  if (answer == 0) refuse(op, users, n, ids);
  return answer;
}

/// The users in rank order, for the tools that also look at them.
class state {
 public:
  explicit state(std::int64_t n, const limits& allowed = solver_limits)
      : users_(n), n_(n), ids_(allowed.operand) {}

  /// Calls `look` with the `interval_ranking` that holds the ids.
  decltype(auto) visit(auto look) const { return users_.visit(look); }

  /// As `carry_out`.
  std::int64_t apply(const operation& op) { return carry_out(op, users_, n_, ids_); }

 private:
  interval_engine users_;
  std::int64_t n_;
  bounds ids_;
};

enum class operands { masked, plain };

/// Reads `m` operations, and calls `answer_to(operation)` for each.
void for_each_operation(integer_input auto& in, std::int64_t m, operands form, auto answer_to) {
  std::int64_t answer = 0;
  for_each_code(in, m, {1, 4}, [&](std::int64_t code) {
    operation op{static_cast<action>(code), read_operand(in)};
    if (op.what == action::rename) op.masked_y = read_operand(in);
    if (form == operands::masked) op.mask = answer;
    answer = answer_to(op);
  });
}

/// Reads and carries out a whole case. It calls `start(header, state)` once, and then
/// `step(operation, answer, state)` after each operation. Throws `input_error`.
void replay(integer_input auto& in, const limits& allowed, operands form, auto start, auto step) {
  with_line_numbers(in, [&] {
    const header head = read_header(in, allowed);
    state users(head.n, allowed);
    start(head, std::as_const(users));
    for_each_operation(in, head.m, form, [&](const operation& op) {
      const std::int64_t answer = users.apply(op);
      step(op, answer, std::as_const(users));
      return answer;
    });
  });
}

}  // namespace rankring::judge::ranking_problem
