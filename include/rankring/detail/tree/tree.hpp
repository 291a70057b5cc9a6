#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/memory/prefetch.hpp"
#include "rankring/detail/tree/contracts.hpp"
#include "rankring/detail/tree/cutter.hpp"
#include "rankring/detail/tree/finger.hpp"
#include "rankring/detail/tree/mirror.hpp"
#include "rankring/detail/tree/node.hpp"
#include "rankring/detail/tree/packer.hpp"
#include "rankring/detail/tree/reshaper.hpp"
#include "rankring/detail/tree/search.hpp"
#include "rankring/detail/tree/skeleton.hpp"

namespace rankring::detail {

/// The counted B+tree; `skeleton` numbers its invariants. It keeps the shape and the sums. Its
/// owner edits the leaves and the index, and reports each change of a leaf through `grow` or
/// `shrink`. Only the `reserve` calls can throw, and they move no entry.
template <class Leaf, class Index, class Allocator>
  requires leaf_for<Leaf, Index>
class tree {
  using frame = skeleton<Leaf, Index, Allocator>;
  using branch_type = typename frame::branch_type;

 public:
  using leaf_type = Leaf;
  using index_type = Index;
  using allocator_type = Allocator;
  using measure_type = typename Leaf::measure_type;
  using count_type = typename measure_type::count_type;

  explicit tree(const Allocator& allocator) noexcept : frame_(allocator) {}

  Allocator get_allocator() const noexcept { return frame_.nodes.get_allocator(); }
  Index& index() noexcept { return frame_.index; }
  const Index& index() const noexcept { return frame_.index; }
  measure_type total() const noexcept { return frame_.total; }
  count_type count() const noexcept { return frame_.total.count; }
  bool is_one_leaf() const noexcept { return frame_.height == 0; }
  bool is_large() const noexcept { return frame_.is_large(); }
  Leaf* leaf(std::size_t number) const noexcept { return frame_.nodes.leaf(number); }
  std::size_t leaves() const noexcept { return frame_.nodes.leaves_in_use(); }
  std::size_t leaf_numbers() const noexcept { return frame_.nodes.leaf_numbers(); }  // above all
  Leaf* first() const noexcept { return frame_.first; }  // null until something is reserved
  Leaf* last() const noexcept { return frame_.last; }

  /// The leaf after `from`, or null. Amortized O(1) over a walk, so leaves need no links.
  static Leaf* next(const Leaf* from) noexcept { return frame::template neighbour<true>(from); }
  static Leaf* previous(const Leaf* from) noexcept {
    return frame::template neighbour<false>(from);
  }

  /// Asks for the counts that a climb from a leaf reads first.
  static void fetch_parent(const Leaf* at) noexcept {
    if (at->parent) prefetch<branch_type::counts_bytes>(at->parent);
  }

  /// Asks for a leaf's weights, if it has any. Which of them are read is known only from its
  /// header.
  void fetch_weights([[maybe_unused]] const Leaf* at) const noexcept {
    if constexpr (measure_type::weighted) {
      if (is_large()) at->fetch_weights();
    }
  }

  /// Where the elements of the first leaf begin.
  static count_type first_slot() noexcept { return 0; }

  /// Where the first and the last element are.
  leaf_position<Leaf> front() const noexcept { return {first(), 0}; }
  leaf_position<Leaf> back() const noexcept { return {last(), last()->total().count - 1}; }

  /// The gap before all elements, or after them.
  leaf_slot<Leaf> gap_at(end_of_list end) const noexcept {
    if (end == end_of_list::front) return {first(), 0};
    return {last(), last()->used};
  }

  /// Where the element at `position` is, or the end.
  leaf_position<Leaf> locate(count_type position) const noexcept {
    return locate(position, [this](count_type counted) {
      if constexpr (has_finger<Leaf>) {
        if (const finger<Leaf>& owing = frame_.finger; owing.leaf) {
          if (owing.touches(counted)) return under_finger(counted);
          counted = owing.in_branches(counted);
        }
      }
      return frame_.descend(counted);
    });
  }

