#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "interpreter/binding.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "interpreter/results.hpp"
#include "interpreter/stack.hpp"
#include "operations/elements.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/lifetime.hpp"
#include "state/limits.hpp"
#include "state/walk.hpp"

namespace rankring::python {

/// What an iterator yields of a dict's items. rankring/_views.py has the same numbers.
enum class part { key = 0, value = 1, item = 2 };

/// A Python iterator: a walk that keeps its container alive.
template <class Items>
class iterator {
 public:
  /// Walks `indexes()`, which is asked once the collector has had its chance to run.
  static reference create(const guarded<Items>& container, auto indexes, on_edit policy,
                          part yielded = part::key) {
    check_stack();  // printing, pickling and copying recurse through here
    PyTypeObject* type = &binding_of<iterator>->type;
    auto self = reference::from(run(type->tp_alloc, type, 0));
    std::construct_at(&instance<iterator>::in(self.get()),
                      iterator(container, indexes(), policy, yielded));
    return self;
  }

  static void bind(const char* name) {
    binding& bound = begin_binding<iterator>(name);
    bound.type.tp_dealloc = destroy;
    bound.type.tp_traverse = traverse;
    bound.type.tp_iter = PyObject_SelfIter;
    bound.type.tp_iternext = next_slot;
    def<"__length_hint__()", length_hint>(bound);
    def<"__reduce__()", reduce>(bound);
    if constexpr (is_list<Items>) def<"__setstate__(index)", set_index>(bound);
    bound.finish();
  }

 private:
  iterator(const guarded<Items>& container, stride indexes, on_edit policy, part yielded) noexcept
      : container_(container.owner()), elements_(container, indexes, policy), yielded_(yielded) {}

  // Null at the end.
  static reference next(iterator& self) {
    if constexpr (!holds_objects<Items>) allow_interrupt(self.elements_.rest().count);
    if (!self.container_) return {};
    auto element = self.elements_.next();
    if (!element) {
      self.container_ = {};
      return {};
    }
    if constexpr (is_dict<Items>) {
      if (self.yielded_ == part::key) return element->first;
      if (self.yielded_ == part::value) return to_python(std::move(element->second));
    }
    return to_python(std::move(*element));
  }

  [[gnu::flatten]] static PyObject* next_slot(handle self) noexcept { return slot<next>(self); }

  static std::size_t length_hint(const iterator& self) {
    return self.container_ ? self.elements_.left() : 0;
  }

  // As with the built-ins, a list's iterator stays with its list, and others give what is left.
  static reference reduce(const iterator& self) {
    if constexpr (is_list<Items>) {
      const stride rest = self.elements_.rest();
      const bool ended = !self.container_ || rest.count == 0;
      const auto list =
          ended ? reference::from(run(PyObject_CallNoArgs, imported("rankring", "TreeList").get()))
                : self.container_;
      return tuple_of(imported("builtins", rest.step > 0 ? "iter" : "reversed"), tuple_of(list),
                      rest.start);
    } else {
      iterator twin = self;
      check_one_by_one(length_hint(twin));
      std::vector<reference> rest;
      while (reference element = next(twin)) rest.push_back(std::move(element));
      return tuple_of(imported("builtins", "iter"), tuple_of(to_python(std::move(rest))));
    }
  }

  static void set_index(iterator& self, handle number) {
    const Py_ssize_t index = std::max<Py_ssize_t>(read_integer(number, nullptr), 0);
    if (!self.container_) return;
    const stride backward{index, -1, static_cast<std::size_t>(index) + 1};
    self.elements_ = {content_of<Items>(self.container_.get()),
                      self.elements_.rest().step > 0 ? onward_from(index) : backward,
                      on_edit::go_on};
  }

  // A cycle through an iterator also passes through its container, which can be cleared.
  static int traverse(handle self, visitproc visit, void* arg) noexcept {
    Py_VISIT(instance<iterator>::in(self).container_.get());
    return 0;
  }

  static void destroy(handle self) noexcept {
    PyObject_GC_UnTrack(self);
    std::destroy_at(&instance<iterator>::in(self));
    PyObject_GC_Del(self);
  }

  reference container_;  // null once the walk has ended
  walk<Items> elements_;
  part yielded_;
};

}  // namespace rankring::python
