#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>

#include "rankring/detail/sequence/array_leaf.hpp"
#include "rankring/detail/sequence/finger_tree.hpp"

namespace rankring::detail {

/// The inside of a sequence: a tree of array leaves, and no index.
template <class T, class Allocator>
class array_store {
  // An edit shifts half a leaf, and iteration stalls at the end of each: this size balances them.
  static constexpr std::size_t leaf_bytes = 1024;
  using leaf = array_leaf<T, fanout<Allocator>(std::max<std::size_t>(8, leaf_bytes / sizeof(T)))>;
  using weight = typename leaf::weight_type;

 public:
  using value_type = T;
  using size_type = std::size_t;
  using reference = T&;
  using const_reference = const T&;
  using allocator_type = Allocator;
  using tree_type = finger_tree<leaf, Allocator>;
  static constexpr const char* name = "sequence";
  static constexpr const char* noun = "position";
  static constexpr size_type max_size = 2'000'000'000;  // a weight holds this and the finger's lag

  explicit array_store(const Allocator& allocator) noexcept : tree_(allocator) {}

  static array_store blank(const Allocator& allocator) noexcept { return array_store(allocator); }
  const tree_type& tree() const noexcept { return tree_; }

  /// Copies or moves all of `source` into this empty store.
  template <class Source>
  void fill(Source&& source) {
    using element = std::conditional_t<std::is_lvalue_reference_v<Source>, const T&, T&&>;
    reserve(0, source.tree_.weight());
    for (leaf* from = source.tree_.first(); from; from = tree_type::next(from)) {
      for (std::size_t slot = 0; slot < from->count; ++slot) {
        T value = make(static_cast<element>(from->element(slot)));
        place(tree_.weight(), std::addressof(value), 1);
      }
    }
  }

  template <class... Args>
  void emplace(weight position, Args&&... args) {
    tree_.prepare(1);
    T value = make(std::forward<Args>(args)...);  // before any element that `args` refer to moves
    place(position, std::addressof(value), 1);
  }

  void reserve(weight position, weight count) {
    if (count > 0) tree_.reserve_run(count, position == tree_.weight());
  }

  /// Moves `count` elements out of `values`.
  void insert_range(weight position, auto values, weight count) {
    reserve(position, count);
    for (weight done = 0; done < count;)
      done += place(position + done, values + done, count - done);
  }

  T take(weight position) noexcept {
    const auto [from, offset] = tree_.seek(position);
    T value(std::move(from->element(offset)));
    from->erase(offset, 1);
    tree_.shrink(from, 1, index);
    return value;
  }

  void erase_range(weight position, weight count) noexcept {
    while (count > 0) {
      const auto [from, offset] = tree_.seek(position);
      const weight n = std::min(count, from->weight() - offset);
      from->erase(offset, n);
      tree_.shrink(from, n, index);
      count -= n;
    }
  }

  void rotate(weight low, weight middle, weight high) {
    tree_.reserve_rotation(0);
    tree_.rotate(low, middle, high, index);
  }

 private:
  static constexpr no_index index{};

  template <class... Args>
  T make(Args&&... args) const {
    return make_element<T>(tree_.get_allocator(), std::forward<Args>(args)...);
  }

  // Inserts as many of the `count` values as fit in one leaf, and returns how many that was.
  weight place(weight position, auto values, weight count) noexcept {
    const auto [found, offset] = tree_.seek(position);
    const auto [into, slot] = tree_.make_room({found, offset}, index);
    const weight n = count == 1 ? 1 : std::min(count, weight{leaf::capacity} - into->weight());
    into->insert(slot, values, n);
    tree_.grow(into, n);
    return n;
  }

  tree_type tree_;
};

}  // namespace rankring::detail