  /// The same, for an edit there that may add `delta` elements.
  leaf_position<Leaf> seek(count_type position, count_type /*delta*/ = 0) noexcept {
    const leaf_position<Leaf> found = locate(position);
    fetch_weights(found.leaf);
    return found;
  }

  /// As `seek`, and puts the finger on the leaf. The tree must have one.
  RANKRING_INLINE leaf_position<Leaf> point_at(count_type position, count_type delta) noexcept {
    if (const count_type counted = position - first()->used; frame_.finger.touches(counted))
      return under_finger(counted);
    return locate(position, [=, this](count_type counted) { return move_finger(counted, delta); });
  }

  bool is_end(const Leaf* at) const noexcept { return at == first() || at == last(); }

  /// These two are the searches of `search.hpp`.
  std::pair<Leaf*, measure_type> locate_offset(std::uint64_t offset) const noexcept {
    return detail::locate_offset(frame_, offset);
  }
  Leaf* last_accepted_leaf(auto& holds) const { return detail::last_accepted_leaf(frame_, holds); }

  /// All that is before a leaf.
  measure_type before(const node* at) const noexcept {
    const measure_type in_first = at == first() ? measure_type() : first()->total();
    measure_type counted = frame::counted_before(at);
    if constexpr (has_finger<Leaf>) counted.count = frame_.finger.corrected(counted.count);
    return in_first + counted;
  }

  /// Makes sure of the nodes for adding `entries` anywhere, also in turn with removals.
  void reserve(std::size_t entries) {
    if (frame_.height > 0 && frame_.nodes.has_spare(entries, entries * (frame_.height + 2))) return;
    if (!fits_in_root(entries)) reserve_scattered(entries);
  }

  /// The same for adding them in a row, or in a few rows, which takes fewer nodes.
  void reserve_run(std::size_t entries, bool at_end, std::size_t runs = 1) {
    if (fits_in_root(entries)) return;
    const std::size_t filled =
        at_end ? entries / (Leaf::capacity - edge_share<Leaf>) : entries / (Leaf::capacity / 2);
    reserve_leaves(filled + runs, runs);
  }

  /// The same for adding so many leaves to a tree that has a root.
  void reserve_leaves(std::size_t leaves, std::size_t runs = 1) {
    const std::size_t branches =
        leaves / (branch_type::capacity / 2 - 1) + 2 * runs * (frame_.height + 1);
    if (frame_.height == 0 || !frame_.nodes.has_spare(leaves, branches))
      frame_.nodes.reserve(leaves, branches);
  }

  /// Makes sure of the nodes for adding up to three `entries` and then calling `rotate`, which
  /// needs three on each level and a new root.
  void reserve_rotation(std::size_t entries) {
    const std::size_t height = frame_.height + (entries > 0 ? 1 : 0);
    frame_.nodes.reserve(entries + 3, (entries + 3) * height + 1);
  }

  /// Frees the nodes that were reserved last, as far as they have not been used.
  void trim() noexcept { frame_.nodes.trim(); }

  /// As `packer::step`.
  bool shrink_step() noexcept { return packer<frame>(frame_).step(); }

  /// Whether a small root could hold all that the pools do, with room to spare.
  bool has_outlived_its_pools() const noexcept {
    return frame_.nodes.has_pools() && count() <= Leaf::capacity / 4;
  }

  /// The same entry or gap as `at`, in a leaf that has a free slot.
  leaf_slot<Leaf> make_room(leaf_slot<Leaf> at) noexcept {
    if (at.leaf->used < slots_in(*at.leaf)) [[likely]]
      return at;
    return enlarge(at);
  }

