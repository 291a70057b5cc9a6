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
/// The tables hold no whole hashes, so the calls that allocate take the `stored` keys:
/// `stored.at(address)` is an entry, and `stored.for_each(visit)` calls `visit(hash, address)` for
/// all. If such a call throws, the index is as it was.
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
  hash_table& reserve_one(std::uint64_t hash, const auto& stored) {
    if (hash_table& table = (*this)[hash]; table.has_room(1)) [[likely]]
      return table;
    reserve(1, [hash](census& added) { added.add(hash); }, stored);
    return (*this)[hash];
  }

  /// Makes room for `more` keys whose hashes are not known. Each shard gets its share, and more
  /// than five standard deviations besides.
  void reserve_any(std::size_t more, const auto& stored) {
    const std::size_t share = more / shards;
    reserve(more, [share](census& added) { added.fill(share + share / 16 + 128); }, stored);
  }

  /// Makes room for `more` keys. One table needs only that number. Shards need to know how many go
  /// to each, so only then is `count(census&)` called, to add every new key's hash to the census.
  [[gnu::noinline]] void reserve(std::size_t more, auto count, const auto& stored) {
    if (!shards_ && lone_.keys() + more <= lone_limit) {
      if (!lone_.has_room(more)) rebuild(lone_, lone_.keys() + more, stored);
      return;
    }
    census added{};
    count(added);
    shards_ ? enlarge_shards(added, stored) : split(added, stored);
  }

  /// Whether a copy of the tables would take at most twice the memory of new ones.
  bool suits(std::size_t keys) const noexcept {
    std::size_t buckets = 0;
    for (const hash_table& table : tables()) buckets += table.buckets().size();
    return buckets <= 2 * hash_table::buckets_for(keys);
  }

  /// Fills an index that has no tables with the entries of `source`, without a probe. `translate`
  /// gives the new address for an old one, and must also take 0.
  void copy_from(const hash_index& source, auto translate) {
    if (source.shards_) make_bare_shards();
    hash_table* copy = shards_ ? shards_ : &lone_;
    for (const hash_table& table : source.tables()) {
      if (!table.buckets().empty())
        *copy = hash_table(allocate(table.buckets().size()), table, translate);
      ++copy;
    }
  }

  /// Rebuilds one table that is larger than it needs to be. Returns false if there is none.
  bool shrink_step(const auto& stored) {
    for (hash_table& table : std::span(shards_ ? shards_ : &lone_, tables().size())) {
      const std::size_t keys = table.keys() + table.keys() / 4;  // so that it need not grow at once
      if (hash_table::buckets_for(keys) >= table.buckets().size()) continue;
      rebuild(table, keys, stored);
      return true;
    }
    return false;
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

  bucket* allocate(std::size_t buckets) {
    return static_cast<bucket*>(bucket_memory::allocate(allocator_, buckets * sizeof(bucket)));
  }

  hash_table make_table(std::size_t keys) {
    const std::size_t size = hash_table::buckets_for(keys);
    bucket* const buckets = allocate(size);
    std::uninitialized_default_construct_n(buckets, size);
    return hash_table({buckets, size});
  }

  void drop(const hash_table& table) noexcept {
    const std::span<bucket> buckets = table.buckets();
    if (!buckets.empty())
      bucket_memory::deallocate(allocator_, buckets.data(), buckets.size_bytes());
  }

  // A lone table has all keys, which are fastest read a leaf at a time. A shard's are scattered.
  void copy_entries(const hash_table& from, hash_table& to, const auto& stored) const noexcept {
    if (!shards_)
      return stored.for_each([&](std::uint64_t hash, std::uint32_t at) { to.insert(hash, at); });
    from.for_each_batch([&](std::span<const std::uint32_t> addresses) {
      decltype(&stored.at(0)) found[hash_table::batch_size];
      for (std::size_t i = 0; i < addresses.size(); ++i) {
        found[i] = &stored.at(addresses[i]);
        prefetch(&found[i]->memo);
      }
      for (std::size_t i = 0; i < addresses.size(); ++i) to.insert(found[i]->hash(), addresses[i]);
    });
  }

  void rebuild(hash_table& table, std::size_t keys, const auto& stored) {
    hash_table fresh = make_table(keys);
    copy_entries(table, fresh, stored);
    drop(std::exchange(table, fresh));
  }

  void make_bare_shards() {
    void* block = shard_memory::allocate(allocator_, shards * sizeof(hash_table));
    shards_ = static_cast<hash_table*>(block);
    std::uninitialized_default_construct_n(shards_, shards);
  }

  // An index whose shards have no buckets yet. It owns new tables until nothing can fail any more.
  hash_index with_bare_shards() const {
    hash_index fresh(allocator_);
    fresh.make_bare_shards();
    return fresh;
  }

  void enlarge_shards(const census& added, const auto& stored) {
    hash_index larger = with_bare_shards();
    for (std::size_t i = 0; i < shards; ++i) {
      if (!shards_[i].has_room(added[i]))
        larger.shards_[i] = make_table(shards_[i].keys() + added[i]);
    }
    for (std::size_t i = 0; i < shards; ++i) {
      if (shards_[i].has_room(added[i])) continue;
      copy_entries(shards_[i], larger.shards_[i], stored);
      drop(std::exchange(shards_[i], std::exchange(larger.shards_[i], {})));
    }
  }

  void split(census wanted, const auto& stored) {
    stored.for_each([&](std::uint64_t hash, std::uint32_t /*at*/) { wanted.add(hash); });
    hash_index sharded = with_bare_shards();
    for (std::size_t i = 0; i < shards; ++i) sharded.shards_[i] = make_table(wanted[i]);
    stored.for_each([&](std::uint64_t hash, std::uint32_t at) { sharded[hash].insert(hash, at); });
    drop(std::exchange(lone_, {}));
    std::swap(shards_, sharded.shards_);
  }

  hash_table lone_;
  hash_table* shards_ = nullptr;
  [[no_unique_address]] Allocator allocator_;
};

}  // namespace rankring::detail
