#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "rankring/detail/memory/prefetch.hpp"
#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

template <class Skeleton>
void mirror_subtree(node* at, std::size_t level) noexcept {
  using leaf_type = typename Skeleton::leaf_type;
  if (level == 0) return static_cast<leaf_type*>(at)->reverse();

  // Leaves are prefetched, as the processor does not foresee reading one from both ends at once.
  // Of a leaf with large elements, only the start is.
  constexpr std::size_t leaves_ahead = 3;
  constexpr std::size_t prefetched = (std::min)(leaf_type::stride, std::size_t{2048});
  auto* above = static_cast<typename Skeleton::branch_type*>(at);
  above->reverse();
  for (std::size_t slot = 0; slot < above->used; ++slot) {
    const std::size_t later = slot + leaves_ahead;
    if (level == 1 && later < above->used) prefetch<prefetched>(above->value(later));
    detail::mirror_subtree<Skeleton>(above->value(slot), level - 1);
  }
}

/// Reverses all elements of a tree that has a root, by reversing each node. T1 to T5 treat both
/// ends alike, so they still hold. No entry changes its leaf, so the index need not be told.
template <class Skeleton>
void mirror(Skeleton& tree) noexcept {
  tree.lift_finger();
  detail::mirror_subtree<Skeleton>(tree.root, tree.height);
  std::swap(tree.first, tree.last);
}

}  // namespace rankring::detail
