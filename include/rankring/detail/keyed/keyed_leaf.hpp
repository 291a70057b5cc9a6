#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>

#include "rankring/detail/sequence/array_leaf.hpp"
#include "rankring/detail/simd/lanes.hpp"
#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

/// Spreads a hash over all 64 bits, so that keys in a regular pattern land like random ones.
constexpr std::uint64_t scramble(std::uint64_t hash) noexcept {
  hash = (hash ^ (hash >> 32)) * 0x9E3779B97F4A7C15U;
  return (hash ^ (hash >> 32)) * 0xD6E8FEB86659FD93U;
}

/// A key with its hash, so that moving it between leaves never calls the user's code.
template <class Key>
struct hashed_key {
  Key key;
  std::uint64_t kept_hash;

  hashed_key(Key&& value, std::uint64_t hash) noexcept : key(std::move(value)), kept_hash(hash) {}
  std::uint64_t hash() const noexcept { return kept_hash; }
  bool may_have(std::uint64_t hash) const noexcept { return hash == kept_hash; }
};

/// An integer under the default hash, which is cheaper to work out again than to keep.
template <class Key>
struct integer_key {
  Key key;

  integer_key(Key value, std::uint64_t /*hash*/) noexcept : key(value) {}
  std::uint64_t hash() const noexcept { return scramble(static_cast<std::uint64_t>(key)); }
  static bool may_have(std::uint64_t /*hash*/) noexcept { return true; }
};

/// The leaf of a ranking. A key stays in its *cell* for as long as it is in the leaf, so an edit
/// shifts one byte a key, and the index can name the very cell.
///
///   K1  order()[s] is the cell of the key at slot s, for s < count.
///   K2  Bit c of `used_` is set if and only if cell c holds a key.
template <class Entry, std::size_t N>
class alignas(64) alignas(Entry) keyed_leaf : public unit_leaf<N> {
  static_assert(N <= 64 && std::has_single_bit(N));

 public:
  ~keyed_leaf() {
    for (std::size_t at = 0; at < this->count; ++at) std::destroy_at(cells_.items + cell_at(at));
  }

  Entry& entry(std::size_t cell) noexcept { return cells_.items[cell]; }
  const auto& element(std::size_t at) noexcept { return entry(cell_at(at)).key; }
  std::size_t cell_at(std::size_t at) const noexcept { return order()[at]; }

  std::size_t slot_of(std::size_t cell) const noexcept {
    return index_of<N>(order(), this->count, static_cast<std::uint8_t>(cell));
  }

  /// What the index stores for a key: its leaf and cell in 32 bits.
  std::uint32_t address(std::size_t cell) const noexcept {
    return static_cast<std::uint32_t>(this->number * N + cell);
  }

  /// Returns the cell that the entry gets.
  std::size_t insert(std::size_t at, Entry&& item) noexcept {
    shift_from<N, -1>(order(), at);
    ++this->count;
    return order()[at] = occupy(std::move(item));
  }

  /// `cell` is that of slot `at`. Callers have it at hand, and so need not wait for `order()`.
  Entry extract(std::size_t at, std::size_t cell) noexcept {
    shift_from<N, 1>(order(), at);
    --this->count;
    return vacate(cell);
  }

  void take(keyed_leaf& from, std::size_t first, std::size_t n, std::size_t at,
            auto& index) noexcept {
    transfer(from.order(), from.count, first, n, order(), this->count, at);
    this->resize(this->count + n);
    from.resize(from.count - n);
    for (std::size_t i = at; i < at + n; ++i) {
      const std::size_t old_cell = order()[i];
      const std::size_t cell = order()[i] = occupy(from.vacate(old_cell));
      index.moved(entry(cell).hash(), from.address(old_cell), address(cell));
    }
  }

 private:
  friend struct inspector;

  std::uint8_t* order() noexcept { return order_ + lead; }
  const std::uint8_t* order() const noexcept { return order_ + lead; }

  std::uint8_t occupy(Entry&& item) noexcept {
    const auto cell = static_cast<std::uint8_t>(std::countr_one(used_));
    used_ |= std::uint64_t{1} << cell;
    std::construct_at(&entry(cell), std::move(item));
    return cell;
  }

  Entry vacate(std::size_t cell) noexcept {
    used_ &= ~(std::uint64_t{1} << cell);
    Entry item = std::move(entry(cell));
    std::destroy_at(&entry(cell));
    return item;
  }

  // `shift_from` reads one byte past either end. The bytes in front also align the order.
  static constexpr std::size_t lead = 8;

  std::uint64_t used_ = 0;
  std::uint8_t order_[lead + N + 1] = {};
  raw_array<Entry, N> cells_;
};

}  // namespace rankring::detail
