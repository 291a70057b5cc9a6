#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <utility>

#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/poison.hpp"
#include "rankring/detail/memory/prefetch.hpp"

namespace rankring::detail {

/// No pool gives out a lower number.
inline constexpr std::size_t first_pool_number = 16;

/// The nodes of one kind, `Stride` bytes apart. A node never moves, and has a `number` that is half
/// the size of a pointer. Only `reserve` allocates, so an edit can make sure of its nodes before
/// its first change. Of a spare node, only the `Header` may be read; its `parent` is the next one.
template <class Node, class Header, std::size_t Stride, class Allocator>
class pool {
  using memory = raw_memory<(std::max)(cache_line, alignof(Node)), Allocator>;
  // Slabs grow with the pool up to this many nodes, which bounds the memory that lies unused.
  // Each takes this many numbers, so that a table small enough to stay cached finds any node.
  static constexpr std::size_t span = std::bit_floor(65536 / Stride + 1);

  static_assert(Stride >= sizeof(Node) && Stride % alignof(Node) == 0);

  struct slab {
    std::byte* bytes;
    std::size_t nodes;

    Node* operator[](std::size_t i) const noexcept {
      return reinterpret_cast<Node*>(bytes + i * Stride);
    }
  };

 public:
  explicit pool(const Allocator& allocator) noexcept : slabs_(allocator) {}
  pool(const pool&) = delete;
  pool& operator=(const pool&) = delete;

  ~pool() {
    for (const slab& each : slabs_) {
      set_poisoned(false, each.bytes, each.nodes * Stride);
      for (std::size_t i = 0; i < each.nodes; ++i) std::destroy_at(each[i]);
      memory::deallocate(slabs_.get_allocator(), each.bytes, each.nodes * Stride);
    }
  }

  Node* operator[](std::size_t number) const noexcept {
    const std::size_t i = number - first_pool_number;
    return slabs_[i / span][i % span];
  }
  std::size_t in_use() const noexcept { return size_ - spare_; }
  std::size_t spare() const noexcept { return spare_; }

  void reserve(std::size_t wanted) {
    while (spare_ < wanted) add_slab((std::min)((std::max)(wanted - spare_, size_ / 4), span));
  }

  /// An empty node without a parent.
  Node* lend() noexcept {
    assert(spare_ > 0);
    --spare_;
    Node* node = free_;
    set_body_poisoned(false, node);
    free_ = static_cast<Node*>(std::exchange(node->parent, nullptr));
    return node;
  }

  /// `node` must be empty.
  void give_back(Node* node) noexcept {
    node->parent = std::exchange(free_, node);
    set_body_poisoned(true, node);
    ++spare_;
  }

 private:
  static void set_body_poisoned(bool poisoned, Node* node) noexcept {
    set_poisoned(poisoned, reinterpret_cast<std::byte*>(node) + sizeof(Header),
                 Stride - sizeof(Header));
  }

  void add_slab(std::size_t nodes) {
    const std::size_t first = first_pool_number + slabs_.size() * span;
    if (slabs_.size() == slabs_.capacity()) slabs_.reserve(2 * slabs_.size() + 1);
    const slab fresh{
        static_cast<std::byte*>(memory::allocate(slabs_.get_allocator(), nodes * Stride)), nodes};
    slabs_.push_back(fresh);
    size_ += nodes;
    for (std::size_t i = nodes; i-- > 0;) {  // backwards, so that they are lent in address order
      Node* node = ::new (static_cast<void*>(fresh[i])) Node;
      node->number = static_cast<std::uint32_t>(first + i);
      give_back(node);
    }
  }

  buffer<slab, Allocator> slabs_;
  Node* free_ = nullptr;
  std::size_t size_ = 0;
  std::size_t spare_ = 0;
};

}  // namespace rankring::detail
