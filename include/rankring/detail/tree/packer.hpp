#pragma once

#include <concepts>
#include <cstdint>

#include "rankring/detail/tree/node.hpp"
#include "rankring/detail/tree/reshaper.hpp"

namespace rankring::detail {

/// Gives a tree's spare memory back, in steps whose cost does not grow with the tree. First it
/// packs thin leaves, which makes nodes spare. Then it empties the pools' last slabs into those
/// nodes.
template <class Skeleton>
class packer {
  using leaf_type = typename Skeleton::leaf_type;
  using branch_type = typename Skeleton::branch_type;

 public:
  explicit packer(Skeleton& tree) noexcept : tree_(tree) {}

  /// Returns false if there was nothing to do.
  bool step() noexcept {
    tree_.lift_finger();
    if (!is_thin()) {
      return tree_.nodes.vacate_slab([this](auto* from, auto* to) { this->rehouse(from, to); });
    }
    pack_next_branch();
    return true;
  }

 private:
  // Packing gets the leaves five eighths full at any fan-out, so the steps come to an end.
  bool is_thin() const noexcept {
    const std::uint64_t enough =
        std::uint64_t{tree_.total.count} * 8 / (5 * leaf_type::capacity) + 2;
    return tree_.nodes.leaves_in_use() > enough;
  }

  // The steps go round the tree, each through the leaves of one branch.
  void pack_next_branch() noexcept {
    if (tree_.packed >= tree_.total.count) tree_.packed = 0;
    reshaper<Skeleton> shape(tree_);
    const auto [leaf, within] = tree_.descend(tree_.packed);
    branch_type* parent = tree_.parent_of(leaf);
    tree_.packed += (parent->total() - parent->before(leaf->slot)).count - within;
    shape.pack_leaves(parent);
  }

  template <class Node>
  void rehouse(Node* from, Node* to) noexcept {
    to->move_from(*from, 0, from->used, 0, tree_.index);
    to->parent = from->parent;
    to->slot = from->slot;
    (to->parent ? tree_.parent_of(to)->value(to->slot) : tree_.root) = to;
    if constexpr (std::same_as<Node, leaf_type>) {
      if (tree_.first == from) tree_.first = to;
      if (tree_.last == from) tree_.last = to;
    }
  }

  Skeleton& tree_;
};

}  // namespace rankring::detail
