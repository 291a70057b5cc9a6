#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "rankring/detail/memory/pool.hpp"
#include "rankring/detail/tree/node.hpp"
#include "rankring/detail/tree/summed_node.hpp"

namespace rankring::detail {

/// What the tree asks of a leaf, besides `take(from, first, n, at, index)`. That moves n entries
/// from another leaf, tells `index` that they are now here, and does not throw.
template <class Leaf>
concept leaf_policy = std::derived_from<Leaf, node> && Leaf::capacity >= 4 &&
                      requires(const Leaf& leaf, std::size_t slot) {
                        { leaf.weight_before(slot) } -> std::same_as<typename Leaf::weight_type>;
                      };

/// The counted B+tree. It keeps the shape and the sums; its owner edits the leaves, and reports
/// each change through `grow` or `shrink`. Only `prepare` and the `reserve` calls can throw.
///
/// Between public calls of the owner:
///   T1  All leaves are `height` levels below the root.
///   T2  A branch's weights are the numbers of elements under its children, except that the first
///       and the last leaf count as empty if they know their own weight. So an edit at either end
///       touches no branch.
///   T3  Each child knows its parent and slot, so a rank is found by climbing, not searching.
///   T4  A node is at least a third full, unless it is the first or last of its level. Those may
///       run low so that popping at either end never moves entries between leaves.
///   T5  A branch has at least two children, and only the root may be an empty leaf.
template <leaf_policy Leaf, class Allocator>
class tree {
 public:
  using leaf_type = Leaf;
  using weight_type = typename Leaf::weight_type;
  using branch_type = branch<weight_type, fanout<Allocator>(32)>;

  /// A leaf, and a number of elements from its start.
  struct place {
    Leaf* leaf;
    weight_type offset;
  };

  /// A leaf, and one of its slots.
  struct cursor {
    Leaf* leaf = nullptr;
    std::size_t slot = 0;
  };

  template <class Node>
  static constexpr std::size_t minimum = (Node::capacity + 2) / 3;

  explicit tree(const Allocator& allocator) noexcept : leaves_(allocator), branches_(allocator) {}

  tree(tree&& other) noexcept
      : root_(std::exchange(other.root_, nullptr)),
        first_(std::exchange(other.first_, nullptr)),
        last_(std::exchange(other.last_, nullptr)),
        weight_(std::exchange(other.weight_, 0)),
        height_(std::exchange(other.height_, 0)),
        leaves_(std::move(other.leaves_)),
        branches_(std::move(other.branches_)) {}

  Allocator get_allocator() const noexcept { return leaves_.get_allocator(); }
  weight_type weight() const noexcept { return weight_; }
  Leaf* leaf(std::size_t number) const noexcept { return leaves_[number]; }
  Leaf* first() const noexcept { return first_; }  // null until something is reserved
  Leaf* last() const noexcept { return last_; }

  /// The leaf after `from`, or null. Amortized O(1) over a walk, so leaves need no links.
  static Leaf* next(const Leaf* from) noexcept { return neighbour<true>(from); }
  static Leaf* previous(const Leaf* from) noexcept { return neighbour<false>(from); }

  /// Where the element at `position` is, among those that the branches count.
  place descend(weight_type position) const noexcept {
    node* at = root_;
    for (std::size_t level = height_; level > 0; --level) {
      const auto* above = static_cast<branch_type*>(at);
      const std::size_t slot = above->slot_at(position);
      position -= above->weight_before(slot);
      at = above->value(slot);
    }
    return {static_cast<Leaf*>(at), position};
  }

  /// Where the element at `position` is, or the end.
  place locate(weight_type position) const noexcept {
    if (position < first_->weight()) return {first_, position};
    const weight_type last_start = weight_ - last_->weight();
    if (position >= last_start) return {last_, position - last_start};
    return descend(position - first_->weight());
  }

  /// The number of elements before a leaf.
  weight_type position_of(const node* at) const noexcept {
    weight_type position = first_->weight() * (at != first_);
    for (; at->parent; at = at->parent) position += parent_of(at)->weight_before(at->slot);
    return position;
  }

  /// Makes sure of the nodes for adding a few `entries` anywhere.
  void prepare(std::size_t entries) {
    const std::size_t branches = entries * (height_ + 2);
    if (leaves_.spare() >= entries && branches_.spare() >= branches) return;
    if (!fits_in_root(entries)) reserve(entries, branches);
  }

  /// Makes sure of the nodes for adding any number of `entries` in a row.
  void reserve_run(std::size_t entries, bool at_end) {
    if (fits_in_root(entries)) return;
    const std::size_t room = at_end ? Leaf::capacity - edge_share<Leaf> : Leaf::capacity / 2;
    const std::size_t leaves = entries / room + 1;
    reserve(leaves, leaves / (branch_type::capacity / 2 - 1) + 2 * (height_ + 1));
  }

  /// Makes sure of the nodes for adding a few `entries` and then calling `rotate`.
  void reserve_rotation(std::size_t entries) {
    reserve(entries + 3, (entries + 3) * (height_ + 2));
  }

