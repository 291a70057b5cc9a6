// Ring and KeyedRing.
#pragma once

#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "bind_container.hpp"
#include "bind_keyed.hpp"
#include "guarded.hpp"
#include "interpreter.hpp"
#include "object_key.hpp"
#include "positions.hpp"
#include "rankring/ring.hpp"
#include "walk.hpp"

namespace rankring::python {

using value_ring = ring<reference>;
using key_ring = ring<reference, object_ranking>;

/// Steps of any size, with whole laps taken off those that the library could not take.
std::int64_t read_steps(const auto& self, nb::handle number) {
  const auto steps = reference::from([&] { return PyNumber_Index(number.ptr()); });
  int overflow = 0;
  const std::int64_t result = PyLong_AsLongLongAndOverflow(steps.ptr(), &overflow);
  if (overflow == 0 || self.size() == 0) return result;
  const nb::int_ lap(self.size());
  return nb::cast<std::int64_t>(
      reference::from([&] { return PyNumber_Remainder(steps.ptr(), lap.ptr()); }));
}

void check_not_empty(const auto& self) {
  if (self.size() == 0) fail(PyExc_IndexError, "the ring is empty");
}

template <class Items>
binding<Items> bind_any_ring(nb::handle scope, const char* name) {
  using self_type = guarded<Items>;
  auto type = bind_container<Items>(scope, name);
  type.def(
      "container",
      [](const self_type& self) {
        return std::vector<reference>(self.stored().begin(), self.stored().end());
      },
      "Return a list of the elements in their stored order, which the cursor does not rotate.");
  type.def(
      "position", [](const self_type& self) { return self.items().position(); },
      "Return the cursor's position in container(), or 0 if the ring is empty.");
  type.def(
      "current",
      [](const self_type& self) {
        check_not_empty(self);
        return self.items().current();
      },
      "Return the element at the cursor. O(log n). Raises IndexError if the ring is empty.");
  type.def(
      "peek",
      [](const self_type& self, nb::handle number) {
        const std::int64_t steps = read_steps(self, number);
        check_not_empty(self);
        return self.items().peek(steps);
      },
      any("steps"),
      "Return the element that advance(steps) would make current.\n\n"
      "O(log n). Raises IndexError if the ring is empty.");
  type.def(
      "advance",
      [](self_type& self, nb::handle steps) { self.cursor().advance(read_steps(self, steps)); },
      any("steps"), "Move the cursor forward, or backward if steps is negative, wrapping. O(1).");
  type.def(
      "next",
      [](self_type& self) {
        check_not_empty(self);
        return self.cursor().next();
      },
      "Return the current element and step past it.\n\n"
      "O(log n). Raises IndexError if the ring is empty.");
  type.def(
      "erase_current",
      [](self_type& self) {
        check_not_empty(self);
        return self.edit([](Items& items) { return items.erase_current(); });
      },
      "Remove and return the current element. Its successor becomes current.\n\n"
      "O(log n). Raises IndexError if the ring is empty.");
  return type;
}

template <bool After>
void insert_value(guarded<value_ring>& self, nb::handle value) {
  self.edit([&](value_ring& items) {
    After ? items.insert_after(reference(value)) : items.insert_before(reference(value));
  });
}

/// The first of `indexes`, whose step is 1, that holds `value`.
inline std::optional<std::size_t> search(const guarded<value_ring>& self, nb::handle value,
                                         stride indexes) {
  walk elements(self, indexes);
  for (auto index = static_cast<std::size_t>(indexes.start);; ++index) {
    const auto element = elements.next();
    if (!element) return std::nullopt;
    if (self.equal(*element, value)) return index;
  }
}

inline nb::object bind_ring(nb::handle scope) {
  using self_type = guarded<value_ring>;
  auto type = bind_any_ring<value_ring>(scope, "RingBase");
  type.def("_refill", refill<value_ring, insert_value<false>>, any("iterable"));
  type.def("insert_after", insert_value<true>, any("value"),
           "Add value just after the cursor, so that it has the next turn. O(log n).");
  type.def("insert_before", insert_value<false>, any("value"),
           "Add value just before the cursor, so that it has the last turn. O(log n).");
  type.def(
      "__contains__",
      [](const self_type& self, nb::handle value) {
        return search(self, value, all_of(self)).has_value();
      },
      any("value"));
  type.def(
      "_search",
      [](const self_type& self, nb::handle value, const nb::slice& indexes) {
        return search(self, value, bounds(indexes).in(self));
      },
      any("value"), nb::arg("indexes"));
  type.def(
      "count",
      [](const self_type& self, nb::handle value) {
        std::size_t count = 0;
        walk elements(self, all_of(self));
        while (const auto element = elements.next()) count += self.equal(*element, value) ? 1U : 0U;
        return count;
      },
      any("value"), "Return the number of elements that equal value. O(n).");
  return type;
}

template <bool After>
bool insert_member(guarded<key_ring>& self, nb::handle key) {
  return insert_key(self, key, [](key_ring& items, const object_key& k) {
    return After ? items.insert_after(k) : items.insert_before(k);
  });
}

inline nb::object bind_keyed_ring(nb::handle scope) {
  using self_type = guarded<key_ring>;
  auto type = bind_any_ring<key_ring>(scope, "KeyedRingBase");
  bind_keyed(type);
  type.def("_refill", refill<key_ring, insert_member<false>>, any("iterable"));
  type.def("insert_after", insert_member<true>, any("key"),
           "Add key just after the cursor. Return False if it is already present. O(log n).");
  type.def("insert_before", insert_member<false>, any("key"),
           "Add key just before the cursor. Return False if it is already present. O(log n).");
  type.def(
      "seek", [](self_type& self, nb::handle key) { self.cursor().seek(present(find(self, key))); },
      any("key"), "Put the cursor on key. O(log n). Raises KeyError.");
  type.def(
      "move_after_current",
      [](self_type& self, nb::handle object) {
        self.check_editable();
        const auto key = find(self, object);
        const auto& moved = present(key);
        self.edit([&](key_ring& items) { items.move_after_current(moved); });
      },
      any("key"),
      "Move key to just after the cursor, unless it is current. O(log n). Raises KeyError.");
  return type;
}

}  // namespace rankring::python
