#pragma once

#include <algorithm>
#include <cassert>
#include <concepts>
#include <cstdint>
#include <iterator>
#include <memory>
#include <type_traits>
#include <utility>

#include "rankring/detail/api/contracts.hpp"
#include "rankring/detail/api/edit_stamp.hpp"
#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/api/iterator.hpp"
#include "rankring/detail/api/keyed_walker.hpp"
#include "rankring/detail/api/walker.hpp"
#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/memory/relocate.hpp"
#include "rankring/version.hpp"

namespace rankring::detail {

/// What all containers but the ring have in common: they are values, ranges, and can be read and
/// cut down by position. This checks the arguments; the `Store` owns the tree and does the work.
template <detail::store Store>
class container {
  using traits = std::allocator_traits<typename Store::allocator_type>;
  using plain_walker = walker<typename Store::tree_type, typename Store::size_type>;
  using walker_type =
      std::conditional_t<hashed_store<Store>,
                         keyed_walker<typename Store::tree_type, typename Store::size_type,
                                      typename Store::value_type>,
                         plain_walker>;
  static constexpr bool steals_on_assignment =
      traits::propagate_on_container_move_assignment::value || traits::is_always_equal::value;

 public:
  using value_type = typename Store::value_type;
  using size_type = typename Store::size_type;
  using difference_type = std::make_signed_t<size_type>;
  using reference = typename Store::reference;
  using const_reference = typename Store::const_reference;
  using allocator_type = typename Store::allocator_type;
  using iterator = detail::iterator<walker_type, reference>;
  using const_iterator = detail::iterator<walker_type, const_reference>;
  using reverse_iterator = std::reverse_iterator<iterator>;
  using const_reverse_iterator = std::reverse_iterator<const_iterator>;
  using pointer = std::add_pointer_t<reference>;
  using const_pointer = const value_type*;

  container() noexcept(noexcept(allocator_type())) : store_(allocator_type()) {}
  explicit container(const allocator_type& allocator) noexcept : store_(allocator) {}

  container(const container& other)
    requires std::is_copy_constructible_v<value_type>
      : container(other, traits::select_on_container_copy_construction(other.get_allocator())) {}

  container(const container& other, const allocator_type& allocator)
    requires std::is_copy_constructible_v<value_type>
      : store_(other.copy(allocator)) {}

  container(container&& other) noexcept : store_(other.yield_store()) {}

  container(container&& other, const allocator_type& allocator)
      : store_(allocator == other.get_allocator() ? other.yield_store()
                                                  : other.move_out(allocator)) {}

  container& operator=(const container& other)
    requires std::is_copy_constructible_v<value_type>
  {
    constexpr bool propagates = traits::propagate_on_container_copy_assignment::value;
    if (this != &other) adopt(other.copy((propagates ? other : *this).get_allocator()));
    return *this;
  }

  // NOLINTNEXTLINE(performance-noexcept-move-constructor): unequal allocators need new nodes.
  container& operator=(container&& other) noexcept(steals_on_assignment) {
    if constexpr (steals_on_assignment) {
      adopt(other.yield_store());
    } else {
      adopt(container(std::move(other), get_allocator()).yield_store());
    }
    return *this;
  }

  ~container() = default;

  allocator_type get_allocator() const noexcept { return store_.tree().get_allocator(); }
  size_type size() const noexcept { return store_.tree().count(); }
  [[nodiscard]] bool empty() const noexcept { return size() == 0; }
  static constexpr size_type max_size() noexcept { return Store::max_size; }

  iterator begin() noexcept { return iterator(walk_from(0)); }
  iterator end() noexcept { return iterator(walk_from_end()); }
  const_iterator begin() const noexcept { return const_iterator(walk_from(0)); }
  const_iterator end() const noexcept { return const_iterator(walk_from_end()); }
  const_iterator cbegin() const noexcept { return begin(); }
  const_iterator cend() const noexcept { return end(); }
  reverse_iterator rbegin() noexcept { return reverse_iterator(end()); }
  reverse_iterator rend() noexcept { return reverse_iterator(begin()); }
  const_reverse_iterator rbegin() const noexcept { return const_reverse_iterator(end()); }
  const_reverse_iterator rend() const noexcept { return const_reverse_iterator(begin()); }
  const_reverse_iterator crbegin() const noexcept { return rbegin(); }
  const_reverse_iterator crend() const noexcept { return rend(); }

