#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/memory/prefetch.hpp"
#include "rankring/detail/tree/contracts.hpp"
#include "rankring/detail/tree/node.hpp"
#include "rankring/detail/tree/tree.hpp"

namespace rankring::detail {

/// A tree without weights or an index that keeps a finger on the leaf of the last edit. Further
/// edits in that leaf neither descend nor climb. Its calls are those of `tree`, for an owner that
/// finds each leaf through `seek` before it changes the leaf's count.
///
///   F1  The finger is on no leaf, or on an inner one whose first element is at `start_`.
///   F2  That leaf has `lag_` more elements than the tree below knows of; it wraps around.
template <class Leaf, class Allocator>
class finger_tree {
  using below = tree<Leaf, no_index, Allocator>;

 public:
  using leaf_type = Leaf;
  using index_type = no_index;
  using allocator_type = Allocator;
  using measure_type = typename below::measure_type;
  using count_type = typename below::count_type;

  explicit finger_tree(const Allocator& allocator) noexcept : tree_(allocator) {}
  finger_tree(finger_tree&& other) noexcept : tree_(std::move(other.lift())) {}

  // These do not depend on the counts in the branches.
  Allocator get_allocator() const noexcept { return tree_.get_allocator(); }
  no_index& index() noexcept { return tree_.index(); }
  bool is_one_leaf() const noexcept { return tree_.is_one_leaf(); }
  bool has_outlived_its_pools() const noexcept { return tree_.has_outlived_its_pools(); }
  Leaf* first() const noexcept { return tree_.first(); }
  Leaf* last() const noexcept { return tree_.last(); }
  leaf_position<Leaf> back() const noexcept { return tree_.back(); }
  static Leaf* next(const Leaf* from) noexcept { return below::next(from); }
  static Leaf* previous(const Leaf* from) noexcept { return below::previous(from); }
  void reserve(std::size_t entries) { tree_.reserve(entries); }
  void reserve_run(std::size_t entries, bool at_end, std::size_t runs = 1) {
    tree_.reserve_run(entries, at_end, runs);
  }
  void reserve_rotation(std::size_t entries) { tree_.reserve_rotation(entries); }
  void trim() noexcept { tree_.trim(); }

  count_type count() const noexcept { return tree_.count() + lag_; }

  leaf_position<Leaf> locate(count_type position) const noexcept {
    if (touches(position)) return {leaf_, position - start_};
    return tree_.locate(position - lag_ * (position > start_));
  }

  RANKRING_INLINE leaf_position<Leaf> seek(count_type position, count_type delta = 0) noexcept {
    if (touches(position)) return {leaf_, position - start_};
    return lift().locate(
        position, [=, this](count_type counted) { return move_finger(position, counted, delta); });
  }

  void grow(const Leaf* at, measure_type delta) noexcept {
    if (at == leaf_) {
      lag_ += delta.count;
    } else {
      tree_.grow(at, delta);
    }
  }

 protected:
  /// The first leaf may grow only while the finger is off.
  void grow_end(measure_type delta) noexcept { tree_.grow_end(delta); }

  /// Takes the finger off, and returns the tree below, now up to date. Its shape may then change.
  below& lift() noexcept {
    if (lag_ != 0) tree_.grow(leaf_, {std::exchange(lag_, 0)});
    leaf_ = nullptr;
    return tree_;
  }

 private:
  friend struct inspector;

  bool touches(count_type position) const noexcept {
    return leaf_ && position - start_ < leaf_->used;
  }

  // On a new leaf, the branches count `delta` on the way down. Then the edit cancels the lag, and
  // leaves no climb for the next one.
  [[gnu::noinline, gnu::flatten]] leaf_position<Leaf> move_finger(count_type position,
                                                                  count_type counted,
                                                                  count_type delta) noexcept {
    const leaf_position<Leaf> found = tree_.descend_and_grow(counted, delta);
    prefetch<(std::min)(Leaf::stride, std::size_t{1024})>(found.leaf);
    leaf_ = found.leaf;
    start_ = position - found.within;
    lag_ = 0 - delta;
    return found;
  }

  below tree_;
  Leaf* leaf_ = nullptr;
  count_type start_ = 0;
  count_type lag_ = 0;
};

}  // namespace rankring::detail
