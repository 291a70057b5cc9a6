#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/memory/prefetch.hpp"

namespace rankring::detail {

/// Finds a key's address from its hash, in buckets that it does not own. It holds no keys, only 7
/// bits of each hash and the 32-bit address, so it takes 7 to 15 bytes a key and a look-up reads
/// half a cache line of it.
///
///   H1  An entry is in its home bucket, or in the first one after it that had room.
///   H2  A bucket counts the entries that went past it, so a search ends at a count of 0 and an
///       erase leaves no tombstone. A count that has reached its maximum stays there.
///   H3  A free lane has the address 0.
class hash_table {
  static constexpr std::size_t width = 6;
  static constexpr std::uint64_t low_bits = 0x0101'0101'0101U;  // of the six tags
  static constexpr std::uint64_t high_bits = low_bits << 7;
  static constexpr std::uint64_t one_passed = std::uint64_t{1} << 56;
  static constexpr std::uint64_t most_passed = std::uint64_t{0xFF} << 56;

 public:
  struct alignas(32) bucket {
    std::uint64_t control = 0;  // six one-byte tags, 0 where free; in the top byte the count of H2
    std::uint32_t addresses[width] = {};
  };

  /// Three quarters of the lanes may be used: beyond that, too many searches need a second bucket.
  static constexpr std::size_t capacity_of(std::size_t buckets) noexcept { return buckets * 9 / 2; }
  static constexpr std::size_t buckets_for(std::size_t keys) noexcept {
    return std::bit_ceil((2 * keys + 8) / 9);
  }

  hash_table() = default;

  /// The buckets are empty, and their number is a power of two.
  explicit hash_table(std::span<bucket> empty) noexcept
      : buckets_(empty.data()), size_(static_cast<std::uint32_t>(empty.size())) {}

  std::span<bucket> buckets() const noexcept { return {buckets_, size_}; }
  std::size_t keys() const noexcept { return keys_; }
  bool has_room(std::size_t more) const noexcept { return keys_ + more <= capacity_of(size_); }

  void fetch(std::uint64_t hash) const noexcept {
    if (size_ > 0) prefetch(buckets_ + home(hash));
  }

  /// The address that `find` would try first, or else `otherwise`. It takes no branch.
  std::uint32_t guess(std::uint64_t hash, std::uint32_t otherwise) const noexcept {
    const bucket& here = buckets_[home(hash)];
    const std::uint64_t hits = candidates(here, hash);
    const std::uint32_t address = here.addresses[first_lane(hits | std::uint64_t{1} << 47)];
    return otherwise ^ ((otherwise ^ address) & (0 - std::uint32_t{hits != 0}));
  }

  /// The stored address that `matches` accepts, or null.
  RANKRING_INLINE std::uint32_t* find(std::uint64_t hash, auto matches) const {
    std::size_t at = home(hash);
    for (std::size_t left = size_; left > 0; --left, at = after(at)) {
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
    ++keys_;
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
    --keys_;
    for (std::size_t at = home(hash);; at = after(at)) {
      bucket& here = buckets_[at];
      for (std::uint64_t hits = candidates(here, hash); hits != 0; hits &= hits - 1) {
        const std::size_t lane = first_lane(hits);
        if (here.addresses[lane] != address) continue;
        here.control &= ~(std::uint64_t{0xFF} << (8 * lane));
        here.addresses[lane] = 0;
        return;
      }
      if (here.control < most_passed) here.control -= one_passed;
    }
  }

  /// A table with the entries of `source`, each at `translate(address)`, in as many raw buckets.
  hash_table(bucket* raw, const hash_table& source, auto translate) noexcept
      : buckets_(raw), size_(source.size_), keys_(source.keys_) {
    for (const bucket& old : source.buckets()) {
      const auto [a, b, c, d, e, f] = old.addresses;
      std::construct_at(raw++, bucket{old.control,
                                      {translate(a), translate(b), translate(c), translate(d),
                                       translate(e), translate(f)}});
    }
  }

  static constexpr std::size_t batch_size = 8 * width;

  /// Calls `visit` with all addresses, a span of up to `batch_size` at a time. Neighbours in it
  /// come from different buckets, so that inserting one need not wait for the one before.
  void for_each_batch(auto visit) const {
    for (std::span<bucket> rest = buckets(); !rest.empty();) {
      const std::span<bucket> group = rest.first((std::min)(rest.size(), batch_size / width));
      std::uint32_t batch[batch_size];
      std::size_t n = 0;
      for (std::size_t lane = 0; lane < width; ++lane) {
        for (const bucket& each : group) {
          batch[n] = each.addresses[lane];
          n += (each.control >> (8 * lane + 7)) & 1;
        }
      }
      visit(std::span<const std::uint32_t>(batch, n));
      rest = rest.subspan(group.size());
    }
  }

 private:
  friend struct inspector;

  // The top byte of a hash is left to the index, which picks a table with it.
  static std::uint64_t tag(std::uint64_t hash) noexcept { return ((hash >> 20) & 0xFF) | 0x80; }
  std::size_t home(std::uint64_t hash) const noexcept { return (hash >> 28) & (size_ - 1); }
  std::size_t after(std::size_t at) const noexcept { return (at + 1) & (size_ - 1); }

  // The top bit of each lane whose tag matches, and seldom of another lane that is in use.
  static std::uint64_t candidates(const bucket& in, std::uint64_t hash) noexcept {
    const std::uint64_t difference = in.control ^ (tag(hash) * low_bits);
    return (difference - low_bits) & ~difference & high_bits;
  }

  static std::size_t first_lane(std::uint64_t lanes) noexcept {
    return static_cast<std::size_t>(std::countr_zero(lanes)) / 8;
  }

  bucket* buckets_ = nullptr;
  std::uint32_t size_ = 0;
  std::uint32_t keys_ = 0;
};

}  // namespace rankring::detail
