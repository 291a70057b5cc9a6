// Calls into the interpreter that may run Python code.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <thread>
#include <utility>

namespace rankring::python {

namespace nb = nanobind;

/// Makes a call of the C API. An interpreter that is exiting may end a daemon thread in such a call
/// by unwinding its stack, which aborts the process at the first noexcept frame. So the thread
/// waits here for the process to end, as CPython itself has it do from 3.14 on.
auto run_python(auto call) noexcept {
  try {
    return call();
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

/// The same for a call that returns `failure`, with an exception set, if it fails.
template <class Result>
Result run_checked(Result failure, auto call) {
  const Result result = run_python(call);
  if (result == failure && PyErr_Occurred()) throw nb::python_error();
  return result;
}

/// An owning reference that may be the last one, so that dropping it may run `__del__`.
class reference : public nb::object {
 public:
  reference() = default;
  explicit reference(nb::handle borrowed) noexcept : nb::object(nb::borrow(borrowed)) {}
  reference(const reference&) = default;
  reference(reference&&) noexcept = default;

  reference& operator=(reference other) noexcept {
    std::swap(m_ptr, other.m_ptr);
    return *this;
  }

  ~reference() {
    run_python([this] { Py_XDECREF(std::exchange(m_ptr, nullptr)); });
  }

  /// Owns the result of a call that returns a new reference, or null.
  static reference from(auto call) {
    reference result;
    result.m_ptr = run_checked<PyObject*>(nullptr, call);
    return result;
  }
};

/// Raises `type` with a message in the format of PyErr_Format.
[[noreturn]] void fail(PyObject* type, const char* format, auto... arguments) {
  PyErr_Format(type, format, arguments...);
  throw nb::python_error();
}

[[noreturn]] inline void fail_absent(nb::handle key) {
  // A bare tuple would be taken for the exception's arguments.
  PyErr_SetObject(PyExc_KeyError, nb::make_tuple(key).ptr());
  throw nb::python_error();
}

/// Lets Ctrl-C stop a loop, by running the signal handlers at every 1024th `step`.
inline void allow_interrupt(std::size_t step) {
  if (step % 1024 == 0) run_checked(-1, PyErr_CheckSignals);
}

}  // namespace rankring::python
