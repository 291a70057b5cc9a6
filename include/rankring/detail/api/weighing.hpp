// The one place where the user's `Weigh` is called, and its result checked.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <type_traits>
#include <utility>

#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/tree/measure.hpp"

namespace rankring::detail {

inline constexpr std::uint64_t max_total_weight = INT64_MAX;

[[noreturn, gnu::cold, gnu::noinline]] inline void fail_overflow(call in, std::uint64_t total,
                                                                 std::uint64_t added) {
  fail(error::overflow, in,
       "cannot add weight " + std::to_string(added) + " to a total of " + std::to_string(total) +
           " (the limit is " + std::to_string(max_total_weight) + ")");
}

[[noreturn, gnu::cold, gnu::noinline]] inline void fail_negative(call in, std::int64_t weight) {
  fail(error::invalid_argument, in, "weight " + std::to_string(weight) + " is negative");
}

/// Fails unless `added` keeps `total` within the limit.
inline void check_total(call in, std::uint64_t total, std::uint64_t added) {
  if (added > max_total_weight - total) fail_overflow(in, total, added);
}
inline void check_total(call /*in*/, no_weight /*total*/, no_weight /*added*/) noexcept {}

template <class Weigh, class T>
using weigh_result = std::remove_cvref_t<std::invoke_result_t<const Weigh&, const T&>>;

/// The weight of a value that is to join others of the weight `total`.
template <class Weigh, class T>
std::uint64_t checked_weight(call in, const Weigh& weigh, const T& value, std::uint64_t total) {
  if constexpr (requires {
                  requires std::integral<weigh_result<Weigh, T>> &&
                               sizeof(weigh_result<Weigh, T>) <= 8;
                }) {
    const auto weight = std::invoke(weigh, value);
    if constexpr (std::is_signed_v<decltype(weight)>) {
      if (weight < 0) fail_negative(in, weight);
    }
    check_total(in, total, static_cast<std::uint64_t>(weight));
    return static_cast<std::uint64_t>(weight);
  } else {
    constexpr bool floats = requires { requires std::floating_point<weigh_result<Weigh, T>>; };
    static_assert(!floats,
                  "rankring: floating-point weights would drift as the sums are edited; weigh in "
                  "integers of a smaller unit, such as milliseconds or cents");
    static_assert(floats,
                  "rankring cannot weigh this value: pass a Weigh whose const operator() takes the "
                  "value and returns an integer of at most 64 bits");
    return 0;
  }
}

/// Whether `with_weight` has to make the T before it calls `store`.
template <class T, class Store, class... Args>
concept made_to_be_weighed =
    Store::weighted &&
    !(sizeof...(Args) == 1 && (std::same_as<std::remove_cvref_t<Args>, T> && ...));

/// Calls `store(weight, args...)` with the weight of the T that `args` make. A T is weighed before
/// it is moved, so a refused one stays as it is.
template <class T, class Store, class... Args>
RANKRING_INLINE inline decltype(auto) with_weight(call in, const Store& owner, auto total,
                                                  auto store, Args&&... args) {
  if constexpr (!Store::weighted) {
    return store(no_weight(), std::forward<Args>(args)...);
  } else if constexpr (!made_to_be_weighed<T, Store, Args...>) {
    return store(detail::checked_weight(in, owner.weigher(), args..., total),
                 std::forward<Args>(args)...);
  } else {
    T made = detail::make_element<T>(owner.tree().get_allocator(), std::forward<Args>(args)...);
    return store(detail::checked_weight(in, owner.weigher(), made, total), std::move(made));
  }
}

/// Gives the element in a slot the value that `source` makes, and its weight.
template <class T, class Store, class Source>
void replace_value(call in, Store& owner, auto at, Source&& source) {
  const auto others = owner.tree().total().weight - at.leaf->weight_of(at.slot);
  const auto replace = [&]<class Value>(auto weight, Value&& value) {
    owner.replace(at, weight, std::forward<Value>(value));
  };
  detail::with_weight<T>(in, owner, others, replace, std::forward<Source>(source));
}

}  // namespace rankring::detail
