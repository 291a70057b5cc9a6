#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/relocate.hpp"
#include "rankring/detail/tree/contracts.hpp"
#include "rankring/detail/tree/measure.hpp"
#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

/// What the index knows of an interval.
struct interval_home {
  std::uint32_t leaf : 31;
  std::uint32_t single : 1;  // if set, it has one id, which can spare a look-up the leaf
};

/// The first ids of intervals in ascending order, each with its home.
/// The slots from `used` on hold the highest id, so that a search can run over all N.
template <class Int, std::size_t N>
struct sorted_leaf : node {
  using count_type = std::make_unsigned_t<Int>;
  using measure_type = measure<count_type>;
  using notice = no_notice;
  static constexpr std::size_t capacity = N;
  static constexpr bool knows_its_count = false;  // it reaches up to the first id of the next leaf
  static constexpr bool starts_small = false;
  static constexpr std::size_t stride =
      round_up(sizeof(node) + N * (sizeof(Int) + sizeof(interval_home)), 16);
  static constexpr Int highest = (std::numeric_limits<Int>::max)();

  /// Where an id lies on the line of all ids. Four share a point, so that the line fits a count.
  static constexpr count_type point(Int id) noexcept {
    constexpr auto lowest = static_cast<count_type>((std::numeric_limits<Int>::min)());
    return (static_cast<count_type>(id) - lowest) / 4;
  }

  sorted_leaf() noexcept { std::fill_n(ids, N, highest); }

  measure_type before(std::size_t at) const noexcept { return {point(ids[at]) - point(ids[0])}; }
  bool spans(Int id) const noexcept { return (ids[0] <= id) & (id <= ids[used - 1]); }

  void insert(std::size_t at, Int id, interval_home home) noexcept {
    relocate(ids + at, used - at, ids + at + 1);
    relocate(homes + at, used - at, homes + at + 1);
    ids[at] = id;
    homes[at] = home;
    ++used;
  }

  void erase(std::size_t at) noexcept {
    --used;
    relocate(ids + at + 1, used - at, ids + at);
    relocate(homes + at + 1, used - at, homes + at);
    ids[used] = highest;
  }

  void move_from(sorted_leaf& from, std::size_t first, std::size_t n, std::size_t at,
                 no_index& /*index*/) noexcept {
    transfer(from.ids, from.used, first, n, ids, used, at);
    transfer(from.homes, from.used, first, n, homes, used, at);
    resize(used + n);
    from.resize(from.used - n);
    std::fill_n(from.ids + from.used, n, highest);
  }

  Int ids[N];
  interval_home homes[N] = {};
};

}  // namespace rankring::detail
