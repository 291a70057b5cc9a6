#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "rankring/detail/interval/interval_leaf.hpp"
#include "rankring/detail/interval/sorted_leaf.hpp"
#include "rankring/detail/memory/prefetch.hpp"
#include "rankring/detail/simd/lanes.hpp"
#include "rankring/detail/tree/tree.hpp"

namespace rankring::detail {

/// Maps the first id of each interval to its leaf, and finds the last one at or below any id.
///
/// It is the counted tree again, laid along the line of all ids: an entry counts the points up
/// to the next, and the last reaches to the end of the line. Descending by position then
/// finds an id, and adding an entry between two others changes no sum.
template <class Int, class Allocator>
class ordered_index {
  using leaf = sorted_leaf<Int, fanout<Allocator>(256 / sizeof(Int))>;
  using tree_type = tree<leaf, no_index, Allocator>;
  using count_type = typename leaf::count_type;
  static constexpr count_type line_end = leaf::point(leaf::highest) + 1;

 public:
  /// An entry that was found. Given back as a hint, it spares a search for that id or one just
  /// above it. A hint that edits have outdated, or an empty one, is merely useless.
  using hint = leaf_slot<leaf>;

  explicit ordered_index(const Allocator& allocator) noexcept : tree_(allocator) {}

  /// Makes sure of the nodes for a few inserts.
  void reserve(std::size_t entries) { tree_.reserve(entries); }

  /// The first half of a look-up: the leaf to search, on its way into the cache, or null if all
  /// ids are above `id`. Other work can go on while it arrives.
  leaf* fetch(Int id) const noexcept {
    if (tree_.count() == 0 || id < tree_.first()->ids[0]) return nullptr;
    if (id >= tree_.last()->ids[0]) return tree_.last();  // ids tend to be given out in order
    leaf* at = tree_.locate(leaf::point(id) - (line_end - tree_.count())).leaf;
    prefetch<sizeof(leaf)>(at);
    return at;
  }

  /// The second half: the entry with the greatest id that is at most `id`, or one without a leaf.
  static hint floor_in(leaf* at, Int id) noexcept {
    if (!at) return {};
    while (id < at->ids[0]) [[unlikely]]
      at = tree_type::previous(at);  // it shares the point
    return {at, std::min<std::size_t>(count_at_most<leaf::capacity>(at->ids, id), at->used) - 1};
  }

  hint floor(Int id) const noexcept { return floor_in(fetch(id), id); }

  void insert(Int id, interval_home home, hint nearby) noexcept {
    const hint below = floor(id, nearby);
    const auto [at, slot] =
        tree_.make_room(below.leaf ? hint{below.leaf, below.slot + 1} : hint{tree_.first(), 0});
    const count_type old_start = slot == 0 ? start_of(at) : 0;
    at->insert(slot, id, home);
    if (slot == 0) restart(at, old_start);
  }

  void erase(Int id, hint nearby) noexcept {
    const auto [at, slot] = floor(id, nearby);
    at->erase(slot);
    if (slot == 0) restart(at, leaf::point(id));
    tree_.refill_if_short(at);
  }

  /// Changes an id. No other may lie between the old and the new one.
  void change(Int id, Int new_id, hint nearby) noexcept {
    const auto [at, slot] = floor(id, nearby);
    at->ids[slot] = new_id;
    if (slot == 0) restart(at, leaf::point(id));
  }

  void set_home(Int id, interval_home home, hint nearby) noexcept {
    const auto [at, slot] = floor(id, nearby);
    at->homes[slot] = home;
  }

  /// The tree's hook: these intervals are now in another leaf. The pieces
  /// of one long interval are neighbours here too, and need one descent between them. All descents
  /// come first, so that their cache misses overlap.
  void moved(std::span<const interval_notice<Int>> batch) noexcept {
    leaf* found[most_intervals_a_leaf];
    for (std::size_t i = 0; i < batch.size(); ++i) {
      found[i] =
          i >= 2 && found[i - 2]->spans(batch[i].first) ? found[i - 2] : fetch(batch[i].first);
    }
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const auto [at, slot] = floor_in(found[i], batch[i].first);
      at->homes[slot].leaf = batch[i].leaf & INT32_MAX;
    }
  }

 private:
  friend struct inspector;

  hint floor(Int id, hint nearby) const noexcept {
    const auto [at, slot] = nearby;
    if (at && slot < at->used && at->ids[slot] <= id) {
      const bool next_is_above =
          slot + 1 < at->used ? id < at->ids[slot + 1] : at->ids[slot] == id || at == tree_.last();
      if (next_is_above) return nearby;
    }
    return floor(id);
  }

  static count_type start_of(const leaf* at) noexcept {
    if (at->used == 0) at = tree_type::next(at);
    return at ? leaf::point(at->ids[0]) : line_end;
  }

  // A leaf's first id has changed, and with it the boundary to the leaf before.
  [[gnu::noinline]] void restart(leaf* at, count_type old_start) noexcept {
    const count_type shift = start_of(at) - old_start;
    tree_.grow(at, {0 - shift});
    if (const leaf* before = tree_type::previous(at)) tree_.grow(before, {shift});
  }

  tree_type tree_;
};

}  // namespace rankring::detail
