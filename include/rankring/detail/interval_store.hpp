#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "rankring/detail/interval_leaf.hpp"
#include "rankring/detail/interval_view.hpp"
#include "rankring/detail/ordered_index.hpp"
#include "rankring/detail/tree.hpp"
#include "rankring/interval.hpp"

namespace rankring::detail {

/// The inside of an interval ranking: a tree of interval leaves, and an ordered index of them.
///
/// Between public calls:
///   I1  No interval is empty, and none continues the one ranked just before it. So the memory
///       depends on the order alone, not on the edits that led to it.
///   I2  The index holds the first id of every interval, with the number of its leaf.
template <class Int, class Allocator>
class interval_store {
  using leaf = interval_leaf<Int, fanout<Allocator>(32)>;
  using weight = typename leaf::weight_type;
  using index_type = ordered_index<Int, Allocator>;
  using hint = typename index_type::hint;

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
    hint nearby = nullptr;

    explicit operator bool() const noexcept { return home != nullptr; }
    Int first() const noexcept { return home->value(slot); }
    weight length() const noexcept { return home->weight_of(slot); }
    Int id() const noexcept { return id_after(first(), offset); }
    Int last() const noexcept { return id_after(first(), length() - 1); }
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

  spot find(Int id) const noexcept {
    spot at = floor(id);
    if (at && at.offset >= at.length()) at.home = nullptr;
    return at;
  }

  bool holds_any(Int first, Int last) const noexcept {
    const spot at = floor(last);
    return at && at.last() >= first;
  }

  static weight rank(const spot& at) noexcept {
    return tree_type::position_of(at.home) + at.home->weight_before(at.slot) + at.offset;
  }

  void insert(weight to, const spot& absent, Int id) {
    prepare(2);
    place(to, id, 1, absent.nearby);
  }

  void insert_interval(weight to, Int first, weight count) {
    prepare(2);
    place(to, first, count, nullptr);
  }

  /// Gives an id the rank `to`, and returns the rank it had.
  weight move(const spot& at, weight to) {
    const weight from = rank(at);
    if (from != to) rename(at, to, at, at.id());
    return from;
  }

  void rename(const spot& at, weight to, const spot& absent, Int id) {
    prepare(3);
    remove(at, 1);
    place(to, id, 1, absent.nearby);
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
    return last < next && id_distance(last, next) == 1;
  }

  // The interval that ends just before slot `slot` of a leaf, and the one that starts there.
  static spot before(leaf* home, std::size_t slot) noexcept {
    if (slot > 0) return {home, slot - 1};
    home = tree_type::previous(home);
    return {home, home ? home->count - std::size_t{1} : 0};
  }

  static spot from(leaf* home, std::size_t slot) noexcept {
    return slot < home->count ? spot{home, slot} : spot{tree_type::next(home)};
  }

  void prepare(std::size_t entries) {
    tree_.prepare(entries);
    index_.prepare(entries);
  }

  // The last interval that starts at or below `id`. The offset may lie past its end.
  spot floor(Int id) const noexcept {
    const auto found = index_.floor(id);
    if (!found.nearby) return {};
    leaf* home = tree_.leaf(found.home);
    return {home, home->slot_of(found.id), id_distance(found.id, id), found.nearby};
  }

  // At the end of the ranking, the slot is the one past the last.
  spot locate(weight position) const noexcept {
    if (position == 0) return {tree_.first()};
    if (position == tree_.weight()) return {tree_.last(), tree_.last()->count};
    const auto [home, offset] = tree_.locate(position);
    const std::size_t slot = home->slot_at(offset);
    return {home, slot, offset - home->weight_before(slot)};
  }

  // Cuts an interval after `length` ids, and returns the first part. The second is next to it.
  spot cut(const spot& at, weight length) noexcept {
    const auto [home, slot] = tree_.make_room({at.home, at.slot}, index_);
    const Int second = id_after(home->value(slot), length);
    home->open(slot + 1, home->weight_before(slot) + length, second);
    index_.insert(second, home->number, at.nearby);
    return {home, slot};
  }

  void lengthen(const spot& at, weight delta) noexcept {
    at.home->add(at.slot, delta);
    tree_.grow(at.home, delta);
  }

  void set_first(const spot& at, Int first, hint nearby) noexcept {
    index_.change(at.first(), first, nearby);
    at.home->value(at.slot) = first;
  }

  void drop(const spot& at) noexcept {
    const weight length = at.length();
    index_.erase(at.first(), at.nearby);
    at.home->erase(at.slot);
    tree_.shrink(at.home, length, index_);
  }

  // Restores I1 at the start of an interval.
  void join(weight position) noexcept {
    if (position == 0 || position == tree_.weight()) return;
    const spot right = locate(position);
    const spot left = before(right.home, right.slot);
    if (!continues(left.last(), right.first())) return;
    lengthen(left, right.length());
    drop(right);
  }

  // Removes `count` ids, all from one interval.
  void remove(spot at, weight count) noexcept {
    if (count == at.length()) {
      const spot left = before(at.home, at.slot);
      const spot right = from(at.home, at.slot + 1);
      const weight seam = left && right && continues(left.last(), right.first()) ? rank(at) : 0;
      drop(at);
      if (seam > 0) join(seam);
      return;
    }
    if (at.offset == 0) {
      set_first(at, id_after(at.first(), count), at.nearby);
    } else if (at.offset + count < at.length()) {
      at = cut(at, at.offset + count);
    }
    lengthen(at, 0 - count);
  }

  // Adds `count` ids, none of them present, at rank `to`.
  void place(weight to, Int first, weight count, hint nearby) noexcept {
    spot gap = locate(to);
    if (gap.offset > 0) {
      gap = cut(gap, gap.offset);
      ++gap.slot;
    }
    const spot left = before(gap.home, gap.slot);
    const spot right = from(gap.home, gap.slot);
    const bool meets_right = right && continues(id_after(first, count - 1), right.first());
    if (left && continues(left.last(), first)) {
      lengthen(left, count);
      if (meets_right) join(to + count);
    } else if (meets_right) {
      set_first(right, first, nearby);
      lengthen(right, count);
    } else {
      const auto [home, slot] = tree_.make_room({gap.home, gap.slot}, index_);
      home->insert(slot, first, count);
      tree_.grow(home, count);
      index_.insert(first, home->number, nearby);
    }
  }

  tree_type tree_;
  index_type index_;
};

}  // namespace rankring::detail
