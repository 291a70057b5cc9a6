#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/memory/prefetch.hpp"
#include "rankring/detail/tree/contracts.hpp"
#include "rankring/detail/tree/finger.hpp"
#include "rankring/detail/tree/node.hpp"
#include "rankring/detail/tree/node_supply.hpp"
#include "rankring/detail/tree/summed_node.hpp"

namespace rankring::detail {

/// The state of a tree, and the ways to get about in it. Between a container's calls:
///
///   T1  All leaves are `height` levels below the root.
///   T2  A branch measures the elements under each child, except that the first and the last leaf
///       count as empty if leaves know their count. So an edit at either end touches no branch.
///       The count of the leaf under the `finger` may lag behind.
///   T3  Each child knows its parent and slot, so a rank is found by climbing, not searching.
///   T4  A node is at least a third full, unless it is the first or last of its level. Those may
///       run low so that popping at either end never moves entries between leaves.
///   T5  A branch has at least two children, and only the root may be a small leaf. Only the root,
///       or an end of a `deque_tree`, may be an empty one.
template <class Leaf, class Index, class Allocator>
struct skeleton {
  using leaf_type = Leaf;
  using measure_type = typename Leaf::measure_type;
  using count_type = typename measure_type::count_type;
  using branch_type = branch<measure_type, fanout<Allocator>(32)>;  // 64 is slower

  explicit skeleton(const Allocator& allocator) noexcept : nodes(allocator), index(allocator) {}

  skeleton(skeleton&& other) noexcept
      : root(std::exchange(other.root, nullptr)),
        first(std::exchange(other.first, nullptr)),
        last(std::exchange(other.last, nullptr)),
        total(std::exchange(other.total, {})),
        finger(std::exchange(other.finger, {})),
        height(std::exchange(other.height, 0)),
        nodes(std::move(other.nodes)),
        index(std::move(other.index)) {}

  static branch_type* parent_of(const node* at) noexcept {
    return static_cast<branch_type*>(at->parent);
  }

  template <bool Right>
  static std::size_t outer_slot(const node* at) noexcept {
    return Right ? at->used - 1U : 0;
  }

  template <bool Right>
  static Leaf* outer_leaf(node* at, std::size_t levels) noexcept {
    for (; levels > 0; --levels) at = static_cast<branch_type*>(at)->value(outer_slot<Right>(at));
    return static_cast<Leaf*>(at);
  }

  template <bool Right>
  static bool on_edge(const node* at) noexcept {
    while (at->parent && at->slot == outer_slot<Right>(at->parent)) at = at->parent;
    return !at->parent;
  }

  template <bool Right>
  static Leaf* neighbour(const node* at) noexcept {
    for (std::size_t levels = 0; at->parent; at = at->parent, ++levels) {
      if (at->slot == outer_slot<Right>(at->parent)) continue;
      node* sibling = parent_of(at)->value(Right ? at->slot + 1U : at->slot - 1U);
      return outer_leaf<!Right>(sibling, levels);
    }
    return nullptr;
  }

  /// What the branches count before a node.
  static measure_type counted_before(const node* at) noexcept {
    measure_type sum;
    for (; at->parent; at = at->parent) sum += parent_of(at)->before(at->slot);
    return sum;
  }

  static void add_above(const node* at, measure_type delta) noexcept {
    for (; at->parent; at = at->parent) parent_of(at)->add(at->slot, delta);
  }

  /// Tells the branches what they lack, and takes the finger off its leaf.
  void lift_finger() noexcept {
    if constexpr (has_finger<Leaf>) {
      if (finger.lag != 0) add_above(finger.leaf, {finger.lag});
      finger = {};
    }
  }

  /// From this height on, the leaves and the branches just above them are seldom in the cache.
  /// Below it, asking for them would only cost time.
  bool is_large() const noexcept { return height >= 3; }

  /// Where the element at `position` is, among those that the branches count.
  leaf_position<Leaf> descend(count_type position) const noexcept {
    if (is_large()) return descend_far(position);
    node* at = root;
    for (std::size_t level = height; level > 0; --level) at = step_down(at, position, search);
    return {static_cast<Leaf*>(at), position};
  }

  /// The same in a tree that has a branch, where `pick(branch, within)` gives the slot that holds
  /// an element. Within a node, each read says where the next one goes. So the last two nodes are
  /// asked for whole, and each costs one cache miss and not two.
  leaf_position<Leaf> descend_fetching(count_type position, auto pick) const noexcept {
    node* at = root;
    for (std::size_t level = height; level > 1; --level) at = step_down(at, position, pick);
    prefetch<sizeof(branch_type)>(at);
    at = step_down(at, position, pick);
    if constexpr (bytes_to_fetch<Leaf> > 0) prefetch<bytes_to_fetch<Leaf>>(at);
    return {static_cast<Leaf*>(at), position};
  }

  node* root = nullptr;  // these three are null until something is reserved
  Leaf* first = nullptr;
  Leaf* last = nullptr;
  measure_type total;
  [[no_unique_address]] std::conditional_t<has_finger<Leaf>, detail::finger<Leaf>, no_finger>
      finger;
  std::uint32_t height = 0;
  std::uint32_t packed = 0;  // the position at which a `packer` goes on
  node_supply<Leaf, branch_type, Allocator> nodes;
  [[no_unique_address]] Index index;

 private:
  static constexpr auto search = [](const branch_type& at, count_type within) {
    return at.slot_at(within);
  };

  RANKRING_INLINE static node* step_down(node* at, count_type& position, auto pick) noexcept {
    auto* above = static_cast<branch_type*>(at);
    const std::size_t slot = pick(*above, position);
    position -= above->before(slot).count;
    return above->value(slot);
  }

  // Out of line, so that a read in a small tree is short enough to be inlined.
  [[gnu::noinline, gnu::pure, gnu::flatten]] leaf_position<Leaf> descend_far(
      count_type position) const noexcept {
    return descend_fetching(position, search);
  }
};

}  // namespace rankring::detail
