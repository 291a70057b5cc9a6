#pragma once

#include <concepts>
#include <initializer_list>
#include <iterator>
#include <type_traits>
#include <utility>

#include "rankring/detail/api/contracts.hpp"
#include "rankring/detail/api/hashed_calls.hpp"
#include "rankring/detail/api/weighing.hpp"
#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/inlining.hpp"

namespace rankring::detail {

/// The calls that `ranking` shares with `std::unordered_set`, and the maps with
/// `std::unordered_map`. A new key goes to the back.
///
/// A hint is ignored. Serializers pass the last result as the next hint, so reading it as a
/// position would reverse what they load.
template <hashed_store Store>
class standard_calls : public hashed_calls<Store> {
  using base = hashed_calls<Store>;
  using loose_element = typename Store::taken_type;  // its key is not const

 protected:
  using typename base::search_result;
  template <class K>
  using key_to_find = typename base::template key_to_find<K>;
  template <class E>
  using element_to_store =
      typename source_of<loose_element>::template type<E, const loose_element&>;

 public:
  using base::base;
  using typename base::const_iterator;
  using typename base::iterator;
  using typename base::key_type;
  using typename base::value_type;

  /// Adds an element unless its key is present, and then does not move from it. Returns where the
  /// key is, and whether it was added. O(log n) expected.
  template <class E = loose_element>
    requires std::constructible_from<value_type, E> || std::same_as<E, loose_element>
  std::pair<iterator, bool> insert(element_to_store<E>&& element) {
    return insert_as("insert", std::forward<decltype(element)>(element));
  }

  template <class E = loose_element>
    requires std::constructible_from<value_type, E> || std::same_as<E, loose_element>
  iterator insert(const_iterator /*hint*/, element_to_store<E>&& element) {
    return insert_as("insert", std::forward<decltype(element)>(element)).first;
  }

  /// These two add all the elements whose keys are new or, if they throw, none. O(k + log n).
  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  void insert(Iterator first, Sentinel last) {
    this->add_range("insert", this->size(), std::move(first), std::move(last));
  }

  template <class Copied = value_type>
    requires std::is_copy_constructible_v<Copied> && (!Store::maps)  // see `map_calls`
  void insert(std::initializer_list<value_type> elements) {
    insert(elements.begin(), elements.end());
  }

  /// As `insert`, for the element that `args` make. It is made even if its key is present.
  template <class... Args>
  std::pair<iterator, bool> emplace(Args&&... args) {
    return insert_as("emplace", detail::make_element<loose_element>(this->get_allocator(),
                                                                    std::forward<Args>(args)...));
  }

  template <class... Args>
  iterator emplace_hint(const_iterator /*hint*/, Args&&... args) {
    return emplace(std::forward<Args>(args)...).first;
  }

  /// The range that holds `key` alone, or else `{end(), end()}`.
  template <class K = key_type>
  [[nodiscard]] std::pair<iterator, iterator> equal_range(const key_to_find<K>& key) {
    const iterator first = this->find(key);
    return {first, first == this->end() ? first : std::next(first)};
  }

  template <class K = key_type>
  [[nodiscard]] std::pair<const_iterator, const_iterator> equal_range(
      const key_to_find<K>& key) const {
    const const_iterator first = this->find(key);
    return {first, first == this->end() ? first : std::next(first)};
  }

 protected:
  /// Adds `key`, in a map with the value that `args` make. A present key gets that value if
  /// `Assigns`.
  template <bool Assigns, class K, class... Args>
  RANKRING_INLINE std::pair<iterator, bool> upsert(const char* name, K&& key, Args&&... args) {
    auto&& wanted = base::as_key(std::forward<K>(key));
    const search_result found = this->store().find(wanted);
    if (!found) {
      this->add_absent(name, base::narrow(this->size()), found,
                       std::forward<decltype(wanted)>(wanted), std::forward<Args>(args)...);
      return {this->nth(this->size() - 1), true};
    }
    if constexpr (Assigns) {
      detail::replace_value<typename Store::mapped_type>({Store::name, name}, this->store(),
                                                         this->store().slot_of(found),
                                                         std::forward<Args>(args)...);
    }
    return {iterator(this->walk_from_key(found)), false};
  }

  /// Replaces the elements, and keeps the functions and the allocator.
  void assign(std::initializer_list<value_type> elements) {
    standard_calls fresh(this->store().blank(this->get_allocator()));
    fresh.add_range("operator=", 0, elements.begin(), elements.end());
    this->swap(fresh);
  }

 private:
  template <class Element>
  std::pair<iterator, bool> insert_as(const char* name, Element&& element) {
    return base::with_parts(std::forward<Element>(element), [&]<class... Parts>(Parts&&... parts) {
      return this->template upsert<false>(name, std::forward<Parts>(parts)...);
    });
  }
};

}  // namespace rankring::detail
