#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "rankring/optional_rank.hpp"
#include "rankring/ranking.hpp"
#include "rankring/weighted_sequence.hpp"
#include "traces/holes.hpp"

namespace rankring::python {

/// The keys of a trace in the order of their last request. It uses nothing of the interpreter.
class recency_stack {
 public:
  /// Writes the distance of each request: in keys if `sizes` is empty, and otherwise in sizes.
  void request(std::span<const std::int64_t> keys, std::span<const std::int64_t> sizes,
               std::span<std::int64_t> distances) {
    // The library reads a number twice, and another thread may write to the caller's array.
    batch_.assign(keys.begin(), keys.end());
    ranks_.resize(keys.size());
    keys_.touch_all(batch_, ranks_.begin());
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (const optional_rank<> rank = ranks_[i]) {
        distances[i] = static_cast<std::int64_t>(sizes.empty() ? *rank : lift(*rank, sizes[i]));
      } else {
        distances[i] = -1;
        if (!sizes.empty()) add(sizes[i]);
      }
    }
  }

 private:
  void add(std::int64_t size) {
    sizes_.push_front(size);
    holes_.add_key(static_cast<std::uint64_t>(size));
  }

  // Gives the key at `rank` a new size, on top. Returns the sum of what was above it.
  std::uint64_t lift(std::size_t rank, std::int64_t size) {
    const std::uint64_t keys_above = sizes_.offset_at(rank);
    const auto old_size = static_cast<std::uint64_t>(sizes_.erase_at(rank));
    sizes_.push_front(size);
    return keys_above + holes_.lift_key(rank, old_size, static_cast<std::uint64_t>(size));
  }

  ranking<std::int64_t> keys_;
  weighted_sequence<std::int64_t> sizes_;  // the latest of each key, in the same order
  holes holes_;
  std::vector<std::int64_t> batch_;
  std::vector<optional_rank<>> ranks_;
};

}  // namespace rankring::python
