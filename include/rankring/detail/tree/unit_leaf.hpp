#pragma once

#include <cstddef>
#include <cstdint>

#include "rankring/detail/tree/measure.hpp"
#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

/// The base of a leaf whose entries are single elements. Such a leaf is only a header: the entries
/// follow it in memory, so that a lone leaf can have just a few slots.
template <class Entry, std::size_t N>
struct unit_leaf : node {
  using entry_type = Entry;
  using measure_type = measure<std::uint32_t>;  // a vector holds twice as many as of 64 bits
  static constexpr std::size_t capacity = N;
  static constexpr bool knows_its_count = true;
  static constexpr bool takes_a_finger = true;
  static constexpr bool starts_small = true;

  explicit unit_leaf(unsigned char times_halved = 0) noexcept { halvings = times_halved; }

  measure_type total() const noexcept { return {used}; }
  static measure_type before(std::size_t at) noexcept { return {static_cast<std::uint32_t>(at)}; }
  static no_weight weight_of(std::size_t /*at*/) noexcept { return {}; }
  static std::size_t slot_at(std::uint32_t within) noexcept { return within; }
};

}  // namespace rankring::detail
