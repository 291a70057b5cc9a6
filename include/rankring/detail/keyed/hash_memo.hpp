// What an entry keeps of its key's hash, so that moving it between leaves never calls the user's
// code. `is_key(hash, equals)` says whether a key with that hash is the entry's, and calls
// `equals()` only if it must.
#pragma once

#include <cstdint>

#include "rankring/detail/memory/inlining.hpp"

namespace rankring::detail {

/// Spreads a hash over all 64 bits, so that keys in a regular pattern land like random ones. No two
/// hashes give the same result.
constexpr std::uint64_t scramble(std::uint64_t hash) noexcept {
  hash = (hash ^ (hash >> 32)) * 0x9E3779B97F4A7C15U;
  return (hash ^ (hash >> 32)) * 0xD6E8FEB86659FD93U;
}

/// The whole hash. If `IsUnique`, no other key has it.
template <bool IsUnique>
struct kept_hash {
  std::uint64_t hash;

  explicit kept_hash(std::uint64_t value) noexcept : hash(value) {}
  std::uint64_t of(const auto& /*key*/) const noexcept { return hash; }
  RANKRING_INLINE bool is_key(std::uint64_t other, auto equals) const {
    return hash == other && (IsUnique || equals());
  }
};

/// Nothing: the default hash of an integer is cheaper to work out again than to keep.
struct integer_hash {
  explicit integer_hash(std::uint64_t /*value*/) noexcept {}
  static std::uint64_t of(auto key) noexcept { return scramble(static_cast<std::uint64_t>(key)); }
  RANKRING_INLINE static bool is_key(std::uint64_t /*other*/, auto equals) { return equals(); }
};

}  // namespace rankring::detail
