// Containers nest, and a level of ours takes more stack than the interpreter's recursion limit
// allows for. So on Linux, whatever may recurse looks at the stack that is really left.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "interpreter/interpreter.hpp"
#include "interpreter/plain.hpp"
#include "interpreter/stack_extent.hpp"

namespace rankring::python {

#ifdef __linux__
/// Whether little more of the stack is left than raising an error takes.
inline bool is_nearly_full(const stack_extent& stack) noexcept {
  const auto left = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) - stack.lowest;
  return left < std::min<std::size_t>(64 << 10, stack.size / 4);
}

/// Raises RecursionError if the stack is nearly full.
inline void check_stack() {
  thread_local stack_extent stack = measure_stack();
  if (!is_nearly_full(stack)) return;
  stack = measure_stack();  // the program may have raised its limit since
  if (is_nearly_full(stack)) {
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
  if (a == b || compare_plainly(a, b)) return plainly_equal(a, b);
  check_stack();
  return checked(run(PyObject_RichCompareBool, a, b, Py_EQ)) == 1;
}

}  // namespace rankring::python
