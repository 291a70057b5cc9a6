// Ring and KeyedRing.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "calls/container.hpp"
#include "calls/keyed.hpp"
#include "calls/search.hpp"
#include "calls/sequence.hpp"
#include "interpreter/binding.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "keys/look_up.hpp"
#include "operations/elements.hpp"
#include "operations/inserts.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"

namespace rankring::python {

template <class Items>
struct ring_calls {
  using self_type = guarded<Items>;

  static void initialize(self_type& self, handle iterable, handle number) {
    const Py_ssize_t cursor = number ? read_integer(number, PyExc_IndexError) : 0;
    sequence_calls<Items>::refill(self, iterable);
    if (cursor != 0) self.in_place().seek_position(position(cursor).element(self.size()));
  }

  static void check_not_empty(const self_type& self) {
    if (self.size() == 0) fail(PyExc_IndexError, "the ring is empty");
  }

  static std::size_t cursor(const self_type& self) { return self.items().position(); }

  static reference peek(const self_type& self, handle number) {
    const std::int64_t steps = number ? read_steps(self, number) : 0;
    check_not_empty(self);
    return self.items().peek(steps);
  }

  static void advance(self_type& self, handle steps) {
    self.in_place().advance(read_steps(self, steps));
  }

  static void seek_position(self_type& self, handle number) {
    const position at(number);
    self.in_place().seek_position(at.element(self.size()));
  }

  static reference next(self_type& self) {
    check_not_empty(self);
    return self.in_place().next();
  }

  static reference previous(self_type& self) {
    self.in_place().advance(-1);
    return peek(self, nullptr);
  }

  static reference erase_current(self_type& self) {
    check_not_empty(self);
    return erase_at(self, position(0));
  }

  static auto insert_after(self_type& self, handle element) {
    return add(self, element, {}, [](std::size_t size) { return std::min<std::size_t>(size, 1); });
  }

  /// Adds an element at the position `place(size)` of the container.
  static auto store(self_type& self, handle element, auto place) {
    const auto insert = [&](auto stored) {
      const std::size_t gap = place(self.size());
      return self.edit([&](Items& items) { return items.insert_at(gap, std::move(stored)); });
    };
    if constexpr (is_keyed<Items>) {
      object_key key(self, element);
      is_present(self, key);
      return insert(key.get());
    } else {
      insert(reference(element));
    }
  }

  static auto push_back(self_type& self, handle element) { return store(self, element, at_back); }

  static auto insert_at(self_type& self, handle number, handle element) {
    const position at(number);
    return store(self, element, [&](std::size_t size) { return at.gap(size); });
  }
};

template <class Items>
binding& bind_any_ring(const char* name, const char* iterator_name) {
  using calls = ring_calls<Items>;
  binding& bound = bind_sequence<Items>(name, iterator_name);
  def_init<"__init__(iterable=(), position=0)", calls::initialize>(bound);
  def<"container()", list_stored<Items>>(
      bound,
      "Return a list of the elements in their stored order, which the cursor does not rotate.");
  def<"position()", calls::cursor>(
      bound, "Return the cursor's position in container(), or 0 if the ring is empty.");
  def<"seek_position(position)", calls::seek_position>(
      bound, "Put the cursor on that position of container(). O(1). Raises IndexError.");
  def<"current()", calls::peek>(
      bound, "Return the element at the cursor. O(log n). Raises IndexError if the ring is empty.");
  def<"peek(steps)", calls::peek>(bound,
                                  "Return the element that advance(steps) would make current.\n\n"
                                  "O(log n). Raises IndexError if the ring is empty.");
  def<"advance(steps)", calls::advance>(
      bound, "Move the cursor forward, or backward if steps is negative, wrapping. O(1).");
  def<"next()", calls::next>(bound,
                             "Return the current element and step past it.\n\n"
                             "O(log n). Raises IndexError if the ring is empty.");
  def<"previous()", calls::previous>(
      bound,
      "Step back and return the element that is then current, which undoes next().\n\n"
      "O(log n). Raises IndexError if the ring is empty.");
  def<"erase_current()", calls::erase_current>(
      bound,
      "Remove and return the current element. Its successor becomes current.\n\n"
      "O(log n). Raises IndexError if the ring is empty.");
  return bound;
}

inline void bind_ring() {
  using calls = ring_calls<value_ring>;
  binding& bound = bind_any_ring<value_ring>("rankring._core.RingBase", "rankring.RingIterator");
  bind_search<value_ring>(bound);
  def<"insert_after(value)", calls::insert_after>(
      bound, "Add value just after the cursor, so that it has the next turn. O(log n).");
  def<"insert_before(value)", sequence_calls<value_ring>::append>(
      bound, "Add value just before the cursor, so that it has the last turn. O(log n).");
  def<"push_back(value)", calls::push_back>(bound,
                                            "Add value at the end of container(). O(log n).");
  def<"insert_at(position, value)", calls::insert_at>(
      bound, "Add value at that position of container(). O(log n). Raises IndexError.");
  bound.finish();
}

inline void seek(guarded<key_ring>& self, handle object) {
  object_key key(self, object);
  if (!key.resolve(self, [&](auto probe) { return self.in_place().seek(probe); })) {
    fail_absent(object);
  }
}

inline void move_after_current(guarded<key_ring>& self, handle object) {
  object_key key(self, object);
  const std::size_t from = found(position_of(self, key), object);
  keyed_calls<key_ring>::move_into(self, key, from, self.items().position() + 1);
}

inline void bind_keyed_ring() {
  using calls = ring_calls<key_ring>;
  binding& bound =
      bind_any_ring<key_ring>("rankring._core.KeyedRingBase", "rankring.KeyedRingIterator");
  bind_keyed<key_ring>(bound);
  def<"insert_after(key)", calls::insert_after>(
      bound, "Add key just after the cursor. Return False if it is already present. O(log n).");
  def<"insert_before(key)", sequence_calls<key_ring>::append>(
      bound, "Add key just before the cursor. Return False if it is already present. O(log n).");
  def<"push_back(key)", calls::push_back>(
      bound, "Add key at the end of container(). Return False if it is already present. O(log n).");
  def<"insert_at(position, key)", calls::insert_at>(
      bound,
      "Add key at that position of container().\n\n"
      "Return False if it is already present. O(log n). Raises IndexError.");
  def<"seek(key)", seek>(bound, "Put the cursor on key. O(log n). Raises KeyError.");
  def<"move_after_current(key)", move_after_current>(
      bound, "Move key to just after the cursor, unless it is current. O(log n). Raises KeyError.");
  bound.finish();
}

}  // namespace rankring::python
