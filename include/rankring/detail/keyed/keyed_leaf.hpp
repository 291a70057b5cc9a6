#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <utility>

#include "rankring/detail/keyed/hash_index.hpp"
#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/relocate.hpp"
#include "rankring/detail/simd/lanes.hpp"
#include "rankring/detail/tree/unit_leaf.hpp"

namespace rankring::detail {

/// The leaf of a ranking or a map. An entry stays in its *cell* for as long as it is in the leaf,
/// so an edit shifts one byte an entry, and the index can name the very cell.
///
///   K1  order()[s] is the cell of the entry at slot s, for s < used.
///   K2  Bit c of `occupied_` is set if and only if cell c holds an entry.
template <class Entry, std::size_t N>
class alignas(std::uint64_t) alignas(Entry) keyed_leaf : public unit_leaf<Entry, N> {
  static_assert(N <= 64 && std::has_single_bit(N));
  using base = unit_leaf<Entry, N>;

  static constexpr std::size_t header_bytes =
      round_up(round_up(sizeof(node) + N, 8) + 8, alignof(Entry));

 public:
  using base::base, base::used;
  using notice = key_notice;
  static constexpr bool stays_dense = true;
  static constexpr std::size_t stride =
      round_up(header_bytes + N * sizeof(Entry), (std::max)(cache_line, alignof(Entry)));

  /// The order says which cell to read. With large entries, all cells would cost more than waiting.
  static constexpr std::size_t searched_bytes = sizeof(Entry) <= 16 ? stride : header_bytes;

  static constexpr std::size_t bytes(std::size_t slots) noexcept {
    return header_bytes + slots * sizeof(Entry);
  }

  ~keyed_leaf() { end_cells(occupied_); }

  Entry& entry_in(std::size_t cell) noexcept {
    static_assert(sizeof(keyed_leaf) == header_bytes);
    return detail::storage_after<Entry>(this)[cell];
  }
  Entry& entry_at(std::size_t at) noexcept { return entry_in(cell_at(at)); }
  auto& element(std::size_t at) noexcept { return entry_at(at).element(); }
  std::size_t cell_at(std::size_t at) const noexcept { return order()[at]; }

  std::size_t slot_of(std::size_t cell) const noexcept {
    return index_of<N>(order(), used, static_cast<std::uint8_t>(cell));
  }

  /// What the index stores for an entry: its leaf and cell in 32 bits.
  std::uint32_t address(std::size_t cell) const noexcept {
    return static_cast<std::uint32_t>(this->number * N + cell);
  }

  /// Calls `visit(hash, address)` for each entry.
  void for_each_address(auto visit) noexcept {
    for (std::uint64_t left = occupied_; left != 0; left &= left - 1) {
      visit(entry_in(first_cell(left)).hash(), address(first_cell(left)));
    }
  }

  /// Returns the cell that the entry gets. The caller tells the index, here and in `extract`.
  std::size_t insert(std::size_t at, Entry&& entry, no_weight /*weight*/) noexcept {
    if (at < used) shift_from<N, -1>(order(), at);
    ++used;
    return order()[at] = occupy(std::move(entry));
  }

  /// `cell` is that of slot `at`. Callers have it at hand, and so need not wait for `order()`.
  Entry extract(std::size_t at, std::size_t cell) noexcept {
    shift_from<N, 1>(order(), at);
    --used;
    return vacate(cell);
  }

  /// Gives the entry in `cell` another slot. It keeps its cell, so the index need not be told.
  void change_slot(std::size_t from, std::size_t to, std::size_t cell) noexcept {
    shift_between<N>(order(), from, to);
    order()[to] = static_cast<std::uint8_t>(cell);
  }

  void insert_run(std::size_t at, std::size_t n, auto&& next, auto& index) {
    key_notice added[N];
    relocate(order() + at, used - at, order() + at + n);
    for (std::size_t i = 0; i < n; ++i) {
      const std::size_t cell = order()[at + i] = occupy(next().entry);
      added[i] = notice_of(cell);
    }
    this->resize(used + n);
    index.added(std::span<const key_notice>(added, n));
  }

  /// Fills an empty leaf with `make_like(entry)` for each entry of `source`, in the same cells. If
  /// that throws, the leaf can only be destroyed.
  void copy_from(keyed_leaf& source, auto make_like) {
    for (std::uint64_t left = source.occupied_; left != 0; left &= left - 1) {
      const std::size_t cell = first_cell(left);
      ::new (static_cast<void*>(&entry_in(cell))) Entry(make_like(source.entry_in(cell)));
      occupied_ |= std::uint64_t{1} << cell;
    }
    std::copy_n(source.order_, N, order_);
    used = source.used;
  }

  void erase_run(std::size_t at, std::size_t n, auto doomed, auto& index) noexcept {
    std::uint64_t cells = 0;
    for (std::size_t i = 0; i < n; ++i) cells |= std::uint64_t{doomed(i)} << cell_at(at + i);
    key_notice removed[N];
    std::size_t count = 0;
    for (std::uint64_t left = cells; left != 0; left &= left - 1) {
      removed[count++] = notice_of(first_cell(left));
    }
    index.removed(std::span<const key_notice>(removed, count));
    this->resize(used - compact(order() + at, used - at, n, doomed));
    end_cells(cells);
  }

  void rotate(std::size_t low, std::size_t middle, std::size_t high) noexcept {
    std::rotate(order() + low, order() + middle, order() + high);
  }

  void reverse() noexcept { std::reverse(order(), order() + used); }

  void move_from(keyed_leaf& from, std::size_t first, std::size_t n, std::size_t at,
                 auto& index) noexcept {
    key_notice moved[N];
    transfer(from.order(), from.used, first, n, order(), used, at);
    this->resize(used + n);
    from.resize(from.used - n);
    for (std::size_t i = 0; i < n; ++i) {
      const std::size_t old_cell = cell_at(at + i);
      const std::size_t cell = order()[at + i] = occupy(from.vacate(old_cell));
      moved[i] = notice_of(cell, from.address(old_cell));
    }
    index.moved(std::span<const key_notice>(moved, n));
  }

 private:
  friend struct inspector;

  static std::size_t first_cell(std::uint64_t cells) noexcept {
    return static_cast<std::size_t>(std::countr_zero(cells));
  }

  // As bytes of the leaf, since `shift_from` reads one past either end of `order_`.
  std::uint8_t* order() noexcept { return reinterpret_cast<std::uint8_t*>(this) + sizeof(node); }
  const std::uint8_t* order() const noexcept { return order_; }

  key_notice notice_of(std::size_t cell, std::uint32_t old_address = 0) noexcept {
    return {entry_in(cell).hash(), address(cell), old_address};
  }

  // The lowest free cell, which is one that even a small leaf has.
  std::uint8_t occupy(Entry&& entry) noexcept {
    const std::size_t cell = first_cell(~occupied_);
    occupied_ |= occupied_ + 1;
    std::construct_at(&entry_in(cell), std::move(entry));
    return static_cast<std::uint8_t>(cell);
  }

  Entry vacate(std::size_t cell) noexcept {
    Entry entry = std::move(entry_in(cell));
    std::destroy_at(&entry_in(cell));
    occupied_ &= ~(std::uint64_t{1} << cell);
    return entry;
  }

  void end_cells(std::uint64_t cells) noexcept {
    occupied_ &= ~cells;
    for (; cells != 0; cells &= cells - 1) std::destroy_at(&entry_in(first_cell(cells)));
  }

  std::uint8_t order_[N] = {};
  alignas(8) std::uint64_t occupied_ = 0;
};

}  // namespace rankring::detail