  /// The same entry or gap as `at`, in a leaf that has a free slot.
  cursor make_room(cursor at, auto& index) noexcept {
    if (at.leaf->count < Leaf::capacity) [[likely]]
      return at;
    return split_leaf(at, index);
  }

  /// Records that a leaf has gained `delta` elements; it wraps around to subtract.
  void grow(const node* at, weight_type delta) noexcept {
    weight_ += delta;
    if (!ends_uncounted || (at != first_ && at != last_)) add_above(at, delta);
  }

  /// Records that a leaf has lost `delta` elements, and refills it if it has too few entries.
  void shrink(Leaf* at, weight_type delta, auto& index) noexcept {
    grow(at, 0 - delta);
    refill_if_short(at, index);
  }

  void refill_if_short(Leaf* at, auto& index) noexcept {
    if (at->count >= minimum<Leaf>) [[likely]]
      return;
    if (at->count == 0 || (at != first_ && at != last_)) refill_leaf(at, index);
  }

  /// Swaps the elements [low, middle) with [middle, high), where neither is empty and no bound
  /// lies inside an entry. The tree is cut into up to four trees of equal height, which go under
  /// a new root in their new order. Only nodes along the cuts can then be short.
  void rotate(weight_type low, weight_type middle, weight_type high, auto& index) noexcept {
    begin_reshape();
    const weight_type bounds[] = {0, low, middle, high, weight_};
    node* pieces[4] = {};
    for (std::size_t i = 4; i-- > 0;) {
      if (bounds[i] == bounds[i + 1]) continue;
      pieces[i] = bounds[i] == 0 ? root_ : cut(root_, height_, bounds[i], index);
    }
    branch_type* top = branches_.take();
    for (const std::size_t i : {0U, 2U, 1U, 3U}) {
      if (pieces[i]) top->insert(top->count, pieces[i], bounds[i + 1] - bounds[i]);
    }
    set_root(top);
    for (const weight_type seam : {bounds[0], low, low + (high - middle), high, weight_}) {
      if (seam > 0) mend(seam - 1, index);
      if (seam < weight_) mend(seam, index);
    }
    end_reshape();
  }

 private:
  friend struct inspector;

  static constexpr bool ends_uncounted = requires(const Leaf& leaf) { leaf.weight(); };

  // How many entries go to a new first or last node. Few, so that appending leaves the nodes
  // nearly full; but some, so that pushing and popping in turn does not split and merge each time.
  template <class Node>
  static constexpr std::size_t edge_share = std::max<std::size_t>(2, Node::capacity / 8);

  static branch_type* parent_of(const node* at) noexcept {
    return static_cast<branch_type*>(at->parent);
  }

  template <class Node>
  auto& pool_of() noexcept {
    if constexpr (std::same_as<Node, Leaf>) {
      return leaves_;
    } else {
      return branches_;
    }
  }

