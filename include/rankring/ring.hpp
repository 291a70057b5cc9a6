#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <type_traits>
#include <utility>

#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/api/iterator.hpp"
#include "rankring/detail/api/key_argument.hpp"
#include "rankring/detail/api/lap_walker.hpp"
#include "rankring/detail/api/order_calls.hpp"
#include "rankring/detail/memory/storable.hpp"
#include "rankring/optional_rank.hpp"
#include "rankring/ranking.hpp"
#include "rankring/sequence.hpp"

namespace rankring {

/// A cursor that goes round a `sequence`, a `ranking` or an `interval_ranking`. The cursor is a
/// position, and the container never rotates. A call that throws has changed nothing.
template <class T, class Container = sequence<T>>
class ring {
  static_assert(std::same_as<detail::storable<T>, typename Container::value_type>);
  static constexpr bool keyed = requires { typename Container::key_type; };
  static_assert(
      !requires { typename Container::mapped_type; } && !requires { typename Container::location; },
      "rankring: a ring goes round a sequence, a ranking or an interval_ranking");

  template <class K>
  using key_to_find = typename detail::source_of<T>::template type<K, T>;
  template <class V>
  using value_to_store = typename detail::source_of<T>::template type<V, const T&>;
  template <class Inner>
  using lap = detail::lap_walker<Inner, typename Container::size_type>;

 public:
  using container_type = Container;
  using value_type = T;
  using size_type = typename Container::size_type;
  using difference_type = typename Container::difference_type;
  using reference = typename Container::reference;
  using const_reference = typename Container::const_reference;
  using allocator_type = typename Container::allocator_type;
  using iterator = detail::iterator<lap<typename Container::iterator>, reference>;
  using const_iterator = detail::iterator<lap<typename Container::const_iterator>, const_reference>;
  using reverse_iterator = std::reverse_iterator<iterator>;
  using const_reverse_iterator = std::reverse_iterator<const_iterator>;
  using pointer = typename Container::pointer;
  using const_pointer = typename Container::const_pointer;

  ring() = default;
  explicit ring(const allocator_type& allocator) noexcept : container_(allocator) {}

  ring(std::initializer_list<T> values, const allocator_type& allocator = allocator_type())
      : container_(values, allocator) {}

  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  ring(Iterator first, Sentinel last, const allocator_type& allocator = allocator_type())
      : container_(std::move(first), std::move(last), allocator) {}

  /// Throws std::out_of_range unless `position` is that of an element, or 0.
  explicit ring(const Container& container, size_type position = 0)
      : position_(checked(position, container)), container_(container) {}
  explicit ring(Container&& container, size_type position = 0)
      : position_(checked(position, container)), container_(std::move(container)) {}

  ring(const ring&) = default;
  ring(ring&& other) noexcept
      : position_(std::exchange(other.position_, 0)), container_(std::move(other.container_)) {}

  ring(const ring& other, const allocator_type& allocator)
    requires std::is_copy_constructible_v<T>
      : position_(other.position_), container_(other.container_, allocator) {}
  ring(ring&& other, const allocator_type& allocator)
      : container_(std::move(other.container_), allocator) {
    position_ = std::exchange(other.position_, 0);
  }

  // In both assignments, `other` may belong to one of the elements that are being replaced.
  ring& operator=(const ring& other)
    requires std::is_copy_assignable_v<Container>
  {
    if (this == &other) return *this;
    const size_type position = other.position_;
    container_ = other.container_;
    position_ = position;
    return *this;
  }

  // NOLINTNEXTLINE(performance-noexcept-move-constructor): as far as the allocator allows.
  ring& operator=(ring&& other) noexcept(std::is_nothrow_move_assignable_v<Container>) {
    if constexpr (std::is_nothrow_move_assignable_v<Container>) {
      ring(std::move(other)).swap(*this);
    } else {
      ring(std::move(other), get_allocator()).swap(*this);
    }
    return *this;
  }

  /// Keeps the container's functions and allocator. The cursor goes to the first element.
  ring& operator=(std::initializer_list<T> elements) {
    container_ = elements;
    position_ = 0;
    return *this;
  }

  ~ring() = default;

  const Container& container() const noexcept { return container_; }
  /// Gives the container up, and leaves the ring empty. O(1).
  [[nodiscard]] Container release() && noexcept {
    position_ = 0;
    return std::move(container_);
  }
  /// The cursor's position in `container()`; 0 in an empty ring.
  size_type position() const noexcept { return position_; }
  size_type size() const noexcept { return container_.size(); }
  [[nodiscard]] bool empty() const noexcept { return container_.empty(); }
  static constexpr size_type max_size() noexcept { return Container::max_size(); }
  allocator_type get_allocator() const noexcept { return container_.get_allocator(); }

