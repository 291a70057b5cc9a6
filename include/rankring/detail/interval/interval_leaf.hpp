#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "rankring/detail/simd/lanes.hpp"
#include "rankring/detail/tree/measure.hpp"
#include "rankring/detail/tree/summed_node.hpp"

namespace rankring::detail {

/// The id `steps` after `id`. Unsigned arithmetic lets an interval cross zero.
template <class Int>
constexpr Int id_after(Int id, std::make_unsigned_t<Int> steps) noexcept {
  return static_cast<Int>(static_cast<std::make_unsigned_t<Int>>(id) + steps);
}

/// The number of steps from `low` up to `high`.
template <class Int>
constexpr std::make_unsigned_t<Int> id_distance(Int low, Int high) noexcept {
  using Unsigned = std::make_unsigned_t<Int>;
  return static_cast<Unsigned>(high) - static_cast<Unsigned>(low);
}

/// What an interval leaf tells the index: the interval that starts with `first` is in this leaf.
template <class Int>
struct interval_notice {
  Int first;
  std::uint32_t leaf;
};

/// Leaves of 64 give no steady gain.
inline constexpr std::size_t most_intervals_a_leaf = 32;

/// The leaf of an interval ranking. An entry's value is its first id, and its count its length.
template <class Int, std::size_t N>
struct interval_leaf : summed_node<measure<std::make_unsigned_t<Int>>, Int, N> {
  using notice = interval_notice<Int>;
  static constexpr bool knows_its_count = true;
  static constexpr bool starts_small = false;
  static constexpr std::size_t stride = sizeof(typename interval_leaf::summed_node);
  static constexpr std::size_t searched_bytes = stride;

  Int element(std::uint64_t position) const noexcept {
    const auto within = static_cast<std::make_unsigned_t<Int>>(position);
    const std::size_t at = this->slot_at(within);
    return id_after(this->value(at), within - this->before(at).count);
  }

  /// The slot of the interval that starts with `first`.
  std::size_t slot_of(Int first) const noexcept {
    return index_of<N>(&this->value(0), this->used, first);
  }

  void move_from(interval_leaf& from, std::size_t first, std::size_t n, std::size_t at,
                 auto& index) noexcept {
    this->move_entries(from, first, n, at);
    notice moved[N];
    for (std::size_t i = 0; i < n; ++i) moved[i] = {this->value(at + i), this->number};
    index.moved(std::span<const notice>(moved, n));
  }
};

}  // namespace rankring::detail
