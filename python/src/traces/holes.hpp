#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "rankring/weighted_sequence.hpp"

namespace rankring::python {

/// The free space between the keys of a recency stack, whose top has rank 0.
///
/// A cache does not take back what it has evicted, so a key must never rise in the stack unless it
/// is requested. A key that goes to the top therefore leaves a hole of its old size, and its new
/// size uses holes up, from the top down. Holes last only where a key has shrunk.
///
/// Neighbouring holes merge, so there is at most one for each key. A request makes at most one,
/// which pays for using it up: each call is O(log n) amortized.
class holes {
 public:
  /// A new key comes on top.
  void add_key(std::uint64_t size) {
    if (!any()) return;
    below_.push_front(0);
    use_up(size);
  }

  /// The key at `rank` goes to the top. Returns the sum of the holes that were above it.
  std::uint64_t lift_key(std::size_t rank, std::uint64_t old_size, std::uint64_t size) {
    if (!any() && size >= old_size) return 0;  // it would use up its own hole
    if (below_.size() <= rank) below_.resize(rank + 1);
    const std::uint64_t above = below_.offset_at(rank);
    const std::uint64_t freed = old_size + below_.erase_at(rank);
    below_.push_front(0);
    // The holes above go first, then its own, and only then those below.
    const std::uint64_t reused = size > above ? std::min(size - above, freed) : 0;
    if (freed > reused) {
      // The key that was just above it now has `rank`. At the top, that is the key itself.
      below_.modify_at(rank, [&](std::uint64_t& hole) { hole += freed - reused; });
    }
    use_up(size - reused);
    return above;
  }

 private:
  bool any() const noexcept { return below_.total_weight() != 0; }

  void use_up(std::uint64_t size) {
    while (size != 0 && any()) {
      const std::size_t topmost = below_.locate(0).position;
      below_.modify_at(topmost, [&size](std::uint64_t& hole) {
        const std::uint64_t used = std::min(hole, size);
        hole -= used;
        size -= used;
      });
    }
  }

  // By rank, the hole just below each key. The keys past its end have none. While all are 0, a
  // change of order need not be followed.
  weighted_sequence<std::uint64_t> below_;
};

}  // namespace rankring::python
