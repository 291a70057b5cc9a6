// `==` of the dicts. It goes on after an edit, and calls no hook of either side.
#pragma once

#include <cstddef>

#include "interpreter/binding.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "interpreter/results.hpp"
#include "interpreter/stack.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/walk.hpp"

namespace rankring::python {

/// Whether the dict has `size` items, and `matches(key, value)` holds for each in turn.
template <class Items>
bool all_match(const guarded<Items>& self, std::size_t size, auto matches) {
  if (self.size() != size) return false;
  walk<Items> items(self, {0, 1, size}, on_edit::go_on);
  while (const auto item = items.next()) {
    if (!matches(item->first.get(), object_in(item->second))) return false;
    allow_interrupt(items.rest().count);
  }
  return true;
}

template <class Items, class Other>
bool equals_in_order(const guarded<Items>& self, const guarded<Other>& other) {
  walk<Other> theirs(other, all_of(other), on_edit::go_on);
  return all_match(self, other.size(), [&](handle key, handle value) {
    const auto item = theirs.next();
    return item && equal(key, item->first.get()) && equal(value, object_in(item->second));
  });
}

/// The order counts only if `other` is an OrderedDict.
template <class Items>
bool equals_builtin(const guarded<Items>& self, handle other) {
  reference keys_in_order;
  if (PyODict_Check(other)) keys_in_order = reference::from(run(PyODict_Type.tp_iter, other));
  const auto size = static_cast<std::size_t>(PyDict_GET_SIZE(other));
  return all_match(self, size, [&](handle key, handle value) {
    if (keys_in_order) {
      const auto next = reference::from(run(PyIter_Next, keys_in_order.get()));
      if (!next || !equal(key, next.get())) return false;
    }
    const reference theirs(run(PyDict_GetItemWithError, other, key));
    if (!theirs && PyErr_Occurred()) throw python_error();
    return theirs && equal(value, theirs.get());
  });
}

template <class Items>
reference equals_dict(const guarded<Items>& self, handle other) {
  if (const auto* ranked = content_if<guarded<ranked_dict>>(other)) {
    return to_python(equals_in_order(self, *ranked));
  }
  if (const auto* weighted = content_if<guarded<weighted_dict>>(other)) {
    return to_python(equals_in_order(self, *weighted));
  }
  if (PyDict_Check(other)) return to_python(equals_builtin(self, other));
  return reference(Py_NotImplemented);
}

}  // namespace rankring::python
