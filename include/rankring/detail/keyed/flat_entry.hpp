#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>

#include "rankring/detail/keyed/hash_memo.hpp"
#include "rankring/detail/memory/allocator.hpp"

namespace rankring::detail {

/// In the place of a map's values, in a ranking.
struct no_value {};

/// The entry of a ranking or a flat map: the element itself, which moves with it. A map's users see
/// a const key, but the entry moves it, as flat hash maps do.
template <class Key, class Mapped, bool IntegerHash, class Allocator>
class flat_entry {
  static constexpr bool maps = !std::same_as<Mapped, no_value>;

 public:
  using key_type = Key;
  using mapped_type = Mapped;
  using element_type = std::conditional_t<maps, std::pair<const Key, Mapped>, Key>;
  using taken_type = std::conditional_t<maps, std::pair<Key, Mapped>, Key>;
  using memo_type = std::conditional_t<IntegerHash, integer_hash, kept_hash<false>>;
  static constexpr bool is_stable = false;

  /// An entry of a key, and of the value that `args` make. An rvalue must be intact after a
  /// failure, so whichever of the two can throw is made first.
  template <class K, class... Args>
  static flat_entry make(const Allocator& allocator, std::uint64_t hash, K&& key, Args&&... args) {
    const auto make_key = [&] {
      return detail::make_element<Key>(allocator, std::forward<K>(key));
    };
    const auto make_value = [&] {
      return detail::make_element<Mapped>(allocator, std::forward<Args>(args)...);
    };
    constexpr bool only_key_allocates = takes_allocator<Key, Allocator> &&
                                        !takes_allocator<Mapped, Allocator> &&
                                        sizeof...(Args) == 1 && (std::same_as<Args, Mapped> && ...);
    if constexpr (std::same_as<K, Key> && !only_key_allocates) {
      Mapped value = make_value();
      return flat_entry(make_key(), std::move(value), memo_type(hash));
    } else {
      Key fresh = make_key();
      return flat_entry(std::move(fresh), make_value(), memo_type(hash));
    }
  }

  flat_entry(flat_entry&& other) noexcept
    requires(!maps)
  = default;
  flat_entry(flat_entry&& other) noexcept
    requires maps
      : flat_entry(std::move(other.key()), std::move(other.value()), other.memo) {}

  element_type& element() noexcept { return element_; }
  std::uint64_t hash() noexcept { return memo.of(key()); }

  Key& key() noexcept {
    if constexpr (maps) {
      return const_cast<Key&>(element_.first);
    } else {
      return element_;
    }
  }

  decltype(auto) value() noexcept {
    if constexpr (maps) {
      return (element_.second);
    } else {
      return no_value();
    }
  }

  /// Moves the element out. The entry still knows its hash.
  taken_type take() noexcept {
    if constexpr (maps) {
      return {std::move(key()), std::move(value())};
    } else {
      return std::move(element_);
    }
  }

 private:
  flat_entry(Key&& its_key, Mapped&& its_value, memo_type its_memo) noexcept
    requires maps
      : element_(std::move(its_key), std::move(its_value)), memo(its_memo) {}
  flat_entry(Key&& its_key, no_value /*value*/, memo_type its_memo) noexcept
    requires(!maps)
      : element_(std::move(its_key)), memo(its_memo) {}

  element_type element_;

 public:
  [[no_unique_address]] memo_type memo;
};

}  // namespace rankring::detail
