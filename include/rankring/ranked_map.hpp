#pragma once

#include <functional>
#include <initializer_list>
#include <memory>
#include <memory_resource>
#include <type_traits>
#include <utility>

#include "rankring/detail/api/empty_braces.hpp"
#include "rankring/detail/api/map_calls.hpp"
#include "rankring/detail/keyed/keyed_store.hpp"
#include "rankring/hash.hpp"

namespace rankring {

/// A `ranking` with a value for each key. `get`, `at` and `[]` take a key and are O(1) expected;
/// `nth` takes a rank. A call that throws has changed nothing.
template <class Key, class T, class Hash = hash<Key>, class KeyEqual = std::equal_to<>,
          class Allocator = std::allocator<std::pair<const Key, T>>>
class ranked_map : public detail::map_calls<
                       detail::keyed_store<Key, T, detail::unweighed, Hash, KeyEqual, Allocator>> {
  using store_type = detail::keyed_store<Key, T, detail::unweighed, Hash, KeyEqual, Allocator>;
  using base = detail::map_calls<store_type>;

 public:
  using base::base;
  using typename base::value_type;

  ranked_map() = default;

  /// Copying `hash` and `equal` must not throw.
  explicit ranked_map(const Hash& hash, const KeyEqual& equal = KeyEqual(),
                      const Allocator& allocator = Allocator())
      : base(store_type(allocator, {}, hash, equal)) {}

  /// These two keep the functions and the allocator, which assigning another container would
  /// replace.
  ranked_map& operator=(detail::empty_braces /*none*/) noexcept {
    this->clear();
    return *this;
  }

  template <class Copied = value_type>
    requires std::is_copy_constructible_v<Copied>
  ranked_map& operator=(std::initializer_list<value_type> elements) {
    this->assign(elements);
    return *this;
  }

  // Size and iterators. Any edit invalidates the iterators.
  using base::begin, base::end, base::cbegin, base::cend;
  using base::hash_function, base::key_eq;
  using base::rbegin, base::rend, base::crbegin, base::crend;
  using base::size, base::empty, base::max_size, base::get_allocator;

  // Reading by rank.
  using base::front, base::back;
  using base::nth;  // (rank): an iterator

  // Reading by key.
  using base::at;                                                    // (key): the value
  using base::contains, base::count, base::find, base::equal_range;  // (key)
  using base::get;         // (key): a pointer to the value, or null
  using base::rank_of;     // (key): an optional
  using base::ranks_of;    // (keys, out): many at once
  using base::operator[];  // (key): the value, added if it is absent

  // Adding. A key that is present stays where it is.
  using base::insert, base::emplace, base::emplace_hint;  // at the back, as in std::unordered_map
  using base::insert_at;                                  // (rank, key, value)
  using base::insert_before, base::insert_after;          // (anchor, key, value)
  using base::insert_range;                               // (rank, first, last)
  using base::push_front, base::push_back;                // (key, value), or a pair
  using base::try_emplace, base::insert_or_assign;        // (key, value): at the back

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

namespace pmr {
template <class Key, class T, class Hash = hash<Key>, class KeyEqual = std::equal_to<>>
using ranked_map = rankring::ranked_map<Key, T, Hash, KeyEqual,
                                        std::pmr::polymorphic_allocator<std::pair<const Key, T>>>;
}

}  // namespace rankring
