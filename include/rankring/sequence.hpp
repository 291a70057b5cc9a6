#pragma once

#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <memory_resource>
#include <type_traits>

#include "rankring/detail/api/empty_braces.hpp"
#include "rankring/detail/api/sequence_calls.hpp"
#include "rankring/detail/sequence/array_store.hpp"

namespace rankring {

/// A list in which reading, inserting and erasing at any position are O(log n), as is moving a
/// range of any length. It has the calls of `std::deque`. A call that throws has changed nothing.
///
/// Its other calls are in `detail/api/`: `container`, `order_calls` and `sequence_calls`.
template <class T, class Allocator = std::allocator<T>>
class sequence
    : public detail::sequence_calls<detail::array_store<T, detail::unweighed, Allocator>> {
  using base = detail::sequence_calls<detail::array_store<T, detail::unweighed, Allocator>>;

 public:
  using base::base;
  using typename base::size_type;

  sequence() = default;

  sequence(std::initializer_list<T> values, const Allocator& allocator = Allocator())
      : base(values, allocator) {}

  sequence(std::size_t count, const T& value, const Allocator& allocator = Allocator())
      : base(count, value, allocator) {}

  /// These two keep the allocator, which assigning another sequence may replace.
  sequence& operator=(detail::empty_braces /*none*/) noexcept {
    this->clear();
    return *this;
  }

  template <class Copied = T>
    requires std::is_copy_constructible_v<Copied>
  sequence& operator=(std::initializer_list<T> elements) {
    this->assign(elements);
    return *this;
  }

  /// Removes the elements from `position` on, and returns them. O(log n) plus the size of the
  /// smaller part. Throws std::out_of_range.
  sequence split_off(size_type position) {
    sequence tail(this->get_allocator());
    this->split_into(tail, position);
    return tail;
  }
};

template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel,
          class Allocator = std::allocator<std::iter_value_t<Iterator>>>
sequence(Iterator, Sentinel, Allocator = Allocator())
    -> sequence<std::iter_value_t<Iterator>, Allocator>;

namespace pmr {
template <class T>
using sequence = rankring::sequence<T, std::pmr::polymorphic_allocator<T>>;
}

}  // namespace rankring
