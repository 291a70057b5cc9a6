#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <memory>
#include <new>
#include <utility>

#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/pool.hpp"
#include "rankring/detail/memory/scope_guard.hpp"
#include "rankring/detail/tree/contracts.hpp"
#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

/// Owns the nodes of a tree. A small tree is one leaf in a block of its own; the pools are made
/// when it outgrows the largest such leaf. Only the `reserve` calls allocate, and they move no
/// entry.
template <class Leaf, class Branch, class Allocator>
class node_supply {
  struct pools {
    explicit pools(const Allocator& allocator) noexcept : leaves(allocator), branches(allocator) {}

    pool<Leaf, node, Leaf::stride, Allocator> leaves;
    pool<Branch, node, sizeof(Branch), Allocator> branches;
  };
  using pools_memory = raw_memory<alignof(pools), Allocator>;
  using leaf_memory = raw_memory<alignof(Leaf), Allocator>;
  static constexpr std::size_t fewest_slots = always_whole<Leaf> ? Leaf::capacity : 4;

 public:
  explicit node_supply(const Allocator& allocator) noexcept : allocator_(allocator) {}

  node_supply(node_supply&& other) noexcept
      : pools_(std::exchange(other.pools_, nullptr)),
        small_root_(std::exchange(other.small_root_, nullptr)),
        next_root_(std::exchange(other.next_root_, nullptr)),
        allocator_(std::move(other.allocator_)) {}

  ~node_supply() {
    free_small(small_root_);
    free_small(next_root_);
    if (!pools_) return;
    std::destroy_at(pools_);
    pools_memory::deallocate(allocator_, pools_, sizeof(pools));
  }

  Allocator get_allocator() const noexcept { return allocator_; }
  Leaf* leaf(std::size_t number) const noexcept {
    if (Leaf::starts_small && number < first_pool_number) [[unlikely]]
      return small_root_;
    return pools_->leaves[number];
  }
  std::size_t leaves_in_use() const noexcept {
    return (small_root_ ? 1 : 0) + (pools_ ? pools_->leaves.in_use() : 0);
  }

  std::size_t leaf_numbers() const noexcept {
    return pools_ ? pools_->leaves.numbers() : first_pool_number;
  }

  bool has_pools() const noexcept { return pools_ != nullptr; }
  bool has_spare(std::size_t leaves, std::size_t branches) const noexcept {
    return pools_ && pools_->leaves.spare() >= leaves && pools_->branches.spare() >= branches;
  }

  /// Makes sure of so many nodes, and of a full leaf to take the place of a small root.
  [[gnu::noinline]] void reserve(std::size_t leaves, std::size_t branches) {
    if (!pools_)
      pools_ = ::new (pools_memory::allocate(allocator_, sizeof(pools))) pools(allocator_);
    scope_guard undo([this] { trim(); });
    pools_->leaves.reserve(leaves + (small_root_ && small_root_->halvings > 0 ? 1 : 0));
    pools_->branches.reserve(branches);
    undo.dismiss();
    free_small(std::exchange(next_root_, nullptr));
  }

  /// Makes sure of a first or a larger root, with room for `entries` if any leaf has.
  [[gnu::noinline]] void reserve_root(std::size_t entries) {
    if constexpr (Leaf::starts_small) {
      if (next_root_ ? entries <= slots_in(*next_root_) : has_spare(1, 0)) return;
      unsigned char halvings = 0;
      while (Leaf::capacity >> (halvings + 1) >= (std::max)(entries, fewest_slots)) ++halvings;
      if (halvings > 0 || always_whole<Leaf>)
        return free_small(std::exchange(next_root_, make_small(halvings)));
    }
    reserve(small_root_ ? 0 : 1, 0);
  }

  /// The root that was reserved. `move_in(root)` must empty the one before it.
  Leaf* replace_root(auto move_in) noexcept {
    Leaf* root = next_root_ ? next_root_ : lend<Leaf>();
    move_in(*root);
    free_small(std::exchange(small_root_, std::exchange(next_root_, nullptr)));
    return root;
  }

  template <class Node>
  Node* lend() noexcept {
    if constexpr (std::same_as<Node, Leaf>) {
      return pools_->leaves.lend();
    } else {
      return pools_->branches.lend();
    }
  }

  void give_back(Leaf* leaf) noexcept {
    if (always_whole<Leaf> && leaf == small_root_)
      return free_small(std::exchange(small_root_, nullptr));
    pools_->leaves.give_back(leaf);
  }
  void give_back(Branch* branch) noexcept { pools_->branches.give_back(branch); }

  /// These two are the pools' calls, and may undo a `reserve`.
  void trim() noexcept {
    if (!pools_) return;
    pools_->leaves.trim();
    pools_->branches.trim();
  }

  bool vacate_slab(auto rehouse) noexcept {
    return pools_ && (pools_->leaves.vacate_slab(rehouse) || pools_->branches.vacate_slab(rehouse));
  }

 private:
  friend struct inspector;

  Leaf* make_small(unsigned char halvings) {
    void* block = leaf_memory::allocate(allocator_, Leaf::bytes(Leaf::capacity >> halvings));
    Leaf* leaf = ::new (block) Leaf(halvings);
    // While a root moves into a larger one, the index must tell their entries apart. So each size
    // has a number of its own, below those of the pools.
    static_assert(Leaf::capacity >> first_pool_number == 0);
    leaf->number = halvings;
    return leaf;
  }

  void free_small([[maybe_unused]] Leaf* leaf) noexcept {
    if constexpr (Leaf::starts_small) {
      if (!leaf) return;
      const std::size_t bytes = Leaf::bytes(slots_in(*leaf));
      std::destroy_at(leaf);
      leaf_memory::deallocate(allocator_, leaf, bytes);
    }
  }

  pools* pools_ = nullptr;
  Leaf* small_root_ = nullptr;
  Leaf* next_root_ = nullptr;  // reserved, small and larger; if null, the next comes from the pool
  [[no_unique_address]] Allocator allocator_;
};

}  // namespace rankring::detail
