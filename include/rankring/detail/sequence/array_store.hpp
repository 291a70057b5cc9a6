#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/memory/relocate.hpp"
#include "rankring/detail/memory/scope_guard.hpp"
#include "rankring/detail/memory/short_buffer.hpp"
#include "rankring/detail/memory/storable.hpp"
#include "rankring/detail/sequence/array_leaf.hpp"
#include "rankring/detail/sequence/deque_tree.hpp"
#include "rankring/detail/tree/runs.hpp"
#include "rankring/detail/tree/tree.hpp"
#include "rankring/detail/tree/weighted_leaf.hpp"

namespace rankring::detail {

/// The inside of both sequences: a tree of array leaves, and no index.
template <class Element, class Weigh, class Allocator>
class array_store {
  using T = storable<Element>;

 public:
  static constexpr bool weighted = !std::same_as<Weigh, unweighed>;

 private:
  // An edit shifts half a leaf, and iteration stalls at the end of each: this size balances them.
  // Weights are shifted one by one, so a leaf has few of them.
  static constexpr std::size_t leaf_bytes = 1024 - (weighted ? 0 : sizeof(node));
  static constexpr std::size_t fitting = (std::max)(leaf_bytes / sizeof(T[1]), std::size_t{8});
  static constexpr std::size_t slots =
      weighted ? (std::min)(std::bit_floor(fitting), std::size_t{32}) : fitting;
  using leaf = leaf_weighed_by<array_leaf<T, fanout<Allocator>(slots), !weighted>, Weigh>;
  using count_type = typename leaf::measure_type::count_type;
  using weight_type = typename leaf::measure_type::weight_type;

 public:
  using value_type = T;
  using taken_type = T;
  using size_type = std::size_t;
  using reference = std::conditional_t<weighted, const T&, T&>;
  using const_reference = const T&;
  using allocator_type = Allocator;
  using tree_type = std::conditional_t<weighted, detail::tree<leaf, no_index, Allocator>,
                                       deque_tree<leaf, Allocator>>;
  static constexpr const char* name = weighted ? "weighted_sequence" : "sequence";
  static constexpr const char* noun = "position";
  static constexpr size_type max_size = 2'000'000'000;  // a count holds this and the headroom
  static constexpr bool compares_itself = false;

  static_assert(std::is_object_v<T> && std::same_as<T, std::remove_cv_t<T>>,
                "rankring: an element cannot be const or a reference");

  explicit array_store(const Allocator& allocator, const Weigh& weigh = Weigh())
      : tree_(allocator), weigh_(weigh) {}

  // The function is copied, so that the source stays usable.
  array_store(array_store&& other) noexcept
      : tree_(std::move(other.tree_)),
        weigh_(other.weigh_) {}  // NOLINT(performance-move-constructor-init)

  array_store blank(const Allocator& allocator) const { return array_store(allocator, weigh_); }
  const tree_type& tree() const noexcept { return tree_; }
  const Weigh& weigher() const noexcept { return weigh_; }

  template <class Source>
  void fill(Source&& source) {
    using element = std::conditional_t<std::is_lvalue_reference_v<Source>, const T&, T&&>;
    reserve(0, source.tree_.count());
    detail::insert_from(tree_, 0, source.tree_, 0, source.tree_.count(),
                        [&](leaf& from, std::size_t slot) {
                          return item_of<leaf>{make(static_cast<element>(from.element(slot))),
                                               from.weight_of(slot)};
                        });
  }

  template <class... Args>
  void emplace(count_type position, weight_type weight, Args&&... args) {
    if (!weighted && (position == 0 || position == tree_.count())) [[unlikely]] {
      push(position == tree_.count() ? end_of_list::back : end_of_list::front, weight,
           std::forward<Args>(args)...);
      return;
    }
    const leaf_slot<leaf> at = detail::prepare_insert(tree_, position);
    put(at, make(std::forward<Args>(args)...), weight);  // made before any element moves
  }

  /// The same at either end. It returns the element.
  template <class... Args>
  RANKRING_INLINE T& push(end_of_list end, weight_type weight, Args&&... args) {
    if constexpr (weighted) {
      if (!tree_.first()) tree_.reserve(1);
      const leaf_slot<leaf> at = detail::prepare_insert(tree_, tree_.gap_at(end));
      return put(at, make(std::forward<Args>(args)...), weight);
    } else {
      return tree_.push(end, [&] { return make(std::forward<Args>(args)...); });
    }
  }

  void reserve(count_type position, count_type count) {
    if constexpr (!weighted) {
      if (extends(position))
        return position == 0 ? tree_.reserve_ends(count, 0) : tree_.reserve_ends(0, count);
    }
    if (count > 0) tree_.reserve_run(count, position == tree_.count());
  }

  void trim() noexcept { tree_.trim(); }

  void append(count_type count, auto make_next, auto weigh) {
    reserve(tree_.count(), count);
    detail::insert_run(tree_, tree_.count(), count, [&] { return make_item(make_next, weigh); });
  }

  /// So many elements fit on the stack.
  static constexpr std::size_t few =
      fanout<Allocator>((std::max)(512 / sizeof(item_of<leaf>), std::size_t{1}));

  void insert_few(count_type position, count_type count, auto make_next, auto weigh) {
    reserve(position, count);
    short_buffer<item_of<leaf>, few> staged;
    for (count_type i = 0; i < count; ++i) staged.add([&] { return make_item(make_next, weigh); });
    put_run(position, count, [next = +staged.items]() mutable { return std::move(*next++); });
  }