  /// The same for a leaf that is full, or nearly so.
  [[gnu::noinline]] leaf_slot<Leaf> enlarge(leaf_slot<Leaf> at) noexcept {
    if (Leaf::starts_small && at.leaf->halvings > 0) {
      set_lone_leaf(frame_.nodes.replace_root(
          [&](Leaf& larger) { larger.move_from(*at.leaf, 0, at.leaf->used, 0, index()); }));
      return {first(), at.slot};
    }
    reshaper<frame> shape(frame_);
    if (Leaf* sibling = shares_before_it_splits<Leaf> ? roomy_sibling(at) : nullptr) {
      const bool is_left = sibling->slot < at.leaf->slot;
      const auto [left, right] =
          is_left ? std::pair(sibling, at.leaf) : std::pair(at.leaf, sibling);
      const std::size_t slot = at.slot + (is_left ? left->used : 0);
      shape.even_out(left, right);
      return slot_in(left, right, slot);
    }
    const auto [left, right] = shape.split(at.leaf, at.slot);
    return slot_in(left, right, at.slot);
  }

  /// Adds an empty leaf at an end, and moves no entry. The leaf that was there must not be small,
  /// and not short if it becomes an inner one.
  void add_leaf(end_of_list end) noexcept {
    const auto [old, slot] = gap_at(end);
    reshaper<frame>(frame_).split_at(old, slot);
  }

  /// Records that a leaf has gained `delta`.
  void grow(const Leaf* at, measure_type delta) noexcept {
    frame_.total += delta;
    if constexpr (has_finger<Leaf>) {
      if (at == frame_.finger.leaf) {
        frame_.finger.lag += delta.count;
        return;
      }
      if (frame_.finger.leaf && !is_end(at)) [[unlikely]]
        lift_finger_seldom();
    }
    if (!Leaf::knows_its_count || !is_end(at)) frame::add_above(at, delta);
  }

  /// Records that a leaf is about to lose `delta`, and returns the number of elements before it.
  /// If there is a finger, the branches are told only when that is lifted.
  count_type shrink_later(Leaf* at, measure_type delta) noexcept {
    if constexpr (has_finger<Leaf>) {
      if (frame_.finger.leaf) [[unlikely]]
        lift_finger_seldom();
      frame_.total += -delta;
      const count_type counted = frame::counted_before(at).count;
      if (!is_end(at)) frame_.finger = {at, counted, 0 - delta.count};
      return counted + (at == first() ? 0 : first()->used);
    } else {
      const count_type start = before(at).count;
      grow(at, -delta);
      return start;
    }
  }

  /// Tells the branches what they have not heard of yet. Every edit does, once it needs to.
  [[gnu::flatten]] void lift_finger() noexcept {
    if constexpr (has_finger<Leaf>) {
      constexpr count_type one_less = count_type{0} - 1;  // as a constant, it shortens the update
      if (frame_.finger.lag == one_less) [[likely]] {
        frame::add_above(frame_.finger.leaf, {one_less});
        frame_.finger = {};
      } else if (frame_.finger.leaf) {
        lift_finger_seldom();
      }
    }
  }

  /// The same as `grow` for the first or the last leaf.
  void grow_end(measure_type delta) noexcept { frame_.total += delta; }

  /// Records that a leaf has lost `delta`, and refills it if it has too few entries.
  void shrink(Leaf* at, measure_type delta) noexcept {
    grow(at, -delta);
    refill_if_short(at);
  }

  void refill_if_short(Leaf* at) noexcept {
    if (at->used >= minimum<Leaf>) [[likely]]
      return;
    if (!is_end(at) || (at->used == 0 && !is_one_leaf())) refill(at);
  }

  /// As `cutter::rotate`. The root must not be small.
  void rotate(count_type low, count_type middle, count_type high) noexcept {
    cutter<frame>(frame_).rotate(low, middle, high);
  }

  /// As `mirror`, for unit leaves.
  void reverse() noexcept { detail::mirror(frame_); }

 private:
  friend struct inspector;

