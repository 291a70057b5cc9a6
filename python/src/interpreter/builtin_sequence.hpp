// Lists and tuples, used in place.
#pragma once

#include <cstddef>
#include <span>

#include "interpreter/interpreter.hpp"

namespace rankring::python {

/// A subclass does not count, since it may have an `__iter__` of its own.
inline bool is_builtin_sequence(handle object) noexcept {
  return PyList_CheckExact(object) || PyTuple_CheckExact(object);
}

/// Valid until Python code runs.
inline std::span<const handle> objects_in(handle sequence) noexcept {
  return {PySequence_Fast_ITEMS(sequence),
          static_cast<std::size_t>(PySequence_Fast_GET_SIZE(sequence))};
}

/// `list.sort(key=key, reverse=reverse)`. Null stands for the default.
inline void sort_list(handle list, handle key, handle reverse) {
  if (!key && !reverse) {
    checked(run(PyList_Sort, list));
    return;
  }
  static handle name = nullptr;
  static handle keywords = nullptr;
  if (!name) name = reference::from(PyUnicode_InternFromString("sort")).release();
  if (!keywords) keywords = reference::from(Py_BuildValue("(ss)", "key", "reverse")).release();
  const handle arguments[] = {list, key ? key : Py_None, reverse ? reverse : Py_False};
  reference::from(run(PyObject_VectorcallMethod, name, arguments, 1, keywords));
}

}  // namespace rankring::python
