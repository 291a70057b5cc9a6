// Checks the invariants that the headers in detail/ number, and names the one that broke.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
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
    return frame_of(whole.store_.tree()).height;
  }

 private:
  static void require(bool holds, const char* what) { testing::require(holds, what); }

  template <class Leaf, class Index, class Allocator>
  static const auto& frame_of(const tree<Leaf, Index, Allocator>& whole) {
    return whole.frame_;
  }

  template <class Frame>
  struct tree_walk {
    using leaf = typename Frame::leaf_type;
    using branch = typename Frame::branch_type;
    using measure = typename Frame::measure_type;

    std::vector<std::pair<leaf*, measure>> leaves;  // each with what its parent claims of it
    std::size_t branches = 0;

    void visit(node* at, std::size_t level, measure claimed, bool leftmost, bool rightmost) {
      const std::size_t least = level == 0 ? minimum<leaf> : minimum<branch>;
      require(at->used >= least || leftmost || rightmost, "T4: an inner node is short");
      require(!at->parent || at->halvings == 0, "T5: a small leaf");
      require(!at->parent || at->used > 0 || always_whole<leaf>, "T5: an empty leaf");
      if (level == 0) {
        require(at->used <= slots_in(*static_cast<leaf*>(at)),
                "a leaf has more entries than slots");
        leaves.emplace_back(static_cast<leaf*>(at), claimed);
        return;
      }
      ++branches;
      auto* above = static_cast<branch*>(at);
      require(above->used >= 2, "T5: a branch with one child");
      require(above->total() == claimed, "T2: a branch's measure is wrong");
      verify_sums(*above, branch::capacity);
      for (std::size_t slot = 0; slot < above->used; ++slot) {
        node* child = above->value(slot);
        require(child->parent == above && child->slot == slot, "T3: a wrong link to the parent");
        visit(child, level - 1, above->before(slot + 1) - above->before(slot),
              leftmost && slot == 0, rightmost && slot + 1 == above->used);
      }
    }
  };

  template <class Node>
  static void verify_sums(const Node& at, std::size_t slots) {
    require(at.before(0) == typename Node::measure_type(), "S1, W1: the sums do not start at 0");
    for (std::size_t slot = 0; slot < slots; ++slot) {
      const auto here = at.before(slot);
      const auto next = at.before(slot + 1);
      require(here.count <= next.count, "S1: the counts descend");
      if constexpr (Node::measure_type::weighted) {
        require(here.weight <= next.weight, "S1, W1: the weights descend");
      }
      require(slot < at.used || here == next, "S2: an unused slot has a measure");
    }
  }

  template <class Pool>
  static void verify_pool(const Pool& pool) {
    std::size_t spare = 0;
    std::size_t open = 0;
    for (const auto* slab : pool.slabs_) {
      spare += static_cast<std::size_t>(std::popcount(slab->spare));
      open += slab->spare != 0;
    }
    require(spare == pool.spare(), "P1: a pool miscounts its spare nodes");
    for (auto* at = pool.open_.next; at != &pool.open_; at = at->next, --open) {
      require(static_cast<const typename Pool::slab*>(at)->spare != 0, "P2: a full slab is linked");
    }
    require(open == 0, "P2: a slab with a spare node is not linked");
  }

  template <class Frame>
  static void verify_finger(const Frame& tree) {
    const auto& [leaf, start, lag] = tree.finger;
    if (!leaf) return require(lag == 0, "F3: a lag without a leaf");
    require(leaf != tree.first && leaf != tree.last, "F1: the finger is on an end");
    require(Frame::counted_before(leaf).count == start, "F2: the finger is misplaced");
  }

  // Returns the leaves in order. T1 holds if each is the supply's leaf of its number.
  template <class Frame>
  static auto verify_tree(const Frame& tree) {
    using leaf_type = typename Frame::leaf_type;
    using measure = typename Frame::measure_type;
    tree_walk<Frame> walk;
    if (tree.root) {
      require(!tree.root->parent, "T3: the root has a parent");
      measure counted = tree.total;
      if constexpr (leaf_type::knows_its_count) {
        counted += -tree.first->total();
        if (tree.height > 0) counted += -tree.last->total();
        if constexpr (has_finger<leaf_type>) counted.count -= tree.finger.lag;
      }
      walk.visit(tree.root, tree.height, counted, true, true);
      require(tree.first == walk.leaves.front().first, "the first leaf is wrong");
      require(tree.last == walk.leaves.back().first, "the last leaf is wrong");
    }
    require(tree.root || tree.total == measure(), "T2: elements without a root");
    require(tree.nodes.leaves_in_use() == walk.leaves.size(), "a leaf is lost to its pool");
    if (tree.nodes.pools_) verify_pool(tree.nodes.pools_->leaves);
    if (tree.nodes.pools_) verify_pool(tree.nodes.pools_->branches);
    require((tree.nodes.pools_ ? tree.nodes.pools_->branches.in_use() : 0) == walk.branches,
            "a branch is lost to its pool");
    for (const auto& [leaf, claimed] : walk.leaves) {
      require(tree.nodes.leaf(leaf->number) == leaf, "T1: not a leaf");
      if constexpr (measure::weighted) verify_sums(*leaf, leaf->used);
      if constexpr (leaf_type::knows_its_count) {
        const bool is_end = leaf == tree.first || leaf == tree.last;
        measure lag;
        if constexpr (has_finger<leaf_type>)
          lag.count = leaf == tree.finger.leaf ? tree.finger.lag : 0;
        require(claimed + lag == (is_end ? measure() : leaf->total()),
                "T2, F3: a leaf's measure is wrong");
      }
    }
    if constexpr (has_finger<leaf_type>) verify_finger(tree);
    return walk.leaves;
  }

  template <class T, class Weigh, class Allocator>
  static void verify_store(const array_store<T, Weigh, Allocator>& store) {
    const auto& top = store.tree();
    verify_tree(frame_of(top));
    if constexpr (!array_store<T, Weigh, Allocator>::weighted) {
      if (!top.first()) return;
      require(top.headroom_ <= top.first()->used, "D1: more headroom than slots");
      require(top.is_one_leaf() ||
                  top.first()->used >= minimum<leaf_in<array_store<T, Weigh, Allocator>>>,
              "D2: the first leaf is short");
    }
  }

  static void verify_store(const hashed_store auto& store) {
    const auto& index = store.tree().index();
    const auto tables = index.tables();
    std::vector<std::vector<std::uint64_t>> passed;
    for (const hash_table& table : tables) passed.emplace_back(table.buckets().size());

    for (const auto& [leaf, claimed] : verify_tree(frame_of(store.tree()))) {
      std::uint64_t cells = 0;
      for (std::size_t slot = 0; slot < leaf->used; ++slot) {
        const std::size_t cell = leaf->cell_at(slot);
        require(cell < slots_in(*leaf), "K1: a cell is past the leaf's capacity");
        cells |= std::uint64_t{1} << cell;
        const std::uint64_t hash = leaf->entry_in(cell).hash();
        const hash_table& table = index[hash];
        trace(table, hash, leaf->address(cell),
              passed[static_cast<std::size_t>(&table - tables.data())]);
      }
      require(std::popcount(cells) == leaf->used, "K1: a cell is listed twice");
      require(cells == leaf->occupied_, "K2: the occupied cells are wrong");
    }
    std::size_t keys = 0;
    for (std::size_t i = 0; i < tables.size(); ++i) keys += verify_table(tables[i], passed[i]);
    require(keys == store.tree().count(), "H1: the index has a stale entry");
  }

  // Finds an entry, and counts it in each bucket that it went past.
  static void trace(const hash_table& table, std::uint64_t hash, std::uint32_t address,
                    std::vector<std::uint64_t>& passed) {
    const auto* stored = table.find(hash, [&](std::uint32_t each) { return each == address; });
    require(stored != nullptr, "H1: a key is not in the index");
    const auto is_stored = [&](const std::uint32_t& lane) { return &lane == stored; };
    for (std::size_t at = table.home(hash);
         std::ranges::none_of(table.buckets()[at].addresses, is_stored); at = table.after(at)) {
      ++passed[at];
    }
  }

  // Returns the number of entries.
  static std::size_t verify_table(const hash_table& table,
                                  const std::vector<std::uint64_t>& passed) {
    std::size_t entries = 0;
    for (std::size_t at = 0; at < passed.size(); ++at) {
      const std::uint64_t control = table.buckets()[at].control;
      entries += static_cast<std::size_t>(std::popcount(control & hash_table::high_bits));
      for (std::size_t lane = 0; lane < hash_table::width; ++lane) {
        require((control >> (8 * lane + 7) & 1) || table.buckets()[at].addresses[lane] == 0,
                "H3: a free lane has an address");
      }
      require(control / hash_table::one_passed == passed[at] || control >= hash_table::most_passed,
              "H2: a wrong count");
    }
    require(entries == table.keys() && table.has_room(0), "a table miscounts its keys");
    return entries;
  }

  template <class Int, class Allocator>
  static void verify_store(const interval_store<Int, Allocator>& store) {
    std::vector<std::pair<Int, std::uint32_t>> firsts;
    Int last = 0;
    for (const auto& [leaf, claimed] : verify_tree(frame_of(store.tree()))) {
      verify_sums(*leaf, leaf->capacity);
      for (std::size_t slot = 0; slot < leaf->used; ++slot) {
        const Int first = leaf->value(slot);
        require(leaf->count_of(slot) > 0, "I1: an empty interval");
        require(firsts.empty() || first <= last || first - 1 != last, "I1: intervals not joined");
        last = id_after(first, leaf->count_of(slot) - 1);
        firsts.emplace_back(first, leaf->number);
        require(static_cast<bool>(store.find(last)), "I2: a longer interval is marked as single");
      }
    }
    std::ranges::sort(firsts);
    require(verify_index(store.tree().index()) == firsts, "I2: the index differs from the leaves");
  }

  // Returns the entries in order.
  template <class Int, class Allocator>
  static auto verify_index(const ordered_index<Int, Allocator>& index) {
    std::vector<std::pair<Int, std::uint32_t>> entries;
    auto start = index.line_end - index.tree_.count();
    for (const auto& [leaf, claimed] : verify_tree(frame_of(index.tree_))) {
      require(leaf->used == 0 || leaf->point(leaf->ids[0]) == start, "T2: a leaf is misplaced");
      start += claimed.count;
      for (std::size_t slot = 0; slot < leaf->capacity; ++slot) {
        if (slot < leaf->used) entries.emplace_back(leaf->ids[slot], +leaf->homes[slot].leaf);
        require(slot < leaf->used || leaf->ids[slot] == leaf->highest, "an unused id is not high");
      }
    }
    return entries;
  }
};

}  // namespace rankring::detail
