#pragma once

#include <cstddef>
#include <initializer_list>
#include <utility>

#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

/// Splits and refills nodes, with spare ones that were reserved before. While a reshaper lives, the
/// branches count every leaf in full, and the root may have one child; its destructor restores T2
/// and T5.
template <class Skeleton>
class reshaper {
  using leaf_type = typename Skeleton::leaf_type;
  using branch_type = typename Skeleton::branch_type;
  using measure_type = typename Skeleton::measure_type;

 public:
  explicit reshaper(Skeleton& tree) noexcept : tree_(tree) {
    tree_.lift_finger();
    if constexpr (leaf_type::knows_its_count) {
      for (const leaf_type* end : {tree_.first, tree_.last}) tree_.add_above(end, end->total());
    }
  }

  reshaper(const reshaper&) = delete;
  reshaper& operator=(const reshaper&) = delete;

  ~reshaper() {
    for (; tree_.height > 0 && tree_.root->used == 1; --tree_.height) {
      auto* top = static_cast<branch_type*>(tree_.root);
      tree_.root = top->value(0);
      tree_.root->parent = nullptr;
      top->erase(0);
      tree_.nodes.give_back(top);
    }
    tree_.first = Skeleton::template outer_leaf<false>(tree_.root, tree_.height);
    tree_.last = Skeleton::template outer_leaf<true>(tree_.root, tree_.height);
    if constexpr (leaf_type::knows_its_count) {
      for (const leaf_type* end : {tree_.first, tree_.last}) tree_.add_above(end, -end->total());
    }
  }

  /// `top` holds the old root, or the pieces of it.
  void raise_root(branch_type* top) noexcept {
    top->adopt(0);
    tree_.root = top;
    ++tree_.height;
  }

  /// Splits a node, at least three quarters full, that needs room at `slot`.
  template <class Node>
  std::pair<Node*, Node*> split(Node* full, std::size_t slot) noexcept {
    const std::size_t size = full->used;
    constexpr std::size_t share = edge_share<Node>;
    std::size_t point = size / 2;
    if (slot < share && Skeleton::template on_edge<false>(full)) point = share;
    if (slot >= size - share && Skeleton::template on_edge<true>(full)) point = size - share;
    return split_at(full, point);
  }

  /// Splits a node before the slot `point`. The smaller part, which may be empty, is the one that
  /// moves.
  template <class Node>
  std::pair<Node*, Node*> split_at(Node* full, std::size_t point) noexcept {
    const std::size_t size = full->used;
    if (!full->parent) {
      auto* top = tree_.nodes.template lend<branch_type>();
      top->insert(0, full, tree_.total);
      raise_root(top);
    } else if (full->parent->used == branch_type::capacity) {
      split(tree_.parent_of(full), full->slot);
    }
    branch_type* parent = tree_.parent_of(full);
    const std::size_t at = full->slot;
    const measure_type boundary = parent->before(at) + full->before(point);

    Node* left = full;
    Node* right = tree_.nodes.template lend<Node>();
    if (point < size - point) {
      std::swap(left, right);
      left->move_from(*full, 0, point, 0, tree_.index);
    } else {
      right->move_from(*full, point, size - point, 0, tree_.index);
    }
    parent->value(at) = left;
    parent->open(at + 1, boundary, right);
    parent->adopt(at);
    return {left, right};
  }

  /// Brings a node up to the minimum from its siblings, unless it is alone on its level.
  /// Returns the node that then holds its entries.
  template <class Node>
  Node* refill(Node* at) noexcept {
    while (at->used < minimum<Node> && at->parent) {
      if (at->parent->used == 1) refill(tree_.parent_of(at));
      branch_type* parent = tree_.parent_of(at);
      if (parent->used == 1) break;
      const std::size_t slot = at->slot == 0 ? 0 : at->slot - 1U;
      auto* left = static_cast<Node*>(parent->value(slot));
      auto* right = static_cast<Node*>(parent->value(slot + 1));
      // A merge that filled the node would be undone by the next insert.
      if (at->used == 0 || left->used + right->used <= well_filled<Node>) {
        at = merge(left, right);
        refill(parent);
      } else {
        even_out(left, right);
      }
    }
    return at;
  }

  /// Gives two neighbouring siblings equal shares of their entries.
  template <class Node>
  void even_out(Node* left, Node* right) noexcept {
    divide(left, right, (std::size_t{left->used} + right->used) / 2);
  }

  /// Fills the leaves of a branch from the left, as appending would.
  void pack_leaves(branch_type* parent) noexcept {
    auto* left = static_cast<leaf_type*>(parent->value(0));
    while (left->slot + 1U < parent->used) {
      auto* right = static_cast<leaf_type*>(parent->value(left->slot + 1U));
      if (left->used + right->used <= well_filled<leaf_type>) {
        left = merge(left, right);
      } else {
        if (left->used < well_filled<leaf_type>) divide(left, right, well_filled<leaf_type>);
        left = right;
      }
    }
    if (const node* last = refill(left); last->parent) refill(tree_.parent_of(last));
  }

 private:
  template <class Node>
  Node* merge(Node* left, Node* right) noexcept {
    branch_type* parent = tree_.parent_of(left);
    const std::size_t slot = left->slot;
    const bool keep_left = left->used >= right->used;
    Node* kept = keep_left ? left : right;
    Node* emptied = keep_left ? right : left;
    if (emptied->used > 0) {
      kept->move_from(*emptied, 0, emptied->used, keep_left ? kept->used : 0, tree_.index);
    }
    tree_.nodes.give_back(emptied);
    parent->value(slot) = kept;
    parent->close(slot + 1);
    parent->adopt(slot);
    return kept;
  }

  // Moves entries between two neighbouring siblings, so that the left one has `share`.
  template <class Node>
  void divide(Node* left, Node* right, std::size_t share) noexcept {
    branch_type* parent = tree_.parent_of(left);
    measure_type boundary;
    if (left->used < share) {
      boundary = parent->before(right->slot) + right->before(share - left->used);
      left->move_from(*right, 0, share - left->used, left->used, tree_.index);
    } else {
      boundary = parent->before(left->slot) + left->before(share);
      right->move_from(*left, share, left->used - share, 0, tree_.index);
    }
    parent->set_before(right->slot, boundary);
  }

  Skeleton& tree_;
};

}  // namespace rankring::detail
