#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <utility>

#include "rankring/detail/keyed/hash_table.hpp"
#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/prefetch.hpp"
#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

/// What a keyed leaf tells the index of an entry.
struct key_notice {
  std::uint64_t hash;
  std::uint32_t address;
  std::uint32_t old_address;  // if it has moved
};

/// Finds a key's address from its hash. It begins as one table. A large index is 256 of them, which
/// each double on their own, so that no insert has to move more than a 256th of the keys.
///
/// The tables hold no whole hashes, so the calls that allocate take `entry_at`, which gives the
/// entry that has an address. If they throw, the index finds all that it did before.
template <class Allocator>
class hash_index {
  using bucket = hash_table::bucket;
  using bucket_memory = raw_memory<alignof(bucket), Allocator>;
  using shard_memory = raw_memory<alignof(hash_table), Allocator>;
  using entries = std::span<const key_notice>;

  // Tests that limit the fan-out also get shards early.
  static constexpr bool shipped = fanout_limit<Allocator> == SIZE_MAX;
  static constexpr int shard_bits = shipped ? 8 : 2;
  static constexpr std::size_t shards = std::size_t{1} << shard_bits;
  static constexpr std::size_t lone_limit = hash_table::capacity_of(shipped ? 16384 : 4);

 public:
  /// An address that no key has.
  static constexpr std::uint32_t nowhere = UINT32_MAX;

  /// A number of keys for each shard.
  struct census : std::array<std::size_t, shards> {
    void add(std::uint64_t hash) noexcept { ++(*this)[shard_of(hash)]; }
  };

  explicit hash_index(const Allocator& allocator) noexcept : allocator_(allocator) {}

  hash_index(hash_index&& other) noexcept
      : lone_(std::exchange(other.lone_, {})),
        shards_(std::exchange(other.shards_, nullptr)),
        allocator_(std::move(other.allocator_)) {}

  ~hash_index() {
    for (const hash_table& table : tables()) drop(table);
    if (shards_) shard_memory::deallocate(allocator_, shards_, shards * sizeof(hash_table));
  }

  /// The table of a hash. A pointer into it lasts until the next `reserve` of any kind.
  hash_table& operator[](std::uint64_t hash) noexcept {
    return shards_ ? shards_[shard_of(hash)] : lone_;
  }
  const hash_table& operator[](std::uint64_t hash) const noexcept {
    return shards_ ? shards_[shard_of(hash)] : lone_;
  }

  /// Makes room for a key with this hash, and returns its table.
  hash_table& reserve_one(std::uint64_t hash, auto entry_at) {
    if (hash_table& table = (*this)[hash]; table.has_room(1)) [[likely]]
      return table;
    reserve(1, [hash](census& added) { added.add(hash); }, entry_at);
    return (*this)[hash];
  }

  /// Makes room for `more` keys with any hashes, but for a deviation of over five sigma.
  void reserve_any(std::size_t more, auto entry_at) {
    const std::size_t share = more / shards;
    reserve(more, [share](census& added) { added.fill(share + share / 16 + 128); }, entry_at);
  }

  /// Makes room for `more` keys, which `count(census)` counts if it is asked to.
  [[gnu::noinline]] void reserve(std::size_t more, auto count, auto entry_at) {
    if (!shards_ && lone_.keys() + more <= lone_limit) return enlarge(lone_, more, entry_at);
    census added{};
    count(added);
    if (!shards_) return split(added, entry_at);
    for (std::size_t i = 0; i < shards; ++i) enlarge(shards_[i], added[i], entry_at);
  }

  void added(entries batch) noexcept {
    fetch(batch);
    for (const key_notice& each : batch) (*this)[each.hash].insert(each.hash, each.address);
  }

  void removed(entries batch) noexcept {
    fetch(batch);
    for (const key_notice& each : batch) (*this)[each.hash].erase(each.hash, each.address);
  }

  void moved(entries batch) noexcept {
    fetch(batch);
    for (const key_notice& each : batch) *find_address(each.hash, each.old_address) = each.address;
  }

  std::uint32_t* find_address(std::uint64_t hash, std::uint32_t wanted) noexcept {
    return (*this)[hash].find(hash, [wanted](std::uint32_t address) { return address == wanted; });
  }

 private:
  friend struct inspector;

  static std::size_t shard_of(std::uint64_t hash) noexcept { return hash >> (64 - shard_bits); }

  std::span<const hash_table> tables() const noexcept {
    return {shards_ ? shards_ : &lone_, shards_ ? shards : 1};
  }

  // One table is small enough to be cached.
  void fetch(entries batch) const noexcept {
    if (!shards_) return;
    for (const key_notice& each : batch) shards_[shard_of(each.hash)].fetch(each.hash);
  }

  hash_table make_table(std::size_t keys) {
    const std::size_t size = hash_table::buckets_for(keys);
    auto* buckets =
        static_cast<bucket*>(bucket_memory::allocate(allocator_, size * sizeof(bucket)));
    std::uninitialized_default_construct_n(buckets, size);
    return hash_table({buckets, size});
  }

  void drop(const hash_table& table) noexcept {
    const std::span<bucket> buckets = table.buckets();
    if (!buckets.empty())
      bucket_memory::deallocate(allocator_, buckets.data(), buckets.size_bytes());
  }

  // Calls `visit(hash, address)` for each entry of a table.
  static void for_each(const hash_table& table, auto entry_at, auto visit) noexcept {
    table.for_each_batch([&](std::span<const std::uint32_t> addresses) {
      decltype(&entry_at(0)) found[hash_table::batch_size];
      for (std::size_t i = 0; i < addresses.size(); ++i) {
        found[i] = &entry_at(addresses[i]);
        prefetch(&found[i]->memo);
      }
      for (std::size_t i = 0; i < addresses.size(); ++i) visit(found[i]->hash(), addresses[i]);
    });
  }

  void enlarge(hash_table& table, std::size_t more, auto entry_at) {
    if (table.has_room(more)) return;
    hash_table larger = make_table(table.keys() + more);
    for_each(table, entry_at,
             [&](std::uint64_t hash, std::uint32_t at) { larger.insert(hash, at); });
    drop(std::exchange(table, larger));
  }

  void split(census wanted, auto entry_at) {
    for_each(lone_, entry_at, [&](std::uint64_t hash, std::uint32_t /*at*/) { wanted.add(hash); });
    hash_index sharded(allocator_);
    void* block = shard_memory::allocate(allocator_, shards * sizeof(hash_table));
    sharded.shards_ = static_cast<hash_table*>(block);
    std::uninitialized_default_construct_n(sharded.shards_, shards);
    for (std::size_t i = 0; i < shards; ++i) sharded.shards_[i] = make_table(wanted[i]);
    for_each(lone_, entry_at,
             [&](std::uint64_t hash, std::uint32_t at) { sharded[hash].insert(hash, at); });
    drop(std::exchange(lone_, {}));
    std::swap(shards_, sharded.shards_);
  }

  hash_table lone_;
  hash_table* shards_ = nullptr;
  [[no_unique_address]] Allocator allocator_;
};

}  // namespace rankring::detail
