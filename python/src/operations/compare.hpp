// The comparison operators of the sequences. As in a list, they go on after an edit.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "interpreter/binding.hpp"
#include "interpreter/builtin_sequence.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/plain.hpp"
#include "interpreter/positions.hpp"
#include "interpreter/results.hpp"
#include "interpreter/stack.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/lifetime.hpp"
#include "state/walk.hpp"

namespace rankring::python {

/// One of our sequences, as a side of a comparison.
template <class Items>
struct our_operand {
  const guarded<Items>& content;

  /// Valid until Python code runs.
  const Items& elements() const noexcept { return content.items(); }

  /// A function that gives the elements from `index` on, and then null.
  auto reader(Py_ssize_t index) const {
    return [rest = walk<Items>(content, onward_from(index), on_edit::go_on)]() mutable {
      auto element = rest.next();
      return element ? to_python(std::move(*element)) : reference();
    };
  }
};

/// The same for a built-in list.
struct list_operand {
  handle list;

  auto elements() const noexcept { return objects_in(list); }

  auto reader(Py_ssize_t index) const {
    return [list = list, index]() mutable {
      return reference(index < PyList_GET_SIZE(list) ? PyList_GET_ITEM(list, index++) : nullptr);
    };
  }
};

/// How many of the first elements are equal without running any Python code.
Py_ssize_t count_plainly_equal(const auto& a, const auto& b) {
  const auto size = static_cast<Py_ssize_t>(std::min(a.size(), b.size()));
  Py_ssize_t count = 0;
  auto x = a.begin();
  auto y = b.begin();
  for (; count < size && plainly_equal(object_in(*x), object_in(*y)); ++x, ++y) ++count;
  return count;
}

PyObject* compare_operands(const auto& a, const auto& b, int operation) {
  const bool for_equality = operation == Py_EQ || operation == Py_NE;
  if (for_equality && a.elements().size() != b.elements().size()) {
    return PyBool_FromLong(operation == Py_NE);
  }
  const Py_ssize_t start = count_plainly_equal(a.elements(), b.elements());
  auto next_of_a = a.reader(start);
  auto next_of_b = b.reader(start);
  for (std::size_t step = 1;; ++step) {
    const reference x = next_of_a();
    const reference y = next_of_b();
    if (!x || !y) Py_RETURN_RICHCOMPARE(x ? 1 : 0, y ? 1 : 0, operation);
    if (!equal(x.get(), y.get())) {
      if (for_equality) return PyBool_FromLong(operation == Py_NE);
      return run(PyObject_RichCompare, x.get(), y.get(), operation);
    }
    allow_interrupt(step);
  }
}

/// Compares with `other` if that holds one of the `Kinds`.
template <class Kind, class... Kinds>
PyObject* compare_with(const auto& ours, handle other, int operation) {
  if (const auto* content = content_if<guarded<Kind>>(other)) {
    return compare_operands(ours, our_operand<Kind>{*content}, operation);
  }
  if constexpr (sizeof...(Kinds) > 0) return compare_with<Kinds...>(ours, other, operation);
  Py_RETURN_NOTIMPLEMENTED;
}

template <class Items>
PyObject* compare(handle self, handle other, int operation) noexcept {
  if (!is_list<Items> && operation != Py_EQ && operation != Py_NE) Py_RETURN_NOTIMPLEMENTED;
  return entry_point<PyObject*>(nullptr, [&] {
    const our_operand<Items> ours{content_of<Items>(self)};
    if constexpr (is_list<Items>) {
      if (PyList_Check(other)) return compare_operands(ours, list_operand{other}, operation);
      return compare_with<tree_list, weighted_list>(ours, other, operation);
    } else if constexpr (holds_objects<Items>) {
      return compare_with<Items>(ours, other, operation);
    } else {
      const auto* ids = content_if<guarded<Items>>(other);
      if (!ids) Py_RETURN_NOTIMPLEMENTED;
      const bool same = ours.elements() == ids->items();
      return PyBool_FromLong(same == (operation == Py_EQ));
    }
  });
}

}  // namespace rankring::python
