// Work on a run of elements, a leaf at a time, in a tree of unit leaves. Where a comment does not
// say otherwise, the caller has reserved the nodes and made room in the index.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/tree/contracts.hpp"
#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

/// A `tree` or a `deque_tree` of unit leaves.
template <class Tree>
concept unit_tree = unit_leaf_for<typename Tree::leaf_type, typename Tree::index_type>;

inline constexpr auto every = [](std::size_t /*i*/) { return true; };

/// Moves an entry out, and leaves its shell in the leaf.
template <class Leaf>
item_of<Leaf> move_item(Leaf& from, std::size_t slot) noexcept {
  return {std::move(from.entry_at(slot)), from.weight_of(slot)};
}

/// Reserves the nodes that `make_room` needs for one more element in a gap, and returns that gap.
template <unit_tree Tree>
leaf_slot<typename Tree::leaf_type> prepare_insert(Tree& tree,
                                                   leaf_slot<typename Tree::leaf_type> gap) {
  if (gap.leaf->used == slots_in(*gap.leaf)) tree.reserve(1);
  return gap;
}

/// The same for the gap at a position. It is inlined so that a loop of inserts is short enough for
/// their cache misses to overlap.
template <unit_tree Tree>
[[gnu::flatten]] RANKRING_INLINE inline leaf_slot<typename Tree::leaf_type> prepare_insert(
    Tree& tree, typename Tree::count_type position) {
  if (!tree.first()) tree.reserve(1);
  const auto [leaf, slot] = tree.seek(position, 1);
  return detail::prepare_insert(tree, {leaf, slot});
}

/// Calls `visit(leaf, slot, n)` with each leaf's share of a run.
template <unit_tree Tree>
void for_each_share(const Tree& tree, std::size_t position, std::size_t count, auto visit) {
  if (count == 0) return;
  auto [leaf, slot] = tree.locate(static_cast<typename Tree::count_type>(position));
  for (;; leaf = Tree::next(leaf), slot = 0) {
    const std::size_t n = (std::min)(count, std::size_t{leaf->used} - slot);
    visit(*leaf, std::size_t{slot}, n);
    count -= n;
    if (count == 0) return;
  }
}

/// Adds `count` items from `next()`. That may throw only at the end of a tree that is then dropped.
template <unit_tree Tree>
void insert_run(Tree& tree, std::size_t position, std::size_t count, auto next) {
  for (const std::size_t end = position + count; position < end;) {
    const auto [found, within] = tree.seek(static_cast<typename Tree::count_type>(position));
    const auto [leaf, slot] = tree.make_room({found, within});
    const std::size_t n = (std::min)(end - position, slots_in(*leaf) - leaf->used);
    const auto old = leaf->total();
    leaf->insert_run(slot, n, next, tree.index());
    tree.grow(leaf, leaf->total() - old);
    position += n;
  }
}

/// The same for a run of another tree, whose items `get(leaf, slot)` copies or moves.
template <unit_tree Tree>
void insert_from(Tree& tree, std::size_t position, const Tree& source, std::size_t first,
                 std::size_t count, auto get) {
  detail::for_each_share(source, first, count, [&](auto& leaf, std::size_t slot, std::size_t n) {
    detail::insert_run(tree, position, n,
                       [&get, &leaf, slot]() mutable { return get(leaf, slot++); });
    position += n;
  });
}

/// Of `count` elements from `position` on, removes the i-th if `doomed(i)`. It needs no nodes.
template <unit_tree Tree>
void erase_run(Tree& tree, std::size_t position, std::size_t count, auto doomed) noexcept {
  for (std::size_t seen = 0; seen < count;) {
    const auto [leaf, slot] = tree.seek(static_cast<typename Tree::count_type>(position));
    const std::size_t n = (std::min)(count - seen, std::size_t{leaf->used} - slot);
    const auto old = leaf->total();
    leaf->erase_run(slot, n, [=](std::size_t i) { return doomed(seen + i); }, tree.index());
    const auto removed = old - leaf->total();
    tree.shrink(leaf, removed);
    position += n - removed.count;
    seen += n;
  }
}

/// Reorders a run, so that its i-th element is the one that was `source(i)`-th. The shape stays.
/// It allocates a buffer first, and has changed nothing if that throws.
template <unit_tree Tree>
void permute(Tree& tree, std::size_t position, std::size_t count, auto source) {
  using leaf_type = typename Tree::leaf_type;
  struct share {
    leaf_type* leaf;
    std::size_t slot;
    std::size_t n;
    typename Tree::measure_type old;
  };
  buffer<item_of<leaf_type>, typename Tree::allocator_type> items(tree.get_allocator());
  buffer<share, typename Tree::allocator_type> shares(tree.get_allocator());
  items.reserve(count);
  shares.reserve(count / minimum<leaf_type> + 2);

  detail::for_each_share(tree, position, count,
                         [&](leaf_type& leaf, std::size_t slot, std::size_t n) {
                           shares.push_back({&leaf, slot, n, leaf.total()});
                           for (std::size_t i = 0; i < n; ++i)
                             items.push_back(detail::move_item(leaf, slot + i));
                           leaf.erase_run(slot, n, every, tree.index());
                         });
  std::size_t done = 0;
  for (const auto& [leaf, slot, n, old] : shares) {
    leaf->insert_run(slot, n, [&] { return std::move(items[source(done++)]); }, tree.index());
    tree.grow(leaf, leaf->total() - old);
  }
}

/// Up to so many elements, moving them singly is faster than cutting the tree.
inline constexpr std::size_t few_elements = 8;

/// Swaps [low, middle) with [middle, high) by calling `move(from, to)` for the shorter of them.
template <class Count>
void rotate_singly(Count low, Count middle, Count high, auto move) noexcept {
  if (middle - low < high - middle) {
    while (middle > low) move(--middle, --high);
  } else {
    while (middle < high) move(middle++, low++);
  }
}

/// The same in the cheapest way. It reserves its own nodes, and has changed nothing if that throws.
template <unit_tree Tree, class Count>
void rotate_run(Tree& tree, Count low, Count middle, Count high, auto move) {
  const std::size_t shorter = (std::min)(middle - low, high - middle);
  if (shorter <= few_elements) {
    if (!tree.is_one_leaf()) tree.reserve(shorter);
    detail::rotate_singly(low, middle, high, move);
  } else if (const auto [leaf, slot] = tree.locate(low); slot + (high - low) <= leaf->used) {
    leaf->rotate(slot, slot + (middle - low), slot + (high - low));
  } else {
    tree.reserve_rotation(0);
    tree.rotate(low, middle, high);
  }
}

}  // namespace rankring::detail