  /// One lap from the cursor. A lap that has begun is not affected when the cursor moves.
  iterator begin() noexcept { return iterator({container_.begin(), size(), position_, 0}); }
  iterator end() noexcept { return iterator({container_.begin(), size(), position_, size()}); }
  const_iterator begin() const noexcept { return cbegin(); }
  const_iterator end() const noexcept { return cend(); }
  const_iterator cbegin() const noexcept {
    return const_iterator({container_.begin(), size(), position_, 0});
  }
  const_iterator cend() const noexcept {
    return const_iterator({container_.begin(), size(), position_, size()});
  }
  reverse_iterator rbegin() noexcept { return reverse_iterator(end()); }
  reverse_iterator rend() noexcept { return reverse_iterator(begin()); }
  const_reverse_iterator rbegin() const noexcept { return const_reverse_iterator(end()); }
  const_reverse_iterator rend() const noexcept { return const_reverse_iterator(begin()); }
  const_reverse_iterator crbegin() const noexcept { return rbegin(); }
  const_reverse_iterator crend() const noexcept { return rend(); }

  /// The element at the cursor. O(log n). Throws std::out_of_range if the ring is empty.
  reference current() { return container_[cursor("current")]; }
  const_reference current() const { return container_[cursor("current")]; }

  /// The element `steps` forward of the cursor, or backward if negative. Otherwise as `current`.
  reference peek(std::int64_t steps) { return container_[wrap(cursor("peek"), steps)]; }
  const_reference peek(std::int64_t steps) const { return container_[wrap(cursor("peek"), steps)]; }

  /// Moves the cursor forward, or backward if `steps` is negative. An empty ring stays as it is.
  /// O(1), and references stay valid.
  void advance(std::int64_t steps) noexcept {
    if (!empty()) position_ = wrap(position_, steps);
  }

  /// Puts the cursor on a position of `container()`. O(1). Throws std::out_of_range.
  void seek_position(size_type position) {
    if (position >= size())
      detail::fail_position({"ring", "seek_position"}, "position", position, size());
    position_ = position;
  }

  /// Returns the current element and steps past it. Otherwise as `current`.
  reference next() {
    const size_type turn = cursor("next");
    position_ = turn + 1 == size() ? 0 : turn + 1;
    return container_[turn];
  }

  /// Adds an element just after the cursor, or as the current one if the ring is empty. O(log n).
  /// On a ranking, returns false and changes nothing if the key is present.
  template <class V = T>
  auto insert_after(value_to_store<V>&& value) {
    return container_.insert_at(empty() ? 0 : position_ + 1, std::forward<decltype(value)>(value));
  }

  /// The same just before the cursor, so that the new element has the last turn of this lap.
  template <class V = T>
  auto insert_before(value_to_store<V>&& value) {
    return insert_at(position_ == 0 ? size() : position_, std::forward<decltype(value)>(value));
  }

  /// These three are the container's calls, with its positions. The cursor stays on its element.
  template <class V = T>
  auto push_back(value_to_store<V>&& value) {
    return container_.push_back(std::forward<decltype(value)>(value));
  }

  template <class V = T>
  auto insert_at(size_type position, value_to_store<V>&& value) {
    const bool shifts = position <= position_ && !empty();
    if constexpr (keyed) {
      const bool inserted = container_.insert_at(position, std::forward<decltype(value)>(value));
      if (inserted && shifts) ++position_;
      return inserted;
    } else {
      container_.insert_at(position, std::forward<decltype(value)>(value));
      if (shifts) ++position_;
    }
  }

  void move_range(size_type position, size_type count, size_type to) {
    container_.move_range(position, count, to);
    follow_range(position, count, to);
  }

  /// Removes the current element and returns it; its successor becomes current. O(log n).
  /// Throws std::out_of_range if the ring is empty.
  T erase_current() { return erase_at(cursor("erase_current")); }

  void clear() noexcept {
    position_ = 0;
    container_.clear();
  }

  void shrink_to_fit() { container_.shrink_to_fit(); }

  void swap(ring& other) noexcept {
    container_.swap(other.container_);
    std::swap(position_, other.position_);
  }
  friend void swap(ring& a, ring& b) noexcept { a.swap(b); }

  /// Whether the laps from both cursors are equal. O(n); on intervals, it may copy one ring.
  friend bool operator==(const ring& a, const ring& b)
    requires std::equality_comparable<T>
  {
    if (a.size() != b.size()) return false;
    if (a.position_ == b.position_) return a.container_ == b.container_;
    if constexpr (requires { a.container_.intervals(); }) {
      Container turned = a.container_;
      turned.move_range(0, a.steps_between(b.position_, a.position_),
                        a.steps_between(a.position_, b.position_));
      return turned == b.container_;
    } else {
      return std::equal(a.begin(), a.end(), b.begin());
    }
  }

  // The rest needs a ranking underneath. Each call is O(log n), and only `seek` and erasing the
  // current element take the cursor off its element.

  template <class K = T>
    requires keyed
  [[nodiscard]] bool contains(const key_to_find<K>& key) const {
    return container_.contains(key);
  }

  /// Puts the cursor on `key`. Returns false, and leaves it, if `key` is absent.
  template <class K = T>
    requires keyed
  bool seek(const key_to_find<K>& key) {
    const auto rank = container_.rank_of(key);
    position_ = rank.value_or(position_);
    return rank.has_value();
  }