  void move_in(count_type position, array_store& source) {
    reserve(position, source.tree_.count());
    move_in(position, source, 0, source.tree_.count());
  }

  /// The smaller part moves into the tree of the larger one.
  void splice(count_type position, array_store& source) {
    const count_type own = tree_.count();
    if (source.tree_.count() <= own) return move_in(position, source);
    if constexpr (weighted) {
      if (own > 0) source.tree_.reserve_run(own, false, 2);
    } else {
      source.tree_.reserve_ends(position, own - position);
    }
    source.move_in(source.tree_.count(), *this, position, own - position);
    source.move_in(0, *this, 0, position);
    detail::trade(tree_, source.tree_);
  }

  /// The same: the smaller part moves into a new tree.
  void split_off(count_type position, array_store& tail) {
    const count_type behind = tree_.count() - position;
    const auto [first, count] =
        behind <= position ? std::pair(position, behind) : std::pair(0U, position);
    tail.reserve(0, count);
    tail.move_in(0, *this, first, count);
    erase_range(first, count);
    if (behind > position) detail::trade(tree_, tail.tree_);
  }

  template <class Value>
  void replace(leaf_slot<leaf> at, weight_type weight, Value&& value) {
    T fresh = make(std::forward<Value>(value));
    detail::trade(at.leaf->element(at.slot), fresh);  // the old one ends once the edit is complete
    detail::reweigh(tree_, at, weight);
  }

  T& value_in(leaf_slot<leaf> at) noexcept { return at.leaf->element(at.slot); }
  void reweigh(leaf_slot<leaf> at, weight_type weight) noexcept {
    detail::reweigh(tree_, at, weight);
  }
  void swap_entries(leaf_slot<leaf> a, leaf_slot<leaf> b) noexcept {
    detail::swap_entries(tree_, a, b);
  }
  bool shrink_step() noexcept { return tree_.shrink_step(); }

  T take(count_type position) noexcept {
    if (!weighted && (position == 0 || position == tree_.count() - 1)) [[unlikely]]
      return pop(end_at(position));
    return remove(position).entry;
  }

  void discard(count_type position) noexcept { take(position); }

  RANKRING_INLINE T pop(end_of_list end) noexcept {
    if constexpr (weighted) {
      const auto [from, slot] = detail::element_at(end, tree_);
      return remove({from, slot}).entry;
    } else {
      return tree_.pop(end);
    }
  }

  void erase_range(count_type position, count_type count) noexcept {
    if constexpr (!weighted) {
      if (position == 0 || position + count == tree_.count())
        return tree_.truncate(end_at(position), count);
    }
    detail::erase_run(tree_, position, count, every);
  }

  void erase_where(auto doomed) noexcept { detail::erase_run(tree_, 0, tree_.count(), doomed); }

  void permute(count_type position, count_type count, auto source) {
    detail::permute(tree_, position, count, source);
  }

  void reverse() noexcept { tree_.reverse(); }

  void rotate(count_type low, count_type middle, count_type high) {
    detail::rotate_run(tree_, low, middle, high, [&](count_type from, count_type to) {
      auto [value, weight] = remove(from);
      const auto [into, slot] = tree_.seek(to, 1);
      put({into, slot}, std::move(value), weight);
    });
  }

 private:
  template <class... Args>
  T make(Args&&... args) const {
    return detail::make_element<T>(tree_.get_allocator(), std::forward<Args>(args)...);
  }

  item_of<leaf> make_item(auto& make_next, auto& weigh) const {
    item_of<leaf> made{make(make_next()), {}};
    made.weight = weigh(std::as_const(made.entry));
    return made;
  }

  static end_of_list end_at(count_type position) noexcept {
    return position == 0 ? end_of_list::front : end_of_list::back;
  }

  // Whether an insert is at an end of some elements, which then must not move.
  bool extends(count_type position) const noexcept {
    return (position == 0 || position == tree_.count()) && tree_.count() > 0;
  }

  // Adds `count` items from `next()`, after a `reserve` for them.
  void put_run(count_type position, count_type count, auto next) noexcept {
    if constexpr (!weighted) {
      if (extends(position)) return tree_.extend(end_at(position), count, next);
    }
    detail::insert_run(tree_, position, count, next);
  }

  [[gnu::flatten]] T& put(leaf_slot<leaf> at, T&& value, weight_type weight) noexcept {
    const auto [into, slot] = tree_.make_room(at);
    into->insert(slot, std::move(value), weight);
    tree_.grow(into, {1, weight});
    return into->element(slot);
  }

  [[gnu::flatten]] item_of<leaf> remove(leaf_slot<leaf> at) noexcept {
    const weight_type weight = at.leaf->weight_of(at.slot);
    item_of<leaf> removed{at.leaf->extract(at.slot), weight};
    tree_.shrink(at.leaf, {1, weight});
    return removed;
  }

  [[gnu::flatten]] item_of<leaf> remove(count_type position) noexcept {
    const auto [from, slot] = tree_.seek(position, count_type{0} - 1);
    return remove({from, slot});
  }

  void move_in(count_type position, array_store& source, count_type first,
               count_type count) noexcept {
    if (count == 0) return;
    auto [from, slot] = source.tree_.locate(first);
    put_run(position, count, [at = leaf_slot<leaf>{from, slot}]() mutable {
      if (at.slot == at.leaf->used) at = {tree_type::next(at.leaf), 0};
      return detail::move_item(*at.leaf, at.slot++);
    });
  }

  tree_type tree_;
  [[no_unique_address]] Weigh weigh_;
};

}  // namespace rankring::detail
