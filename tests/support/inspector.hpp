// Checks the invariants that the headers in detail/ number, and names the one that broke.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "rankring/rankring.hpp"
#include "support/require.hpp"

namespace rankring::detail {

struct inspector {
  template <class Store>
  static void verify(const container<Store>& whole) {
    verify_store(whole.store_);
  }

  template <class Store>
  static std::size_t height(const container<Store>& whole) {
    return whole.store_.tree().height_;
  }

 private:
  static void require(bool holds, const char* what) { testing::require(holds, what); }

  template <class Tree>
  struct tree_walk {
    using leaf = typename Tree::leaf_type;
    using branch = typename Tree::branch_type;
    using weight = typename Tree::weight_type;

    std::vector<std::pair<leaf*, weight>> leaves;  // each with the weight that its parent claims
    std::size_t branches = 0;

    void visit(node* at, std::size_t level, weight claimed, bool leftmost, bool rightmost) {
      std::size_t least = Tree::template minimum<branch>;
      if (level == 0) least = Tree::template minimum<leaf>;
      require(at->count >= least || leftmost || rightmost, "T4: an inner node is short");
      if (level == 0) {
        require(at->count <= leaf::capacity, "a leaf is over capacity");
        require(at->count > 0 || !at->parent, "T5: an empty leaf");
        leaves.emplace_back(static_cast<leaf*>(at), claimed);
        return;
      }
      ++branches;
      auto* above = static_cast<branch*>(at);
      require(above->count >= 2, "T5: a branch with one child");
      require(above->weight() == claimed, "T2: a branch's weight is wrong");
      verify_sums(*above);
      for (std::size_t slot = 0; slot < above->count; ++slot) {
        node* child = above->value(slot);
        require(child->parent == above && child->slot == slot, "T3: a wrong link to the parent");
        visit(child, level - 1, above->weight_of(slot), leftmost && slot == 0,
              rightmost && slot + 1 == above->count);
      }
    }
  };

  template <class Node>
  static void verify_sums(const Node& at) {
    require(at.weight_before(0) == 0, "W1: the sums do not start at 0");
    for (std::size_t slot = 0; slot < Node::capacity; ++slot) {
      require(at.weight_before(slot) <= at.weight_before(slot + 1), "W1: the sums descend");
      require(slot < at.count || at.weight_of(slot) == 0, "W2: weight in an unused slot");
    }
  }

  // Returns the leaves in order. T1 holds if each is the pool's leaf of its number.
  template <class Tree>
  static auto verify_tree(const Tree& tree, const node* finger = nullptr, std::uint32_t lag = 0) {
    tree_walk<Tree> walk;
    if (tree.root_) {
      require(!tree.root_->parent, "T3: the root has a parent");
      auto counted = tree.weight();
      if constexpr (Tree::ends_uncounted) {
        counted -= tree.first()->weight() + (tree.height_ > 0 ? tree.last()->weight() : 0);
      }
      walk.visit(tree.root_, tree.height_, counted, true, true);
      require(tree.first() == walk.leaves.front().first, "the first leaf is wrong");
      require(tree.last() == walk.leaves.back().first, "the last leaf is wrong");
    }
    require(tree.root_ || tree.weight() == 0, "T2: weight without a root");
    require(tree.leaves_.in_use() == walk.leaves.size(), "a leaf is lost to its pool");
    require(tree.branches_.in_use() == walk.branches, "a branch is lost to its pool");
    for (const auto& [leaf, weight] : walk.leaves) {
      require(tree.leaf(leaf->number) == leaf, "T1: not a leaf");
      if constexpr (Tree::ends_uncounted) {
        const bool is_end = leaf == tree.first() || leaf == tree.last();
        require(weight + (leaf == finger ? lag : 0) == (is_end ? 0 : leaf->weight()),
                "T2: a leaf's weight is wrong");
      }
    }
    return walk.leaves;
  }

