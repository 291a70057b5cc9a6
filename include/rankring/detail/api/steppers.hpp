// What a `forward_view` steps through. At the end, there is no leaf.
#pragma once

#include <cstddef>
#include <span>

namespace rankring::detail {

/// The entries of a tree of interval leaves, each as an `Interval`.
template <class Tree, class Interval>
class interval_stepper {
 public:
  interval_stepper() = default;
  explicit interval_stepper(const Tree& tree) noexcept
      : leaf_(tree.count() > 0 ? tree.first() : nullptr) {}

  Interval get() const noexcept { return {leaf_->value(slot_), leaf_->count_of(slot_)}; }

  void forward() noexcept {
    if (++slot_ < leaf_->used) return;
    leaf_ = Tree::next(leaf_);
    slot_ = 0;
  }

  bool operator==(const interval_stepper&) const = default;

 private:
  const typename Tree::leaf_type* leaf_ = nullptr;
  std::size_t slot_ = 0;
};

/// The leaves of a sequence that hold elements, each as a span of `T`.
template <class Tree, class T>
class segment_stepper {
 public:
  segment_stepper() = default;
  explicit segment_stepper(const Tree& tree) noexcept {
    if (tree.count() == 0) return;
    const auto [leaf, slot] = tree.front();
    leaf_ = leaf;
    slot_ = slot;
  }

  std::span<T> get() const noexcept { return {leaf_->data() + slot_, leaf_->used - slot_}; }

  void forward() noexcept {
    leaf_ = Tree::next(leaf_);
    slot_ = 0;
    if (leaf_ && leaf_->used == 0) leaf_ = nullptr;  // only the last can be empty
  }

  bool operator==(const segment_stepper&) const = default;

 private:
  typename Tree::leaf_type* leaf_ = nullptr;
  std::size_t slot_ = 0;
};

}  // namespace rankring::detail
