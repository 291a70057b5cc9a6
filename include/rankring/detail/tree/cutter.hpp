#pragma once

#include <cstddef>
#include <initializer_list>

#include "rankring/detail/tree/node.hpp"
#include "rankring/detail/tree/reshaper.hpp"

namespace rankring::detail {

/// Cuts a tree into pieces and joins them again, with spare nodes that were reserved before.
template <class Skeleton>
class cutter {
  using leaf_type = typename Skeleton::leaf_type;
  using branch_type = typename Skeleton::branch_type;
  using measure_type = typename Skeleton::measure_type;
  using count_type = typename Skeleton::count_type;

 public:
  explicit cutter(Skeleton& tree) noexcept : tree_(tree), shape_(tree) {}

  /// Swaps the elements [low, middle) with [middle, high), where neither is empty and no bound
  /// lies inside an entry. The tree is cut into up to four trees of equal height, which go under
  /// a new root in their new order. Only nodes along the cuts can then be short.
  void rotate(count_type low, count_type middle, count_type high) noexcept {
    const count_type bounds[] = {0, low, middle, high, tree_.total.count};
    node* pieces[4] = {};
    for (std::size_t i = 4; i-- > 0;) {
      if (bounds[i] == bounds[i + 1]) continue;
      pieces[i] = bounds[i] == 0 ? tree_.root : cut(tree_.root, tree_.height, bounds[i]);
    }
    auto* top = tree_.nodes.template lend<branch_type>();
    for (const std::size_t i : {0U, 2U, 1U, 3U}) {
      if (pieces[i]) top->insert(top->used, pieces[i], total_of(pieces[i], tree_.height));
    }
    shape_.raise_root(top);
    for (const count_type seam : {bounds[0], low, low + (high - middle), high, bounds[4]}) {
      if (seam > 0) mend(seam - 1);
      if (seam < bounds[4]) mend(seam);
    }
  }

 private:
  static measure_type total_of(const node* at, std::size_t level) noexcept {
    return level == 0 ? static_cast<const leaf_type*>(at)->total()
                      : static_cast<const branch_type*>(at)->total();
  }

  // Takes all but the first `kept` elements out of a subtree, as a new one of the same height.
  node* cut(node* at, std::size_t level, count_type kept) noexcept {
    if (level == 0) return cut_off(static_cast<leaf_type*>(at), kept);
    auto* head = static_cast<branch_type*>(at);
    branch_type* tail = cut_off(head, kept);
    if (const count_type inside = kept - head->total().count; inside > 0) {
      node* child = tail->value(0);  // it straddles the cut
      tail->value(0) = cut(child, level - 1, inside);
      const measure_type staying = total_of(child, level - 1);
      tail->add(0, -staying);
      tail->adopt(0);
      head->insert(head->used, child, staying);
      head->adopt(head->used - 1U);
    }
    return tail;
  }

  template <class Node>
  Node* cut_off(Node* head, count_type kept) noexcept {
    const std::size_t slot = head->slot_at(kept);
    Node* tail = tree_.nodes.template lend<Node>();
    tail->move_from(*head, slot, head->used - slot, 0, tree_.index);
    return tail;
  }

  // Refills every node above one element.
  void mend(count_type position) noexcept {
    const node* at = shape_.refill(tree_.descend(position).leaf);
    while (at->parent) at = shape_.refill(tree_.parent_of(at));
  }

  Skeleton& tree_;
  reshaper<Skeleton> shape_;
};

}  // namespace rankring::detail
