#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>

#include "rankring/detail/interval/interval_leaf.hpp"
#include "rankring/detail/interval/ordered_index.hpp"
#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/prefetch.hpp"
#include "rankring/detail/memory/scope_guard.hpp"
#include "rankring/detail/tree/runs.hpp"
#include "rankring/detail/tree/tree.hpp"

namespace rankring::detail {

/// The inside of an interval ranking: a tree of interval leaves, and an ordered index of them.
///
/// Between public calls:
///   I1  No interval is empty, and none continues the one ranked just before it. So the memory
///       depends on the order alone, not on the edits that led to it.
///   I2  The index holds the first id of every interval, with the number of its leaf. If it marks
///       one as single, that is so; the reverse need not hold.
template <class Int, class Allocator>
class interval_store {
  using index_type = ordered_index<Int, Allocator>;
  using leaf = interval_leaf<Int, fanout<Allocator>(most_intervals_a_leaf)>;
  using count_type = typename leaf::measure_type::count_type;
  using hint = typename index_type::hint;

 public:
  using key_type = Int;
  using mapped_type = void;
  using value_type = Int;
  using taken_type = Int;
  using size_type = std::uint64_t;
  using reference = Int;
  using const_reference = Int;
  using allocator_type = Allocator;
  using tree_type = detail::tree<leaf, index_type, Allocator>;
  static constexpr const char* name = "interval_ranking";
  static constexpr const char* noun = "rank";
  static constexpr size_type max_size = (std::numeric_limits<count_type>::max)() / 2;
  static constexpr bool weighted = false;
  static constexpr bool compares_itself = true;
  static constexpr bool transparent = false;
  template <class K>
  static constexpr bool looks_up = std::same_as<K, Int>;

  /// The result of a look-up: an id's interval, and how far into it the id is.
  struct search_result {
    leaf* home = nullptr;  // null if the id is absent
    std::size_t slot = 0;
    count_type within = 0;
    hint nearby = {};

    explicit operator bool() const noexcept { return home != nullptr; }
    Int first() const noexcept { return home->value(slot); }
    count_type length() const noexcept { return home->count_of(slot); }
    Int id() const noexcept { return id_after(first(), within); }
    Int last() const noexcept { return id_after(first(), length() - 1); }
    interval_home entry() const noexcept { return {home->number & INT32_MAX, length() == 1}; }
  };

  /// An edit may cut or join intervals anywhere, so both are plain ranks.
  using gap = count_type;
  using target = count_type;

  explicit interval_store(const Allocator& allocator) noexcept : tree_(allocator) {}

  static interval_store blank(const Allocator& allocator) noexcept {
    return interval_store(allocator);
  }

  const tree_type& tree() const noexcept { return tree_; }

  friend bool operator==(const interval_store& a, const interval_store& b) noexcept {
    search_result mine = a.first_interval();
    search_result theirs = b.first_interval();
    for (; mine && theirs; mine = a.after(mine), theirs = b.after(theirs)) {
      if (mine.first() != theirs.first() || mine.length() != theirs.length()) return false;
    }
    return !mine && !theirs;
  }

  void fill(const interval_store& source) {
    for (search_result at = source.first_interval(); at; at = source.after(at)) {
      insert_interval(tree_.count(), at.first(), at.length());
    }
  }

  [[gnu::flatten]] search_result find(Int id) const noexcept {
    return resolve(tree_.index().floor(id), id);
  }

  search_result find_to_move(Int id) const noexcept { return find(id); }

  /// Two look-ups, interleaved so that each works while the other waits for memory.
  [[gnu::flatten]] std::pair<search_result, search_result> find_both(Int id,
                                                                     Int other) const noexcept {
    auto* const mine = tree_.index().fetch(id);
    auto* const theirs = tree_.index().fetch(other);
    const hint below = index_type::floor_in(mine, id);
    if (below.leaf) prefetch<sizeof(leaf)>(home_of(below));
    const search_result second = resolve(index_type::floor_in(theirs, other), other);
    return {resolve(below, id), second};
  }

  std::pair<search_result, target> find_and_aim(Int id, count_type rank) const noexcept {
    return {find(id), rank};
  }

  gap gap_beside(const search_result& anchor, bool after) const noexcept {
    return rank(anchor) + after;
  }

  /// At the end of the ranking, the slot is the one past the last.
  search_result locate(count_type position) const noexcept {
    if (position == 0) return {tree_.first()};
    if (position == tree_.count()) return {tree_.last(), tree_.last()->used};
    const auto [home, within] = tree_.locate(position);
    const std::size_t slot = home->slot_at(within);
    return {home, slot, within - home->before(slot).count};
  }

  bool holds_any(Int first, Int last) const noexcept {
    const hint below = tree_.index().floor(last);
    return below.leaf && follow(below, last).last() >= first;
  }

