#pragma once

#include <concepts>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

#include "rankring/detail/api/contracts.hpp"
#include "rankring/detail/api/element_parts.hpp"
#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/api/key_argument.hpp"
#include "rankring/detail/api/standard_calls.hpp"
#include "rankring/detail/api/weighing.hpp"
#include "rankring/detail/memory/inlining.hpp"

namespace rankring::detail {

/// The calls of the maps. With weights, the values are read-only.
template <hashed_store Store>
  requires value_store<Store, typename Store::mapped_type>
class map_calls : public standard_calls<Store> {
  using base = standard_calls<Store>;
  using T = typename Store::mapped_type;
  using open_value = std::conditional_t<Store::weighted, const T, T>;
  template <class V>
  using value_to_store = typename source_of<T>::template type<V, const T&>;

  // An explicit constructor alone will not do, or a 5 would become a vector of five.
  template <class V>
  static constexpr bool can_replace = std::is_convertible_v<V, T> || std::is_assignable_v<T&, V>;

  template <class It>
  static constexpr bool is_iterator =
      std::same_as<std::remove_cvref_t<It>, typename base::iterator> ||
      std::same_as<std::remove_cvref_t<It>, typename base::const_iterator>;

 protected:
  using typename base::search_result;
  template <class K>
  using key_to_find = typename base::template key_to_find<K>;
  template <class K>
  using key_to_store = typename base::template key_to_store<K>;

 public:
  using base::base;
  using typename base::allocator_type;
  using typename base::const_iterator;
  using typename base::iterator;
  using typename base::key_type;
  using typename base::size_type;
  using typename base::value_type;
  using mapped_type = T;

  map_calls() = default;

  /// These two keep the first of equal keys.
  map_calls(std::initializer_list<value_type> elements,
            const allocator_type& allocator = allocator_type())
      : map_calls(elements.begin(), elements.end(), allocator) {}

  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  map_calls(Iterator first, Sentinel last, const allocator_type& allocator = allocator_type())
      : base(allocator) {
    this->insert_range(0, std::move(first), std::move(last));
  }

  /// The value of `key`, or null. O(1) expected.
  template <class K = key_type>
  [[nodiscard]] RANKRING_INLINE open_value* get(const key_to_find<K>& key) {
    return value_in(this->look_up(key));
  }
  template <class K = key_type>
  [[nodiscard]] RANKRING_INLINE const T* get(const key_to_find<K>& key) const {
    return value_in(this->look_up(key));
  }

  /// The value of `key`. O(1) expected. Throws std::out_of_range if it is absent.
  template <class K = key_type>
  open_value& at(const key_to_find<K>& key) {
    return checked_value(this->look_up(key));
  }
  template <class K = key_type>
  const T& at(const key_to_find<K>& key) const {
    return checked_value(this->look_up(key));
  }

  /// The value of `key`, which is added at the back with `T()` if it is absent.
  template <class K = key_type>
    requires(!Store::weighted)
  T& operator[](key_to_store<K>&& key) {
    auto&& wanted = base::as_key(std::forward<decltype(key)>(key));
    const search_result found = this->store().find(wanted);
    if (found) return found.element().second;
    this->add_absent("operator[]", end_of_list::back, found,
                     std::forward<decltype(wanted)>(wanted));
    return this->back().second;
  }

  /// These five add an element. If `key` is present they return false, and move from no argument.
  template <class K = key_type, class V = T>
  bool push_front(key_to_store<K>&& key, value_to_store<V>&& value) {
    return this->add("push_front", end_of_list::front, std::forward<decltype(key)>(key),
                     std::forward<decltype(value)>(value));
  }

  template <class K = key_type, class V = T>
  bool push_back(key_to_store<K>&& key, value_to_store<V>&& value) {
    return this->add("push_back", end_of_list::back, std::forward<decltype(key)>(key),
                     std::forward<decltype(value)>(value));
  }

  template <class K = key_type, class V = T>
  bool insert_at(size_type rank, key_to_store<K>&& key, value_to_store<V>&& value) {
    return this->add("insert_at", base::narrow(this->check_gap("insert_at", rank)),
                     std::forward<decltype(key)>(key), std::forward<decltype(value)>(value));
  }

