// A hash table
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace solution {

// A key with its hash. An operation hashes an id once, for all its look-ups.
struct hashed {
  int64_t key;
  uint32_t fraction;     // of 2^32; it chooses a bucket, and so spares a division
  uint32_t filter_bits;  // three of the 32
};

// Each run hashes in its own way, so no input can be made to collide.
class hasher {
 public:
  hashed operator()(int64_t key) const {
    const uint64_t hash = mix(uint64_t(key) * factor_);
    const auto bit = [hash](int shift) { return 1U << ((hash >> shift) % 32); };
    return {key, uint32_t(hash >> 32), bit(27) | bit(22) | bit(17)};
  }

 private:
  // The factor is 2^64 / golden ratio. Every bit of `x` affects the high bits.
  static uint64_t mix(uint64_t x) { return (x ^ (x >> 32)) * 0x9E3779B97F4A7C15; }

  // An odd factor loses no bit.
  uint64_t factor_ = mix(uint64_t(std::chrono::steady_clock::now().time_since_epoch().count())) | 1;
};

constexpr int no_entry = 0;  // the entries of a `table` are numbered from 1

// A hash table that only grows. Its entries lie in the order in which they came, and those of one
// bucket form a chain. Most keys that are asked for are absent, so a bucket also has a Bloom
// filter, in which its keys set their `filter_bits`. If one of a key's bits is unset, it is absent.
template <class Key, class Int>
class table {
 public:
  table(size_t expected, hasher hash)
      : bucket_count_(expected / keys_per_bucket + 1), buckets_(bucket_count_), hash_(hash) {
    entries_.reserve(expected + 1);
  }

  Key key(Int number) const { return entries_[size_t(number)].key; }
  Int& value(Int number) { return entries_[size_t(number)].value; }

  // The number of the key's entry.
  Int find(hashed wanted) const {
    if (size_ == 0) return no_entry;
    const bucket& home = buckets_[bucket_of(wanted)];
    const uint32_t missing_bits = wanted.filter_bits & ~home.filter;
    if (missing_bits != 0) return no_entry;
    Int number = home.newest;
    while (number != no_entry && key(number) != wanted.key) number = entries_[size_t(number)].next;
    return number;
  }

  // Gives an absent key an entry, and returns its number.
  Int add(hashed absent) {
    if (size_t(size_) == keys_per_bucket * bucket_count_) double_the_buckets();
    ++size_;
    entries_.emplace_back();
    entries_.back().key = Key(absent.key);
    link(size_, absent);
    return size_;
  }

 private:
  enum { keys_per_bucket = 4 };  // on average, at most

  struct entry {
    Key key;
    Int value;
    Int next;  // in the chain
  };

  struct bucket {
    Int newest;  // the start of the chain
    uint32_t filter;
  };

  size_t bucket_of(hashed any) const { return size_t((any.fraction * bucket_count_) >> 32); }

  void link(Int number, hashed its_key) {
    bucket& home = buckets_[bucket_of(its_key)];
    entries_[size_t(number)].next = home.newest;
    home.newest = number;
    home.filter |= its_key.filter_bits;
  }

  [[gnu::noinline]] void double_the_buckets() {
    bucket_count_ *= 2;
    buckets_.assign(size_t(bucket_count_), bucket{no_entry, 0});
    for (Int number = 1; number <= size_; ++number) link(number, hash_(key(number)));
  }

  uint64_t bucket_count_;
  std::vector<bucket> buckets_;
  std::vector<entry> entries_ = std::vector<entry>(1);  // the first is unused
  Int size_ = 0;
  hasher hash_;
};

}  // namespace solution