  /// The iterator `begin() + position`. O(log n). Throws std::out_of_range if that is past the end.
  iterator nth(size_type position) { return iterator(walk_from(check_gap("nth", position))); }
  const_iterator nth(size_type position) const {
    return const_iterator(walk_from(check_gap("nth", position)));
  }

  /// The element at `position`. O(log n). Throws std::out_of_range.
  reference at(size_type position) { return element(check_element("at", position)); }
  const_reference at(size_type position) const { return element(check_element("at", position)); }

  /// The element at `position`, which must exist. O(log n), and O(1) near either end.
  reference operator[](size_type position) noexcept { return element(position); }
  const_reference operator[](size_type position) const noexcept { return element(position); }

  /// The first or last element, which must exist. O(1).
  reference front() noexcept { return element(end_of_list::front); }
  const_reference front() const noexcept { return element(end_of_list::front); }
  reference back() noexcept { return element(end_of_list::back); }
  const_reference back() const noexcept { return element(end_of_list::back); }

  /// Removes the element at `position` and returns it. O(log n). Throws std::out_of_range.
  typename Store::taken_type erase_at(size_type position) {
    auto taken = store_.take(narrow(check_element("erase_at", position)));
    edited();
    return taken;
  }

  /// Removes the first or last element, which must exist. O(log n), and never allocates.
  void pop_front() noexcept { pop(end_of_list::front); }  // NOLINT(bugprone-exception-escape)
  void pop_back() noexcept { pop(end_of_list::back); }    // NOLINT(bugprone-exception-escape)

  /// Removes `count` elements from `position` on. Throws std::out_of_range.
  /// O(count + log n); in an interval ranking, O(log n) for each interval that it touches.
  void erase_range(size_type position, size_type count) {
    check_range("erase_range", position, count);
    if (count > 0) store_.erase_range(narrow(position), narrow(count));
    edited();
  }

  /// These two return the iterator after the erased elements. They cost as `erase_range`.
  template <class It>
    requires std::same_as<It, iterator> || std::same_as<It, const_iterator>
  iterator erase(It at) {
    const size_type position = check_element("erase", detail::position_of(at));
    store_.discard(narrow(position));
    edited();
    return iterator(walk_from(position));
  }

  iterator erase(const_iterator first, const_iterator last) {
    const size_type position = detail::position_of(first);
    erase_range(position, detail::position_of(last) - position);
    return iterator(walk_from(position));
  }

  /// Moves `count` elements from `position` on so that the first of them is at `to`.
  /// O(log n), however many move. Throws std::out_of_range.
  void move_range(size_type position, size_type count, size_type to) {
    check_range("move_range", position, count);
    check_range("move_range", to, count);
    if (count > 0 && to != position) {
      const size_type middle = to < position ? position : position + count;
      store_.rotate(narrow((std::min)(position, to)), narrow(middle),
                    narrow((std::max)(position, to) + count));
    }
    edited();
  }

  /// Removes all elements and frees all memory. O(n).
  void clear() noexcept { yield_store(); }

  /// Packs the elements into as few nodes as appending them would take, and frees the rest.
  /// It costs as much as a copy.
  void shrink_to_fit() {
    Store packed = store_.blank(get_allocator());
    if constexpr (hashed_store<Store>) {
      if (!empty()) packed.move_in(0, store_);  // the entries move, but not what they point to
    } else {
      if (!empty()) packed.fill(std::move(store_));
    }
    adopt(std::move(packed));
  }

  /// Exchanges the elements, with the allocators that own them. O(1).
  void swap(container& other) noexcept {
    Store theirs = other.yield_store();
    other.adopt(yield_store());
    adopt(std::move(theirs));
  }
  friend void swap(container& a, container& b) noexcept { a.swap(b); }

