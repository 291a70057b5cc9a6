#pragma once

#include <functional>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <memory_resource>
#include <optional>
#include <ranges>
#include <utility>

#include "rankring/detail/api/ranking_calls.hpp"
#include "rankring/detail/api/standard_calls.hpp"
#include "rankring/detail/keyed/flat_entry.hpp"
#include "rankring/detail/keyed/keyed_store.hpp"
#include "rankring/hash.hpp"
#include "rankring/optional_rank.hpp"

namespace rankring {
namespace detail {

template <class Key, class Hash, class KeyEqual, class Allocator>
using ranking_store = keyed_store<flat_entry, Key, no_value, unweighed, Hash, KeyEqual, Allocator>;

}

/// Unique keys in an order that is set by hand. The rank of a key, the key at a rank and moving a
/// key anywhere are all O(log n). A call that throws has changed nothing.
template <class Key, class Hash = hash<Key>, class KeyEqual = equal_to<Key>,
          class Allocator = std::allocator<Key>>
class ranking : public detail::ranking_calls<
                    detail::standard_calls<detail::ranking_store<Key, Hash, KeyEqual, Allocator>>> {
  using store_type = detail::ranking_store<Key, Hash, KeyEqual, Allocator>;
  using base = detail::ranking_calls<detail::standard_calls<store_type>>;
  using search_result = typename store_type::search_result;
  template <class K>
  using key_to_store = typename base::template key_to_store<K>;

 public:
  using base::base;
  using typename base::size_type;

  ranking() = default;

  /// Copying `hash` and `equal` must not throw.
  explicit ranking(const Hash& hash, const KeyEqual& equal = KeyEqual(),
                   const Allocator& allocator = Allocator())
      : base(store_type(allocator, {}, hash, equal)) {}

  /// These two keep the first of equal keys.
  ranking(std::initializer_list<Key> keys, const Allocator& allocator = Allocator())
      : ranking(keys.begin(), keys.end(), allocator) {}

  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  ranking(Iterator first, Sentinel last, const Allocator& allocator = Allocator())
      : base(allocator) {
    this->add_range(store_type::name, 0, std::move(first), std::move(last));
  }

  /// Keeps the functions and the allocator, which assigning another container would
  /// replace.
  ranking& operator=(std::initializer_list<Key> elements) {
    this->assign(elements);
    return *this;
  }

  // Size and iterators. Any edit invalidates the iterators.
  using base::begin, base::end, base::cbegin, base::cend;
  using base::hash_function, base::key_eq;
  using base::rbegin, base::rend, base::crbegin, base::crend;
  using base::size, base::empty, base::max_size, base::get_allocator;

  // Reading by rank.
  using base::at, base::operator[];  // (rank), checked or not
  using base::front, base::back;
  using base::nth;              // (rank): an iterator
  using base::partition_point;  // (holds): how many come first that it accepts

  // Reading by key.
  using base::contains, base::count, base::find, base::equal_range;  // (key)
  using base::rank_of;                                               // (key): an `optional_rank`
  using base::ranks_of;                                              // (keys, out): many at once

  // Adding. A key that is present stays where it is.
  using base::emplace, base::emplace_hint;  // at the back
  using base::insert;                       // (key) at the back, or (iterator, key); also ranges
  using base::insert_at;                    // (rank, key)
  using base::insert_before, base::insert_after;  // (anchor, key)
  using base::insert_range;                       // (rank, first, last)
  using base::push_front, base::push_back;        // (key)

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
  using base::pop_front, base::pop_back;

  // The whole container, and its memory. It also has `==`.
  using base::clear, base::swap, base::shrink_to_fit;
  using base::reserve;      // (count): sizes the hash index
  using base::shrink_step;  // a bounded piece of shrinking

  /// Moves `key` to the front, or adds it there. Returns the rank it had, or nullopt if it is new.
  template <class K = Key>
  optional_rank<size_type> touch(key_to_store<K>&& key) {
    auto&& wanted = base::as_key(std::forward<decltype(key)>(key));
    return touch_at(this->store().find_to_move(wanted), std::forward<decltype(wanted)>(wanted));
  }

  /// Writes `touch(key)` to `out` for each key in turn, and returns `out`. It looks ahead, so
  /// `keys` must not be a view of this ranking. If it throws, some first keys are done and written.
  template <std::ranges::random_access_range Keys = std::initializer_list<Key>, class Out>
  Out touch_all(Keys&& keys, Out out) {
    this->look_up_each(keys, [&]<class K>(const search_result& found, K&& key) {
      *out++ = touch_at(found, std::forward<K>(key));
    });
    return out;
  }

 private:
  template <class K>
  optional_rank<size_type> touch_at(const search_result& found, K&& key) {
    if (found) return this->move_to_end(found, detail::end_of_list::front);
    this->add_absent("touch", detail::end_of_list::front, found, std::forward<K>(key));
    return std::nullopt;
  }
};

template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
ranking(Iterator, Sentinel) -> ranking<std::iter_value_t<Iterator>>;

namespace pmr {
template <class Key, class Hash = hash<Key>, class KeyEqual = equal_to<Key>>
using ranking = rankring::ranking<Key, Hash, KeyEqual, std::pmr::polymorphic_allocator<Key>>;
}

}  // namespace rankring
