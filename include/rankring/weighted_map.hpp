#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <memory_resource>
#include <optional>
#include <type_traits>
#include <utility>

#include "rankring/detail/api/empty_braces.hpp"
#include "rankring/detail/api/map_calls.hpp"
#include "rankring/detail/api/weight_calls.hpp"
#include "rankring/detail/keyed/keyed_store.hpp"
#include "rankring/detail/memory/inlining.hpp"
#include "rankring/hash.hpp"

namespace rankring {
namespace detail {

template <class Store>
using weighted_map_calls = weight_calls<Store, typename Store::mapped_type, map_calls<Store>>;

}

/// A `ranked_map` whose elements each weigh `weigh(value)`, as in a `weighted_sequence`. Values are
/// read-only: `insert_or_assign` and `replace_at` give a key a new one.
///
/// It has the calls of `ranked_map` but `[]`, and those of `detail/api/weight_calls`.
template <class Key, class T, class Weigh = std::identity, class Hash = hash<Key>,
          class KeyEqual = std::equal_to<>,
          class Allocator = std::allocator<std::pair<const Key, T>>>
class weighted_map : public detail::weighted_map_calls<
                         detail::keyed_store<Key, T, Weigh, Hash, KeyEqual, Allocator>> {
  using store_type = detail::keyed_store<Key, T, Weigh, Hash, KeyEqual, Allocator>;
  using base = detail::weighted_map_calls<store_type>;
  template <class K>
  using key_to_find = typename base::template key_to_find<K>;

 public:
  using base::base;
  using typename base::value_type;

  weighted_map() = default;

  /// Each constructor may be given `weigh` first. Copying the functions must not throw.
  explicit weighted_map(const Weigh& weigh, const Hash& hash = Hash(),
                        const KeyEqual& equal = KeyEqual(),
                        const Allocator& allocator = Allocator())
      : base(store_type(allocator, weigh, hash, equal)) {}

  explicit weighted_map(const Hash& hash, const KeyEqual& equal = KeyEqual(),
                        const Allocator& allocator = Allocator())
    requires(!std::same_as<Hash, Weigh>)
      : weighted_map(Weigh(), hash, equal, allocator) {}

  weighted_map(const Weigh& weigh, const Allocator& allocator)
      : base(store_type(allocator, weigh)) {}

  weighted_map(const Weigh& weigh, std::initializer_list<value_type> elements,
               const Allocator& allocator = Allocator())
      : weighted_map(weigh, elements.begin(), elements.end(), allocator) {}

  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  weighted_map(const Weigh& weigh, Iterator first, Sentinel last,
               const Allocator& allocator = Allocator())
      : weighted_map(weigh, allocator) {
    this->insert_range(0, std::move(first), std::move(last));
  }

  /// These two keep the functions and the allocator, which assigning another container would
  /// replace.
  weighted_map& operator=(detail::empty_braces /*none*/) noexcept {
    this->clear();
    return *this;
  }

  template <class Copied = value_type>
    requires std::is_copy_constructible_v<Copied>
  weighted_map& operator=(std::initializer_list<value_type> elements) {
    this->assign(elements);
    return *this;
  }

  /// The weight of the elements before `key`, or nullopt if it is absent. O(log n) expected.
  template <class K = Key>
  [[nodiscard]] RANKRING_INLINE std::optional<std::uint64_t> offset_of(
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

namespace pmr {
template <class Key, class T, class Weigh = std::identity, class Hash = hash<Key>,
          class KeyEqual = std::equal_to<>>
using weighted_map =
    rankring::weighted_map<Key, T, Weigh, Hash, KeyEqual,
                           std::pmr::polymorphic_allocator<std::pair<const Key, T>>>;
}

}  // namespace rankring
