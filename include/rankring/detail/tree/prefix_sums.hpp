#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>

#include "rankring/detail/memory/relocate.hpp"
#include "rankring/detail/simd/lanes.hpp"
#include "rankring/detail/tree/measure.hpp"

namespace rankring::detail {

/// One number for each of a node's slots, of which `used` are in use, kept as running sums.
///
///   S1  before(s) is the sum of the numbers left of slot s.
///   S2  From s = used up to s = N it is the total, so that a search or an update can run over all
///       N sums without looking at `used`.
template <class Sum, std::size_t N>
class prefix_sums {
 public:
  Sum before(std::size_t at) const noexcept { return sums()[at]; }
  void set_before(std::size_t at, Sum sum) noexcept { sums()[at] = sum; }
  void add(std::size_t at, Sum delta) noexcept {
    add_from<N>(std::assume_aligned<16>(sums() + 1), at, delta);
  }

  /// The slot that covers `sum`, which is less than the total.
  std::size_t slot_at(Sum sum, std::size_t used) const noexcept {
    return used <= few ? slot_among_few(sum) : count_at_most<N, true>(sums() + 1, sum);
  }

  /// `add(slot_at(sum, used), delta)`, which returns that slot.
  std::size_t add_at(Sum sum, Sum delta, std::size_t used) noexcept {
    if (used > few) return add_above<N>(sums() + 1, sum, delta);
    const std::size_t at = slot_among_few(sum);
    add_above<N>(sums() + 1, sum, delta);
    return at;
  }

  /// Makes a new slot `at` from the part of its predecessor that lies past `sum`.
  void open(std::size_t at, Sum sum, std::size_t used) noexcept {
    relocate(sums() + at, used + 1 - at, sums() + at + 1);
    sums()[at] = sum;
  }

  /// Removes a slot and leaves its number to its predecessor.
  void close(std::size_t at, std::size_t used) noexcept {
    relocate(sums() + at + 1, used - at, sums() + at);
  }

  /// As `transfer`.
  void move_from(prefix_sums& from, std::size_t from_used, std::size_t first, std::size_t n,
                 std::size_t used, std::size_t at) noexcept {
    const Sum base = from.before(first);
    const Sum moved = from.before(first + n) - base;
    const Sum start = before(at);
    transfer(from.sums(), from_used + 1, first, n, sums(), used + 1, at);
    for (std::size_t i = at; i < at + n; ++i) sums()[i] += start - base;
    settle(used + n, at + n, moved);
    from.settle(from_used - n, first, 0 - moved);
  }

  /// Reverses the order of the numbers.
  void reverse(std::size_t used) noexcept {
    const Sum total = before(used);
    std::reverse(sums(), sums() + used + 1);
    for (std::size_t i = 0; i <= used; ++i) sums()[i] = total - sums()[i];
  }

 private:
  // Zeros in front of the sums. The last is before(0); the rest align the other N.
  static constexpr std::size_t lead = 16 / sizeof(Sum);

  Sum* sums() noexcept { return sums_ + lead - 1; }
  const Sum* sums() const noexcept { return sums_ + lead - 1; }

  // Many a root has so few children, and this search takes a third of the time.
  static constexpr std::size_t few = 4;
  std::size_t slot_among_few(Sum sum) const noexcept {
    return std::size_t{before(1) <= sum} + (before(2) <= sum) + (before(3) <= sum);
  }

  // Restores S1 and S2 when the sums from `first` on lack `delta`.
  void settle(std::size_t used, std::size_t first, Sum delta) noexcept {
    for (std::size_t i = first; i <= used; ++i) sums()[i] += delta;
    std::fill(sums() + used + 1, sums() + N + 1, sums()[used]);
  }

  alignas(16) Sum sums_[lead + N] = {};
};

template <std::size_t N>
class prefix_sums<no_weight, N> {
 public:
  static no_weight before(std::size_t /*at*/) noexcept { return {}; }
  static void set_before(const auto&... /*any*/) noexcept {}
  static void add(const auto&... /*any*/) noexcept {}
  static void open(const auto&... /*any*/) noexcept {}
  static void close(const auto&... /*any*/) noexcept {}
  static void move_from(const auto&... /*any*/) noexcept {}
  static void reverse(const auto&... /*any*/) noexcept {}
};

}  // namespace rankring::detail
