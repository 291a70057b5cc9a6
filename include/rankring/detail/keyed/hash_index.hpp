#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "rankring/detail/memory/block.hpp"

namespace rankring::detail {

/// Finds a key's address from its hash. It holds no keys, only 7 bits of each hash and the 32-bit
/// address, so it takes 7 to 15 bytes a key and a look-up reads half a cache line of it.
///
///   H1  An entry is in its home bucket, or in the first one after it that had room.
///   H2  A bucket counts the entries that went past it, so a search ends at a count of 0 and an
///       erase leaves no tombstone. A count that has reached its maximum stays there.
template <class Allocator>
class hash_index {
  static constexpr std::size_t width = 6;
  static constexpr std::uint64_t low_bits = 0x0101'0101'0101U;  // of the six tags
  static constexpr std::uint64_t high_bits = low_bits << 7;
  static constexpr std::uint64_t one_passed = std::uint64_t{1} << 48;
  static constexpr std::uint64_t most_passed = std::uint64_t{0xFFFF} << 48;

  struct bucket {
    std::uint64_t control = 0;  // six one-byte tags, 0 where free; above them the count of H2
    std::uint32_t addresses[width] = {};
  };

 public:
  /// An address that no key has.
  static constexpr std::uint32_t nowhere = UINT32_MAX;

  explicit hash_index(const Allocator& allocator) noexcept : buckets_(allocator) {}

  /// An empty index with room for `keys`.
  hash_index(std::size_t keys, const Allocator& allocator)
      : buckets_(std::bit_ceil(std::max<std::size_t>(2, (2 * keys + 8) / 9)), allocator),
        shift_(64 - std::countr_zero(buckets_.size())) {}

  /// Three quarters of the lanes: beyond that, too many searches need a second bucket.
  std::size_t capacity() const noexcept { return buckets_.size() / 2 * 9; }

  /// The stored address that `matches` accepts, or null. Only a new index invalidates the pointer.
  std::uint32_t* find(std::uint64_t hash, auto matches) const {
    std::size_t at = home(hash);
    for (std::size_t left = buckets_.size(); left > 0; --left, at = after(at)) {
      bucket& here = buckets_[at];
      for (std::uint64_t hits = candidates(here, hash); hits != 0; hits &= hits - 1) {
        std::uint32_t& address = here.addresses[first_lane(hits)];
        if (matches(address)) [[likely]]
          return &address;
      }
      if (here.control < one_passed) break;
    }
    return nullptr;
  }

  void insert(std::uint64_t hash, std::uint32_t address) noexcept {
    for (std::size_t at = home(hash);; at = after(at)) {
      bucket& here = buckets_[at];
      if (const std::uint64_t vacant = ~here.control & high_bits) [[likely]] {
        const std::size_t lane = first_lane(vacant);
        here.control |= tag(hash) << (8 * lane);
        here.addresses[lane] = address;
        return;
      }
      if (here.control < most_passed) here.control += one_passed;
    }
  }

  void erase(std::uint64_t hash, std::uint32_t address) noexcept {
    for (std::size_t at = home(hash);; at = after(at)) {
      bucket& here = buckets_[at];
      for (std::uint64_t hits = candidates(here, hash); hits != 0; hits &= hits - 1) {
        const std::size_t lane = first_lane(hits);
        if (here.addresses[lane] != address) continue;
        here.control &= ~(std::uint64_t{0xFF} << (8 * lane));
        return;
      }
      if (here.control < most_passed) here.control -= one_passed;
    }
  }

  /// The tree's hook: a key has gone to another leaf.
  void moved(std::uint64_t hash, std::uint32_t from, std::uint32_t to) noexcept {
    *find(hash, [from](std::uint32_t address) { return address == from; }) = to;
  }

 private:
  friend struct inspector;

  static std::uint64_t tag(std::uint64_t hash) noexcept { return ((hash >> 24) & 0xFF) | 0x80; }

  // The top bit of each lane whose tag matches, and seldom of another lane that is in use.
  static std::uint64_t candidates(const bucket& in, std::uint64_t hash) noexcept {
    const std::uint64_t difference = in.control ^ (tag(hash) * low_bits);
    return (difference - low_bits) & ~difference & high_bits;
  }

  static std::size_t first_lane(std::uint64_t lanes) noexcept {
    return static_cast<std::size_t>(std::countr_zero(lanes)) / 8;
  }

  std::size_t home(std::uint64_t hash) const noexcept {
    return static_cast<std::size_t>(hash >> shift_);
  }

  std::size_t after(std::size_t at) const noexcept { return (at + 1) & (buckets_.size() - 1); }

  block<bucket, Allocator> buckets_;
  int shift_ = 0;
};

}  // namespace rankring::detail