  count_type rank(const search_result& at) const noexcept {
    return (tree_.before(at.home) + at.home->before(at.slot)).count + at.within;
  }

  void insert(count_type to, const search_result& absent, no_weight /*weight*/, Int id) {
    reserve(2);
    put(to, id, 1, absent.nearby);
  }

  void insert(end_of_list end, const search_result& absent, no_weight weight, Int id) {
    insert(end == end_of_list::front ? 0 : tree_.count(), absent, weight, id);
  }

  void insert_interval(count_type to, Int first, count_type count) {
    reserve(2);
    put(to, first, count, {});
  }

  [[gnu::flatten]] count_type move(const search_result& at, count_type to) {
    const count_type from = rank(at);
    if (from == to) return from;
    reserve(3);
    carry(at, to);
    return from;
  }

  count_type move_into(const search_result& at, gap to) { return move(at, to - (rank(at) < to)); }

  count_type move_to_end(const search_result& at, end_of_list end) {
    return move(at, end == end_of_list::front ? 0 : tree_.count() - 1);
  }

  [[gnu::flatten]] void rename(search_result at, count_type position, const search_result& absent,
                               Int id) {
    reserve(2);
    if (at.within + 1 < at.length()) at = cut(at, at.within + 1);
    if (at.within == 0) {
      tree_.index().erase(at.first(), at.nearby);
    } else {
      at = open_after(at, at.within);
    }
    at.home->value(at.slot) = id;
    tree_.index().insert(id, at.entry(), absent.nearby);
    if (continues(before(at), at) || continues(at, after(at))) {
      join(position);
      join(position + 1);
    }
  }

  void erase(const search_result& at) {
    if (at.within > 0 && at.within + 1 < at.length()) reserve(1);  // only a cut needs memory
    remove(at, 1);
  }

  Int take(count_type position) {
    const search_result at = locate(position);
    const Int id = at.id();
    erase(at);
    return id;
  }

  void discard(count_type position) { take(position); }

  Int pop(end_of_list end) { return take(end == end_of_list::front ? 0 : tree_.count() - 1); }

  void erase_range(count_type position, count_type count) {
    reserve(1);  // only the last step can cut an interval in two
    while (count > 0) {
      const search_result at = locate(position);
      const count_type n = (std::min)(count, at.length() - at.within);
      remove(at, n);
      count -= n;
    }
  }

  void rotate(count_type low, count_type middle, count_type high) {
    if (const std::size_t few = (std::min)(middle - low, high - middle); few <= few_elements / 2) {
      reserve(2 * few + 1);
      return rotate_singly(low, middle, high,
                           [&](count_type from, count_type to) { carry(locate(from), to); });
    }
    tree_.reserve_rotation(3);
    tree_.index().reserve(3);
    for (const count_type bound : {low, middle, high}) {
      if (bound == tree_.count()) continue;
      if (const search_result at = locate(bound); at.within > 0) cut(at, at.within);
    }
    tree_.rotate(low, middle, high);
    for (const count_type seam : {low, low + (high - middle), high}) join(seam);
  }

  void gather(std::span<const count_type> ranks, count_type to) {
    buffer<Int, Allocator> ids(tree_.get_allocator());
    ids.reserve(ranks.size());
    const scope_guard free_unused([this] { tree_.trim(); });
    reserve(2 * ranks.size() + 1);  // each may cut an interval, and then be one
    for (const count_type rank : ranks) {
      const search_result at = locate(rank - static_cast<count_type>(ids.size()));
      ids.push_back(at.id());
      remove(at, 1);
    }
    for (const Int id : ids) put(to++, id, 1, {});
  }

 private:
  friend struct inspector;

  static bool continues(Int last, Int next) noexcept {
    return (last < next) & (id_distance(last, next) == 1);  // one branch, which is seldom taken
  }

  static bool continues(const search_result& left, const search_result& right) noexcept {
    return left && right && continues(left.last(), right.first());
  }

  search_result first_interval() const noexcept {
    return {tree_.count() > 0 ? tree_.first() : nullptr};
  }

  // The interval before a slot, the one after it, and the first one from it on.
  search_result before(const search_result& at) const noexcept {
    if (at.slot > 0) return {at.home, at.slot - 1};
    if (at.home == tree_.first()) return {};
    leaf* home = tree_type::previous(at.home);
    return {home, home->used - std::size_t{1}};
  }

  search_result after(const search_result& at) const noexcept {
    return from({at.home, at.slot + 1});
  }

  search_result from(const search_result& at) const noexcept {
    if (at.slot < at.home->used) return at;
    return {at.home == tree_.last() ? nullptr : tree_type::next(at.home)};
  }

