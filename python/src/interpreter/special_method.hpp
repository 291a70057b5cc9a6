#pragma once

#include "interpreter/interpreter.hpp"

namespace rankring::python {

/// The method `name` of an object, bound to it, or null if it has none. As the interpreter does for
/// a special method, this asks only the object's class and bases, and calls no `__getattr__`.
inline reference special_method(handle object, handle name) {
  const reference type(reinterpret_cast<handle>(Py_TYPE(object)));
  const reference bases(Py_TYPE(object)->tp_mro);
  for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(bases.get()); ++i) {
    const handle names = reinterpret_cast<PyTypeObject*>(PyTuple_GET_ITEM(bases.get(), i))->tp_dict;
    if (!names) continue;  // from 3.12 on, a built-in type such as `object` keeps them elsewhere
    reference method(run(PyDict_GetItemWithError, names, name));
    if (PyErr_Occurred()) throw python_error();
    if (!method) continue;
    const descrgetfunc bind = Py_TYPE(method.get())->tp_descr_get;
    return bind ? reference::from(run(bind, method.get(), object, type.get())) : method;
  }
  return {};
}

}  // namespace rankring::python