  template <bool Right>
  static std::size_t outer_slot(const node* at) noexcept {
    return Right ? at->count - 1U : 0;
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

  // Plants the root if there is none. A tree that fits in it needs no spare nodes.
  bool fits_in_root(std::size_t entries) {
    if (!root_) {
      leaves_.reserve(1);
      root_ = first_ = last_ = leaves_.take();
    }
    return height_ == 0 && root_->count + entries <= Leaf::capacity;
  }

  [[gnu::noinline]] void reserve(std::size_t leaves, std::size_t branches) {
    leaves_.reserve(leaves);
    branches_.reserve(branches);
  }

  void set_root(branch_type* top) noexcept {
    top->adopt(0);
    root_ = top;
    ++height_;
  }

  static void add_above(const node* at, weight_type delta) noexcept {
    for (; at->parent; at = at->parent) parent_of(at)->add(at->slot, delta);
  }

  // While the shape changes, the branches count every leaf.
  void begin_reshape() noexcept {
    if constexpr (ends_uncounted) {
      for (const Leaf* end : {first_, last_}) add_above(end, end->weight());
    }
  }

  // Drops roots that have one child, and finds both ends again.
  void end_reshape() noexcept {
    for (; height_ > 0 && root_->count == 1; --height_) {
      auto* top = static_cast<branch_type*>(root_);
      root_ = top->value(0);
      root_->parent = nullptr;
      top->erase(0);
      branches_.give_back(top);
    }
    first_ = outer_leaf<false>(root_, height_);
    last_ = outer_leaf<true>(root_, height_);
    if constexpr (ends_uncounted) {
      for (const Leaf* end : {first_, last_}) add_above(end, 0 - end->weight());
    }
  }

  [[gnu::noinline]] cursor split_leaf(cursor at, auto& index) noexcept {
    begin_reshape();
    const auto [left, right] = split(at.leaf, at.slot, index);
    end_reshape();
    return at.slot < left->count ? cursor{left, at.slot} : cursor{right, at.slot - left->count};
  }

  // Splits a full node that needs room at `slot`. The smaller part is the one that moves.
  template <class Node>
  std::pair<Node*, Node*> split(Node* full, std::size_t slot, auto& index) noexcept {
    constexpr std::size_t size = Node::capacity;
    constexpr std::size_t share = edge_share<Node>;
    std::size_t point = size / 2;
    if (slot < share && on_edge<false>(full)) point = share;
    if (slot >= size - share && on_edge<true>(full)) point = size - share;

    if (!full->parent) {
      branch_type* top = branches_.take();
      top->insert(0, full, weight_);
      set_root(top);
    } else if (full->parent->count == branch_type::capacity) {
      split(parent_of(full), full->slot, index);
    }
    branch_type* parent = parent_of(full);
    const std::size_t at = full->slot;
    const weight_type boundary = parent->weight_before(at) + full->weight_before(point);

    Node* left = full;
    Node* right = pool_of<Node>().take();
    if (point < size / 2) {
      std::swap(left, right);
      left->take(*full, 0, point, 0, index);
    } else {
      right->take(*full, point, size - point, 0, index);
    }
    parent->value(at) = left;
    parent->open(at + 1, boundary, right);
    parent->adopt(at);
    return {left, right};
  }

  [[gnu::noinline]] void refill_leaf(Leaf* at, auto& index) noexcept {
    begin_reshape();
    refill(at, index);
    end_reshape();
  }

  // Brings a node up to the minimum from its siblings, unless it is alone on its level.
  // Returns the node that then holds its entries.
  template <class Node>
  Node* refill(Node* at, auto& index) noexcept {
    while (at->count < minimum<Node> && at->parent) {
      if (at->parent->count == 1) refill(parent_of(at), index);
      branch_type* parent = parent_of(at);
      if (parent->count == 1) break;
      const std::size_t slot = at->slot == 0 ? 0 : at->slot - 1U;
      auto* left = static_cast<Node*>(parent->value(slot));
      auto* right = static_cast<Node*>(parent->value(slot + 1));
      // A merge that filled the node would be undone by the next insert.
      if (at->count == 0 || left->count + right->count <= Node::capacity - Node::capacity / 8) {
        at = merge(left, right, index);
        refill(parent, index);
      } else {
        even_out(left, right, index);
      }
    }
    return at;
  }

  template <class Node>
  Node* merge(Node* left, Node* right, auto& index) noexcept {
    branch_type* parent = parent_of(left);
    const std::size_t slot = left->slot;
    const bool keep_left = left->count >= right->count;
    Node* kept = keep_left ? left : right;
    Node* emptied = keep_left ? right : left;
    if (emptied->count > 0) {
      kept->take(*emptied, 0, emptied->count, keep_left ? kept->count : 0, index);
    }
    pool_of<Node>().give_back(emptied);
    parent->value(slot) = kept;
    parent->close(slot + 1);
    parent->adopt(slot);
    return kept;
  }

  template <class Node>
  void even_out(Node* left, Node* right, auto& index) noexcept {
    branch_type* parent = parent_of(left);
    const std::size_t half = (std::size_t{left->count} + right->count) / 2;
    weight_type boundary = 0;
    if (left->count < half) {
      boundary = parent->weight_before(right->slot) + right->weight_before(half - left->count);
      left->take(*right, 0, half - left->count, left->count, index);
    } else {
      boundary = parent->weight_before(left->slot) + left->weight_before(half);
      right->take(*left, half, left->count - half, 0, index);
    }
    parent->set_weight_before(right->slot, boundary);
  }

  // Takes the elements from `offset` on out of a subtree, as a new subtree of the same height.
  node* cut(node* at, std::size_t level, weight_type offset, auto& index) noexcept {
    if (level == 0) return cut_off(static_cast<Leaf*>(at), offset, index);
    auto* head = static_cast<branch_type*>(at);
    const std::size_t slot = head->slot_at(offset);
    const weight_type inside = offset - head->weight_before(slot);
    branch_type* tail = cut_off(head, offset, index);
    if (inside > 0) {  // the first child of the tail straddles the cut
      node* child = tail->value(0);
      tail->value(0) = cut(child, level - 1, inside, index);
      tail->add(0, 0 - inside);
      tail->adopt(0);
      head->insert(slot, child, inside);
      head->adopt(slot);
    }
    return tail;
  }

  template <class Node>
  Node* cut_off(Node* head, weight_type offset, auto& index) noexcept {
    const std::size_t slot = head->slot_at(offset);
    Node* tail = pool_of<Node>().take();
    tail->take(*head, slot, head->count - slot, 0, index);
    return tail;
  }

  // Refills every node above one element.
  void mend(weight_type position, auto& index) noexcept {
    const node* at = refill(descend(position).leaf, index);
    while (at->parent) at = refill(parent_of(at), index);
  }

  node* root_ = nullptr;
  Leaf* first_ = nullptr;
  Leaf* last_ = nullptr;
  weight_type weight_ = 0;
  std::size_t height_ = 0;
  pool<Leaf, Allocator> leaves_;
  pool<branch_type, Allocator> branches_;
};

}  // namespace rankring::detail
