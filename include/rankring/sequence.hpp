#pragma once

#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <memory_resource>

#include "rankring/detail/api/forward_view.hpp"
#include "rankring/detail/api/sequence_calls.hpp"
#include "rankring/detail/api/steppers.hpp"
#include "rankring/detail/sequence/array_store.hpp"

namespace rankring {

/// A list in which reading, inserting and erasing at any position are O(log n), as is moving a
/// range of any length. It has the calls of `std::deque` and, as there, adding or removing at
/// either end moves no other element. A call that throws has changed nothing.
template <class T, class Allocator = std::allocator<T>>
class sequence
    : public detail::sequence_calls<detail::array_store<T, detail::unweighed, Allocator>> {
  using store_type = detail::array_store<T, detail::unweighed, Allocator>;
  using base = detail::sequence_calls<store_type>;

 public:
  using base::base;
  using typename base::size_type;

  sequence() = default;

  sequence(std::initializer_list<T> values, const Allocator& allocator = Allocator())
      : base(values, allocator) {}

  sequence(std::size_t count, const T& value, const Allocator& allocator = Allocator())
      : base(count, value, allocator) {}

  /// Keeps the allocator, which assigning another sequence may replace.
  sequence& operator=(std::initializer_list<T> elements) {
    this->assign(elements);
    return *this;
  }

  // Size and iterators. Any edit invalidates the iterators.
  using base::begin, base::end, base::cbegin, base::cend;
  using base::rbegin, base::rend, base::crbegin, base::crend;
  using base::size, base::empty, base::max_size, base::get_allocator;

  // Reading by position.
  using base::at, base::operator[];  // (position), checked or not
  using base::front, base::back;
  using base::nth;              // (position): an iterator
  using base::partition_point;  // (holds): how many come first that it accepts

  // Adding.
  using base::emplace_at;                                         // (position, args...)
  using base::emplace_front, base::emplace_back;                  // (args...)
  using base::insert, base::emplace, base::assign, base::resize;  // as in std::deque
  using base::insert_at;                                          // (position, value)
  using base::insert_range;                                       // (position, first, last)
  using base::push_front, base::push_back;                        // (value)
  using base::splice;                                             // (position, std::move(other))

  // Moving.
  using base::move_range;                          // (position, count, to)
  using base::reverse_range;                       // (position, count)
  using base::sort, base::shuffle, base::permute;  // (less), (generator), (order)
  using base::swap_at;                             // (position, position)

  // Removing. `rankring::erase` and `rankring::erase_if` are free functions.
  using base::erase;        // (iterator) or (first, last)
  using base::erase_at;     // (position): returns the element
  using base::erase_range;  // (position, count)
  using base::pop_front, base::pop_back;

  // The whole container, and its memory. It also has `==` and `<=>`.
  using base::clear, base::swap, base::shrink_to_fit;
  using base::shrink_step;  // a bounded piece of shrinking

  /// The elements in order, as a forward view of `std::span`s, none of them empty. It is valid
  /// until the next edit. O(1), and amortized O(1) a step.
  [[nodiscard]] auto segments() noexcept { return segments_of<T>(); }
  [[nodiscard]] auto segments() const noexcept { return segments_of<const T>(); }

  /// Removes the elements from `position` on, and returns them. O(log n) plus the size of the
  /// smaller part. Throws std::out_of_range.
  sequence split_off(size_type position) {
    sequence tail(this->get_allocator());
    this->split_into(tail, position);
    return tail;
  }

 private:
  template <class Element>
  auto segments_of() const noexcept {
    using stepper = detail::segment_stepper<typename store_type::tree_type, Element>;
    return detail::forward_view(stepper(this->store().tree()), this->stamp());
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
