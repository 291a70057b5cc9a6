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
///
/// Its calls are in `detail/api/`: `container`, `key_calls`, `order_calls`, `hashed_calls` and
/// `map_calls`.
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
};

namespace pmr {
template <class Key, class T, class Hash = hash<Key>, class KeyEqual = std::equal_to<>>
using ranked_map = rankring::ranked_map<Key, T, Hash, KeyEqual,
                                        std::pmr::polymorphic_allocator<std::pair<const Key, T>>>;
}

}  // namespace rankring
