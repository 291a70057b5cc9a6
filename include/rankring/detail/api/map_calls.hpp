#pragma once

#include <concepts>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

#include "rankring/detail/api/contracts.hpp"
#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/api/hashed_calls.hpp"
#include "rankring/detail/api/key_argument.hpp"
#include "rankring/detail/api/weighing.hpp"

namespace rankring::detail {

/// The calls of both maps. With weights, the values are read-only.
template <hashed_store Store>
  requires value_store<Store, typename Store::mapped_type>
class map_calls : public hashed_calls<Store> {
  using base = hashed_calls<Store>;
  using T = typename Store::mapped_type;
  using open_value = std::conditional_t<Store::weighted, const T, T>;
  template <class V>
  using value_to_store = typename source_of<T>::template type<V, const T&>;

 protected:
  using typename base::search_result;
  template <class K>
  using key_to_find = typename base::template key_to_find<K>;
  template <class K>
  using key_to_store = typename base::template key_to_store<K>;

 public:
  using base::base;
  using typename base::allocator_type;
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
  [[nodiscard]] open_value* get(const key_to_find<K>& key) {
    return value_in(this->look_up(key));
  }
  template <class K = key_type>
  [[nodiscard]] const T* get(const key_to_find<K>& key) const {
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

  /// The value of `key`, which is added at the back with `T()` if it is absent. That is an edit, so
  /// `m[a] = m[b]` may read a reference that has been invalidated.
  template <class K = key_type>
    requires(!Store::weighted)
  T& operator[](key_to_store<K>&& key) {
    auto&& wanted = base::as_key(std::forward<decltype(key)>(key));
    const search_result found = this->store().find(wanted);
    if (found) return found.element().second;
    this->add_absent("operator[]", this->size(), found, std::forward<decltype(wanted)>(wanted));
    return this->back().second;
  }

  /// These five add an element. If `key` is present they return false, and move from no argument.
  template <class K = key_type, class V = T>
  bool push_front(key_to_store<K>&& key, value_to_store<V>&& value) {
    return this->add("push_front", 0, std::forward<decltype(key)>(key),
                     std::forward<decltype(value)>(value));
  }

  template <class K = key_type, class V = T>
  bool push_back(key_to_store<K>&& key, value_to_store<V>&& value) {
    return this->add("push_back", this->size(), std::forward<decltype(key)>(key),
                     std::forward<decltype(value)>(value));
  }

  template <class K = key_type, class V = T>
  bool insert_at(size_type rank, key_to_store<K>&& key, value_to_store<V>&& value) {
    return this->add("insert_at", this->check_gap("insert_at", rank),
                     std::forward<decltype(key)>(key), std::forward<decltype(value)>(value));
  }

  template <class A = key_type, class K = key_type, class V = T>
  bool insert_before(const key_to_find<A>& anchor, key_to_store<K>&& key,
                     value_to_store<V>&& value) {
    return this->add("insert_before", this->anchor_rank("insert_before", anchor),
                     std::forward<decltype(key)>(key), std::forward<decltype(value)>(value));
  }

  template <class A = key_type, class K = key_type, class V = T>
  bool insert_after(const key_to_find<A>& anchor, key_to_store<K>&& key,
                    value_to_store<V>&& value) {
    return this->add("insert_after", this->anchor_rank("insert_after", anchor) + 1,
                     std::forward<decltype(key)>(key), std::forward<decltype(value)>(value));
  }

  /// The rest are as in `std::map`. A new key goes to the back, and a present one keeps its rank.
  template <class K = key_type, class... Args>
  std::pair<iterator, bool> try_emplace(key_to_store<K>&& key, Args&&... args) {
    return upsert<false>("try_emplace", std::forward<decltype(key)>(key),
                         std::forward<Args>(args)...);
  }

  /// A new value for a present key leaves iterators valid.
  template <class K = key_type, class V = T>
  std::pair<iterator, bool> insert_or_assign(key_to_store<K>&& key, value_to_store<V>&& value) {
    return upsert<true>("insert_or_assign", std::forward<decltype(key)>(key),
                        std::forward<decltype(value)>(value));
  }

  template <class Pair = std::pair<key_type, T>>
    requires std::constructible_from<value_type, Pair>
  std::pair<iterator, bool> insert(Pair&& element) {
    // NOLINTBEGIN(bugprone-use-after-move): each half is forwarded once.
    return upsert<false>("insert", std::get<0>(std::forward<Pair>(element)),
                         std::get<1>(std::forward<Pair>(element)));
    // NOLINTEND(bugprone-use-after-move)
  }

  /// Removes `key` and returns its value, or nullopt if it is absent.
  template <class K = key_type>
  std::optional<T> extract(const key_to_find<K>& key) {
    const search_result found = this->look_up(key);
    if (!found) return std::nullopt;
    this->edited();
    return std::optional<T>(std::in_place, this->store().take(found).second);
  }

 protected:
  void assign(std::initializer_list<value_type> elements) {
    map_calls fresh(this->store().blank(this->get_allocator()));
    fresh.insert_range(0, elements.begin(), elements.end());
    this->swap(fresh);
  }

 private:
  static T* value_in(const search_result& found) noexcept {
    return found ? std::addressof(found.element().second) : nullptr;
  }

  static T& checked_value(const search_result& found) {
    if (!found) fail(error::out_of_range, {Store::name, "at"}, "the key is not in the map");
    return found.element().second;
  }

  template <bool Assigns, class K, class... Args>
  std::pair<iterator, bool> upsert(const char* name, K&& key, Args&&... args) {
    auto&& wanted = base::as_key(std::forward<K>(key));
    const search_result found = this->store().find(wanted);
    if (!found) {
      this->add_absent(name, this->size(), found, std::forward<decltype(wanted)>(wanted),
                       std::forward<Args>(args)...);
      return {this->nth(this->size() - 1), true};
    }
    const auto where = found.find_slot();
    if constexpr (Assigns) {
      detail::replace_value<T>({Store::name, name}, this->store(), where,
                               std::forward<Args>(args)...);
    }
    return {this->iterator_at(where), false};
  }
};

}  // namespace rankring::detail
