// The searches and updates of a node. Each runs over all N slots, used or not, so that it is a
// few vector instructions with no branch to mispredict.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "rankring/detail/pack.hpp"

namespace rankring::detail {

/// N lanes of zeros, then N lanes of ones: a window into it selects any suffix of a node.
template <class Lane, std::size_t N>
inline constexpr auto suffix_masks = [] {
  std::array<Lane, 2 * N> masks{};
  for (std::size_t i = N; i < 2 * N; ++i) masks[i] = static_cast<Lane>(-1);
  return masks;
}();

/// N lanes, of which those from `first` on are all ones.
template <class Lane, std::size_t N>
const Lane* mask_from(std::size_t first) noexcept {
  return suffix_masks<Lane, N>.data() + (N - first);
}

template <class Lane, std::size_t N>
inline constexpr auto lane_numbers = [] {
  std::array<Lane, N> numbers{};
  for (std::size_t i = 0; i < N; ++i) numbers[i] = static_cast<Lane>(i);
  return numbers;
}();

/// How many of the N `values` are at most `limit`.
template <std::size_t N, class Int>
[[gnu::flatten]] std::size_t count_at_most(const Int* values, Int limit) noexcept {
  using P = packs<Int, N>;
  typename P::pack above{};
  P::for_each([&](std::size_t i) { above -= P::where(P::load(values + i) > limit); });
  return N - P::total(above);
}

/// The same for weights, whose top bit is clear. SSE2 has no unsigned and no 64-bit comparison.
template <std::size_t N, class Weight>
[[gnu::flatten]] std::size_t count_weights_at_most(const Weight* weights, Weight limit) noexcept {
  if constexpr (sizeof(Weight) == 4) {
    using Signed = std::make_signed_t<Weight>;
    return count_at_most<N>(reinterpret_cast<const Signed*>(weights), static_cast<Signed>(limit));
  } else {
    using P = packs<Weight, N>;
    typename P::pack above{};
    P::for_each([&](std::size_t i) { above += (limit - P::load(weights + i)) >> 63; });
    return N - P::total(above);
  }
}

/// The index of `wanted`, which occurs exactly once among the first `used` of N `values`.
template <std::size_t N, class Int>
[[gnu::flatten]] std::size_t index_of(const Int* values, std::size_t used, Int wanted) noexcept {
  using P = packs<Int, N>;
  const Int* unused = mask_from<Int, N>(used);
  typename P::pack index{};
  P::for_each([&](std::size_t i) {
    index |= P::where(P::load(values + i) == wanted) & ~P::load(unused + i) &
             P::load(lane_numbers<Int, N>.data() + i);
  });
  return P::total(index);
}

/// Adds `delta` to `values[first]` … `values[N - 1]`.
template <std::size_t N, class Weight>
[[gnu::flatten]] void add_from(Weight* values, std::size_t first, Weight delta) noexcept {
  using P = packs<Weight, N>;
  const Weight* mask = mask_from<Weight, N>(first);
  P::for_each([&](std::size_t i) {
    P::store(values + i, P::load(values + i) + (P::load(mask + i) & delta));
  });
}

/// Overwrites `values[first]` … `values[N - 1]` with their right neighbours if `Step` is 1, and
/// with their left ones if it is -1. `values[N]` or `values[-1]` must exist.
template <std::size_t N, int Step, class Lane>
[[gnu::flatten]] void shift_from(Lane* values, std::size_t first) noexcept {
  using P = packs<Lane, N>;
  const Lane* mask = mask_from<Lane, N>(first);
  P::for_each([&](std::size_t step) {
    const std::size_t i = Step > 0 ? step : N - P::width - step;  // read before it is overwritten
    const auto own = P::load(values + i);
    P::store(values + i, own ^ ((own ^ P::load(values + i + Step)) & P::load(mask + i)));
  });
}

}  // namespace rankring::detail
