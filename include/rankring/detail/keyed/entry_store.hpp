#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>

#include "rankring/detail/keyed/hash_index.hpp"
#include "rankring/detail/keyed/keyed_leaf.hpp"
#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/memory/prefetch.hpp"
#include "rankring/detail/memory/scope_guard.hpp"
#include "rankring/detail/tree/runs.hpp"
#include "rankring/detail/tree/tree.hpp"
#include "rankring/detail/tree/weighted_leaf.hpp"

namespace rankring::detail {

/// The half of a `keyed_store` that handles whole entries: a tree of keyed leaves, and a hash index
/// of their cells. It keeps the two in step, and never hashes, compares or makes a key.
template <class Entry, class Weigh, class Allocator>
class entry_store {
 protected:
  static constexpr std::size_t cells =
      fanout<Allocator>(std::bit_floor(std::clamp<std::size_t>(8192 / sizeof(Entry), 8, 64)));
  using leaf = leaf_weighed_by<keyed_leaf<Entry, cells>, Weigh>;
  using index_type = hash_index<Allocator>;
  using measure_type = typename leaf::measure_type;
  using count_type = typename measure_type::count_type;
  using weight_type = typename measure_type::weight_type;

 public:
  using value_type = typename Entry::element_type;
  using size_type = std::size_t;
  using tree_type = detail::tree<leaf, index_type, Allocator>;
  static constexpr size_type max_size = 1U << 30;  // so that leaves a third full have addresses

  /// The result of a look-up: where the key is or, if it is absent, what inserting it needs.
  struct search_result {
    std::uint64_t hash = 0;
    std::uint32_t* address = nullptr;
    leaf* home = nullptr;
    std::size_t cell = 0;

    explicit operator bool() const noexcept { return address != nullptr; }
    value_type& element() const noexcept { return home->entry_in(cell).element(); }
    leaf_slot<leaf> find_slot() const noexcept { return {home, home->slot_of(cell)}; }
  };

  /// The gap before a slot. Like a `search_result`, it lasts until the next edit.
  using gap = leaf_slot<leaf>;

  /// The element whose rank a key is to get.
  struct target {
    leaf_slot<leaf> at;
    count_type rank;
  };

  explicit entry_store(const Allocator& allocator) noexcept : tree_(allocator) {}

  const tree_type& tree() const noexcept { return tree_; }

  /// Each pass asks for what the next one reads: the buckets, the leaves, and their parents.
  void fetch(std::span<const std::uint64_t> hashes) const noexcept {
    for (const std::uint64_t hash : hashes) tree_.index()[hash].fetch(hash);
    if (!tree_.is_large()) return;
    const leaf* homes[look_ahead];
    std::size_t found = 0;
    for (const std::uint64_t hash : hashes) {
      const std::uint32_t address = tree_.index()[hash].guess(hash, tree_.first()->address(0));
      prefetch<sizeof(leaf)>(homes[found++] = tree_.leaf(address / cells));
      prefetch(&stored().at(address));
    }
    for (const leaf* home : std::span(homes, found)) tree_type::fetch_parent(home);
  }
  static constexpr std::size_t look_ahead = 32;

  [[gnu::flatten]] count_type rank(const search_result& at) const noexcept {
    return rank(at.find_slot());
  }

  /// The slot of a key, for a caller that goes on to its weight.
  leaf_slot<leaf> slot_of(const search_result& at) const noexcept {
    tree_.fetch_weights(at.home);
    return at.find_slot();
  }

  gap gap_beside(const search_result& anchor, bool after) const noexcept {
    return {anchor.home, slot_of(anchor).slot + after};
  }

  void move_in(count_type to, entry_store& source) {
    add_all(to, source, [](leaf& from, std::size_t slot) { return detail::move_item(from, slot); });
  }

