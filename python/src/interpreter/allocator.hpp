#pragma once

#include <cstddef>
#include <exception>
#include <new>

#include "interpreter/interpreter.hpp"

namespace rankring::python {

/// The bytes that all containers hold together. The GIL guards it.
inline std::size_t allocated_bytes = 0;

/// A thread's first throw allocates its thread-local data, and the C library ends the process if
/// that fails. This allocates the data while there still is memory.
inline void prepare_to_throw() noexcept {
  [[maybe_unused]] thread_local volatile int touched;
  touched = std::uncaught_exceptions();
}

/// Takes memory from the interpreter, so that tracemalloc sees it, and counts it.
template <class T>
struct allocator {
  using value_type = T;

  allocator() = default;
  template <class Other>
  allocator(allocator<Other> /*other*/) noexcept {}

  static T* allocate(std::size_t count) {
    prepare_to_throw();
    void* block = PyMem_Malloc(count * sizeof(T[1]));
    if (!block) throw std::bad_alloc();
    allocated_bytes += count * sizeof(T[1]);
    return static_cast<T*>(block);
  }

  static void deallocate(T* block, std::size_t count) noexcept {
    allocated_bytes -= count * sizeof(T[1]);
    PyMem_Free(static_cast<void*>(block));
  }

  friend bool operator==(allocator, allocator) = default;
};

}  // namespace rankring::python
