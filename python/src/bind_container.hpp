// The calls that all four containers have.
#pragma once

#include <cstddef>
#include <cstdint>

#include "bind_iterator.hpp"
#include "guarded.hpp"
#include "interpreter.hpp"
#include "lifetime.hpp"
#include "positions.hpp"
#include "walk.hpp"

namespace rankring::python {

template <class Items>
using binding = nb::class_<guarded<Items>>;

/// An argument that may be any object. nanobind refuses None unless it is told otherwise.
constexpr auto any(const char* name) { return nb::arg(name).none(); }

template <class Items>
typename Items::value_type element_at(const guarded<Items>& self, position at) {
  const std::size_t index = at.element(self.size());
  if constexpr (is_ring<Items>) {
    return self.items().peek(static_cast<std::int64_t>(index));
  } else {
    return self.items()[index];
  }
}

template <class Items>
bool equal_contents(const guarded<Items>& a, const guarded<Items>& b) {
  if constexpr (holds_objects<Items>) {
    if (a.size() != b.size()) return false;
    const edit_guard::freeze frozen(b);
    walk left(a, all_of(a));
    walk right(b, all_of(b));
    for (;;) {
      const auto x = left.next();
      const auto y = right.next();
      if (!x || !y) return true;
      if (!a.equal(*x, *y)) return false;
    }
  } else {
    return a.items() == b.items();
  }
}

template <class Items>
void clear(guarded<Items>& self) {
  self.check_editable();
  self.drop_all();
}

/// Replaces the elements with those of `iterable`, each added by `Append(self, element)`.
template <class Items, auto Append>
void refill(guarded<Items>& self, nb::handle iterable) {
  const auto source = reference::from([&] { return PyObject_GetIter(iterable.ptr()); });
  clear(self);
  for (std::size_t step = 1;; ++step) {
    const auto element = reference::from([&] { return PyIter_Next(source.ptr()); });
    if (!element.is_valid()) return;
    Append(self, element);
    allow_interrupt(step);
  }
}

template <class Items>
void bind_iteration(binding<Items>& type) {
  using self_type = nb::pointer_and_handle<guarded<Items>>;
  static constexpr auto iterate = [](self_type self, stride positions) {
    return iterator<Items>{reference(self.h), {*self.p, positions}};
  };
  bind_iterator<Items>(type);
  type.def("__iter__", [](self_type self) { return iterate(self, all_of(*self.p)); });
  type.def("__reversed__", [](self_type self) {
    return iterate(self, {static_cast<Py_ssize_t>(self.p->size()) - 1, -1, self.p->size()});
  });
  type.def("_iterate", [](self_type self, const nb::slice& slice) {
    return iterate(self, bounds(slice).in(*self.p));
  });
}

template <class Items>
binding<Items> bind_container(nb::handle scope, const char* name) {
  using self_type = guarded<Items>;
  binding<Items> type(scope, name, nb::type_slots(lifetime<Items>::slots), nb::is_generic());
  bind_iteration(type);

  type.def("__eq__", equal_contents<Items>, nb::is_operator());
  type.attr("__hash__") = nb::none();
  type.def("__len__", &self_type::size);
  type.def("size", &self_type::size, "Return the number of elements, as len() does.");
  type.def(
      "empty", [](const self_type& self) { return self.items().empty(); },
      "Return whether there are no elements.");
  type.def_static(
      "max_size", [] { return Items::max_size(); }, "Return the largest possible size.");
  type.def(
      "at", [](const self_type& self, nb::handle at) { return element_at(self, position(at)); },
      any("index"), "Return one element, as [] does. O(log n). Raises IndexError.");

  type.def("clear", clear<Items>, "Remove all elements. O(n).");
  type.def(
      "shrink_to_fit", [](self_type& self) { self.edit([](Items& x) { x.shrink_to_fit(); }); },
      "Free the memory left over from a larger size. O(n).");
  type.def(
      "swap",
      [](self_type& self, self_type& other) {
        self.edit([&](Items& ours) { other.edit([&](Items& theirs) { ours.swap(theirs); }); });
      },
      nb::arg("other"), "Exchange contents with a container of the same kind. O(1).");
  type.def("_assign", [](self_type& self, const self_type& other) {
    Items spare = other.items();
    self.edit([&](Items& items) { items.swap(spare); });
  });
  return type;
}

}  // namespace rankring::python
