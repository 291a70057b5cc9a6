// How a container is made, and how the cycle collector sees it.
#pragma once

#include <memory>

#include "guarded.hpp"
#include "interpreter.hpp"

namespace rankring::python {

template <class Items>
struct lifetime {
  /// As with a list, `__new__` alone gives a valid, empty container. Only classes derived in Python
  /// have instances, because their deallocator bounds the recursion through nested containers.
  static PyObject* create(PyTypeObject* type, PyObject* /*args*/, PyObject* /*kwargs*/) noexcept {
    if (nb::type<guarded<Items>>().is(type)) {
      return PyErr_Format(PyExc_TypeError, "cannot create '%s' instances", type->tp_name);
    }
    try {
      nb::object self = nb::inst_alloc(type);
      std::construct_at(nb::inst_ptr<guarded<Items>>(self));
      nb::inst_mark_ready(self);
      return self.release().ptr();
    } catch (nb::python_error& error) {
      error.restore();
      return nullptr;
    }
  }

  static int traverse(PyObject* self, visitproc visit, void* arg) noexcept {
    Py_VISIT(Py_TYPE(self));
    if constexpr (holds_objects<Items>) {
      if (!nb::inst_ready(self)) return 0;
      for (const reference& item : nb::inst_ptr<guarded<Items>>(self)->stored()) {
        Py_VISIT(item.ptr());
      }
    }
    return 0;
  }

  static int clear(PyObject* self) noexcept {
    if (nb::inst_ready(self)) nb::inst_ptr<guarded<Items>>(self)->drop_all();
    return 0;
  }

  static inline const PyType_Slot slots[] = {{Py_tp_new, reinterpret_cast<void*>(create)},
                                             {Py_tp_traverse, reinterpret_cast<void*>(traverse)},
                                             {Py_tp_clear, reinterpret_cast<void*>(clear)},
                                             {0, nullptr}};
};

/// Makes a finished base immutable, so that assigning `__class__` cannot give it an instance
/// either. nanobind's own `freeze` does nothing before Python 3.15.
inline void seal(nb::handle type) noexcept {
  reinterpret_cast<PyTypeObject*>(type.ptr())->tp_flags |= Py_TPFLAGS_IMMUTABLETYPE;
}

}  // namespace rankring::python
