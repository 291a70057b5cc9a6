#pragma once

#include <concepts>
#include <cstdint>

#include "rankring/detail/keyed/hash_memo.hpp"
#include "rankring/hash.hpp"

namespace rankring::detail {

/// Whether a key is its own hash.
template <class Key, class Hash>
concept is_plain_integer =
    std::integral<Key> && sizeof(Key[1]) <= 8 && std::same_as<Hash, rankring::hash<Key>>;

/// The one place where the user's `Hash` and `KeyEqual` are called.
template <class Key, class Hash, class KeyEqual>
struct key_functions {
  static constexpr bool transparent = requires {
    typename Hash::is_transparent;
    typename KeyEqual::is_transparent;
  };

  /// Whether both take a `K` as it is.
  template <class K>
  static constexpr bool accept =
      std::same_as<K, Key> || (transparent && std::invocable<const Hash&, const K&> &&
                               std::predicate<const KeyEqual&, const Key&, const K&>);

  template <class K>
  std::uint64_t hash_of(const K& key) const {
    if constexpr (is_plain_integer<Key, Hash>) {
      return integer_hash::of(key);
    } else if constexpr (requires { static_cast<std::uint64_t>(hash(key)); }) {
      return scramble(static_cast<std::uint64_t>(hash(key)));
    } else {
      static_assert(sizeof(K) == 0,
                    "rankring cannot hash this key: specialize std::hash for it, or pass a Hash "
                    "whose const operator() takes the key and returns an integer");
      return 0;
    }
  }

  template <class K>
  bool equals(const Key& stored, const K& given) const {
    if constexpr (requires { static_cast<bool>(equal(stored, given)); }) {
      return static_cast<bool>(equal(stored, given));
    } else {
      static_assert(sizeof(K) == 0,
                    "rankring cannot compare these keys: give them an operator==, or pass a "
                    "KeyEqual whose const operator() takes two of them");
      return false;
    }
  }

  [[no_unique_address]] Hash hash;
  [[no_unique_address]] KeyEqual equal;
};

}  // namespace rankring::detail
