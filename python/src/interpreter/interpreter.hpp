// Calls into the interpreter that may run Python code, and errors in both directions.
#pragma once

#include <Python.h>

#include <chrono>
#include <cstdarg>
#include <cstddef>
#include <new>
#include <stdexcept>
#include <thread>
#include <type_traits>
#include <utility>

namespace rankring::python {

/// An object that someone else keeps alive. Null stands for an argument that was left out.
using handle = PyObject*;

/// Thrown when a Python exception has been set.
struct python_error {};

[[noreturn, gnu::cold, gnu::noinline]] inline void wait_for_exit() noexcept {
  for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
}

/// Makes a call of the C API. An interpreter that is exiting may end a daemon thread in such a call
/// by unwinding its stack, which aborts the process at the first noexcept frame. So the thread
/// waits here for the process to end, as CPython itself has it do from 3.14 on.
template <class Result, class... Parameters>
Result run(Result (*function)(Parameters...),
           std::type_identity_t<Parameters>... arguments) noexcept {
  try {
    return function(arguments...);
  } catch (...) {
    wait_for_exit();
  }
}

/// Passes on the result of a call that returns -1, with an exception set, if it fails.
template <class Result>
Result checked(Result result) {
  if (result == -1 && PyErr_Occurred()) throw python_error();
  return result;
}

/// An owning reference that may be the last one, so that dropping it may run `__del__`.
class reference {
 public:
  reference() = default;
  explicit reference(handle borrowed) noexcept : object_(borrowed) { Py_XINCREF(object_); }
  reference(const reference& other) noexcept : reference(other.object_) {}
  reference(reference&& other) noexcept : object_(other.release()) {}

  reference& operator=(reference other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }

  // The module is so large that GCC stops inlining by itself, even these few lines.
  [[gnu::always_inline]] ~reference() {
    if (object_) drop(object_);
  }

  /// Owns the result of a call that returns a new reference, or null.
  static reference from(PyObject* result) {
    if (!result && PyErr_Occurred()) throw python_error();
    reference owner;
    owner.object_ = result;
    return owner;
  }

  handle get() const noexcept { return object_; }
  PyObject* release() noexcept { return std::exchange(object_, nullptr); }
  void exchange(PyObject*& owned) noexcept { std::swap(object_, owned); }
  friend void swap(reference& a, reference& b) noexcept { a.exchange(b.object_); }
  explicit operator bool() const noexcept { return object_ != nullptr; }

 private:
  [[gnu::always_inline]] static void drop(PyObject* object) noexcept {
    if (Py_REFCNT(object) > 1) {
      Py_DECREF(object);
    } else {
      run(Py_DecRef, object);
    }
  }

  PyObject* object_ = nullptr;
};

/// Sets the exception `type`, with a message in the format of PyErr_Format, and gives null.
[[gnu::cold]] inline reference set_error(handle type, const char* format, ...) noexcept {
  va_list arguments;
  va_start(arguments, format);
  run(PyErr_FormatV, type, format, arguments);
  va_end(arguments);
  return {};
}

/// Raises it.
[[noreturn, gnu::cold]] void fail(handle type, const char* format, auto... arguments) {
  set_error(type, format, arguments...);
  throw python_error();
}

/// Sets KeyError, and gives the null that a call then returns to the interpreter. A C++ exception
/// takes twenty times as long as a Python one, so errors that programs catch in loops go this way.
inline reference absent(handle key, handle type = PyExc_KeyError) {
  // A bare tuple would be taken for the exception's arguments.
  const auto error = reference::from(run(PyObject_CallOneArg, type, key));
  run(PyErr_SetObject, type, error.get());
  return {};
}

[[noreturn]] inline void fail_absent(handle key) {
  absent(key);
  throw python_error();
}

/// Turns the C++ exception that is being handled into a Python one.
[[gnu::cold, gnu::noinline]] inline void set_python_error() noexcept {
  try {
    throw;
  } catch (const python_error&) {
    return;
  } catch (const std::bad_alloc&) {
    run(PyErr_NoMemory);
  } catch (const std::length_error& error) {
    run(PyErr_SetString, PyExc_OverflowError, error.what());
  } catch (const std::overflow_error& error) {
    run(PyErr_SetString, PyExc_OverflowError, error.what());
  } catch (const std::exception& error) {
    run(PyErr_SetString, PyExc_ValueError, error.what());
  } catch (...) {
    wait_for_exit();
  }
}

/// The body of a function that the interpreter calls: `body()`, or `failure` if that throws.
template <class Result>
Result entry_point(Result failure, auto body) noexcept {
  try {
    return body();
  } catch (...) {
    set_python_error();
    return failure;
  }
}

/// As `from module import name`.
inline reference imported(const char* module, const char* name) {
  const auto found = reference::from(run(PyImport_ImportModule, module));
  return reference::from(run(PyObject_GetAttrString, found.get(), name));
}

/// Lets Ctrl-C stop a loop, by running the signal handlers at every 1024th `step`.
inline void allow_interrupt(std::size_t step) {
  if (step % 1024 == 0) checked(run(PyErr_CheckSignals));
}

/// Calls `visit(element)` for each element of an iterator.
void drain(const reference& iterator, auto visit) {
  for (std::size_t step = 1;; ++step) {
    const auto element = reference::from(run(PyIter_Next, iterator.get()));
    if (!element) return;
    visit(element.get());
    allow_interrupt(step);
  }
}

/// The truth of an optional argument.
inline bool is_true(handle flag, bool otherwise) {
  return flag ? checked(run(PyObject_IsTrue, flag)) != 0 : otherwise;
}

}  // namespace rankring::python
