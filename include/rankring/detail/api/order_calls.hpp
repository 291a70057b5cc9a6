#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <numeric>
#include <span>
#include <string>
#include <utility>

#include "rankring/detail/api/contracts.hpp"
#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/tree/runs.hpp"
#include "rankring/detail/tree/search.hpp"

namespace rankring::detail {

template <unit_store Store, class Base>
class order_calls;

/// Lets `erase_if` in. A function that is found by its arguments could be one of the user's.
struct sieve_access {
  template <class Store, class Base>
  static typename Store::size_type sieve(order_calls<Store, Base>& container, auto& doomed) {
    return container.sieve(doomed);
  }
};

/// The calls that search, rearrange or sift elements, in the sequences, the ranking and the maps.
/// One that takes a function first works out its whole result in a buffer, so nothing has changed
/// if it throws.
template <unit_store Store, class Base>
class order_calls : public Base {
  template <class T>
  using list = buffer<T, typename Store::allocator_type>;

 public:
  using Base::Base;
  using typename Base::size_type;
  using typename Base::value_type;

  /// How many elements `holds` accepts, if those all come first. So in a container that is kept
  /// sorted, it finds where an element belongs. One descent, with O(log n) calls.
  template <std::predicate<const value_type&> Predicate>
  [[nodiscard]] size_type partition_point(Predicate holds) const {
    if (this->empty()) return 0;
    const auto accepts = [&](const value_type& each) {
      return static_cast<bool>(std::invoke(holds, each));
    };
    const auto& tree = this->store().tree();
    auto* leaf = tree.last_accepted_leaf(accepts);
    const std::size_t start = leaf == tree.first() ? tree.first_slot() : 1;
    const std::size_t slot = detail::first_refused(
        start, leaf->used, [&](std::size_t at) { return accepts(leaf->element(at)); });
    return Base::narrow(tree.before(leaf).count + slot);
  }

  /// Two elements change places. O(log n). Throws std::out_of_range.
  void swap_at(size_type a, size_type b) {
    this->check_element("swap_at", a);
    this->check_element("swap_at", b);
    if (a != b) this->store().swap_entries(this->slot_at(a), this->slot_at(b));
    this->edited();
  }

  /// Does a bounded piece of the work of giving spare memory back, and returns whether another call
  /// has more to do. It is an edit. If an allocation throws, the elements are unchanged.
  bool shrink_step() {
    this->edited();
    if (this->store().shrink_step()) return true;
    if (this->store().tree().has_outlived_its_pools()) this->shrink_to_fit();
    return false;
  }

  /// Reverses `count` elements from `position` on. O(count + log n). Throws std::out_of_range.
  void reverse_range(size_type position, size_type count) {
    this->check_range("reverse_range", position, count);
    if (count > 0 && count == this->size()) {  // no element need change its leaf
      this->store().reverse();
      this->edited();
    } else {
      reorder(position, count, [count](std::size_t i) { return count - 1 - i; });
    }
  }

  /// Sorts the elements, and keeps equal ones in their order. O(n log n).
  template <class Less = std::less<>>
  void sort(Less less = {}) {
    struct row {
      const value_type* element;
      std::size_t position;
    };
    list<row> rows(this->get_allocator());
    rows.reserve(this->size());
    for_each([&](const value_type& each) { rows.push_back({std::addressof(each), rows.size()}); });
    // `std::stable_sort` would take memory from outside the allocator.
    std::sort(rows.begin(), rows.end(), [&](const row& a, const row& b) {
      const bool in_order = a.position < b.position;  // if so, `a` also wins a tie
      const value_type& later = *(in_order ? b : a).element;
      const value_type& earlier = *(in_order ? a : b).element;
      return a.position != b.position && static_cast<bool>(less(later, earlier)) != in_order;
    });
    reorder(0, rows.size(), [&](std::size_t i) { return rows[i].position; });
  }

  /// Puts the elements in a random order, as `std::shuffle` would with that generator. O(n).
  template <class Generator>
  void shuffle(Generator&& generator) {
    list<std::uint32_t> positions(this->get_allocator());
    positions.resize(this->size());
    std::iota(positions.begin(), positions.end(), 0U);
    std::shuffle(positions.begin(), positions.end(), generator);
    reorder(0, positions.size(), [&](std::size_t i) { return positions[i]; });
  }

  /// Puts the element that is at `order[i]` at `i`, for each `i`, without hashing or comparing any.
  /// O(n). Throws std::invalid_argument unless `order` has each position once.
  void permute(std::span<const size_type> order) {
    list<unsigned char> seen(this->get_allocator());
    seen.resize(this->size());
    const auto is_new = [&](size_type at) {
      return at < seen.size() && !std::exchange(seen[at], 1);
    };
    if (order.size() != this->size() || !std::ranges::all_of(order, is_new)) {
      fail(error::invalid_argument, {Store::name, "permute"},
           "the order must have each of the " + std::to_string(this->size()) + " positions once");
    }
    reorder(0, order.size(), [order](std::size_t i) { return order[i]; });
  }

 private:
  friend sieve_access;

  // The body of `erase_if`.
  size_type sieve(auto& doomed) {
    list<unsigned char> marks(this->get_allocator());
    marks.resize(this->size());
    size_type count = 0;
    for_each([&, mark = marks.data()](const value_type& each) mutable {
      *mark = static_cast<bool>(doomed(each));
      count += *mark++;
    });
    if (count == 0) return 0;
    this->store().erase_where([all = marks.data()](std::size_t i) { return all[i] != 0; });
    this->edited();
    return count;
  }

  void for_each(auto visit) const {
    detail::for_each_share(this->store().tree(), 0, this->size(),
                           [&](auto& leaf, std::size_t first, std::size_t n) {
                             for (std::size_t i = 0; i < n; ++i) visit(leaf.element(first + i));
                           });
  }

  void reorder(size_type position, size_type count, auto origin) {
    if (count > 1) this->store().permute(Base::narrow(position), Base::narrow(count), origin);
    this->edited();
  }
};

template <class Container>
concept can_erase_if =
    requires(Container& container, bool (&doomed)(const typename Container::value_type&)) {
      sieve_access::sieve(container, doomed);
    };

}  // namespace rankring::detail

namespace rankring {

/// Removes the elements for which `doomed` holds, and returns how many. It asks once about each, in
/// their order. O(n).
template <detail::can_erase_if Container, class Predicate>
typename Container::size_type erase_if(Container& container, Predicate doomed) {
  return detail::sieve_access::sieve(container, doomed);
}

}  // namespace rankring
