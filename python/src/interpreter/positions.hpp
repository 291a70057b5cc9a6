// Positions as Python gives them. Reading one may run an `__index__` that edits the container, so
// each is read first, and only then set against the size.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>

#include "interpreter/interpreter.hpp"

namespace rankring::python {

static_assert(sizeof(Py_ssize_t) == 8, "len() of an IntervalRanking needs a 64-bit Python");

/// Raises `too_large` for an integer that does not fit or, if that is null, gives the nearest.
inline Py_ssize_t read_integer(handle number, handle too_large) {
  return checked(run(PyNumber_AsSsize_t, number, too_large));
}

inline std::size_t read_count(handle number, handle too_large) {
  const Py_ssize_t count = read_integer(number, too_large);
  if (count < 0) fail(PyExc_ValueError, "count %zd is negative", count);
  return static_cast<std::size_t>(count);
}

/// Steps of any size round `items`, with whole laps taken off those that do not fit.
std::int64_t read_steps(const auto& items, handle number) {
  const auto steps = reference::from(run(PyNumber_Index, number));
  int overflow = 0;
  const std::int64_t result = PyLong_AsLongLongAndOverflow(steps.get(), &overflow);
  if (overflow == 0 || items.size() == 0) return result;
  const auto lap = reference::from(PyLong_FromSize_t(items.size()));
  const auto rest = reference::from(run(PyNumber_Remainder, steps.get(), lap.get()));
  return PyLong_AsLongLong(rest.get());
}

/// A position that counts from the end if it is negative. Its checks raise IndexError.
class position {
 public:
  explicit position(handle number) : given_(read_integer(number, PyExc_IndexError)) {}
  explicit position(std::signed_integral auto given) noexcept : given_(given) {}

  bool is_element(std::size_t size) const noexcept { return from_front(size) < size; }

  /// Sets IndexError, as `absent` does KeyError.
  reference outside(std::size_t size) const noexcept {
    return set_error(PyExc_IndexError, "position %zd is out of range (size is %zu)", given_, size);
  }

  std::size_t element(std::size_t size) const {
    if (!is_element(size)) fail_outside(size);
    return from_front(size);
  }

  std::size_t gap(std::size_t size) const {
    if (from_front(size) > size) fail_outside(size);
    return from_front(size);
  }

  /// The same without an error, as in `list.insert`.
  std::size_t nearest_gap(std::size_t size) const noexcept {
    if (from_front(size) <= size) return from_front(size);
    return given_ < 0 ? 0 : size;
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
    outside(size);
    throw python_error();
  }

  Py_ssize_t given_;
};

/// The position in `container[index]`. The error is worded as a list's, which programs test for.
inline position read_subscript(handle index) {
  if (!PyLong_CheckExact(index) && !PyIndex_Check(index)) {
    fail(PyExc_TypeError, "list indices must be integers or slices, not %s",
         Py_TYPE(index)->tp_name);
  }
  return position(index);
}

/// `count` positions: `start`, `start + step`, and so on.
struct stride {
  Py_ssize_t start = 0;
  Py_ssize_t step = 1;
  std::size_t count = 0;

  std::size_t operator[](std::size_t i) const noexcept {
    return static_cast<std::size_t>(start + static_cast<Py_ssize_t>(i) * step);
  }

  stride ascending() const noexcept {
    if (step > 0 || count == 0) return *this;
    return {static_cast<Py_ssize_t>((*this)[count - 1]), -step, count};
  }
};

stride all_of(const auto& items) noexcept { return {0, 1, items.size()}; }

/// From `start` to the end, wherever that will be.
inline stride onward_from(Py_ssize_t start) noexcept { return {start, 1, SIZE_MAX}; }

/// A slice whose bounds have been read.
class bounds {
 public:
  explicit bounds(handle slice) {
    if (!PySlice_Check(slice)) fail(PyExc_TypeError, "expected a slice");
    checked(run(PySlice_Unpack, slice, &start_, &stop_, &step_));
  }

  /// The optional `start` and `stop` of `index`.
  bounds(handle start, handle stop) {
    if (start && start != Py_None) start_ = read_integer(start, nullptr);
    if (stop && stop != Py_None) stop_ = read_integer(stop, nullptr);
  }

  bool has_end() const noexcept { return stop_ != PY_SSIZE_T_MAX; }

  stride in(const auto& items) const noexcept {
    Py_ssize_t start = start_;
    Py_ssize_t stop = stop_;
    const auto size = static_cast<Py_ssize_t>(items.size());
    const auto count = static_cast<std::size_t>(PySlice_AdjustIndices(size, &start, &stop, step_));
    return {start, step_, count};
  }

 private:
  Py_ssize_t start_ = 0;
  Py_ssize_t stop_ = PY_SSIZE_T_MAX;
  Py_ssize_t step_ = 1;
};

}  // namespace rankring::python
