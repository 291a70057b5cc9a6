// Finds a leaf by something else than a position: by an offset, or by the user's predicate.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "rankring/detail/memory/prefetch.hpp"
#include "rankring/detail/tree/contracts.hpp"
#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

/// The leaf that covers `offset`, which is less than the total weight, and all that is before it.
template <class Skeleton, class Leaf = typename Skeleton::leaf_type>
std::pair<Leaf*, typename Leaf::measure_type> locate_offset(const Skeleton& tree,
                                                            std::uint64_t offset) noexcept {
  using branch_type = typename Skeleton::branch_type;
  auto passed = tree.first->total();
  if (offset < passed.weight) return {tree.first, {}};
  const auto last_start = tree.total - tree.last->total();
  if (offset >= last_start.weight) return {tree.last, last_start};
  node* at = tree.root;
  for (std::size_t level = tree.height; level > 0; --level) {
    if (level == 1 && tree.is_large()) prefetch<sizeof(branch_type)>(at);  // as `descend_fetching`
    const auto* above = static_cast<branch_type*>(at);
    const std::size_t slot = above->slot_covering(offset - passed.weight);
    passed += above->before(slot);
    at = above->value(slot);
  }
  if (tree.is_large()) static_cast<Leaf*>(at)->fetch_weights();
  return {static_cast<Leaf*>(at), passed};
}

/// The first number from `low` on, and up to `high`, that `holds` does not accept.
std::size_t first_refused(std::size_t low, std::size_t high, auto holds) {
  // A probe is a chain of reads, so three go at once. How many numbers are left depends on no
  // answer, which lets the compiler do without a branch on them.
  std::size_t answers = high - low + 1;
  for (; answers >= 4; answers -= 3 * (answers / 4)) {
    const std::size_t step = answers / 4;
    const auto probe = [&](std::size_t i) { return std::size_t{holds(low + i * step - 1)}; };
    low += step * (probe(1) + probe(2) + probe(3));
  }
  std::size_t accepted = 0;
  for (std::size_t i = 1; i < answers; ++i) accepted += holds(low + i - 1);
  return low + accepted;
}

/// The last leaf whose first element `holds` accepts, or else the first leaf, which is not asked.
/// A branch holds no elements, so each child is judged by the first one under it.
template <class Skeleton>
auto* last_accepted_leaf(const Skeleton& tree, auto& holds) {
  using leaf_type = typename Skeleton::leaf_type;
  node* at = tree.root;
  for (std::size_t level = tree.height; level > 0; --level) {
    const auto& above = *static_cast<typename Skeleton::branch_type*>(at);
    if (level == 1 && tree.is_large()) {
      for (std::size_t slot = 0; slot < above.used; ++slot)
        prefetch<2 * cache_line>(above.value(slot));
    }
    const auto accepts_child = [&](std::size_t slot) {
      leaf_type* leaf = Skeleton::template outer_leaf<false>(above.value(slot), level - 1);
      return (!always_whole<leaf_type> || leaf->used > 0) && holds(leaf->element(0));
    };
    at = above.value(detail::first_refused(1, above.used, accepts_child) - 1);
  }
  if (tree.is_large()) prefetch<(std::min)(leaf_type::stride, std::size_t{2048})>(at);
  return static_cast<leaf_type*>(at);
}

}  // namespace rankring::detail
