#pragma once

#include "interpreter.hpp"
#include "walk.hpp"

namespace rankring::python {

/// A Python iterator: a walk that keeps its container alive.
template <class Items>
struct iterator {
  reference container;  // null once the walk has ended
  walk<Items> elements;

  // A slot, so that the end of a loop costs no C++ exception.
  static PyObject* next(PyObject* object) noexcept try {
    if (!nb::inst_ready(object)) return nullptr;
    auto& self = *nb::inst_ptr<iterator>(object);
    const reference alive = self.container;  // a signal handler may run this iterator to its end
    if (!alive.is_valid()) return nullptr;
    if (auto value = self.elements.next()) return nb::cast(std::move(*value)).release().ptr();
    self.container = {};
    return nullptr;
  } catch (nb::python_error& error) {
    error.restore();
    return nullptr;
  } catch (...) {
    return PyErr_NoMemory();  // the only way that making an int can fail
  }

  // A cycle through an iterator also passes through its container, which can be cleared.
  static int traverse(PyObject* object, visitproc visit, void* arg) noexcept {
    Py_VISIT(Py_TYPE(object));
    if (nb::inst_ready(object)) Py_VISIT(nb::inst_ptr<iterator>(object)->container.ptr());
    return 0;
  }
};

template <class Items>
void bind_iterator(nb::handle scope) {
  using self_type = iterator<Items>;
  static const PyType_Slot slots[] = {
      {Py_tp_iter, reinterpret_cast<void*>(PyObject_SelfIter)},
      {Py_tp_iternext, reinterpret_cast<void*>(self_type::next)},
      {Py_tp_traverse, reinterpret_cast<void*>(self_type::traverse)},
      {0, nullptr}};
  nb::class_<self_type>(scope, "_Iterator", nb::type_slots(slots), nb::is_final())
      .def("__length_hint__", [](const self_type& self) { return self.elements.left(); });
}

}  // namespace rankring::python
