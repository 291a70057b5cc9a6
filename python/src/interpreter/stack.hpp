// Containers nest, and a level of ours takes more stack than the interpreter's recursion limit
// allows for. So on Linux, whatever may recurse looks at the stack that is really left.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "interpreter/interpreter.hpp"

#ifdef __linux__
#include <pthread.h>
#endif

namespace rankring::python {

#ifdef __linux__
/// Raises RecursionError if little more of the stack is left than raising it takes.
inline void check_stack() {
  thread_local void* lowest = nullptr;
  thread_local std::size_t size = 0;
  if (size == 0) {
    pthread_attr_t attributes;
    size = 1;  // so that a failure is not repeated
    if (pthread_getattr_np(pthread_self(), &attributes) != 0) return;
    pthread_attr_getstack(&attributes, &lowest, &size);
    pthread_attr_destroy(&attributes);
  }
  const auto left = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) -
                    reinterpret_cast<std::uintptr_t>(lowest);
  if (left < std::min<std::size_t>(64 << 10, size / 4)) {
    fail(PyExc_RecursionError, "containers are nested too deeply for this thread's stack");
  }
}
#else
inline void check_stack() {}
#endif

inline Py_hash_t hash_of(handle key) {
  check_stack();
  return checked(run(PyObject_Hash, key));
}

/// `a is b or a == b`. The caller must own both.
inline bool equal(handle a, handle b) {
  if (a == b) return true;
  check_stack();
  return checked(run(PyObject_RichCompareBool, a, b, Py_EQ)) == 1;
}

}  // namespace rankring::python
