// The elements of a list or a tuple, read in place.
#pragma once

#include <cstddef>
#include <span>

#include "interpreter/interpreter.hpp"

namespace rankring::python {

/// A subclass does not count, since it may have an `__iter__` of its own.
inline bool is_builtin_sequence(handle object) noexcept {
  return PyList_CheckExact(object) || PyTuple_CheckExact(object);
}

/// Valid until Python code runs.
inline std::span<const handle> objects_in(handle sequence) noexcept {
  return {PySequence_Fast_ITEMS(sequence),
          static_cast<std::size_t>(PySequence_Fast_GET_SIZE(sequence))};
}

}  // namespace rankring::python