  /// Whether both hold equal elements in the same order. O(n).
  friend bool operator==(const container& a, const container& b)
    requires std::equality_comparable<value_type>
  {
    if (a.size() != b.size()) return false;
    if constexpr (Store::compares_itself) {
      return a.store_ == b.store_;
    } else {
      return std::equal(a.begin(), a.end(), b.begin());
    }
  }

 protected:
  explicit container(Store&& store) noexcept : store_(std::move(store)) {}

  Store& store() noexcept { return store_; }
  const Store& store() const noexcept { return store_; }
  edit_stamp stamp() const noexcept { return edit_stamp(edits_); }
  void edited() noexcept { ++edits_; }

  /// A checked position is within max_size(), and so fits the tree's counts.
  static count_in<Store> narrow(size_type position) noexcept {
    return static_cast<count_in<Store>>(position);
  }

  size_type check_element(const char* name, size_type position) const {
    if (position >= size()) fail_position({Store::name, name}, Store::noun, position, size());
    return position;
  }

  size_type check_gap(const char* name, size_type position) const {
    if (position > size()) fail_position({Store::name, name}, Store::noun, position, size());
    return position;
  }

  void check_range(const char* name, size_type position, size_type count) const {
    if (position > size() || count > size() - position) {
      fail_range({Store::name, name}, Store::noun, position, count, size());
    }
  }

  walker_type walk_from(size_type position) const noexcept {
    return {store_.tree(), stamp(), position};
  }

  /// The same from a key that a look-up has found. With a hash index, it needs no descent.
  [[gnu::flatten]] RANKRING_INLINE walker_type walk_from_key(const auto& found) const noexcept {
    if constexpr (hashed_store<Store>) {
      const auto [leaf, slot] = found.find_slot();
      const size_type start = store_.tree().before(leaf).count;
      return {{store_.tree(), stamp(), start + slot, leaf, start}, found.element()};
    } else {
      return walk_from(size_type{store_.rank(found)});
    }
  }

  /// In a tree of unit leaves.
  leaf_slot<leaf_in<Store>> slot_at(size_type position) const noexcept {
    const auto [leaf, slot] = store_.tree().locate(narrow(position));
    return {leaf, slot};
  }

  Store yield_store() noexcept {
    edited();
    return std::move(store_);
  }

  // The old elements are destroyed last, when the container is whole again.
  void adopt(Store&& store) noexcept {
    const Store old = yield_store();
    detail::reconstruct(store_, std::move(store));
  }

  // An element that goes to another allocator may itself allocate, so a copy is safer than a move.
  Store move_out(const allocator_type& allocator) {
    if constexpr (reaches_elements<allocator_type> && std::is_copy_constructible_v<value_type>) {
      Store result = copy(allocator);
      clear();
      return result;
    } else {
      Store result = store_.blank(allocator);
      if (!empty()) result.fill(std::move(store_));  // reserves every node before the first move
      clear();
      return result;
    }
  }

 private:
  friend struct inspector;

  walker_type walk_from_end() const noexcept { return walker_type::at_end(store_.tree(), stamp()); }

  RANKRING_INLINE reference element(end_of_list end) const noexcept {
    assert(!empty());
    const auto [leaf, within] = detail::element_at(end, store_.tree());
    return leaf->element(within);
  }

  reference element(size_type position) const noexcept {
    assert(position < size());
    const auto [leaf, within] = store_.tree().locate(narrow(position));
    return leaf->element(within);
  }

  RANKRING_INLINE void pop(end_of_list end) {
    assert(!empty());
    [[maybe_unused]] const auto value = store_.pop(end);  // it ends once the edit is complete
    edited();
  }

  Store copy(const allocator_type& allocator) const {
    Store result = store_.blank(allocator);
    if (!empty()) result.fill(store_);
    return result;
  }

  Store store_;
  std::uint64_t edits_ = 0;
};

}  // namespace rankring::detail
