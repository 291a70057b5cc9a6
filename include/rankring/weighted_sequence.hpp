#pragma once

#include <functional>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <memory_resource>
#include <utility>

#include "rankring/detail/api/sequence_calls.hpp"
#include "rankring/detail/api/weight_calls.hpp"
#include "rankring/detail/sequence/array_store.hpp"

namespace rankring {
namespace detail {

template <class Store>
using weighted_sequence_calls =
    weight_calls<Store, typename Store::value_type, sequence_calls<Store>>;

}

/// A `sequence` whose elements each weigh `weigh(element)`, an integer from 0 up. "How much stands
/// before this one?" and "which is at this offset?" are O(log n). Elements are read-only, and are
/// weighed once. A negative weight throws std::invalid_argument, and a total past 2^63 - 1
/// std::overflow_error.
template <class T, class Weigh = std::identity, class Allocator = std::allocator<T>>
class weighted_sequence
    : public detail::weighted_sequence_calls<detail::array_store<T, Weigh, Allocator>> {
  using store_type = detail::array_store<T, Weigh, Allocator>;
  using base = detail::weighted_sequence_calls<store_type>;

 public:
  using base::base;
  using typename base::size_type;

  weighted_sequence() = default;

  weighted_sequence(std::initializer_list<T> values, const Allocator& allocator = Allocator())
      : base(values, allocator) {}

  /// Each constructor may be given `weigh` first. Copying it must not throw.
  explicit weighted_sequence(const Weigh& weigh, const Allocator& allocator = Allocator())
      : base(store_type(allocator, weigh)) {}

  weighted_sequence(const Weigh& weigh, size_type count, const Allocator& allocator = Allocator())
      : weighted_sequence(weigh, allocator) {
    this->resize(count);
  }

  weighted_sequence(const Weigh& weigh, size_type count, const T& value,
                    const Allocator& allocator = Allocator())
      : weighted_sequence(weigh, allocator) {
    this->assign(count, value);
  }

  weighted_sequence(const Weigh& weigh, std::initializer_list<T> values,
                    const Allocator& allocator = Allocator())
      : weighted_sequence(weigh, values.begin(), values.end(), allocator) {}

  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  weighted_sequence(const Weigh& weigh, Iterator first, Sentinel last,
                    const Allocator& allocator = Allocator())
      : weighted_sequence(weigh, allocator) {
    this->assign(std::move(first), std::move(last));
  }

  /// Keeps `weigh` and the allocator, which assigning another sequence would replace.
  weighted_sequence& operator=(std::initializer_list<T> elements) {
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

  // Weights. An offset is a sum of them.
  using base::locate, base::find_offset;  // (offset): a position, or an iterator
  using base::modify_at;                  // (position, edit): calls edit(T&), and weighs again
  using base::replace_at;                 // (position, value)
  using base::total_weight;
  using base::weight_at, base::offset_at;  // (position): its own, or that before it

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

  /// As in `sequence`.
  weighted_sequence split_off(size_type position) {
    weighted_sequence tail(this->store().weigher(), this->get_allocator());
    this->split_into(tail, position);
    return tail;
  }
};

template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
weighted_sequence(Iterator, Sentinel) -> weighted_sequence<std::iter_value_t<Iterator>>;

namespace pmr {
template <class T, class Weigh = std::identity>
using weighted_sequence = rankring::weighted_sequence<T, Weigh, std::pmr::polymorphic_allocator<T>>;
}

}  // namespace rankring
