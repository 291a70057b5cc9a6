// The comparison operators of the sequences. As in a list, they go on after an edit.
#pragma once

#include <cstddef>

#include "interpreter/binding.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "interpreter/results.hpp"
#include "interpreter/stack.hpp"
#include "operations/iterator.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/lifetime.hpp"

namespace rankring::python {

struct operand {
  reference iterator;  // null if the object is not of the kind that was asked for
  std::size_t size = 0;
};

template <class Items>
operand operand_if(handle object) {
  const auto* content = content_if<guarded<Items>>(object);
  if (!content) return {};
  const auto indexes = [] { return onward_from(0); };
  return {iterator<Items>::create(*content, indexes, on_edit::go_on), content->size()};
}

inline operand any_list_operand(handle object) {
  if (PyList_Check(object)) {
    return {reference::from(run(PyList_Type.tp_iter, object)),
            static_cast<std::size_t>(PyList_GET_SIZE(object))};
  }
  if (content_if<guarded<tree_list>>(object)) return operand_if<tree_list>(object);
  return operand_if<weighted_list>(object);
}

inline PyObject* compare_operands(const operand& a, const operand& b, int operation) {
  if (!b.iterator) Py_RETURN_NOTIMPLEMENTED;
  const bool for_equality = operation == Py_EQ || operation == Py_NE;
  if (for_equality && a.size != b.size) return PyBool_FromLong(operation == Py_NE);
  for (std::size_t step = 1;; ++step) {
    const auto x = reference::from(run(PyIter_Next, a.iterator.get()));
    const auto y = reference::from(run(PyIter_Next, b.iterator.get()));
    if (!x || !y) Py_RETURN_RICHCOMPARE(x ? 1 : 0, y ? 1 : 0, operation);
    if (!equal(x.get(), y.get())) {
      if (for_equality) return PyBool_FromLong(operation == Py_NE);
      return run(PyObject_RichCompare, x.get(), y.get(), operation);
    }
    allow_interrupt(step);
  }
}

template <class Items>
PyObject* compare(handle self, handle other, int operation) noexcept {
  if (!is_list<Items> && operation != Py_EQ && operation != Py_NE) Py_RETURN_NOTIMPLEMENTED;
  return entry_point<PyObject*>(nullptr, [&] {
    if constexpr (is_list<Items>) {
      return compare_operands(operand_if<Items>(self), any_list_operand(other), operation);
    } else if constexpr (holds_objects<Items>) {
      return compare_operands(operand_if<Items>(self), operand_if<Items>(other), operation);
    } else {
      const auto* ids = content_if<guarded<Items>>(other);
      if (!ids) Py_RETURN_NOTIMPLEMENTED;
      const bool same = content_of<Items>(self).items() == ids->items();
      return PyBool_FromLong(same == (operation == Py_EQ));
    }
  });
}

}  // namespace rankring::python
