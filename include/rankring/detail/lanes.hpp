// The loops that run over a whole node. Each has a fixed length and no branch, so compilers turn
// it into vector instructions for whatever processor they target, and nothing is mispredicted.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace rankring::detail {

/// How many of the N `values` are at most `limit`.
template <std::size_t N, class Int>
std::size_t count_at_most(const Int* values, Int limit) noexcept {
  std::make_unsigned_t<Int> above = 0;
  for (std::size_t i = 0; i < N; ++i) above += values[i] > limit;
  return N - static_cast<std::size_t>(above);
}

/// The same for weights. Their top bit is clear, so the sign of a difference compares them, which
/// needs neither an unsigned nor a 64-bit comparison: SSE2 has neither.
template <std::size_t N, class Weight>
std::size_t count_weights_at_most(const Weight* weights, Weight limit) noexcept {
  Weight above = 0;
  for (std::size_t i = 0; i < N; ++i) above += (limit - weights[i]) >> (8 * sizeof(Weight) - 1);
  return N - static_cast<std::size_t>(above);
}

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

/// Adds `delta` to `values[first]` … `values[N - 1]`.
template <std::size_t N, class Weight>
void add_from(Weight* __restrict values, std::size_t first, Weight delta) noexcept {
  const Weight* mask = mask_from<Weight, N>(first);
  for (std::size_t i = 0; i < N; ++i) values[i] += delta & mask[i];
}

/// The index of `wanted`, which occurs exactly once among the first `used` of N `values`.
template <std::size_t N, class Int>
std::size_t index_of(const Int* values, std::size_t used, Int wanted) noexcept {
  using Lane = std::make_unsigned_t<Int>;
  const Lane* unused = mask_from<Lane, N>(used);
  Lane index = 0;
  for (Lane i = 0; i < N; ++i) {
    index |= static_cast<Lane>(i & ~unused[i] & -static_cast<Lane>(values[i] == wanted));
  }
  return static_cast<std::size_t>(index);
}

/// Overwrites `values[first]` … `values[N - 1]` with their neighbours `Step` places to the right.
/// `values[-1]` or `values[N]` must exist.
template <std::size_t N, int Step, class Lane>
void shift_from(Lane* values, std::size_t first) noexcept {
  const Lane* mask = mask_from<Lane, N>(first);
  const Lane* shifted = values + Step;
  Lane result[N];
  for (std::size_t i = 0; i < N; ++i) {
    result[i] = static_cast<Lane>(values[i] ^ ((values[i] ^ shifted[i]) & mask[i]));
  }
  std::memcpy(values, result, sizeof result);
}

}  // namespace rankring::detail
