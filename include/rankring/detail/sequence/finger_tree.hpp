#pragma once

#include <utility>

#include "rankring/detail/tree/tree.hpp"

namespace rankring::detail {

/// A tree that keeps a finger on the leaf of the last edit, for an owner that finds every leaf it
/// edits through `seek`. Further edits in that leaf neither descend nor climb.
///
///   F1  The finger is on no leaf, or on an inner one whose first element is at `start_`.
///   F2  That leaf has `lag_` more elements than the tree below knows of; it wraps around.
template <class Leaf, class Allocator>
class finger_tree : public tree<Leaf, Allocator> {
  using base = tree<Leaf, Allocator>;

 public:
  using base::base;
  using typename base::cursor;
  using typename base::place;
  using typename base::weight_type;

  finger_tree(finger_tree&& other) noexcept : base(std::move(other.lift())) {}

  weight_type weight() const noexcept { return base::weight() + lag_; }

  place locate(weight_type position) const noexcept {
    if (touches(position)) return {leaf_, position - start_};
    return base::locate(position - lag_ * (position > start_));
  }

  place seek(weight_type position) noexcept {
    if (touches(position)) return {leaf_, position - start_};
    const place found = lift().locate(position);
    if (found.leaf != this->first() && found.leaf != this->last()) {
      leaf_ = found.leaf;
      start_ = position - found.offset;
    }
    return found;
  }

  void grow(const Leaf* at, weight_type delta) noexcept {
    if (at == leaf_) {
      lag_ += delta;
    } else {
      base::grow(at, delta);
    }
  }

  void shrink(Leaf* at, weight_type delta, auto& index) noexcept {
    grow(at, 0 - delta);
    if (at->count < base::template minimum<Leaf>) lift().refill_if_short(at, index);
  }

  cursor make_room(cursor at, auto& index) noexcept {
    return at.leaf->count < Leaf::capacity ? at : lift().make_room(at, index);
  }

  void rotate(weight_type low, weight_type middle, weight_type high, auto& index) noexcept {
    lift().rotate(low, middle, high, index);
  }

 private:
  friend struct inspector;

  bool touches(weight_type position) const noexcept {
    return leaf_ && position - start_ < leaf_->weight();
  }

  // Takes the finger off, and returns the tree below, now up to date.
  base& lift() noexcept {
    if (lag_ != 0) base::grow(leaf_, std::exchange(lag_, 0));
    leaf_ = nullptr;
    return *this;
  }

  Leaf* leaf_ = nullptr;
  weight_type start_ = 0;
  weight_type lag_ = 0;
};

}  // namespace rankring::detail