  void reserve(std::size_t entries) {
    tree_.reserve(entries);
    tree_.index().reserve(entries);
  }

  leaf* home_of(hint found) const noexcept {
    return tree_.leaf(found.leaf->homes[found.slot].leaf);
  }

  search_result resolve(hint below, Int id) const noexcept {
    const auto [entries, slot] = below;
    if (entries && (entries->ids[slot] == id || !entries->homes[slot].single)) {
      if (const search_result at = follow(below, id); at.within < at.length()) return at;
    }
    return {.nearby = below};
  }

  // From an entry of the index to its interval. `id` may lie past its end.
  search_result follow(hint found, Int id) const noexcept {
    const Int first = found.leaf->ids[found.slot];
    leaf* home = home_of(found);
    prefetch<sizeof(leaf)>(home);
    tree_type::fetch_parent(home);
    return {home, home->slot_of(first), id_distance(first, id), found};
  }

  // Cuts an interval after `length` ids, and returns the second part, which is not yet indexed.
  search_result open_after(const search_result& at, count_type length) noexcept {
    const auto [home, slot] = tree_.make_room({at.home, at.slot});
    home->open(slot + 1, {home->before(slot).count + length}, id_after(home->value(slot), length));
    return {home, slot + 1};
  }

  // Cuts an interval after `length` ids, and returns `at` in the first part.
  search_result cut(const search_result& at, count_type length) noexcept {
    const search_result second = open_after(at, length);
    tree_.index().insert(second.first(), second.entry(), at.nearby);
    return {second.home, second.slot - 1, at.within, at.nearby};
  }

  void lengthen(const search_result& at, count_type delta) noexcept {
    at.home->add(at.slot, {delta});
    tree_.grow(at.home, {delta});
  }

  // Lengthens an interval that the index may take for a single id.
  [[gnu::noinline]] void extend(const search_result& at, count_type count) noexcept {
    lengthen(at, count);
    if (at.length() == count + 1) tree_.index().set_home(at.first(), at.entry(), {});
  }

  [[gnu::noinline]] void set_first(const search_result& at, Int first, hint nearby) noexcept {
    tree_.index().change(at.first(), first, nearby);
    at.home->value(at.slot) = first;
  }

  void drop(const search_result& at) noexcept {
    const count_type length = at.length();
    at.home->erase(at.slot);
    tree_.shrink(at.home, {length});
  }

  // Restores I1 at a position.
  [[gnu::noinline]] void join(count_type position) noexcept {
    const search_result right = from(locate(position));
    if (!right || right.within > 0 || !continues(before(right), right)) return;
    tree_.index().erase(right.first(), {});
    extend(before(right), right.length());
    drop(right);
  }

  // Takes an interval out of the tree, but not out of the index.
  void unlink(const search_result& at) noexcept {
    const count_type seam = continues(before(at), after(at)) ? rank(at) : 0;
    drop(at);
    if (seam > 0) join(seam);
  }

  // Removes `count` ids, all from one interval.
  void remove(search_result at, count_type count) noexcept {
    if (count == at.length()) {
      tree_.index().erase(at.first(), at.nearby);
      return unlink(at);
    }
    if (at.within == 0) {
      set_first(at, id_after(at.first(), count), at.nearby);
    } else if (at.within + count < at.length()) {
      at = cut(at, at.within + count);
    }
    lengthen(at, 0 - count);
  }

  void carry(const search_result& at, count_type to) noexcept {
    const Int id = at.id();
    const bool alone = at.length() == 1;  // then it keeps its entry in the index
    alone ? unlink(at) : remove(at, 1);
    put(to, id, 1, at.nearby, alone);
  }

  // Adds `count` ids, none of them in the tree, at rank `to`. The first may still be `indexed`.
  void put(count_type to, Int first, count_type count, hint nearby, bool indexed = false) noexcept {
    search_result next = locate(to);
    if (next.within > 0) next = after(cut(next, next.within));
    const search_result left = before(next);
    const search_result right = from(next);
    const bool meets_left = left && continues(left.last(), first);
    const bool meets_right = right && continues(id_after(first, count - 1), right.first());
    if (meets_left || meets_right) {
      if (indexed) tree_.index().erase(first, nearby);
      if (!meets_left) set_first(right, first, nearby);
      extend(meets_left ? left : right, count);
      if (meets_left && meets_right) join(to + count);
      return;
    }
    const auto [home, slot] = tree_.make_room({next.home, next.slot});
    home->insert(slot, first, {count});
    tree_.grow(home, {count});
    const interval_home entry = search_result{home, slot}.entry();
    indexed ? tree_.index().set_home(first, entry, nearby)
            : tree_.index().insert(first, entry, nearby);
  }

  tree_type tree_;
};

}  // namespace rankring::detail
