#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "rankring/detail/memory/block.hpp"

namespace rankring::detail {

/// The nodes of one kind. A node never moves, and has a number that is half the size of a pointer.
/// Only `reserve` allocates, so an edit can make sure of its nodes before its first change.
template <class Node, class Allocator>
class pool {
  using slab = block<Node, Allocator>;
  // Slabs grow with the pool up to this many nodes, which bounds the memory that lies unused.
  // Each takes this many numbers, so that a table small enough to stay cached finds any node.
  static constexpr std::size_t span = std::bit_floor(65536 / sizeof(Node) + 1);

 public:
  explicit pool(const Allocator& allocator) noexcept : slabs_(allocator) {}

  pool(pool&& other) noexcept
      : slabs_(std::move(other.slabs_)),
        free_(std::exchange(other.free_, nullptr)),
        size_(std::exchange(other.size_, 0)),
        spare_(std::exchange(other.spare_, 0)) {}

  Allocator get_allocator() const noexcept { return Allocator(slabs_.get_allocator()); }
  Node* operator[](std::size_t number) const noexcept {
    return &slabs_[number / span][number % span];
  }
  std::size_t in_use() const noexcept { return size_ - spare_; }
  std::size_t spare() const noexcept { return spare_; }

  void reserve(std::size_t wanted) {
    while (spare_ < wanted) add_slab(std::min(std::max(wanted - spare_, size_ / 4), span));
  }

  /// An empty node without a parent.
  Node* take() noexcept {
    assert(spare_ > 0);
    --spare_;
    Node* node = free_;
    free_ = static_cast<Node*>(std::exchange(node->parent, nullptr));
    return node;
  }

  /// `node` must be empty. Its parent link becomes the link of the free list.
  void give_back(Node* node) noexcept {
    node->parent = std::exchange(free_, node);
    ++spare_;
  }

 private:
  void add_slab(std::size_t nodes) {
    const std::size_t first = slabs_.size() * span;
    slabs_.push_back(slab(nodes, get_allocator()));
    size_ += nodes;
    for (std::size_t i = nodes; i-- > 0;) {  // backwards, so that they are taken in address order
      slabs_.back()[i].number = static_cast<std::uint32_t>(first + i);
      give_back(&slabs_.back()[i]);
    }
  }

  std::vector<slab, rebound<Allocator, slab>> slabs_;
  Node* free_ = nullptr;
  std::size_t size_ = 0;
  std::size_t spare_ = 0;
};

}  // namespace rankring::detail
