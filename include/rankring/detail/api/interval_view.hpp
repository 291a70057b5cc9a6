#pragma once

#include <cstddef>
#include <iterator>
#include <ranges>

#include "rankring/detail/api/edit_stamp.hpp"

namespace rankring::detail {

/// Steps through the entries of a tree of interval leaves, and yields each as an `Interval`.
template <class Tree, class Interval>
class interval_iterator {
 public:
  using iterator_category = std::forward_iterator_tag;
  using value_type = Interval;
  using difference_type = std::ptrdiff_t;
  using reference = Interval;
  using pointer = void;

  /// The end.
  interval_iterator() = default;

  interval_iterator(const Tree& tree, edit_stamp stamp) noexcept
      : leaf_(tree.count() > 0 ? tree.first() : nullptr), stamp_(stamp) {}

  Interval operator*() const noexcept {
    stamp_.check();
    return {leaf_->value(slot_), leaf_->count_of(slot_)};
  }

  interval_iterator& operator++() noexcept {
    stamp_.check();
    if (++slot_ == leaf_->used) {
      leaf_ = Tree::next(leaf_);
      slot_ = 0;
    }
    return *this;
  }

  interval_iterator operator++(int) noexcept {
    const interval_iterator old = *this;
    ++*this;
    return old;
  }

  friend bool operator==(const interval_iterator& a, const interval_iterator& b) noexcept {
    a.stamp_.check();
    b.stamp_.check();
    return a.leaf_ == b.leaf_ && a.slot_ == b.slot_;
  }

 private:
  const typename Tree::leaf_type* leaf_ = nullptr;
  std::size_t slot_ = 0;
  edit_stamp stamp_;
};

template <class Tree, class Interval>
class interval_view : public std::ranges::view_base {
 public:
  using value_type = Interval;
  using iterator = interval_iterator<Tree, Interval>;
  using const_iterator = iterator;

  interval_view() = default;
  interval_view(const Tree& tree, edit_stamp stamp) noexcept : begin_(tree, stamp) {}

  iterator begin() const noexcept { return begin_; }
  iterator end() const noexcept { return {}; }
  [[nodiscard]] bool empty() const noexcept { return begin() == end(); }

 private:
  iterator begin_;
};

}  // namespace rankring::detail
