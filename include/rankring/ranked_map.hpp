#pragma once

#include <functional>
#include <initializer_list>
#include <memory>
#include <memory_resource>
#include <utility>

#include "rankring/detail/api/map_calls.hpp"
#include "rankring/detail/keyed/flat_entry.hpp"
#include "rankring/detail/keyed/keyed_store.hpp"
#include "rankring/detail/keyed/stable_entry.hpp"
#include "rankring/detail/memory/storable.hpp"
#include "rankring/hash.hpp"

namespace rankring {
namespace detail {

/// The calls of `ranked_map` and `flat_ranked_map`, which follow.
template <template <class, class, bool, class> class Entry, class Key, class T, class Hash,
          class KeyEqual, class Allocator>
class basic_ranked_map
    : public map_calls<keyed_store<Entry, Key, T, unweighed, Hash, KeyEqual, Allocator>> {
  using store_type = keyed_store<Entry, Key, T, unweighed, Hash, KeyEqual, Allocator>;
  using base = map_calls<store_type>;

 public:
  using base::base;

  basic_ranked_map() = default;

  /// Copying `hash` and `equal` must not throw.
  explicit basic_ranked_map(const Hash& hash, const KeyEqual& equal = KeyEqual(),
                            const Allocator& allocator = Allocator())
      : base(store_type(allocator, {}, hash, equal)) {}

  // Size and iterators. Any edit invalidates the iterators.
  using base::begin, base::end, base::cbegin, base::cend;
  using base::hash_function, base::key_eq;
  using base::rbegin, base::rend, base::crbegin, base::crend;
  using base::size, base::empty, base::max_size, base::get_allocator;

  // Reading by rank.
  using base::front, base::back;
  using base::nth;              // (rank): an iterator
  using base::partition_point;  // (holds): how many come first that it accepts

  // Reading by key.
  using base::at;                                                    // (key): the value
  using base::contains, base::count, base::find, base::equal_range;  // (key)
  using base::get;         // (key): a pointer to the value, or null
  using base::rank_of;     // (key): an `optional_rank`
  using base::ranks_of;    // (keys, out): many at once
  using base::operator[];  // (key): the value, added if it is absent

  // Adding. A key that is present stays where it is.
  using base::emplace, base::emplace_hint;  // at the back
  using base::insert;                       // (pair) at the back, or (iterator, pair); also ranges
  using base::insert_at;                    // (rank, key, value)
  using base::insert_before, base::insert_after;    // (anchor, key, value)
  using base::insert_range;                         // (rank, first, last)
  using base::push_front, base::push_back;          // (key, value), or a pair
  using base::try_emplace, base::insert_or_assign;  // (key, value), also after an iterator

  // Moving.
  using base::move_before, base::move_after;       // (key, anchor)
  using base::move_keys;                           // (keys, gap): drags several rows
  using base::move_range;                          // (rank, count, to)
  using base::move_to;                             // (key, rank)
  using base::move_to_front, base::move_to_back;   // (key)
  using base::rename;                              // (key, new_key)
  using base::reverse_range;                       // (rank, count)
  using base::sort, base::shuffle, base::permute;  // (less), (generator), (order)
  using base::swap_at;                             // (rank, rank)

  // Removing. `rankring::erase_if` is a free function.
  using base::erase;        // (key), (iterator) or (first, last)
  using base::erase_at;     // (rank): returns the element
  using base::erase_range;  // (rank, count)
  using base::extract;      // (key): returns the value
  using base::pop_front, base::pop_back;

  // The whole container, and its memory. It also has `==`.
  using base::clear, base::swap, base::shrink_to_fit;
  using base::reserve;      // (count): sizes the hash index
  using base::shrink_step;  // a bounded piece of shrinking
};

}  // namespace detail

/// A `ranking` with a value for each key. `get`, `at` and `[]` take a key and are O(1) expected;
/// `nth` takes a rank. As in `std::unordered_map`, an element stays where it is until it is erased,
/// and a value need not be movable. A call that throws has changed nothing.
template <class Key, class T, class Hash = hash<Key>, class KeyEqual = equal_to<Key>,
          class Allocator = std::allocator<std::pair<const Key, T>>>
class ranked_map : public detail::basic_ranked_map<detail::stable_entry, Key, detail::complete<T>,
                                                   Hash, KeyEqual, Allocator> {
  using base = typename ranked_map::basic_ranked_map;

 public:
  using base::base;

  /// Keeps the functions and the allocator, which assigning another map would replace.
  ranked_map& operator=(std::initializer_list<typename base::value_type> elements) {
    this->assign(elements);
    return *this;
  }
};

/// A `ranked_map` that is faster and smaller, because its leaves hold the elements themselves. As
/// in `std::vector`, a reference to one lasts until the next edit.
template <class Key, class T, class Hash = hash<Key>, class KeyEqual = equal_to<Key>,
          class Allocator = std::allocator<std::pair<const Key, T>>>
class flat_ranked_map
    : public detail::basic_ranked_map<detail::flat_entry, Key, detail::storable<T>, Hash, KeyEqual,
                                      Allocator> {
  using base = typename flat_ranked_map::basic_ranked_map;

 public:
  using base::base;

  /// Keeps the functions and the allocator, which assigning another map would replace.
  flat_ranked_map& operator=(std::initializer_list<typename base::value_type> elements) {
    this->assign(elements);
    return *this;
  }
};

namespace pmr {
template <class Key, class T, class Hash = hash<Key>, class KeyEqual = equal_to<Key>>
using ranked_map = rankring::ranked_map<Key, T, Hash, KeyEqual,
                                        std::pmr::polymorphic_allocator<std::pair<const Key, T>>>;

template <class Key, class T, class Hash = hash<Key>, class KeyEqual = equal_to<Key>>
using flat_ranked_map =
    rankring::flat_ranked_map<Key, T, Hash, KeyEqual,
                              std::pmr::polymorphic_allocator<std::pair<const Key, T>>>;
}  // namespace pmr

}  // namespace rankring