  template <class A = key_type, class K = key_type, class V = T>
  bool insert_before(const key_to_find<A>& anchor, key_to_store<K>&& key,
                     value_to_store<V>&& value) {
    return this->add_beside("insert_before", anchor, side::before, std::forward<decltype(key)>(key),
                            std::forward<decltype(value)>(value));
  }

  template <class A = key_type, class K = key_type, class V = T>
  bool insert_after(const key_to_find<A>& anchor, key_to_store<K>&& key,
                    value_to_store<V>&& value) {
    return this->add_beside("insert_after", anchor, side::after, std::forward<decltype(key)>(key),
                            std::forward<decltype(value)>(value));
  }

  /// The same two for a whole element, as `std::back_inserter` gives it.
  template <class Pair = std::pair<key_type, T>>
    requires std::constructible_from<value_type, Pair>
  bool push_front(Pair&& element) {
    return add_pair("push_front", end_of_list::front, std::forward<Pair>(element));
  }

  template <class Pair = std::pair<key_type, T>>
    requires std::constructible_from<value_type, Pair>
  bool push_back(Pair&& element) {
    return add_pair("push_back", end_of_list::back, std::forward<Pair>(element));
  }

  /// These are as in `std::unordered_map`. A new key goes to the back, or before the iterator.
  template <class K = key_type, class... Args>
    requires(!is_iterator<K>)
  std::pair<iterator, bool> try_emplace(key_to_store<K>&& key, Args&&... args) {
    return this->template upsert<false>(
        "try_emplace", this->size(), std::forward<decltype(key)>(key), std::forward<Args>(args)...);
  }

  template <class Iterator, class K = key_type, class... Args>
    requires is_iterator<Iterator>  // deduced, so that `{}` is a key
  iterator try_emplace(Iterator before, key_to_store<K>&& key, Args&&... args) {
    const size_type rank = this->gap_of("try_emplace", before);
    return this
        ->template upsert<false>("try_emplace", rank, std::forward<decltype(key)>(key),
                                 std::forward<Args>(args)...)
        .first;
  }

  /// A new value for a present key leaves iterators valid.
  template <class K = key_type, class V = T>
    requires can_replace<V>
  RANKRING_INLINE std::pair<iterator, bool> insert_or_assign(key_to_store<K>&& key,
                                                             value_to_store<V>&& value) {
    return this->template upsert<true>("insert_or_assign", this->size(),
                                       std::forward<decltype(key)>(key),
                                       std::forward<decltype(value)>(value));
  }

  template <class K = key_type, class V = T>
    requires can_replace<V>
  iterator insert_or_assign(const_iterator before, key_to_store<K>&& key,
                            value_to_store<V>&& value) {
    const size_type rank = this->gap_of("insert_or_assign", before);
    return this
        ->template upsert<true>("insert_or_assign", rank, std::forward<decltype(key)>(key),
                                std::forward<decltype(value)>(value))
        .first;
  }

  /// Removes `key` and returns its value, or nullopt if it is absent.
  template <class K = key_type>
  std::optional<T> extract(const key_to_find<K>& key) {
    const search_result found = this->look_up(key);
    std::optional<T> value;
    if (found) {
      value.emplace(std::move(found.element().second));
      this->store().erase(found);
      this->edited();
    }
    return value;
  }

 private:
  static T* value_in(const search_result& found) noexcept {
    return found ? std::addressof(found.element().second) : nullptr;
  }

  static T& checked_value(const search_result& found) {
    if (!found) fail(error::out_of_range, {Store::name, "at"}, "the key is not in the map");
    return found.element().second;
  }

  template <class Pair>
  bool add_pair(const char* name, end_of_list end, Pair&& element) {
    return detail::with_parts<Store>(std::forward<Pair>(element),
                                     [&]<class... Parts>(Parts&&... parts) {
                                       return this->add(name, end, std::forward<Parts>(parts)...);
                                     });
  }
};

}  // namespace rankring::detail
