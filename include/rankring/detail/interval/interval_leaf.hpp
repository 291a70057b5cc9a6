#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "rankring/detail/simd/lanes.hpp"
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

/// The leaf of an interval ranking. An entry's value is its first id, and its weight its length.
template <class Int, std::size_t N>
struct interval_leaf : weighted_node<std::make_unsigned_t<Int>, Int, N> {
  using typename interval_leaf::weighted_node::weight_type;

  Int element(std::uint64_t position) const noexcept {
    const auto offset = static_cast<weight_type>(position);
    const std::size_t at = this->slot_at(offset);
    return id_after(this->value(at), offset - this->weight_before(at));
  }

  /// The slot of the interval that starts with `first`.
  std::size_t slot_of(Int first) const noexcept {
    return index_of<N>(&this->value(0), this->count, first);
  }

  void take(interval_leaf& from, std::size_t first, std::size_t n, std::size_t at,
            auto& index) noexcept {
    this->take_entries(from, first, n, at);
    index.moved(&this->value(at), n, this->number);
  }
};

}  // namespace rankring::detail
