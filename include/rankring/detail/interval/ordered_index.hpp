#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "rankring/detail/simd/lanes.hpp"
#include "rankring/detail/simd/pack.hpp"
#include "rankring/detail/tree/node.hpp"
#include "rankring/detail/tree/tree.hpp"

namespace rankring::detail {

/// What the index knows of an interval.
struct interval_home {
  std::uint32_t leaf : 31;
  std::uint32_t single : 1;  // if set, it has one id, which can spare a look-up the leaf
};

/// The first ids of intervals in ascending order, each with its home.
/// The slots from `count` on hold the highest id, so that a search can run over all N.
template <class Int, std::size_t N>
struct alignas(16) sorted_leaf : node {
  using weight_type = std::make_unsigned_t<Int>;
  static constexpr std::size_t capacity = N;
  static constexpr Int highest = std::numeric_limits<Int>::max();

  /// Where an id lies on the line of all ids. Four share a point, so that the line fits a weight.
  static constexpr weight_type point(Int id) noexcept {
    constexpr auto lowest = static_cast<weight_type>(std::numeric_limits<Int>::min());
    return (static_cast<weight_type>(id) - lowest) / 4;
  }

  sorted_leaf() noexcept { std::fill_n(ids, N, highest); }

  weight_type weight_before(std::size_t at) const noexcept {
    return point(ids[at]) - point(ids[0]);
  }
  bool spans(Int id) const noexcept { return (ids[0] <= id) & (id <= ids[count - 1]); }

  void insert(std::size_t at, Int id, interval_home home) noexcept {
    relocate(ids + at, count - at, ids + at + 1);
    relocate(homes + at, count - at, homes + at + 1);
    ids[at] = id;
    homes[at] = home;
    ++count;
  }

  void erase(std::size_t at) noexcept {
    --count;
    relocate(ids + at + 1, count - at, ids + at);
    relocate(homes + at + 1, count - at, homes + at);
    ids[count] = highest;
  }

  void take(sorted_leaf& from, std::size_t first, std::size_t n, std::size_t at,
            const no_index& /*index*/) noexcept {
    transfer(from.ids, from.count, first, n, ids, count, at);
    transfer(from.homes, from.count, first, n, homes, count, at);
    resize(count + n);
    from.resize(from.count - n);
    std::fill_n(from.ids + from.count, n, highest);
  }

  Int ids[N];
  interval_home homes[N] = {};
};

/// Maps the first id of each interval to its leaf, and finds the last one at or below any id.
///
/// It is the counted tree again, laid along the line of all ids: an entry weighs as much as the
/// distance to the next, and the last reaches to the end of the line. Descending by position then
/// finds an id, and adding an entry between two others changes no sum.
template <class Int, class Allocator>
class ordered_index {
  using leaf = sorted_leaf<Int, fanout<Allocator>(256 / sizeof(Int))>;
  using tree_type = tree<leaf, Allocator>;
  using weight = typename leaf::weight_type;
  static constexpr weight line_end = leaf::point(leaf::highest) + 1;

 public:
  /// An entry that was found. Given back as a hint, it spares a search for that id or one just
  /// above it. A hint that edits have outdated, or an empty one, is merely useless.
  using cursor = typename tree_type::cursor;

  /// The most ids that `moved` takes at once.
  static constexpr std::size_t most_moved = 32;

  explicit ordered_index(const Allocator& allocator) noexcept : tree_(allocator) {}

  /// Makes sure of the nodes for a few inserts.
  void prepare(std::size_t entries) { tree_.prepare(entries); }

  /// The first half of a look-up: the leaf to search, on its way into the cache, or null if all
  /// ids are above `id`. Other work can go on while it arrives.
  leaf* fetch(Int id) const noexcept {
    if (tree_.weight() == 0 || id < tree_.first()->ids[0]) return nullptr;
    if (id >= tree_.last()->ids[0]) return tree_.last();  // ids tend to be given out in order
    leaf* at = tree_.descend(leaf::point(id) - (line_end - tree_.weight())).leaf;
    prefetch<sizeof(leaf)>(at);
    return at;
  }

  /// The second half: the entry with the greatest id that is at most `id`, or one without a leaf.
  static cursor floor_in(leaf* at, Int id) noexcept {
    if (!at) return {};
    while (id < at->ids[0]) [[unlikely]]
      at = tree_type::previous(at);  // it shares the point
    return {at, std::min<std::size_t>(count_at_most<leaf::capacity>(at->ids, id), at->count) - 1};
  }

  cursor floor(Int id) const noexcept { return floor_in(fetch(id), id); }

  void insert(Int id, interval_home home, cursor hint) noexcept {
    const cursor below = floor(id, hint);
    const auto [at, slot] = tree_.make_room(
        below.leaf ? cursor{below.leaf, below.slot + 1} : cursor{tree_.first(), 0}, none);
    const weight old_start = slot == 0 ? start_of(at) : 0;
    at->insert(slot, id, home);
    if (slot == 0) restart(at, old_start);
  }

  void erase(Int id, cursor hint) noexcept {
    const auto [at, slot] = floor(id, hint);
    at->erase(slot);
    if (slot == 0) restart(at, leaf::point(id));
    tree_.refill_if_short(at, none);
  }

  /// Changes an id. No other may lie between the old and the new one.
  void change(Int id, Int new_id, cursor hint) noexcept {
    const auto [at, slot] = floor(id, hint);
    at->ids[slot] = new_id;
    if (slot == 0) restart(at, leaf::point(id));
  }

  void set_home(Int id, interval_home home, cursor hint) noexcept {
    const auto [at, slot] = floor(id, hint);
    at->homes[slot] = home;
  }

  /// The tree's hook: the intervals that start with these ids are now in another leaf. The pieces
  /// of one long interval are neighbours here too, and need one descent between them. All descents
  /// come first, so that their cache misses overlap.
  void moved(const Int* ids, std::size_t count, std::uint32_t number) noexcept {
    leaf* found[most_moved];
    for (std::size_t i = 0; i < count; ++i) {
      found[i] = i >= 2 && found[i - 2]->spans(ids[i]) ? found[i - 2] : fetch(ids[i]);
    }
    for (std::size_t i = 0; i < count; ++i) {
      const auto [at, slot] = floor_in(found[i], ids[i]);
      at->homes[slot].leaf = number & INT32_MAX;
    }
  }

 private:
  friend struct inspector;

  static constexpr no_index none{};

  cursor floor(Int id, cursor hint) const noexcept {
    const auto [at, slot] = hint;
    if (at && slot < at->count && at->ids[slot] <= id) {
      const bool next_is_above =
          slot + 1 < at->count ? id < at->ids[slot + 1] : at->ids[slot] == id || at == tree_.last();
      if (next_is_above) return hint;
    }
    return floor(id);
  }

  static weight start_of(const leaf* at) noexcept {
    if (at->count == 0) at = tree_type::next(at);
    return at ? leaf::point(at->ids[0]) : line_end;
  }

  // A leaf's first id has changed, and with it the boundary to the leaf before.
  [[gnu::noinline]] void restart(leaf* at, weight old_start) noexcept {
    const weight shift = start_of(at) - old_start;
    tree_.grow(at, 0 - shift);
    if (const leaf* before = tree_type::previous(at)) tree_.grow(before, shift);
  }

  tree_type tree_;
};

}  // namespace rankring::detail
