// From C++ functions to a Python type. This is written on the C API itself because the classes must
// be ordinary ones: with the metaclass `type`, signatures that `inspect` reads, and no registry of
// instances that could fail to grow, or of types that a second import would find taken.
#pragma once

#include <cstddef>
#include <cstring>
#include <forward_list>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "interpreter/builtin_sequence.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/results.hpp"
#include "interpreter/signature.hpp"

namespace rankring::python {

/// A Python object that holds a `Content`.
template <class Content>
struct instance {
  PyObject head;
  Content content;

  static Content& in(handle object) noexcept {
    return reinterpret_cast<instance*>(object)->content;
  }
};

/// A static type with its tables. It lasts as long as the process, as do the built-in types.
struct binding {
  PyTypeObject type{};
  PySequenceMethods as_sequence{};
  PyMappingMethods as_mapping{};
  std::vector<PyMethodDef> methods;
  std::forward_list<std::string> texts;

  binding() { Py_SET_REFCNT(reinterpret_cast<PyObject*>(&type), 1); }

  [[gnu::noinline]] void add(const signature& declared, auto* function, const char* doc) {
    const char* name = texts.emplace_front(declared.name()).c_str();
    const char* text = texts.emplace_front(declared.heading() + doc).c_str();
    const auto untyped = reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(function));
    methods.push_back({name, untyped, METH_FASTCALL | METH_KEYWORDS, text});
  }

  void finish() {
    methods.push_back({});
    type.tp_methods = methods.data();
    type.tp_as_sequence = &as_sequence;
    type.tp_as_mapping = &as_mapping;
    checked(PyType_Ready(&type));
  }
};

template <class Content>
inline binding* binding_of = nullptr;

/// Begins the type of the objects that hold a `Content`. The collector tracks them.
template <class Content>
binding& begin_binding(const char* name) {
  binding& bound = *(binding_of<Content> = new binding);
  bound.type.tp_name = name;
  bound.type.tp_basicsize = sizeof(instance<Content>);
  bound.type.tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC;
  return bound;
}

/// The content of `object`, or null if it has none of that type.
template <class Content>
Content* content_if(handle object) noexcept {
  if (!PyObject_TypeCheck(object, &binding_of<Content>->type)) return nullptr;
  return &instance<Content>::in(object);
}

/// Calls `function` with the content of `self`, and with as many of the arguments as it takes.
template <class Result, class Content, class... Handles, std::size_t... At>
[[gnu::always_inline]] inline PyObject* dispatch(Result (*function)(Content&, Handles...),
                                                 handle self, const signature::arguments& arguments,
                                                 std::index_sequence<At...> /*at*/ = {}) {
  [[maybe_unused]] Content& content = instance<std::remove_const_t<Content>>::in(self);
  if constexpr (sizeof...(At) < sizeof...(Handles)) {
    return dispatch(function, self, arguments, std::index_sequence_for<Handles...>());
  } else if constexpr (std::is_void_v<Result>) {
    function(content, arguments[At]...);
    Py_RETURN_NONE;
  } else {
    return to_python(function(content, arguments[At]...)).release();
  }
}

template <auto Function, class... Handles>
PyObject* slot(handle self, Handles... arguments) noexcept {
  return entry_point<PyObject*>(nullptr, [&] { return dispatch(Function, self, {arguments...}); });
}

template <literal Text>
inline constexpr signature signature_in{Text.text};

template <literal Text, auto Function>
PyObject* method(handle self, const handle* given, Py_ssize_t count, handle keywords) noexcept {
  return entry_point<PyObject*>(nullptr, [&] {
    const auto positional = static_cast<std::size_t>(count);
    return dispatch(Function, self, signature_in<Text>.match(given, positional, keywords));
  });
}

/// Adds a method. `Function` gets null for an argument that is left out, or that `Text` has not.
template <literal Text, auto Function>
void def(binding& bound, const char* doc = "") {
  bound.add(signature_in<Text>, method<Text, Function>, doc);
}

/// `__init__` gets a tuple and a dict, where a method gets an array and a tuple of names.
template <literal Text, auto Function>
int initializer(handle self, handle tuple, handle named) noexcept {
  return entry_point(-1, [&] {
    const auto positional = objects_in(tuple);
    const auto call = [&](const handle* given, handle keywords) {
      reference::from(method<Text, Function>(self, given, std::ssize(positional), keywords));
      return 0;
    };
    if (!named) return call(positional.data(), nullptr);
    const auto keywords = reference::from(run(PySequence_Tuple, named));
    const auto values = reference::from(run(PyDict_Values, named));
    std::vector<handle> given(positional.begin(), positional.end());
    for (const handle value : objects_in(values.get())) given.push_back(value);
    if (given.size() != positional.size() + objects_in(keywords.get()).size()) {
      fail(PyExc_RuntimeError, "the keyword arguments were edited during the call");
    }
    return call(given.data(), keywords.get());
  });
}

/// Adds `__init__`. `inspect` reads its parameters from the docstring of the type.
template <literal Text, auto Function>
void def_init(binding& bound) {
  const std::string name = std::strrchr(bound.type.tp_name, '.') + 1;
  bound.type.tp_doc = bound.texts.emplace_front(signature_in<Text>.heading_of_class(name)).c_str();
  bound.type.tp_init = initializer<Text, Function>;
}

}  // namespace rankring::python