  // `descend(counted)` finds an element that is in neither end leaf.
  RANKRING_INLINE leaf_position<Leaf> locate(count_type position, auto descend) const noexcept {
    if constexpr (Leaf::knows_its_count) {
      const count_type in_first = first()->total().count;
      if (position < in_first) return {first(), position};
      const count_type last_start = count() - last()->total().count;
      if (position >= last_start) return {last(), position - last_start};
      position -= in_first;
    }
    return descend(position);
  }

  leaf_position<Leaf> under_finger(count_type counted) const noexcept {
    return {frame_.finger.leaf, counted - frame_.finger.start};
  }

  // The branches count `delta` on the way down. Then the edit cancels the lag, and leaves no climb
  // for the next one.
  [[gnu::noinline, gnu::flatten]] leaf_position<Leaf> move_finger(count_type counted,
                                                                  count_type delta) noexcept {
    frame_.lift_finger();
    const leaf_position<Leaf> found = frame_.descend_fetching(
        counted, [delta](branch_type& at, count_type within) { return at.add_at(within, delta); });
    prefetch<(std::min)(Leaf::stride, std::size_t{1024})>(found.leaf);
    frame_.finger = {found.leaf, counted - found.within, 0 - delta};
    return found;
  }

  [[gnu::noinline]] void lift_finger_seldom() noexcept { frame_.lift_finger(); }

  // If the entries fit in a lone leaf, makes sure of one with room for them. Either way there is a
  // root afterwards.
  bool fits_in_root(std::size_t entries) {
    if (frame_.height > 0) return false;
    if (!frame_.root) {
      frame_.nodes.reserve_root(entries);
      set_lone_leaf(frame_.nodes.replace_root([](Leaf& /*empty*/) {}));
    }
    const std::size_t wanted = first()->used + entries;
    if (wanted > Leaf::capacity) return false;
    if (wanted > slots_in(*first())) frame_.nodes.reserve_root(wanted);
    return true;
  }

  // Each entry may split a node on every level, but T4 bounds the nodes that can be in use at once.
  [[gnu::noinline]] void reserve_scattered(std::size_t entries) {
    const std::size_t in_use = frame_.nodes.leaves_in_use();
    const std::size_t most = (in_use * Leaf::capacity + entries) / minimum<Leaf> + 3;
    frame_.nodes.reserve((std::min)(entries, most - in_use),
                         (std::min)(entries * (frame_.height + 2), most));
  }

  void set_lone_leaf(Leaf* root) noexcept { frame_.root = frame_.first = frame_.last = root; }

  // The emptier sibling of a full leaf, if it has an eighth free. At the ends of the tree, a split
  // leaves the leaves as full, and moves fewer entries.
  Leaf* roomy_sibling(leaf_slot<Leaf> at) const noexcept {
    if (at.leaf == first() && at.slot < edge_share<Leaf>) return nullptr;
    if (at.leaf == last() && at.slot >= Leaf::capacity - edge_share<Leaf>) return nullptr;
    const branch_type* parent = frame::parent_of(at.leaf);
    if (!parent) return nullptr;
    node* best = at.leaf;
    for (const std::size_t slot : {at.leaf->slot - 1U, at.leaf->slot + 1U}) {
      if (slot < parent->used && parent->value(slot)->used < best->used) best = parent->value(slot);
    }
    return best->used + edge_share<Leaf> <= Leaf::capacity ? static_cast<Leaf*>(best) : nullptr;
  }

  // The slot so far from the start of `left`, in it or in its right neighbour.
  static leaf_slot<Leaf> slot_in(Leaf* left, Leaf* right, std::size_t slot) noexcept {
    if (slot < left->used) return {left, slot};
    return {right, slot - left->used};
  }

  [[gnu::noinline]] void refill(Leaf* at) noexcept { reshaper<frame>(frame_).refill(at); }

  frame frame_;
};

}  // namespace rankring::detail
