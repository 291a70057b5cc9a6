#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>

#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/poison.hpp"
#include "rankring/detail/memory/prefetch.hpp"

namespace rankring::detail {

/// No pool gives out a lower number.
inline constexpr std::size_t first_pool_number = 16;

/// The nodes of one kind, `Stride` bytes apart in *slabs*. A node has a `number` that is half the
/// size of a pointer. Only `reserve` must allocate, so an edit can make sure of its nodes before
/// its first change. Of a node that was given back, only the `Header` may be read.
///
///   P1  Bit i of a slab's `spare` is set if and only if its node i is not in use.
///   P2  The slabs that have a spare node are linked in a circle with `open_`.
template <class Node, class Header, std::size_t Stride, class Allocator>
class pool {
  static_assert(Stride >= sizeof(Node) && Stride % alignof(Node) == 0);
  static constexpr std::size_t alignment = (std::max)(cache_line, alignof(Node));
  using memory = raw_memory<alignment, Allocator>;

  struct link {
    link* previous = this;
    link* next = this;
  };

  // Its nodes follow it.
  struct alignas(alignment) slab : link {
    std::uint64_t spare = 0;
    std::size_t nodes = 0;
    std::size_t first_number = 0;

    std::uint64_t all() const noexcept { return UINT64_MAX >> (64 - nodes); }
    Node* node(std::size_t i) noexcept {
      return reinterpret_cast<Node*>(reinterpret_cast<std::byte*>(this + 1) + i * Stride);
    }
  };

  // Each slab takes this many numbers, so that a table small enough to stay cached finds any node.
  static constexpr std::size_t span =
      std::bit_floor(std::clamp<std::size_t>(65536 / Stride, 1, 64));

  // About so many nodes. Many a malloc rounds a size up to three binary digits, so this rounds
  // down.
  static constexpr std::size_t snug(std::size_t nodes) noexcept {
    const std::size_t overhead = sizeof(slab) + alignment;
    const std::size_t bytes = overhead + nodes * Stride;
    const std::size_t excess = bytes % (std::bit_floor(bytes) / 4);
    return nodes - (std::min)(round_up(excess, Stride) / Stride, nodes / 4);
  }

 public:
  explicit pool(const Allocator& allocator) noexcept : slabs_(allocator) {}
  pool(const pool&) = delete;
  pool& operator=(const pool&) = delete;

  ~pool() {
    while (!slabs_.empty()) drop_last_slab([](Node* /*in_use*/) {});
  }

  Node* operator[](std::size_t number) const noexcept {
    const std::size_t i = number - first_pool_number;
    return slabs_[i / span]->node(i % span);
  }
  std::size_t numbers() const noexcept { return first_pool_number + slabs_.size() * span; }
  std::size_t in_use() const noexcept { return size_ - spare_; }
  std::size_t spare() const noexcept { return spare_; }

  /// Slabs grow with the pool, which bounds the share that lies unused. If this throws, it may have
  /// added some.
  void reserve(std::size_t wanted) {
    while (spare_ < wanted) {
      add_slab((std::min)((std::max)(wanted - spare_, snug(size_ / 8)), snug(span)));
    }
  }

  /// An empty node without a parent.
  Node* lend() noexcept {
    assert(spare_ > 0);
    --spare_;
    slab& from = static_cast<slab&>(*open_.next);
    const auto i = static_cast<std::size_t>(std::countr_zero(from.spare));
    from.spare &= from.spare - 1;
    if (from.spare == 0) unlink(from);
    set_poisoned(false, from.node(i), Stride);
    Node* node = ::new (static_cast<void*>(from.node(i))) Node;
    node->number = static_cast<std::uint32_t>(from.first_number + i);
    return node;
  }

  /// `node` must be empty.
  void give_back(Node* node) noexcept {
    const std::size_t i = node->number - first_pool_number;
    slab& home = *slabs_[i / span];
    if (home.spare == 0) link_last(home);
    home.spare |= std::uint64_t{1} << i % span;
    ++spare_;
    set_poisoned(true, reinterpret_cast<std::byte*>(node) + sizeof(Header),
                 Stride - sizeof(Header));
  }

  /// Frees the last slabs, as far as none of their nodes is in use.
  void trim() noexcept {
    while (!slabs_.empty() && slabs_.back()->spare == slabs_.back()->all()) {
      drop_last_slab([](Node* /*in_use*/) {});
    }
    fit_table();
  }

  /// Frees the last slab if the others can well take its nodes, and returns whether it did.
  /// `rehouse(from, to)` must empty a node into a new one.
  bool vacate_slab(auto rehouse) noexcept {
    constexpr std::size_t margin = span / 4;  // or the next insert would add the slab again
    if (slabs_.empty() || spare_ < slabs_.back()->nodes + margin) return false;
    drop_last_slab([&](Node* in_use) { rehouse(in_use, lend()); });
    fit_table();
    return true;
  }

 private:
  friend struct inspector;

  void link_last(link& added) noexcept {
    added = {open_.previous, &open_};
    open_.previous->next = &added;
    open_.previous = &added;
  }

  static void unlink(const link& gone) noexcept {
    gone.previous->next = gone.next;
    gone.next->previous = gone.previous;
  }

  void add_slab(std::size_t nodes) {
    if (slabs_.size() == slabs_.capacity()) slabs_.reserve(2 * slabs_.size() + 1);
    void* block = memory::allocate(slabs_.get_allocator(), sizeof(slab) + nodes * Stride);
    slab* fresh = ::new (block) slab;
    fresh->nodes = nodes;
    fresh->spare = fresh->all();
    fresh->first_number = numbers();
    set_poisoned(true, fresh->node(0), nodes * Stride);
    slabs_.push_back(fresh);
    link_last(*fresh);
    size_ += nodes;
    spare_ += nodes;
  }

  // Each node in use is shown to `visit` before it ends.
  void drop_last_slab(auto visit) noexcept {
    slab& last = *slabs_.back();
    if (last.spare != 0) unlink(last);
    size_ -= last.nodes;
    spare_ -= static_cast<std::size_t>(std::popcount(last.spare));
    for (std::uint64_t left = last.all() & ~last.spare; left != 0; left &= left - 1) {
      Node* node = last.node(static_cast<std::size_t>(std::countr_zero(left)));
      visit(node);
      std::destroy_at(node);
    }
    set_poisoned(false, last.node(0), last.nodes * Stride);
    memory::deallocate(slabs_.get_allocator(), &last, sizeof(slab) + last.nodes * Stride);
    slabs_.pop_back();
  }

  // libstdc++ and libc++ leave the table as it is if they get no memory for a smaller one.
  void fit_table() noexcept {
    if (slabs_.size() < slabs_.capacity() / 4) slabs_.shrink_to_fit();
  }

  buffer<slab*, Allocator> slabs_;
  link open_;
  std::size_t size_ = 0;
  std::size_t spare_ = 0;
};

}  // namespace rankring::detail
