#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "interpreter/interpreter.hpp"

namespace rankring::python {

/// The memory of a contiguous NumPy array of int64, which cannot be freed while this lives.
class int64_buffer {
 public:
  int64_buffer(handle array, int flags) {
    checked(run(PyObject_GetBuffer, array, &view_, flags));
    if (reinterpret_cast<std::uintptr_t>(view_.buf) % alignof(std::int64_t) != 0) view_.len = 0;
  }
  int64_buffer(const int64_buffer&) = delete;
  int64_buffer& operator=(const int64_buffer&) = delete;
  ~int64_buffer() { run(PyBuffer_Release, &view_); }

  std::size_t size() const noexcept {
    return static_cast<std::size_t>(view_.len) / sizeof(std::int64_t);
  }

  /// Raises ValueError unless there are exactly `count` numbers.
  std::span<std::int64_t> numbers(std::size_t count) const {
    if (size() != count) fail(PyExc_ValueError, "expected an aligned array of %zu int64", count);
    return {static_cast<std::int64_t*>(view_.buf), count};
  }

 private:
  Py_buffer view_{};
};

}  // namespace rankring::python
