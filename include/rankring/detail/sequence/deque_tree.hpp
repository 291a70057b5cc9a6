#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>
#include <utility>

#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/memory/relocate.hpp"
#include "rankring/detail/tree/contracts.hpp"
#include "rankring/detail/tree/node.hpp"
#include "rankring/detail/tree/runs.hpp"
#include "rankring/detail/tree/tree.hpp"

namespace rankring::detail {

/// A `tree` whose ends are those of a deque: adding or removing there moves no other element. A
/// full end gets a new leaf, and an emptied one is dropped by the next pop there, so that a push
/// and a pop in turn do neither.
///
/// The first leaf may begin with *headroom*: slots without an element. Only this class knows of
/// them. To the leaf and the tree below they are elements, which no edit ever reaches.
///
///   D1  The first `headroom_` slots of the first leaf are raw storage.
///   D2  With them, that leaf is not short, unless it is also the last. So once pushes have filled
///       the headroom, it can become an inner leaf as it is (T4).
template <class Leaf, class Allocator>
class deque_tree : public tree<Leaf, no_index, Allocator> {
  using below = tree<Leaf, no_index, Allocator>;
  using T = typename Leaf::entry_type;

 public:
  using below::first, below::last;
  using typename below::count_type;
  using typename below::measure_type;

  explicit deque_tree(const Allocator& allocator) noexcept : below(allocator) {}
  deque_tree(deque_tree&& other) noexcept
      : below(static_cast<below&&>(other)), headroom_(std::exchange(other.headroom_, 0)) {}

  // A leaf ends the elements from its slot 0 on, so those of the first are ended here.
  ~deque_tree() {
    if (headroom_ == 0) return;
    std::destroy_n(first()->data() + headroom_, held_by(first()));
    first()->resize(0);
  }

  count_type count() const noexcept { return below::count() - headroom_; }
  measure_type total() const noexcept { return {count()}; }
  measure_type before(const Leaf* at) const noexcept {
    return below::before(at) - measure_type{headroom_};
  }

  count_type first_slot() const noexcept { return headroom_; }

  leaf_position<Leaf> front() const noexcept {
    if (headroom_ < first()->used) [[likely]]
      return {first(), headroom_};
    return {below::next(first()), 0};
  }

  leaf_position<Leaf> back() const noexcept {
    Leaf* leaf = last();
    if (leaf->used == 0) [[unlikely]]
      leaf = below::previous(leaf);
    return {leaf, leaf->used - 1U};
  }

  leaf_position<Leaf> locate(count_type position) const noexcept {
    return below::locate(position + headroom_);
  }
  RANKRING_INLINE leaf_position<Leaf> seek(count_type position, count_type delta = 0) noexcept {
    return below::point_at(position + headroom_, delta);
  }

  // The ends.

  /// Adds the element that `make()` returns. If this throws, the elements are as they were.
  RANKRING_INLINE T& push(end_of_list end, auto make) {
    const bool at_front = end == end_of_list::front;
    if (!has_room(end)) [[unlikely]]
      open(end);
    Leaf* const leaf = at_front ? first() : last();
    T* const raw = leaf->data() + (at_front ? headroom_ - 1 : leaf->used);
    T* const added = ::new (static_cast<void*>(raw)) T(make());
    grow_at(end, 1);
    return *added;
  }

  RANKRING_INLINE T pop(end_of_list end) noexcept {
    T* const taken = outermost(end, 1);
    grow_at(end, count_type{0} - 1);
    T value(std::move(*taken));
    std::destroy_at(taken);
    return value;
  }

  /// Removes `count` elements at an end.
  void truncate(end_of_list end, count_type count) noexcept {
    while (count > 0) {
      const Leaf* const leaf = leaf_to_pop(end);
      const count_type share = (std::min)(count, held_by(leaf));
      std::destroy_n(outermost(end, share), share);
      grow_at(end, 0 - share);
      count -= share;
    }
  }

  /// Makes sure of the nodes to `extend` each end by so many elements.
  void reserve_ends(count_type front, count_type back) {
    const std::size_t leaves =
        leaves_for(end_of_list::front, front) + leaves_for(end_of_list::back, back);
    if (leaves > 0) below::reserve_leaves(leaves, 2);
  }

  /// Adds `added` items from `next()`, which does not throw, to a tree that is not empty.
  void extend(end_of_list end, count_type added, auto next) noexcept {
    const count_type position = end == end_of_list::front ? 0 : count();
    for (count_type left = added; left > 0;) {
      if (!has_room(end)) add_leaf(end);
      const count_type share = (std::min)(left, room_at(end));
      grow_at(end, share);
      left -= share;
    }
    detail::for_each_share(*this, position, added,
                           [&](Leaf& leaf, std::size_t slot, std::size_t n) {
                             for (std::size_t i = 0; i < n; ++i)
                               std::construct_at(leaf.data() + slot + i, next().entry);
                           });
  }

  // The rest are the calls of the tree below that must mind the headroom.

  void reserve(std::size_t entries) {
    const bool headroom_will_do = entries <= 1 && this->is_one_leaf() && has_much_headroom();
    if (!headroom_will_do) below::reserve(entries);
  }

  void reserve_run(std::size_t entries, bool at_end, std::size_t runs = 1) {
    const bool is_new = !first();
    below::reserve_run(entries, at_end, runs);
    // Pushes at the front of a short sequence should need no second leaf.
    if (is_new && entries < capacity) set_headroom((capacity - count_type(entries)) / 8);
  }

