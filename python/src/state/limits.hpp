// Refusing at once what a container could not hold.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "interpreter/builtin_sequence.hpp"
#include "interpreter/interpreter.hpp"
#include "state/kinds.hpp"

namespace rankring::python {

inline constexpr std::size_t most_one_by_one = object_ranking::max_size();

/// Without this, range(10**18) would use up the machine's memory before it failed.
inline void check_one_by_one(std::size_t count, std::size_t most = most_one_by_one) {
  if (count <= most) return;
  fail(PyExc_MemoryError, "cannot handle %zu elements one by one (at most %zu)", count, most);
}

/// An iterator over elements that are to be stored.
inline reference iterate_over(handle iterable, std::size_t most = most_one_by_one) {
  auto iterator = reference::from(run(PyObject_GetIter, iterable));
  const Py_ssize_t hint = checked(run(PyObject_LengthHint, iterable, 0));
  // As for a list, the largest hint of an iterator means that it does not know.
  if (hint < PY_SSIZE_T_MAX || iterator.get() != iterable) {
    check_one_by_one(static_cast<std::size_t>(hint), most);
  }
  return iterator;
}

/// All elements of an iterable.
inline std::vector<reference> read_all(handle iterable, std::size_t most = most_one_by_one) {
  if (is_builtin_sequence(iterable)) {
    const auto objects = objects_in(iterable);
    return {objects.begin(), objects.end()};
  }
  std::vector<reference> objects;
  drain(iterate_over(iterable, most), [&](handle each) { objects.emplace_back(each); });
  return objects;
}

inline constexpr std::uint64_t most_weight = INT64_MAX;

[[noreturn]] inline void fail_too_heavy() {
  fail(PyExc_OverflowError, "the total weight must be at most 2**63 - 1");
}

}  // namespace rankring::python