  template <class T, class Allocator>
  static void verify_store(const array_store<T, Allocator>& store) {
    const auto& top = store.tree();
    const typename std::remove_cvref_t<decltype(top)>::base& below = top;
    verify_tree(below, top.leaf_, top.lag_);
    require(top.leaf_ ? below.position_of(top.leaf_) == top.start_ : top.lag_ == 0,
            "F1: the finger is misplaced");
  }

  template <class... Parameters>
  static void verify_store(const keyed_store<Parameters...>& store) {
    const auto& index = store.index_;
    const std::size_t buckets = index.buckets_.size();
    std::vector<std::uint64_t> passed(buckets);
    for (const auto& [leaf, weight] : verify_tree(store.tree())) {
      std::uint64_t cells = 0;
      for (std::size_t slot = 0; slot < leaf->count; ++slot) {
        const std::size_t cell = leaf->cell_at(slot);
        cells |= std::uint64_t{1} << cell;
        const std::uint64_t hash = leaf->entry(cell).hash();
        const std::uint32_t address = leaf->address(cell);
        const auto* stored = index.find(hash, [&](std::uint32_t a) { return a == address; });
        require(stored != nullptr, "H1: a key is not in the index");
        for (std::size_t at = index.home(hash); !holds(index.buckets_[at], stored);
             at = index.after(at)) {
          ++passed[at];
        }
      }
      require(std::popcount(cells) == leaf->count, "K1: a cell is listed twice");
      require(cells == leaf->used_, "K2: the used cells are wrong");
    }
    std::size_t entries = 0;
    for (std::size_t at = 0; at < buckets; ++at) {
      const std::uint64_t control = index.buckets_[at].control;
      entries += static_cast<std::size_t>(std::popcount(control & index.high_bits));
      require(control / index.one_passed == passed[at], "H2: a wrong count");
    }
    require(entries == store.tree().weight(), "H1: the index has a stale entry");
  }

  static bool holds(const auto& bucket, const std::uint32_t* address) {
    return std::ranges::any_of(bucket.addresses, [&](const auto& own) { return &own == address; });
  }

  template <class Int, class Allocator>
  static void verify_store(const interval_store<Int, Allocator>& store) {
    std::vector<std::pair<Int, std::uint32_t>> firsts;
    Int last = 0;
    for (const auto& [leaf, weight] : verify_tree(store.tree())) {
      verify_sums(*leaf);
      for (std::size_t slot = 0; slot < leaf->count; ++slot) {
        const Int first = leaf->value(slot);
        require(leaf->weight_of(slot) > 0, "I1: an empty interval");
        require(firsts.empty() || first <= last || first - 1 != last, "I1: intervals not joined");
        last = id_after(first, leaf->weight_of(slot) - 1);
        firsts.emplace_back(first, leaf->number);
        require(static_cast<bool>(store.find(last)), "I2: a longer interval is marked as single");
      }
    }
    std::ranges::sort(firsts);
    require(verify_index(store.index_) == firsts, "I2: the index differs from the leaves");
  }

  // Returns the entries in order.
  template <class Int, class Allocator>
  static auto verify_index(const ordered_index<Int, Allocator>& index) {
    std::vector<std::pair<Int, std::uint32_t>> entries;
    auto start = index.line_end - index.tree_.weight();
    for (const auto& [leaf, weight] : verify_tree(index.tree_)) {
      require(leaf->count == 0 || leaf->point(leaf->ids[0]) == start, "T2: a leaf is misplaced");
      start += weight;
      for (std::size_t slot = 0; slot < leaf->capacity; ++slot) {
        if (slot < leaf->count) entries.emplace_back(leaf->ids[slot], +leaf->homes[slot].leaf);
        require(slot < leaf->count || leaf->ids[slot] == leaf->highest, "an unused id is not high");
      }
    }
    return entries;
  }
};

}  // namespace rankring::detail
