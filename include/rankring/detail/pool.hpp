#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "rankring/detail/block.hpp"

namespace rankring::detail {

/// The nodes of one kind. A node never moves, and has a number that is half the size of a pointer.
/// Only `reserve` allocates, so an edit can make sure of its nodes before its first change.
template <class Node, class Allocator>
class pool {
  using slab = block<Node, Allocator>;
  // Slabs grow with the pool up to this size, which bounds the memory that lies unused.
  static constexpr std::size_t largest_slab = std::max<std::size_t>(1, 65536 / sizeof(Node));

 public:
  explicit pool(const Allocator& allocator) noexcept : slabs_(allocator), nodes_(allocator) {}

  pool(pool&& other) noexcept
      : slabs_(std::move(other.slabs_)),
        nodes_(std::move(other.nodes_)),
        free_(std::exchange(other.free_, nullptr)),
        spare_(std::exchange(other.spare_, 0)) {}

  Allocator get_allocator() const noexcept { return Allocator(nodes_.get_allocator()); }
  Node* operator[](std::size_t number) const noexcept { return nodes_[number]; }
  std::size_t in_use() const noexcept { return nodes_.size() - spare_; }
  std::size_t spare() const noexcept { return spare_; }

  void reserve(std::size_t wanted) {
    while (spare_ < wanted) {
      add_slab(std::min(std::max(wanted - spare_, nodes_.size() / 4), largest_slab));
    }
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
  void add_slab(std::size_t size) {
    const std::size_t first = nodes_.size();
    if (first + size > nodes_.capacity()) nodes_.reserve(first + first / 2 + size);
    slabs_.push_back(slab(size, get_allocator()));
    nodes_.resize(first + size);
    for (std::size_t i = size; i-- > 0;) {  // backwards, so that they are taken in address order
      Node* node = nodes_[first + i] = &slabs_.back()[i];
      node->number = static_cast<std::uint32_t>(first + i);
      give_back(node);
    }
  }

  std::vector<slab, rebound<Allocator, slab>> slabs_;
  std::vector<Node*, rebound<Allocator, Node*>> nodes_;
  Node* free_ = nullptr;
  std::size_t spare_ = 0;
};

}  // namespace rankring::detail