  leaf_slot<Leaf> make_room(leaf_slot<Leaf> at) noexcept {
    if (at.leaf->used < capacity) [[likely]]
      return at;
    return make_room_in_full(at);
  }

  void shrink(Leaf* at, measure_type delta) noexcept {
    this->grow(at, -delta);
    if (at->used < minimum<Leaf> && at != last()) [[unlikely]]
      refill(at);
  }

  void rotate(count_type low, count_type middle, count_type high) noexcept {
    while_plain([&] { below::rotate(low, middle, high); });
  }

  void reverse() noexcept {
    if (this->is_one_leaf()) {  // closing and reopening its headroom would be most of the work
      return detail::reverse_objects(first()->data() + headroom_, first()->data() + first()->used);
    }
    while_plain([&] { below::reverse(); });
  }

  bool shrink_step() noexcept {
    bool has_worked = false;
    while_plain([&] { has_worked = below::shrink_step(); });
    return has_worked;
  }

 private:
  friend struct inspector;

  static constexpr count_type capacity = Leaf::capacity;
  static constexpr count_type filled = well_filled<Leaf>;

  count_type held_by(const Leaf* at) const noexcept {
    return at->used - (at == first() ? headroom_ : 0);
  }

  // Pushes leave some slots of each leaf free, or the first insert into it would split it.
  count_type limit_at_back() const noexcept { return this->is_one_leaf() ? capacity : filled; }

  bool has_room(end_of_list end) const noexcept {
    return end == end_of_list::front ? headroom_ > 0 : last() && last()->used < limit_at_back();
  }

  count_type room_at(end_of_list end) const noexcept {
    if (end == end_of_list::front) return headroom_;
    return has_room(end) ? limit_at_back() - last()->used : 0;
  }

  std::size_t leaves_for(end_of_list end, count_type added) const noexcept {
    return added <= room_at(end) ? 0 : (added - room_at(end) + filled - 1) / filled;
  }

  // Counts elements that were made or ended at an end.
  RANKRING_INLINE void grow_at(end_of_list end, count_type delta) noexcept {
    if (end == end_of_list::front) {
      headroom_ -= delta;
    } else {
      resize_end(last(), delta);
    }
  }

  void resize_end(Leaf* end, count_type delta) noexcept {
    end->resize(end->used + delta);
    this->grow_end({delta});
  }

  // The leaf at an end, once an empty one there has been dropped. The tree must not be empty.
  RANKRING_INLINE Leaf* leaf_to_pop(end_of_list end) noexcept {
    const bool at_front = end == end_of_list::front;
    if (at_front ? headroom_ == first()->used : last()->used == 0) [[unlikely]]
      drop_leaf(end);
    return at_front ? first() : last();
  }

  // The first of the `n` elements at an end, all of which are in that leaf.
  RANKRING_INLINE T* outermost(end_of_list end, count_type n) noexcept {
    Leaf* const leaf = leaf_to_pop(end);
    return leaf->data() + (end == end_of_list::front ? headroom_ : leaf->used - n);
  }

  [[gnu::noinline]] void drop_leaf(end_of_list end) noexcept {
    if (end == end_of_list::front) set_headroom(0);
    below::refill_if_short(end == end_of_list::front ? first() : last());
  }

  void add_leaf(end_of_list end) noexcept {
    below::add_leaf(end);
    if (end == end_of_list::front) set_headroom(filled);
  }

  // Makes room at an end that has none. Two empty end leaves would both have room, so without
  // elements there is at most one leaf here.
  [[gnu::noinline]] void open(end_of_list end) {
    if (count() > 0) {
      below::reserve_leaves(1);
      return add_leaf(end);
    }
    if (!first()) below::reserve(1);
    set_headroom(end == end_of_list::front ? filled : capacity - filled);
  }

  // Closing less would gain so few slots that the leaf would be shifted again and again.
  bool has_much_headroom() const noexcept { return headroom_ >= capacity / 4; }

  [[gnu::noinline]] leaf_slot<Leaf> make_room_in_full(leaf_slot<Leaf> at) noexcept {
    if (at.leaf != first()) return below::enlarge(at);
    const bool is_enough = has_much_headroom();
    at.slot -= headroom_;
    set_headroom(0);
    if (!is_enough) at = below::enlarge(at);
    pad_first_leaf();
    return {at.leaf, at.slot + (at.leaf == first() ? headroom_ : 0)};
  }

  [[gnu::noinline]] void refill(Leaf* at) noexcept {
    set_headroom(0);
    below::refill_if_short(at);
    pad_first_leaf();
  }

  // Runs `edit` with neither headroom nor an empty leaf, which the tree below would take into the
  // middle. A lone leaf gets its headroom back, so that a push at the front needs no second one.
  void while_plain(auto edit) noexcept {
    const count_type kept = this->is_one_leaf() ? headroom_ : 0;
    if (first()) {
      set_headroom(0);
      below::refill_if_short(last());
      below::refill_if_short(first());
    }
    edit();
    set_headroom(kept);
    pad_first_leaf();
  }

  // Restores D2 after the headroom was closed.
  void pad_first_leaf() noexcept {
    if (!this->is_one_leaf() && first()->used < minimum<Leaf>)
      set_headroom(capacity / 2 - first()->used);
  }

  void set_headroom(count_type slots) noexcept {
    if (slots == headroom_) return;
    detail::relocate(first()->data() + headroom_, held_by(first()), first()->data() + slots);
    const count_type added = slots - headroom_;
    headroom_ = slots;
    resize_end(first(), added);
  }

  count_type headroom_ = 0;
};

}  // namespace rankring::detail
