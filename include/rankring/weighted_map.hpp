#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <memory_resource>
#include <optional>
#include <utility>

#include "rankring/detail/api/map_calls.hpp"
#include "rankring/detail/api/weight_calls.hpp"
#include "rankring/detail/keyed/flat_entry.hpp"
#include "rankring/detail/keyed/keyed_store.hpp"
#include "rankring/detail/keyed/stable_entry.hpp"
#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/memory/storable.hpp"
#include "rankring/hash.hpp"
#include "rankring/optional_rank.hpp"

namespace rankring {
namespace detail {

template <class Store>
using weighted_map_calls = weight_calls<Store, typename Store::mapped_type, map_calls<Store>>;

/// The calls of `weighted_map` and `flat_weighted_map`, which follow.
template <template <class, class, bool, class> class Entry, class Key, class T, class Weigh,
          class Hash, class KeyEqual, class Allocator>
class basic_weighted_map
    : public weighted_map_calls<
          keyed_store<Entry, Key, storable<T>, Weigh, Hash, KeyEqual, Allocator>> {
  using store_type = keyed_store<Entry, Key, storable<T>, Weigh, Hash, KeyEqual, Allocator>;
  using base = weighted_map_calls<store_type>;
  template <class K>
  using key_to_find = typename base::template key_to_find<K>;

 public:
  using base::base;
  using typename base::value_type;

  basic_weighted_map() = default;

  /// Each constructor may be given `weigh` first. Copying the functions must not throw.
  explicit basic_weighted_map(const Weigh& weigh, const Hash& hash = Hash(),
                              const KeyEqual& equal = KeyEqual(),
                              const Allocator& allocator = Allocator())
      : base(store_type(allocator, weigh, hash, equal)) {}

  explicit basic_weighted_map(const Hash& hash, const KeyEqual& equal = KeyEqual(),
                              const Allocator& allocator = Allocator())
    requires(!std::same_as<Hash, Weigh>)
      : basic_weighted_map(Weigh(), hash, equal, allocator) {}

  basic_weighted_map(const Weigh& weigh, const Allocator& allocator)
      : base(store_type(allocator, weigh)) {}

  basic_weighted_map(const Weigh& weigh, std::initializer_list<value_type> elements,
                     const Allocator& allocator = Allocator())
      : basic_weighted_map(weigh, elements.begin(), elements.end(), allocator) {}

  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  basic_weighted_map(const Weigh& weigh, Iterator first, Sentinel last,
                     const Allocator& allocator = Allocator())
      : basic_weighted_map(weigh, allocator) {
    this->insert_range(0, std::move(first), std::move(last));
  }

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
  using base::get;       // (key): a pointer to the value, or null
  using base::rank_of;   // (key): an `optional_rank`
  using base::ranks_of;  // (keys, out): many at once

  // Weights. An offset is a sum of them.
  using base::locate, base::find_offset;  // (offset): a rank, or an iterator
  using base::modify_at;                  // (rank, edit): calls edit(T&), and weighs again
  using base::replace_at;                 // (rank, value)
  using base::total_weight;
  using base::weight_at, base::offset_at;  // (rank): its own, or that before it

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

  /// The weight of the elements before `key`, or nullopt if it is absent. O(log n) expected.
  template <class K = Key>
  [[nodiscard]] RANKRING_INLINE optional_rank<std::uint64_t> offset_of(
      const key_to_find<K>& key) const {
    const auto found = this->look_up(key);
    if (!found) return std::nullopt;
    return this->offset_before(this->store().slot_of(found));
  }

  /// As `modify_at`, for the value of `key`. Returns whether that is present. O(log n) expected.
  template <class K = Key, std::invocable<T&> Edit>
  bool modify(const key_to_find<K>& key, Edit&& edit) {
    const auto found = this->look_up(key);
    if (found) this->modify_in("modify", this->store().slot_of(found), std::forward<Edit>(edit));
    return static_cast<bool>(found);
  }
};

}  // namespace detail

/// A `ranked_map` whose elements each weigh `weigh(value)`, as in a `weighted_sequence`. Values are
/// read-only: `modify` changes one in place, and `insert_or_assign` gives a key a new one.
template <class Key, class T, class Weigh = std::identity, class Hash = hash<Key>,
          class KeyEqual = equal_to<Key>, class Allocator = std::allocator<std::pair<const Key, T>>>
class weighted_map : public detail::basic_weighted_map<detail::stable_entry, Key, T, Weigh, Hash,
                                                       KeyEqual, Allocator> {
  using base = typename weighted_map::basic_weighted_map;

 public:
  using base::base;

  /// Keeps the functions and the allocator, which assigning another map would replace.
  weighted_map& operator=(std::initializer_list<typename base::value_type> elements) {
    this->assign(elements);
    return *this;
  }
};

/// A `weighted_map` with the layout of a `flat_ranked_map`: a reference lasts until the next edit.
template <class Key, class T, class Weigh = std::identity, class Hash = hash<Key>,
          class KeyEqual = equal_to<Key>, class Allocator = std::allocator<std::pair<const Key, T>>>
class flat_weighted_map : public detail::basic_weighted_map<detail::flat_entry, Key, T, Weigh, Hash,
                                                            KeyEqual, Allocator> {
  using base = typename flat_weighted_map::basic_weighted_map;

 public:
  using base::base;

  /// Keeps the functions and the allocator, which assigning another map would replace.
  flat_weighted_map& operator=(std::initializer_list<typename base::value_type> elements) {
    this->assign(elements);
    return *this;
  }
};

namespace pmr {
template <class Key, class T, class Weigh = std::identity, class Hash = hash<Key>,
          class KeyEqual = equal_to<Key>>
using weighted_map =
    rankring::weighted_map<Key, T, Weigh, Hash, KeyEqual,
                           std::pmr::polymorphic_allocator<std::pair<const Key, T>>>;

template <class Key, class T, class Weigh = std::identity, class Hash = hash<Key>,
          class KeyEqual = equal_to<Key>>
using flat_weighted_map =
    rankring::flat_weighted_map<Key, T, Weigh, Hash, KeyEqual,
                                std::pmr::polymorphic_allocator<std::pair<const Key, T>>>;
}  // namespace pmr

}  // namespace rankring
