#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>

#include "rankring/detail/api/interval_view.hpp"
#include "rankring/detail/interval/interval_leaf.hpp"
#include "rankring/detail/interval/ordered_index.hpp"
#include "rankring/detail/simd/pack.hpp"
#include "rankring/detail/tree/tree.hpp"
#include "rankring/interval.hpp"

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
  using leaf = interval_leaf<Int, fanout<Allocator>(index_type::most_moved)>;
  using weight = typename leaf::weight_type;
  using hint = typename index_type::cursor;

 public:
  using value_type = Int;
  using size_type = std::uint64_t;
  using reference = Int;
  using const_reference = Int;
  using allocator_type = Allocator;
  using tree_type = detail::tree<leaf, Allocator>;
  using view = interval_view<tree_type, interval<Int>>;
  static constexpr const char* name = "interval_ranking";
  static constexpr const char* noun = "rank";
  static constexpr size_type max_size = std::numeric_limits<weight>::max() / 2;
  static constexpr bool transparent = false;
  template <class K>
  static constexpr bool looks_up = std::same_as<K, Int>;

  /// The result of a look-up: an id's interval, and how far into it the id is.
  struct spot {
    leaf* home = nullptr;  // null if the id is absent
    std::size_t slot = 0;
    weight offset = 0;
    hint nearby = {};

    explicit operator bool() const noexcept { return home != nullptr; }
    Int first() const noexcept { return home->value(slot); }
    weight length() const noexcept { return home->weight_of(slot); }
    Int id() const noexcept { return id_after(first(), offset); }
    Int last() const noexcept { return id_after(first(), length() - 1); }
    interval_home entry() const noexcept { return {home->number & INT32_MAX, length() == 1}; }
  };

  explicit interval_store(const Allocator& allocator) noexcept
      : tree_(allocator), index_(allocator) {}

  static interval_store blank(const Allocator& allocator) noexcept {
    return interval_store(allocator);
  }

  const tree_type& tree() const noexcept { return tree_; }

  friend bool operator==(const interval_store& a, const interval_store& b) noexcept {
    return std::ranges::equal(view(a.tree_, {}), view(b.tree_, {}));
  }

  /// Copies all of `source` into this empty store.
  void fill(const interval_store& source) {
    for (const auto [first, count] : view(source.tree_, {})) {
      insert_interval(tree_.weight(), first, static_cast<weight>(count));
    }
  }

  [[gnu::flatten]] spot find(Int id) const noexcept { return resolve(index_.floor(id), id); }

  /// Two look-ups, interleaved so that each works while the other waits for memory.
  [[gnu::flatten]] std::pair<spot, spot> find(Int id, Int other) const noexcept {
    auto* const mine = index_.fetch(id);
    auto* const theirs = index_.fetch(other);
    const hint below = index_type::floor_in(mine, id);
    if (below.leaf) prefetch<sizeof(leaf)>(home_of(below));
    const spot second = resolve(index_type::floor_in(theirs, other), other);
    return {resolve(below, id), second};
  }

  /// At the end of the ranking, the slot is the one past the last.
  spot locate(weight position) const noexcept {
    if (position == 0) return {tree_.first()};
    if (position == tree_.weight()) return {tree_.last(), tree_.last()->count};
    const auto [home, offset] = tree_.locate(position);
    const std::size_t slot = home->slot_at(offset);
    return {home, slot, offset - home->weight_before(slot)};
  }

  bool holds_any(Int first, Int last) const noexcept {
    const hint below = index_.floor(last);
    return below.leaf && follow(below, last).last() >= first;
  }

  weight rank(const spot& at) const noexcept {
    return tree_.position_of(at.home) + at.home->weight_before(at.slot) + at.offset;
  }

  void insert(weight to, const spot& absent, Int id) {
    prepare(2);
    place(to, id, 1, absent.nearby);
  }

  void insert_interval(weight to, Int first, weight count) {
    prepare(2);
    place(to, first, count, {});
  }

  /// Gives an id the rank `to`, and returns the rank it had.
  [[gnu::flatten]] weight move(const spot& at, weight to) {
    const weight from = rank(at);
    if (from == to) return from;
    prepare(3);
    const Int id = at.id();
    const bool alone = at.length() == 1;  // then it keeps its entry in the index
    alone ? unlink(at) : remove(at, 1);
    place(to, id, 1, at.nearby, alone);
    return from;
  }

  [[gnu::flatten]] void rename(spot at, weight position, const spot& absent, Int id) {
    prepare(2);
    if (at.offset + 1 < at.length()) at = cut(at, at.offset + 1);
    if (at.offset == 0) {
      index_.erase(at.first(), at.nearby);
    } else {
      at = open_after(at, at.offset);
    }
    at.home->value(at.slot) = id;
    index_.insert(id, at.entry(), absent.nearby);
    if (continues(before(at), at) || continues(at, after(at))) {
      join(position);
      join(position + 1);
    }
  }

  void erase(const spot& at) {
    if (at.offset > 0 && at.offset + 1 < at.length()) prepare(1);  // only a cut needs memory
    remove(at, 1);
  }

  Int take(weight position) {
    const spot at = locate(position);
    const Int id = at.id();
    erase(at);
    return id;
  }

  void erase_range(weight position, weight count) {
    prepare(1);  // only the last step can cut an interval in two
    while (count > 0) {
      const spot at = locate(position);
      const weight n = std::min(count, at.length() - at.offset);
      remove(at, n);
      count -= n;
    }
  }

  void rotate(weight low, weight middle, weight high) {
    tree_.reserve_rotation(3);
    index_.prepare(3);
    for (const weight bound : {low, middle, high}) {
      if (bound == tree_.weight()) continue;
      if (const spot at = locate(bound); at.offset > 0) cut(at, at.offset);
    }
    tree_.rotate(low, middle, high, index_);
    for (const weight seam : {low, low + (high - middle), high}) join(seam);
  }

 private:
  friend struct inspector;

  static bool continues(Int last, Int next) noexcept {
    return (last < next) & (id_distance(last, next) == 1);  // one branch, which is seldom taken
  }

  static bool continues(const spot& left, const spot& right) noexcept {
    return left && right && continues(left.last(), right.first());
  }

  // The interval before a slot, the one after it, and the first one from it on.
  spot before(const spot& at) const noexcept {
    if (at.slot > 0) return {at.home, at.slot - 1};
    if (at.home == tree_.first()) return {};
    leaf* home = tree_type::previous(at.home);
    return {home, home->count - std::size_t{1}};
  }

  spot after(const spot& at) const noexcept { return from({at.home, at.slot + 1}); }

  spot from(const spot& at) const noexcept {
    if (at.slot < at.home->count) return at;
    return {at.home == tree_.last() ? nullptr : tree_type::next(at.home)};
  }

  void prepare(std::size_t entries) {
    tree_.prepare(entries);
    index_.prepare(entries);
  }

  leaf* home_of(hint found) const noexcept {
    return tree_.leaf(found.leaf->homes[found.slot].leaf);
  }

  spot resolve(hint below, Int id) const noexcept {
    const auto [entries, slot] = below;
    if (entries && (entries->ids[slot] == id || !entries->homes[slot].single)) {
      if (const spot at = follow(below, id); at.offset < at.length()) return at;
    }
    return {.nearby = below};
  }

  // From an entry of the index to its interval. The offset of `id` may lie past the end.
  spot follow(hint found, Int id) const noexcept {
    const Int first = found.leaf->ids[found.slot];
    leaf* home = home_of(found);
    prefetch<sizeof(leaf)>(home);
    if (home->parent) prefetch<192>(home->parent);  // its sums
    return {home, home->slot_of(first), id_distance(first, id), found};
  }

  // Cuts an interval after `length` ids, and returns the second part, which is not yet indexed.
  spot open_after(const spot& at, weight length) noexcept {
    const auto [home, slot] = tree_.make_room({at.home, at.slot}, index_);
    home->open(slot + 1, home->weight_before(slot) + length, id_after(home->value(slot), length));
    return {home, slot + 1};
  }

  // Cuts an interval after `length` ids, and returns `at` in the first part.
  spot cut(const spot& at, weight length) noexcept {
    const spot second = open_after(at, length);
    index_.insert(second.first(), second.entry(), at.nearby);
    return {second.home, second.slot - 1, at.offset, at.nearby};
  }

  void lengthen(const spot& at, weight delta) noexcept {
    at.home->add(at.slot, delta);
    tree_.grow(at.home, delta);
  }

  // Lengthens an interval that the index may take for a single id.
  [[gnu::noinline]] void extend(const spot& at, weight count) noexcept {
    lengthen(at, count);
    if (at.length() == count + 1) index_.set_home(at.first(), at.entry(), {});
  }

  [[gnu::noinline]] void set_first(const spot& at, Int first, hint nearby) noexcept {
    index_.change(at.first(), first, nearby);
    at.home->value(at.slot) = first;
  }

  void drop(const spot& at) noexcept {
    const weight length = at.length();
    at.home->erase(at.slot);
    tree_.shrink(at.home, length, index_);
  }

  // Restores I1 at a position.
  [[gnu::noinline]] void join(weight position) noexcept {
    const spot right = from(locate(position));
    if (!right || right.offset > 0 || !continues(before(right), right)) return;
    index_.erase(right.first(), {});
    extend(before(right), right.length());
    drop(right);
  }

  // Takes an interval out of the tree, but not out of the index.
  void unlink(const spot& at) noexcept {
    const weight seam = continues(before(at), after(at)) ? rank(at) : 0;
    drop(at);
    if (seam > 0) join(seam);
  }

  // Removes `count` ids, all from one interval.
  void remove(spot at, weight count) noexcept {
    if (count == at.length()) {
      index_.erase(at.first(), at.nearby);
      return unlink(at);
    }
    if (at.offset == 0) {
      set_first(at, id_after(at.first(), count), at.nearby);
    } else if (at.offset + count < at.length()) {
      at = cut(at, at.offset + count);
    }
    lengthen(at, 0 - count);
  }

  // Adds `count` ids, none of them in the tree, at rank `to`. The first may still be `indexed`.
  void place(weight to, Int first, weight count, hint nearby, bool indexed = false) noexcept {
    spot gap = locate(to);
    if (gap.offset > 0) gap = after(cut(gap, gap.offset));
    const spot left = before(gap);
    const spot right = from(gap);
    const bool meets_left = left && continues(left.last(), first);
    const bool meets_right = right && continues(id_after(first, count - 1), right.first());
    if (meets_left || meets_right) {
      if (indexed) index_.erase(first, nearby);
      if (!meets_left) set_first(right, first, nearby);
      extend(meets_left ? left : right, count);
      if (meets_left && meets_right) join(to + count);
      return;
    }
    const auto [home, slot] = tree_.make_room({gap.home, gap.slot}, index_);
    home->insert(slot, first, count);
    tree_.grow(home, count);
    const interval_home entry = spot{home, slot}.entry();
    indexed ? index_.set_home(first, entry, nearby) : index_.insert(first, entry, nearby);
  }

  tree_type tree_;
  index_type index_;
};

}  // namespace rankring::detail
