#pragma once

#include <functional>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <utility>

#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/api/key_calls.hpp"
#include "rankring/detail/keyed/keyed_store.hpp"
#include "rankring/hash.hpp"

namespace rankring {

/// Unique keys in an order that is set by hand. The rank of a key, the key at a rank and moving a
/// key anywhere are all O(log n). A call that throws has changed nothing.
///
/// The calls by key come from `detail::ranking_base`, and those by rank from `detail::container`.
template <class Key, class Hash = hash<Key>, class KeyEqual = std::equal_to<>,
          class Allocator = std::allocator<Key>>
class ranking : public detail::ranking_base<detail::keyed_store<Key, Hash, KeyEqual, Allocator>> {
  using store_type = detail::keyed_store<Key, Hash, KeyEqual, Allocator>;
  using base = detail::ranking_base<store_type>;

 public:
  using base::base;
  using typename base::size_type;
  using hasher = Hash;
  using key_equal = KeyEqual;

  ranking() = default;

  /// Copying `hash` and `equal` must not throw.
  explicit ranking(const Hash& hash, const KeyEqual& equal = KeyEqual(),
                   const Allocator& allocator = Allocator())
      : base(store_type(allocator, hash, equal)) {}

  /// These two keep the first of equal keys.
  ranking(std::initializer_list<Key> keys, const Allocator& allocator = Allocator())
      : ranking(keys.begin(), keys.end(), allocator) {}

  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  ranking(Iterator first, Sentinel last, const Allocator& allocator = Allocator())
      : base(allocator) {
    this->append(std::move(first), std::move(last));
  }

  hasher hash_function() const { return this->store().hash_function(); }
  key_equal key_eq() const { return this->store().key_eq(); }

  /// Sizes the hash index for `count` keys, which spares inserts from rebuilding it. O(n + count).
  void reserve(size_type count) {
    detail::check_growth({"ranking", "reserve"}, 0, count, base::max_size());
    this->store().reserve(count);
  }
};

template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
ranking(Iterator, Sentinel) -> ranking<std::iter_value_t<Iterator>>;

}  // namespace rankring