  /// The number of steps forward from the cursor to `key`, or nullopt if it is absent.
  template <class K = T>
    requires keyed
  [[nodiscard]] optional_rank<size_type> distance_to(const key_to_find<K>& key) const {
    const auto rank = container_.rank_of(key);
    if (!rank) return std::nullopt;
    return steps_between(position_, *rank);
  }

  /// Removes `key`, and returns whether it was there. If it was current, its successor is.
  template <class K = T>
    requires keyed
  bool erase(const key_to_find<K>& key) {
    const auto rank = container_.rank_of(key);
    if (rank) erase_at(*rank);
    return rank.has_value();
  }

  /// "Play next": moves `key` to just after the cursor, unless it is current. False if absent.
  template <class K = T>
    requires keyed
  bool move_after_current(const key_to_find<K>& key) {
    const auto from = container_.rank_of(key);
    if (!from) return false;
    const size_type gap = position_ + 1;
    follow(container_.move_to(key, *from < gap ? gap - 1 : gap), gap);
    return true;
  }

  /// These four are the ranking's calls, and return its ranks.
  template <class K = T>
    requires keyed
  optional_rank<size_type> move_to(const key_to_find<K>& key, size_type rank) {
    const auto from = container_.move_to(key, rank);
    if (from) follow_range(*from, 1, rank);
    return from;
  }

  template <class K = T, class N = T>
    requires keyed
  optional_rank<size_type> rename(const key_to_find<K>& key, value_to_store<N>&& new_key) {
    return container_.rename(key, std::forward<decltype(new_key)>(new_key));
  }

  template <class K = T, class A = T>
    requires keyed
  optional_rank<size_type> move_before(const key_to_find<K>& key, const key_to_find<A>& anchor) {
    const size_type gap = container_.rank_of(anchor).value_or(0);  // if absent, the move throws
    return follow(container_.move_before(key, anchor), gap);
  }

  template <class K = T, class A = T>
    requires keyed
  optional_rank<size_type> move_after(const key_to_find<K>& key, const key_to_find<A>& anchor) {
    const size_type gap = container_.rank_of(anchor).value_or(0) + 1;
    return follow(container_.move_after(key, anchor), gap);
  }

 private:
  template <class U, class C, class Predicate>
    requires detail::can_erase_if<C>
  friend typename C::size_type erase_if(ring<U, C>& elements, Predicate doomed);

  static size_type checked(size_type position, const Container& container) {
    if (position > 0 && position >= container.size()) {
      detail::fail_position({"ring", "ring"}, "position", position, container.size());
    }
    return position;
  }

  size_type cursor(const char* name) const {
    if (empty()) detail::fail(detail::error::out_of_range, {"ring", name}, "the ring is empty");
    return position_;
  }

  size_type wrap(size_type from, std::int64_t steps) const noexcept {
    const std::int64_t rest = steps % static_cast<std::int64_t>(size());
    const size_type to = from + static_cast<size_type>(rest) + (rest < 0 ? size() : 0);
    return to < size() ? to : to - size();
  }

  size_type steps_between(size_type from, size_type to) const noexcept {
    return to >= from ? to - from : size() - from + to;
  }

  T erase_at(size_type position) {
    T value = container_.erase_at(position);
    if (position < position_) --position_;
    if (position_ == size()) position_ = 0;
    return value;
  }

  // Keeps the cursor on its element after the one at `from` has moved into `gap`.
  optional_rank<size_type> follow(optional_rank<size_type> from, size_type gap) noexcept {
    if (from) follow_range(*from, 1, *from < gap ? gap - 1 : gap);
    return from;
  }

  // The same after `move_range`.
  void follow_range(size_type from, size_type count, size_type to) noexcept {
    if (position_ - from < count) {
      position_ += to - from;
      return;
    }
    if (position_ > from) position_ -= count;
    if (position_ >= to) position_ += count;
  }

  size_type position_ = 0;
  Container container_;
};

template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
ring(Iterator, Sentinel) -> ring<std::iter_value_t<Iterator>>;

template <class Container>
ring(Container, typename Container::size_type) -> ring<typename Container::value_type, Container>;

/// As for the container. The cursor stays on its element, or goes round to the next that is left.
template <class T, class Container, class Predicate>
  requires detail::can_erase_if<Container>
typename Container::size_type erase_if(ring<T, Container>& elements, Predicate doomed) {
  typename Container::size_type seen = 0;
  typename Container::size_type position = 0;  // counts those that stay before the cursor
  const auto erased = rankring::erase_if(elements.container_, [&](const T& element) {
    const bool goes = static_cast<bool>(doomed(element));
    if (seen++ < elements.position_ && !goes) ++position;
    return goes;
  });
  elements.position_ = position < elements.size() ? position : 0;
  return erased;
}

/// A ring of unique keys: a playlist, or a round-robin that keeps its turn as members change.
template <class Key>
using keyed_ring = ring<Key, ranking<Key>>;

}  // namespace rankring
