#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <numeric>

#include "rankring/detail/api/contracts.hpp"
#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/tree/runs.hpp"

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

/// The calls that go through many elements, in the sequences, the ranking and the maps. Each first
/// works out its whole result in a buffer, so nothing has changed if the user's function throws.
template <unit_store Store, class Base>
class order_calls : public Base {
  template <class T>
  using list = buffer<T, typename Store::allocator_type>;

 public:
  using Base::Base;
  using typename Base::size_type;
  using typename Base::value_type;

  /// Reverses `count` elements from `position` on. O(count + log n). Throws std::out_of_range.
  void reverse_range(size_type position, size_type count) {
    this->check_range("reverse_range", position, count);
    reorder(position, count, [count](std::size_t i) { return count - 1 - i; });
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
    list<std::uint32_t> positions(this->size(), this->get_allocator());
    std::iota(positions.begin(), positions.end(), 0U);
    std::shuffle(positions.begin(), positions.end(), generator);
    reorder(0, positions.size(), [&](std::size_t i) { return positions[i]; });
  }

 private:
  friend sieve_access;

  // The body of `erase_if`.
  size_type sieve(auto& doomed) {
    list<unsigned char> marks(this->size(), this->get_allocator());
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
                           [&](auto& leaf, std::size_t, std::size_t n) {
                             for (std::size_t slot = 0; slot < n; ++slot) visit(leaf.element(slot));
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
