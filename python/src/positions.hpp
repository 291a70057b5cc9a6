// Positions as Python gives them. Reading one may run an `__index__` that edits the container, so
// each is read first, and only then set against the size.
#pragma once

#include <cstddef>

#include "interpreter.hpp"

namespace rankring::python {

static_assert(sizeof(Py_ssize_t) == 8, "len() of an IntervalRanking needs a 64-bit Python");

/// Raises `too_large` for an integer that does not fit.
inline Py_ssize_t read_integer(nb::handle number, PyObject* too_large) {
  return run_checked<Py_ssize_t>(-1, [&] { return PyNumber_AsSsize_t(number.ptr(), too_large); });
}

inline std::size_t read_count(nb::handle number, PyObject* too_large) {
  const Py_ssize_t count = read_integer(number, too_large);
  if (count < 0) fail(PyExc_ValueError, "count %zd is negative", count);
  return static_cast<std::size_t>(count);
}

/// A position that counts from the end if it is negative. Its checks raise IndexError.
class position {
 public:
  explicit position(nb::handle number) : given_(read_integer(number, PyExc_IndexError)) {}
  explicit position(Py_ssize_t given) noexcept : given_(given) {}

  std::size_t element(std::size_t size) const {
    if (from_front(size) >= size) fail_outside(size);
    return from_front(size);
  }

  std::size_t gap(std::size_t size) const {
    if (from_front(size) > size) fail_outside(size);
    return from_front(size);
  }

  /// The first of `count` elements.
  std::size_t range(std::size_t count, std::size_t size) const {
    if (count > size - gap(size)) {
      fail(PyExc_IndexError, "position %zd with count %zu is out of range (size is %zu)", given_,
           count, size);
    }
    return from_front(size);
  }

 private:
  // A position before the front wraps around to more than any size.
  std::size_t from_front(std::size_t size) const noexcept {
    return static_cast<std::size_t>(given_) + (given_ < 0 ? size : 0);
  }

  [[noreturn]] void fail_outside(std::size_t size) const {
    fail(PyExc_IndexError, "position %zd is out of range (size is %zu)", given_, size);
  }

  Py_ssize_t given_;
};

/// `count` positions: `start`, `start + step`, and so on.
struct stride {
  Py_ssize_t start = 0;
  Py_ssize_t step = 1;
  std::size_t count = 0;
};

inline stride all_of(const auto& items) noexcept { return {0, 1, items.size()}; }

/// A slice whose bounds have been read.
class bounds {
 public:
  explicit bounds(const nb::slice& slice) {
    run_checked(-1, [&] { return PySlice_Unpack(slice.ptr(), &start_, &stop_, &step_); });
  }

  stride in(const auto& items) const noexcept {
    Py_ssize_t start = start_;
    Py_ssize_t stop = stop_;
    const auto size = static_cast<Py_ssize_t>(items.size());
    const auto count = static_cast<std::size_t>(PySlice_AdjustIndices(size, &start, &stop, step_));
    return {start, step_, count};
  }

 private:
  Py_ssize_t start_ = 0;
  Py_ssize_t stop_ = 0;
  Py_ssize_t step_ = 1;
};

}  // namespace rankring::python
