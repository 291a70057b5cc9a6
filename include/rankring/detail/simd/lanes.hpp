// The searches and updates of a node. Each treats all N slots alike, used or not, so that it is a
// few instructions with no branch to mispredict. The vectors are explicit because, at -O2,
// GCC leaves such loops rolled and sends a byte shift through the stack.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>

#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/simd/pack.hpp"

namespace rankring::detail {
inline namespace RANKRING_SIMD {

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

/// The index of the first of N `sums` that is above `limit`, which one is. No sum has its top bit
/// set, because SSE2 compares with a sign.
template <std::size_t N>
[[gnu::flatten]] std::size_t first_above(const std::uint32_t* sums, std::uint32_t limit) noexcept {
  using P = packs<std::int32_t, N>;
  std::uint64_t bytes = 0;
  P::for_each([&](std::size_t i) {
    bytes |= P::byte_bits(P::load(sums + i) > static_cast<std::int32_t>(limit)) << (4 * i);
  });
  assume(bytes != 0);
  return static_cast<unsigned>(std::countr_zero(bytes)) / 4;
}

/// How many of N ascending `values` are at most `limit`. Three comparisons find the quarter, and a
/// few the slot; none waits for another of its round. If `AreSums`, the last is above `limit` and
/// none has its top bit set.
///
/// Vectors take the second round where they can. That leaves fewer instructions waiting for a cache
/// miss, so the processor gets to the next search sooner. For both rounds, they take longer.
template <std::size_t N, bool AreSums = false, class Int>
[[gnu::flatten]] std::size_t count_at_most(const Int* values, Int limit) noexcept {
  const auto among = [limit]<std::size_t... I>([[maybe_unused]] const Int* first,
                                               [[maybe_unused]] std::size_t step,
                                               std::index_sequence<I...>) {
    return sizeof...(I) - (std::size_t{limit < first[I * step]} + ... + 0);  // adds the carry flag
  };
  const std::size_t start = N / 4 * among(values + N / 4 - 1, N / 4, std::make_index_sequence<3>());
  if constexpr (AreSums && sizeof(Int) == 4 && packs<std::int32_t, N / 4>::has_byte_bits) {
    return start + first_above<N / 4>(values + start, limit);
  } else {
    return start + among(values + start, 1, std::make_index_sequence<N / 4 - AreSums>());
  }
}

/// As `count_at_most`, and adds `delta` to the others in the same pass. No sum has its top bit set,
/// because SSE2 compares with a sign.
template <std::size_t N>
[[gnu::flatten]] std::size_t add_above(std::uint32_t* sums, std::uint32_t limit,
                                       std::uint32_t delta) noexcept {
  using P = packs<std::int32_t, N>;
  sums = std::assume_aligned<16>(sums);
  typename P::pack above{};
  P::for_each([&](std::size_t i) {
    const auto lanes = P::load(sums + i);
    const auto mask = P::where(lanes > static_cast<std::int32_t>(limit));
    P::store(sums + i, lanes + (mask & static_cast<std::int32_t>(delta)));
    above -= mask;
  });
  return N - P::total(above);
}

/// The index of `wanted`, which occurs exactly once among the first `used` of N `values`.
template <std::size_t N, class Int>
[[gnu::flatten]] std::size_t index_of(const Int* values, std::size_t used, Int wanted) noexcept {
  using Lane = std::make_unsigned_t<Int>;
  using P = packs<Lane, N>;
  if constexpr (sizeof(Lane) == 1 && P::has_byte_bits) {
    std::uint64_t matches = 0;
    P::for_each([&](std::size_t i) {
      matches |= P::byte_bits(P::equal(P::load(values + i), static_cast<Lane>(wanted))) << i;
    });
    return static_cast<std::size_t>(std::countr_zero(matches));
  }
  const Lane* unused = mask_from<Lane, N>(used);
  typename P::pack index{};
  P::for_each([&](std::size_t i) {
    const auto match = P::equal(P::load(values + i), static_cast<Lane>(wanted));
    const auto numbers = P::load(lane_numbers<Lane, N>.data() + i);
    index |= static_cast<decltype(index)>(match & numbers & ~P::load(unused + i));
  });
  return P::total(index);
}

/// Adds `delta` to `values[first]` … `values[N - 1]`.
template <std::size_t N, class Sum>
[[gnu::flatten]] void add_from(Sum* values, std::size_t first, Sum delta) noexcept {
  using P = packs<Sum, N>;
  const Sum* mask = mask_from<Sum, N>(first);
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

/// Overwrites the values from index `from` up to `to`, or down to it, each with its neighbour on
/// the side of `to`. `values[to]` stays. Both `values[N]` and `values[-1]` must exist.
template <std::size_t N, class Lane>
[[gnu::flatten]] void shift_between(Lane* values, std::size_t from, std::size_t to) noexcept {
  using P = packs<Lane, N>;
  const std::size_t down = to < from;  // as a number, since a branch would often be mispredicted
  const Lane* source = values + 1 - 2 * down;
  const Lane* one_end = mask_from<Lane, N>(from + down);
  const Lane* other_end = mask_from<Lane, N>(to + down);
  typename P::pack neighbours[N / P::width];
  P::for_each([&](std::size_t i) { neighbours[i / P::width] = P::load(source + i); });
  P::for_each([&](std::size_t i) {
    const auto own = P::load(values + i);
    const typename P::pack between = P::load(one_end + i) ^ P::load(other_end + i);
    P::store(values + i, own ^ ((own ^ neighbours[i / P::width]) & between));
  });
}

}  // namespace RANKRING_SIMD
}  // namespace rankring::detail
