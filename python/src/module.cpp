// rankring._core: the bases of the classes in ../rankring. Read state/guarded.hpp first.
#include "calls/by_value.hpp"
#include "classes/dicts.hpp"
#include "classes/lists.hpp"
#include "classes/rankings.hpp"
#include "classes/rings.hpp"
#include "interpreter/binding.hpp"
#include "interpreter/interpreter.hpp"
#include "state/kinds.hpp"
#include "traces/stack_distances.hpp"

namespace rankring::python {
namespace {

PyObject* call_stack_distances(handle /*module*/, handle arguments) noexcept {
  handle keys = nullptr;
  handle sizes = nullptr;
  handle distances = nullptr;
  if (PyArg_UnpackTuple(arguments, "stack_distances", 3, 3, &keys, &sizes, &distances) == 0) {
    return nullptr;
  }
  return entry_point<PyObject*>(nullptr, [&] {
    stack_distances(keys, sizes, distances);
    Py_RETURN_NONE;
  });
}

// Gives a class derived in Python its own descriptors for the compiled methods that it inherits.
// The interpreter's fast path for a call needs an object of exactly the descriptor's class, and
// takes a quarter off the time of `append`. It also gets back the compiled `sq_item`, which the
// interpreter has replaced with a look-up of `__getitem__`.
PyObject* own_methods(handle /*module*/, handle derived) noexcept {
  return entry_point<PyObject*>(nullptr, [&] {
    auto* type = reinterpret_cast<PyTypeObject*>(derived);
    if (!PyType_Check(derived) || !type->tp_base || !type->tp_base->tp_methods) {
      fail(PyExc_TypeError, "expected a class that derives from a compiled one");
    }
    for (PyMethodDef* each = type->tp_base->tp_methods; each->ml_name; ++each) {
      if (each->ml_flags != (METH_FASTCALL | METH_KEYWORDS)) continue;
      const auto inherited = reference::from(PyObject_GetAttrString(derived, each->ml_name));
      if (!Py_IS_TYPE(inherited.get(), &PyMethodDescr_Type)) continue;
      const auto own = reference::from(PyDescr_NewMethod(type, each));
      checked(PyObject_SetAttrString(derived, each->ml_name, own.get()));
    }
    if (const PySequenceMethods* compiled = type->tp_base->tp_as_sequence) {
      type->tp_as_sequence->sq_item = compiled->sq_item;
    }
    return Py_NewRef(derived);
  });
}

// The types are made once, and shared by every import of the module.
void bind_types() {
  static bool done = false;
  if (done) return;
  bind_ranking();
  bind_interval_ranking();
  bind_ring();
  bind_keyed_ring();
  bind_list<tree_list>("rankring._core.TreeListBase", "rankring.TreeListIterator");
  bind_list<weighted_list>("rankring._core.WeightedListBase", "rankring.WeightedListIterator");
  bind_dict<ranked_dict>("rankring._core.RankedDictBase", "rankring.RankedDictIterator");
  bind_dict<weighted_dict>("rankring._core.WeightedDictBase", "rankring.WeightedDictIterator");
  done = true;
}

template <class... Items>
void add_types(handle module) {
  (checked(PyModule_AddType(module, &binding_of<guarded<Items>>->type)), ...);
}

PyObject* create_module() {
  static PyMethodDef functions[] = {
      {"stack_distances", call_stack_distances, METH_VARARGS,
       "stack_distances(keys, sizes, distances, /)\n--\n\n"},
      {"own_methods", own_methods, METH_O, "own_methods(derived, /)\n--\n\n"},
      {}};
  static PyModuleDef definition = {PyModuleDef_HEAD_INIT,
                                   "rankring._core",
                                   "The compiled bases of rankring's classes.",
                                   -1,
                                   functions,
                                   nullptr,
                                   nullptr,
                                   nullptr,
                                   nullptr};
  prepare_to_throw();
  bind_types();
  auto module = reference::from(PyModule_Create(&definition));
  checked(PyModule_AddStringConstant(module.get(), "__version__", RANKRING_VERSION));
  checked(PyModule_AddObjectRef(module.get(), "AbsentKeyError", absent_key_error()));
  add_types<object_ranking, id_ranking, value_ring, key_ring, tree_list, weighted_list, ranked_dict,
            weighted_dict>(module.get());
  return module.release();
}

}  // namespace
}  // namespace rankring::python

// NOLINTNEXTLINE(readability-identifier-naming): the interpreter looks for this name.
PyMODINIT_FUNC PyInit__core() {
  return rankring::python::entry_point<PyObject*>(nullptr, rankring::python::create_module);
}
