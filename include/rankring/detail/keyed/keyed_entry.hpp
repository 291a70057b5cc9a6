#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <utility>

#include "rankring/detail/memory/allocator.hpp"

namespace rankring::detail {

/// Spreads a hash over all 64 bits, so that keys in a regular pattern land like random ones.
constexpr std::uint64_t scramble(std::uint64_t hash) noexcept {
  hash = (hash ^ (hash >> 32)) * 0x9E3779B97F4A7C15U;
  return (hash ^ (hash >> 32)) * 0xD6E8FEB86659FD93U;
}

/// A key's hash, kept beside it so that moving it between leaves never calls the user's code.
struct kept_hash {
  std::uint64_t hash;

  explicit kept_hash(std::uint64_t value) noexcept : hash(value) {}
  std::uint64_t of(const auto& /*key*/) const noexcept { return hash; }
  bool may_be(std::uint64_t other) const noexcept { return hash == other; }
};

/// The default hash of an integer, which is cheaper to work out again than to keep.
struct integer_hash {
  explicit integer_hash(std::uint64_t /*value*/) noexcept {}
  static std::uint64_t of(auto key) noexcept { return scramble(static_cast<std::uint64_t>(key)); }
  static bool may_be(std::uint64_t /*other*/) noexcept { return true; }
};

/// In the place of a map's values, in a ranking.
struct no_value {};

/// The entry of a map. Users see a const key, but the entry moves it, as flat hash maps do.
template <class Key, class Mapped, class HashMemo>
struct keyed_entry {
  using element_type = std::pair<const Key, Mapped>;
  using taken_type = std::pair<Key, Mapped>;

  keyed_entry(Key&& its_key, Mapped&& its_value, std::uint64_t its_hash) noexcept
      : element(std::move(its_key), std::move(its_value)), memo(its_hash) {}
  keyed_entry(keyed_entry&& other) noexcept
      : element(std::move(other.key()), std::move(other.value())), memo(other.memo) {}

  Key& key() noexcept { return const_cast<Key&>(element.first); }
  Mapped& value() noexcept { return element.second; }
  std::uint64_t hash() const noexcept { return memo.of(element.first); }
  taken_type take() noexcept { return {std::move(key()), std::move(value())}; }

  element_type element;
  [[no_unique_address]] HashMemo memo;
};

/// The entry of a ranking.
template <class Key, class HashMemo>
struct keyed_entry<Key, no_value, HashMemo> {
  using element_type = Key;
  using taken_type = Key;

  keyed_entry(Key&& its_key, no_value /*value*/, std::uint64_t its_hash) noexcept
      : element(std::move(its_key)), memo(its_hash) {}

  Key& key() noexcept { return element; }
  static no_value value() noexcept { return {}; }
  std::uint64_t hash() const noexcept { return memo.of(element); }
  Key take() noexcept { return std::move(element); }

  Key element;
  [[no_unique_address]] HashMemo memo;
};

/// An entry of a key, and of the value that `args` make. An rvalue must be intact after a failure,
/// so whichever of the two can throw is made first.
template <class Entry, class Key, class Mapped, class Allocator, class K, class... Args>
Entry make_entry(const Allocator& allocator, std::uint64_t hash, K&& key, Args&&... args) {
  const auto make_key = [&] { return detail::make_element<Key>(allocator, std::forward<K>(key)); };
  const auto make_value = [&] {
    return detail::make_element<Mapped>(allocator, std::forward<Args>(args)...);
  };
  constexpr bool only_key_allocates = std::uses_allocator_v<Key, Allocator> &&
                                      reaches_elements<Allocator> &&
                                      !std::uses_allocator_v<Mapped, Allocator> &&
                                      sizeof...(Args) == 1 && (std::same_as<Args, Mapped> && ...);
  if constexpr (std::same_as<K, Key> && !only_key_allocates) {
    Mapped value = make_value();
    return Entry(make_key(), std::move(value), hash);
  } else {
    Key fresh = make_key();
    return Entry(std::move(fresh), make_value(), hash);
  }
}

}  // namespace rankring::detail
