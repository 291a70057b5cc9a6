#pragma once

#include <concepts>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

#include "rankring/detail/api/container.hpp"
#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/sequence/array_store.hpp"

namespace rankring {

/// A list in which reading, inserting and erasing at any position are O(log n), as is moving a
/// range of any length. A call that throws has changed nothing.
///
/// Iteration, `at`, `[]`, `front`, `back`, `erase_at`, `pop_front`, `pop_back`, `erase_range`,
/// `move_range`, `clear` and `shrink_to_fit` come from `detail::container`.
template <class T, class Allocator = std::allocator<T>>
class sequence : public detail::container<detail::array_store<T, Allocator>> {
  using base = detail::container<detail::array_store<T, Allocator>>;

 public:
  using base::base;
  using typename base::size_type;

  sequence() = default;

  sequence(std::initializer_list<T> values, const Allocator& allocator = Allocator())
      : sequence(values.begin(), values.end(), allocator) {}

  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  sequence(Iterator first, Sentinel last, const Allocator& allocator = Allocator())
      : base(allocator) {
    for (; first != last; ++first) emplace("sequence", this->size(), *first);
  }

  /// Adds an element at the front or the back. O(log n).
  void push_front(const T& value) { emplace("push_front", 0, value); }
  void push_front(T&& value) { emplace("push_front", 0, std::move(value)); }
  void push_back(const T& value) { emplace("push_back", this->size(), value); }
  void push_back(T&& value) { emplace("push_back", this->size(), std::move(value)); }

  /// Adds an element so that it is at `position`. O(log n). Throws std::out_of_range.
  void insert_at(size_type position, const T& value) { emplace("insert_at", position, value); }
  void insert_at(size_type position, T&& value) {
    emplace("insert_at", position, std::move(value));
  }

  /// The same three, for an element made from `args`.
  template <class... Args>
  void emplace_front(Args&&... args) {
    emplace("emplace_front", 0, std::forward<Args>(args)...);
  }
  template <class... Args>
  void emplace_back(Args&&... args) {
    emplace("emplace_back", this->size(), std::forward<Args>(args)...);
  }
  template <class... Args>
  void emplace_at(size_type position, Args&&... args) {
    emplace("emplace_at", position, std::forward<Args>(args)...);
  }

  /// Adds k elements, which may come from this sequence, so that the first is at `position`.
  /// O(k + log n). Throws std::out_of_range.
  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  void insert_range(size_type position, Iterator first, Sentinel last) {
    this->check_gap("insert_range", position);
    std::vector<T, Allocator> values(this->get_allocator());  // copied before anything changes
    if constexpr (std::sized_sentinel_for<Sentinel, Iterator> || multi_pass<Iterator>) {
      // Allocating first leaves a source that is being moved from intact if memory runs out.
      const size_type count = check_growth("insert_range", distance(first, last));
      values.reserve(count);
      this->store().reserve(base::narrow(position), base::narrow(count));
    }
    for (; first != last; ++first) values.emplace_back(*first);
    check_growth("insert_range", values.size());
    this->store().insert_range(base::narrow(position), values.begin(), base::narrow(values.size()));
    this->edited();
  }

 private:
  // Unlike std::forward_iterator, this also holds for a move_iterator.
  template <class Iterator>
  static constexpr bool multi_pass = requires {
    requires std::derived_from<typename std::iterator_traits<Iterator>::iterator_category,
                               std::forward_iterator_tag>;
  };

  static size_type distance(const auto& first, const auto& last) {
    if constexpr (requires { last - first; }) {
      return static_cast<size_type>(last - first);
    } else {
      return static_cast<size_type>(std::ranges::distance(first, last));
    }
  }

  size_type check_growth(const char* name, size_type count) const {
    detail::check_growth({"sequence", name}, this->size(), count, base::max_size());
    return count;
  }

  template <class... Args>
  void emplace(const char* name, size_type position, Args&&... args) {
    this->check_gap(name, position);
    check_growth(name, 1);
    this->store().emplace(base::narrow(position), std::forward<Args>(args)...);
    this->edited();
  }
};

template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
sequence(Iterator, Sentinel) -> sequence<std::iter_value_t<Iterator>>;

}  // namespace rankring
