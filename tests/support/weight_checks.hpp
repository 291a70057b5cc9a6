#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/choices.hpp"
#include "support/require.hpp"

namespace rankring::testing {

/// Compares the answers of a weighted container with sums over a plain list of its weights.
void check_weights(const auto& actual, const std::vector<std::uint64_t>& weights, choices& pick) {
  const std::size_t size = weights.size();
  std::vector<std::uint64_t> offsets(size + 1);
  std::partial_sum(weights.begin(), weights.end(), offsets.begin() + 1);
  const std::uint64_t total = offsets.back();
  require(actual.total_weight() == total && actual.offset_at(size) == total, "total_weight");

  using std::out_of_range;
  require_throw<out_of_range>([&] { (void)actual.weight_at(size); }, "weight_at");
  require_throw<out_of_range>([&] { (void)actual.offset_at(size + 1); }, "offset_at");
  require_throw<out_of_range>([&] { (void)actual.locate(total); }, "locate");

  for (const std::uint64_t past : {total, UINT64_MAX}) {
    require(actual.find_offset(past) == std::pair(actual.end(), std::uint64_t{0}), "find_offset");
  }

  for (int probe = 0; probe < 8 && size > 0; ++probe) {
    const std::size_t at = pick.position(size);
    require(actual.weight_at(at) == weights[at], "weight_at");
    require(actual.offset_at(at) == offsets[at], "offset_at");
    for (const std::uint64_t offset :
         {offsets[at] - 1, offsets[at], offsets[at] + weights[at] / 2}) {
      if (offset >= total) continue;
      const auto covering = std::ranges::upper_bound(offsets, offset) - 1;
      const auto [position, within] = actual.locate(offset);
      require(position == static_cast<std::size_t>(covering - offsets.begin()), "locate");
      require(within == offset - *covering, "locate: how far within");
      require(actual.find_offset(offset) == std::pair(actual.nth(position), within), "find_offset");
    }
  }
}

}  // namespace rankring::testing
