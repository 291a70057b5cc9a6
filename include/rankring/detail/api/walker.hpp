#pragma once

#include <cassert>

#include "rankring/detail/api/edit_stamp.hpp"

namespace rankring::detail {

/// A position in a tree, with the leaf that holds it. The end lies just past the last leaf.
template <class Tree, class Size>
class walker {
  using count_type = typename Tree::count_type;

 public:
  using size_type = Size;

  walker() = default;
  walker(const Tree& tree, edit_stamp stamp, Size position) noexcept
      : tree_(&tree), stamp_(stamp), position_(position) {
    if (tree.count() > 0) find_leaf();
  }

  /// The same, in a leaf that is known and whose first element is at `start`. An empty tree has
  /// none.
  walker(const Tree& tree, edit_stamp stamp, Size position, typename Tree::leaf_type* leaf,
         Size start) noexcept
      : tree_(&tree), stamp_(stamp), position_(position) {
    if (leaf) enter(leaf, start);
  }

  static walker at_end(const Tree& tree, edit_stamp stamp) noexcept {
    const Size size = tree.count();
    if (size == 0) return {tree, stamp, 0, nullptr, 0};
    return {tree, stamp, size, tree.last(), size - tree.last()->total().count};
  }

  Size position() const noexcept {
    stamp_.check();
    return position_;
  }

  decltype(auto) get() const noexcept {
    assert(position() < stop_);
    return leaf_->element(position_ - start_);
  }

  void forward() noexcept {
    assert(position() < stop_);
    if (++position_ != stop_) [[likely]]
      return;
    if (auto* next = Tree::next(leaf_)) enter(next, stop_);
  }

  void backward() noexcept {
    assert(position() > 0);
    if (position_-- != start_) [[likely]]
      return;
    auto* previous = Tree::previous(leaf_);
    enter(previous, start_ - previous->total().count);
  }

  void jump(Size steps) noexcept {
    position_ = position() + steps;
    if (steps != 0 && (position_ - start_ >= stop_ - start_)) find_leaf();
  }

  friend bool operator==(const walker& a, const walker& b) noexcept {
    return a.position() == b.position();
  }

 private:
  void find_leaf() noexcept {
    assert(position_ <= tree_->count());
    const auto [leaf, within] = tree_->locate(static_cast<count_type>(position_));
    enter(leaf, position_ - within);
  }

  void enter(typename Tree::leaf_type* leaf, Size start) noexcept {
    leaf_ = leaf;
    start_ = start;
    stop_ = start + leaf->total().count;
  }

  const Tree* tree_ = nullptr;
  edit_stamp stamp_;
  typename Tree::leaf_type* leaf_ = nullptr;
  Size position_ = 0;
  Size start_ = 0;  // the position of the leaf's slot 0; with headroom before it, this wraps around
  Size stop_ = 0;   // the position past its last element
};

}  // namespace rankring::detail
