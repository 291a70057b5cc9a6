#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <utility>

#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/memory/relocate.hpp"
#include "rankring/detail/sequence/finger_tree.hpp"
#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

/// A `finger_tree` whose ends are as cheap as a deque's. Its first leaf may begin with *headroom*:
/// slots without an element, so that a push or a pop at the front shifts nothing. Only this class
/// knows of them. To the leaf and the tree below they are elements, which no edit ever reaches.
///
///   D1  The first `headroom_` slots of the first leaf are raw storage.
///   D2  If there are any, an element follows them in that leaf.
template <class Leaf, class Allocator>
class deque_tree : public finger_tree<Leaf, Allocator> {
  using below = finger_tree<Leaf, Allocator>;
  using T = typename Leaf::entry_type;

 public:
  using below::first, below::last;
  using typename below::count_type;
  using typename below::measure_type;

  explicit deque_tree(const Allocator& allocator) noexcept : below(allocator) {}
  deque_tree(deque_tree&& other) noexcept
      : below(static_cast<below&&>(other)), headroom_(std::exchange(other.headroom_, 0)) {}
  ~deque_tree() { close_headroom(); }

  count_type count() const noexcept { return below::count() - headroom_; }
  measure_type total() const noexcept { return {count()}; }

  leaf_position<Leaf> front() const noexcept { return {first(), headroom_}; }
  leaf_position<Leaf> locate(count_type position) const noexcept {
    return below::locate(position + headroom_);
  }
  RANKRING_INLINE leaf_position<Leaf> seek(count_type position, count_type delta = 0) noexcept {
    return below::seek(position + headroom_, delta);
  }

  /// Whether `push` can add an element at that end as the tree stands.
  bool has_room(end_of_list end) const noexcept {
    return end == end_of_list::front ? headroom_ > 0 : last() && last()->used < room_in(*last());
  }

  /// Adds the element that `make()` returns. Nothing has changed if that throws.
  RANKRING_INLINE T& push(end_of_list end, auto make) {
    const bool at_front = end == end_of_list::front;
    Leaf* const leaf = at_front ? first() : last();
    T* const raw = leaf->data() + (at_front ? headroom_ - 1 : leaf->used);
    T* const added = ::new (static_cast<void*>(raw)) T(make());
    if (at_front) {
      --headroom_;
    } else {
      resize_end(leaf, 1);
    }
    return *added;
  }

  /// Whether `pop` can take an element from that end, which it can unless that empties a leaf.
  bool can_pop(end_of_list end) const noexcept {
    return end == end_of_list::front ? held_by(first()) > 1 : held_by(last()) > 1;
  }

  RANKRING_INLINE T pop(end_of_list end) noexcept {
    const bool at_front = end == end_of_list::front;
    Leaf* const leaf = at_front ? first() : last();
    T* const taken = leaf->data() + (at_front ? headroom_ : leaf->used - 1U);
    if (at_front) {
      ++headroom_;
    } else {
      resize_end(leaf, count_type{0} - 1);
    }
    T value(std::move(*taken));
    std::destroy_at(taken);
    return value;
  }

  /// Makes room at an end that has none, with the nodes reserved for one more element.
  void open(end_of_list end) noexcept {
    if (end == end_of_list::back) {
      make_room({last(), last()->used});
      return;
    }
    make_room({first(), 0});
    const auto free = static_cast<count_type>(room_in(*first()) - first()->used);
    set_headroom(this->is_one_leaf() ? free - free / 4 : free);  // a lone leaf is the back too
  }

  // The rest are the calls of the tree below that may move the first leaf's elements.

  void reserve(std::size_t entries) {
    if (entries > 1 || !this->is_one_leaf() || !has_much_headroom()) below::reserve(entries);
  }

  leaf_slot<Leaf> make_room(leaf_slot<Leaf> at) noexcept {
    if (at.leaf->used < room_in(*at.leaf)) [[likely]]
      return at;
    return make_room_in_full(at);
  }

  void shrink(Leaf* at, measure_type delta) noexcept {
    this->grow(at, -delta);
    const bool is_end = at == first() || at == last();
    if (is_end ? held_by(at) == 0 : at->used < minimum<Leaf>) [[unlikely]]
      refill(at);
  }

  void rotate(count_type low, count_type middle, count_type high) noexcept {
    close_headroom();
    this->lift().rotate(low, middle, high);
  }

  bool shrink_step() noexcept {
    close_headroom();
    return this->lift().shrink_step();
  }

 private:
  friend struct inspector;

  std::size_t held_by(const Leaf* at) const noexcept {
    return at->used - (at == first() ? headroom_ : 0);
  }

  // Closing less would gain so few slots that a queue would shift its leaf again and again.
  bool has_much_headroom() const noexcept {
    return headroom_ > 0 && headroom_ >= room_in(*first()) / 4;
  }

  [[gnu::noinline]] leaf_slot<Leaf> make_room_in_full(leaf_slot<Leaf> at) noexcept {
    if (at.leaf == first()) {
      const bool is_enough = has_much_headroom();
      at.slot -= headroom_;
      close_headroom();
      if (is_enough) return at;
    }
    return this->lift().enlarge(at);
  }

  [[gnu::noinline]] void refill(Leaf* at) noexcept {
    close_headroom();
    this->lift().refill_if_short(at);
  }

  void resize_end(Leaf* end, count_type delta) noexcept {
    end->resize(end->used + delta);
    this->grow_end({delta});
  }

  void close_headroom() noexcept {
    if (headroom_ > 0) set_headroom(0);
  }

  [[gnu::noinline]] void set_headroom(count_type slots) noexcept {
    this->lift();  // the finger counts from the first slot
    detail::relocate(first()->data() + headroom_, held_by(first()), first()->data() + slots);
    resize_end(first(), slots - std::exchange(headroom_, slots));
  }

  count_type headroom_ = 0;
};

}  // namespace rankring::detail