  void reserve_keys(size_type keys) {
    if (keys <= tree_.count()) return;
    if (keys <= cells && tree_.is_one_leaf()) tree_.reserve(keys - tree_.count());
    tree_.index().reserve_any(keys - tree_.count(), stored());
  }

  /// Keys with these hashes are about to be added, the first of `coming` in all. The others may be
  /// repeats, so the index grows toward that size in a few long strides.
  void expect_keys(std::span<const std::uint64_t> hashes, size_type coming) {
    const size_type count = tree_.count();
    if (!tree_.index()[hashes[0]].has_room(hashes.size())) {
      size_type keys = (std::min)(count + coming, max_size);
      while (keys > 32 * count + 32'768) keys /= 32;
      reserve_keys(keys);
    }
    for (const std::uint64_t hash : hashes) tree_.index()[hash].fetch(hash);
  }

  /// Gives back what that has reserved for repeats.
  void fit_index() {
    while (!tree_.index().suits(tree_.count()) && tree_.index().shrink_step(stored())) {
    }
  }

  [[gnu::flatten]] count_type move(const search_result& at, target to) {
    return move_with(
        at, [to](count_type from) { return gap{to.at.leaf, to.at.slot + (from < to.rank)}; });
  }

  [[gnu::flatten]] count_type move_into(const search_result& at, gap to) {
    return move_with(at, [to](count_type /*from*/) { return to; });
  }

  /// The climb from the old leaf would wait for that leaf, and hold up the next call's look-up. So,
  /// without weights, it is put off until `find_to_move` has asked for the next bucket.
  [[gnu::flatten]] count_type move_to_end(const search_result& at, end_of_list end) {
    const gap to = tree_.gap_at(end);
    if (tree_.is_one_leaf()) return move_in_lone_leaf(at, [to](count_type /*from*/) { return to; });
    if (to.leaf->used == cells) [[unlikely]]
      return move_to_full_end(at, to);
    return carry_to_end(at, end);
  }

  void reweigh(leaf_slot<leaf> at, weight_type weight) noexcept {
    detail::reweigh(tree_, at, weight);
  }

  void swap_entries(leaf_slot<leaf> a, leaf_slot<leaf> b) noexcept {
    std::swap(*result_for(a).address, *result_for(b).address);
    detail::swap_entries(tree_, a, b);
  }

  bool shrink_step() { return tree_.shrink_step() || tree_.index().shrink_step(stored()); }

  Entry pop(end_of_list end) noexcept {
    const auto [from, slot] = detail::element_at(end, tree_);
    Entry popped = remove({from, slot}, from->cell_at(slot)).entry;
    if (tree_.is_large()) {  // as in a cache or a queue, the next one is likely to follow
      const auto [home, next] = detail::element_at(end, tree_);
      Entry& doomed = home->entry_at(next);
      tree_.index()[doomed.hash()].fetch(doomed.hash());
      if constexpr (Entry::is_stable) prefetch(std::addressof(doomed.element()));
    }
    return popped;
  }

  void discard(count_type position) noexcept { remove(position); }
  [[gnu::flatten]] void erase(const search_result& at) noexcept { remove(slot_of(at), at.cell); }

  void erase_range(count_type position, count_type count) noexcept {
    detail::erase_run(tree_, position, count, every);
  }

  void erase_where(auto doomed) noexcept { detail::erase_run(tree_, 0, tree_.count(), doomed); }

  void permute(count_type position, count_type count, auto source) {
    detail::permute(tree_, position, count, source);
  }

  void reverse() noexcept { tree_.reverse(); }

  void rotate(count_type low, count_type middle, count_type high) {
    detail::rotate_run(tree_, low, middle, high, [&](count_type from, count_type to) {
      const auto [home, slot] = tree_.locate(from);
      const auto [into, within] = tree_.locate(to);
      carry(result_for({home, slot}), slot, {into, within + (from < to)});
    });
  }

  void gather(std::span<const count_type> ranks, count_type to) {
    buffer<item_of<leaf>, Allocator> items(tree_.get_allocator());
    items.reserve(ranks.size());
    if (!tree_.is_one_leaf()) tree_.reserve_run(ranks.size(), false);
    for (const count_type rank : ranks) items.push_back(remove(rank - count_type(items.size())));
    detail::insert_run(tree_, to, items.size(),
                       [next = items.begin()]() mutable { return std::move(*next++); });
  }

 protected:
  // What the index asks of the tree.
  struct stored_keys {
    const tree_type& tree;

    Entry& at(std::uint32_t address) const noexcept {
      return tree.leaf(address / cells)->entry_in(address % cells);
    }

    void for_each(auto visit) const noexcept {
      for (leaf* each = tree.first(); each; each = tree_type::next(each))
        each->for_each_address(visit);
    }
  };

  stored_keys stored() const noexcept { return {tree_}; }

  // Fills an empty store with what `make_like(entry)` gives for each entry of `source`.
  void copy_from(const entry_store& source, auto make_like) {
    const count_type count = source.tree_.count();
    const bool is_dense = 2 * std::size_t{count} >= source.tree_.leaves() * cells;
    const bool has_a_good_shape = cells < count && is_dense && source.tree_.index().suits(count);
    has_a_good_shape ? clone(source, make_like) : pack_from(source, make_like);
  }

  // The same into well-filled leaves. It allocates them all first, so `make_like` may move.
  void pack_from(const entry_store& source, auto make_like) {
    add_all(0, source, [&](leaf& from, std::size_t slot) {
      return item_of<leaf>{make_like(from.entry_at(slot)), from.weight_of(slot)};
    });
  }

  // These two reserve the nodes for one more entry, and return what `put` takes.
  RANKRING_INLINE gap prepare(auto rank_or_gap) {
    return detail::prepare_insert(tree_, rank_or_gap);
  }

  RANKRING_INLINE end_of_list prepare(end_of_list end) {
    if (!tree_.first()) [[unlikely]]
      tree_.reserve(1);
    detail::prepare_insert(tree_, tree_.gap_at(end));
    return end;
  }

  // Puts an entry into the tree, and returns its address for the index.
  [[gnu::flatten]] std::uint32_t put(gap at, Entry&& fresh, weight_type weight) noexcept {
    const auto [into, slot] = tree_.make_room(at);
    const std::size_t cell = into->insert(slot, std::move(fresh), weight);
    tree_.grow(into, {1, weight});
    return into->address(cell);
  }

  RANKRING_INLINE std::uint32_t put(end_of_list end, Entry&& fresh, weight_type weight) noexcept {
    tree_.make_room(tree_.gap_at(end));
    return put_at_end(end, std::move(fresh), weight);
  }

  item_of<leaf> remove(leaf_slot<leaf> at, std::size_t cell) noexcept {
    const std::uint64_t hash = at.leaf->entry_in(cell).hash();
    tree_.index()[hash].erase(hash, at.leaf->address(cell));
    const weight_type weight = at.leaf->weight_of(at.slot);
    item_of<leaf> removed{at.leaf->extract(at.slot, cell), weight};
    tree_.shrink(at.leaf, {1, weight});
    return removed;
  }

  item_of<leaf> remove(count_type position) noexcept {
    const auto [from, slot] = tree_.seek(position);
    return remove({from, slot}, from->cell_at(slot));
  }

  tree_type tree_;

 private:
  // What a look-up of the key in a slot would give.
  search_result result_for(leaf_slot<leaf> at) noexcept {
    const std::size_t cell = at.leaf->cell_at(at.slot);
    const std::uint64_t hash = at.leaf->entry_in(cell).hash();
    return {hash, tree_.index().find_address(hash, at.leaf->address(cell)), at.leaf, cell};
  }

  count_type rank(leaf_slot<leaf> at) const noexcept {
    return tree_.before(at.leaf).count + static_cast<count_type>(at.slot);
  }

  // Makes a leaf for each of the source's, so that the index needs only their new numbers.
  void clone(const entry_store& source, auto make_like) {
    buffer<std::uint32_t, Allocator> numbers(tree_.get_allocator());
    numbers.resize(source.tree_.leaf_numbers());
    tree_.reserve_run(cells, true);
    tree_.reserve_leaves(source.tree_.leaves() - 1);
    for (leaf* from = source.tree_.first(); from; from = tree_type::next(from)) {
      if (from != source.tree_.first()) tree_.add_leaf(end_of_list::back);
      tree_.last()->copy_from(*from, make_like);
      tree_.grow_end(from->total());
      numbers[from->number] = tree_.last()->number;
    }
    tree_.index().copy_from(source.tree_.index(), [table = numbers.data()](std::uint32_t address) {
      return static_cast<std::uint32_t>(table[address / cells] * cells + address % cells);
    });
  }

  // Adds all of `source`, whose items `get(leaf, slot)` copies or moves.
  void add_all(count_type to, const entry_store& source, auto get) {
    const count_type count = source.tree_.count();
    const auto count_hashes = [&](typename index_type::census& added) {
      source.stored().for_each([&](std::uint64_t hash, std::uint32_t /*at*/) { added.add(hash); });
    };
    const scope_guard free_unused([this] { tree_.trim(); });
    tree_.reserve_run(count, to == tree_.count());
    tree_.index().reserve(count, count_hashes, stored());  // last, as it cannot be undone
    detail::insert_from(tree_, to, source.tree_, 0, count, get);
  }

  // The leaf there must have room.
  RANKRING_INLINE std::uint32_t put_at_end(end_of_list end, Entry&& fresh,
                                           weight_type weight) noexcept {
    const auto [into, slot] = tree_.gap_at(end);
    const std::size_t cell = into->insert(slot, std::move(fresh), weight);
    tree_.grow_end({1, weight});
    return into->address(cell);
  }

  RANKRING_INLINE count_type carry_to_end(const search_result& at, end_of_list end) noexcept {
    const std::size_t slot = slot_of(at).slot;
    const weight_type weight = at.home->weight_of(slot);
    const count_type start = tree_.shrink_later(at.home, {1, weight});
    *at.address = put_at_end(end, at.home->extract(slot, at.cell), weight);
    tree_.refill_if_short(at.home);
    return start + static_cast<count_type>(slot);
  }

  [[gnu::noinline]] count_type move_to_full_end(search_result at, gap to) {
    return move_into(at, to);
  }

  // `choose(rank)` gives the gap for an entry that has that rank now.
  count_type move_with(const search_result& at, auto choose) {
    if (tree_.is_one_leaf()) return move_in_lone_leaf(at, choose);
    tree_.reserve(1);
    const leaf_slot<leaf> from = slot_of(at);
    const count_type old_rank = rank(from);
    carry(at, from.slot, choose(old_rank));
    return old_rank;
  }

  // There a slot is a rank, and neither the tree nor the index changes.
  static count_type move_in_lone_leaf(const search_result& at, auto choose) noexcept {
    const auto old_rank = static_cast<count_type>(at.find_slot().slot);
    const std::size_t gap_slot = choose(old_rank).slot;
    at.home->change_slot(old_rank, gap_slot - (gap_slot > old_rank), at.cell);
    return old_rank;
  }

  // The old leaf is refilled last, so that the gap lasts until it is used.
  void carry(const search_result& at, std::size_t slot, gap to) noexcept {
    *at.address = index_type::nowhere;  // making room may give the cell to another key
    const weight_type weight = at.home->weight_of(slot);
    Entry carried = at.home->extract(slot, at.cell);
    tree_.grow(at.home, -measure_type{1, weight});
    to.slot -= to.leaf == at.home && to.slot > slot;
    *at.address = put(to, std::move(carried), weight);
    tree_.refill_if_short(at.home);
  }
};

}  // namespace rankring::detail
