// Objects that can be hashed and compared without running Python code, and without failing.
#pragma once

#include "interpreter/interpreter.hpp"

namespace rankring::python {

inline bool is_plain(handle object) noexcept {
  return PyUnicode_CheckExact(object) || PyLong_CheckExact(object) || PyBytes_CheckExact(object) ||
         PyFloat_CheckExact(object);
}

/// Whether `plainly_equal` has the last word on two objects.
inline bool compare_plainly(handle a, handle b) noexcept {
  return is_plain(b) && Py_IS_TYPE(a, Py_TYPE(b));
}

/// Whether two objects are one, or are plain ones of one type that are equal.
inline bool plainly_equal(handle a, handle b) {
  if (a == b) return true;
  return compare_plainly(a, b) &&
         reference::from(Py_TYPE(b)->tp_richcompare(a, b, Py_EQ)).get() == Py_True;
}

}  // namespace rankring::python
