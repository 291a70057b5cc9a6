// Results as Python objects. Making one may run the collector, so each takes values that it owns.
#pragma once

#include <concepts>
#include <utility>
#include <vector>

#include "interpreter/interpreter.hpp"

namespace rankring::python {

inline reference to_python(reference object) noexcept { return object; }

template <std::integral Number>
reference to_python(Number number) {
  if constexpr (std::same_as<Number, bool>) {
    return reference(number ? Py_True : Py_False);
  } else if constexpr (std::signed_integral<Number>) {
    return reference::from(PyLong_FromLongLong(number));
  } else {
    return reference::from(PyLong_FromUnsignedLongLong(number));
  }
}

template <class Optional>
  requires requires(Optional result) { result.has_value(); }
reference to_python(Optional result) {
  return result ? to_python(std::move(*result)) : reference(Py_None);
}

reference tuple_of(auto... values) {
  reference parts[] = {to_python(std::move(values))...};
  auto tuple = reference::from(run(PyTuple_New, sizeof...(values)));
  Py_ssize_t at = 0;
  for (reference& part : parts) PyTuple_SET_ITEM(tuple.get(), at++, part.release());
  return tuple;
}

template <class First, class Second>
reference to_python(std::pair<First, Second> pair) {
  return tuple_of(std::move(pair.first), std::move(pair.second));
}

inline reference to_python(std::vector<reference> objects) {
  auto list = reference::from(run(PyList_New, std::ssize(objects)));
  Py_ssize_t at = 0;
  for (reference& object : objects) PyList_SET_ITEM(list.get(), at++, object.release());
  return list;
}

template <class T>
reference to_python(std::vector<T> values) {
  std::vector<reference> objects;
  objects.reserve(values.size());
  for (T& value : values) objects.push_back(to_python(std::move(value)));
  return to_python(std::move(objects));
}

}  // namespace rankring::python
