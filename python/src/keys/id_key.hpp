#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include "interpreter/interpreter.hpp"
#include "state/guarded.hpp"

namespace rankring::python {

/// An object to look up or store in an IntervalRanking. It has the calls of `object_key`.
class id_key {
 public:
  /// Takes any hashable object. One that equals no id is just absent.
  id_key(const guard& container, handle object)
      : object_(object),
        id_(PyIndex_Check(object) ? integer_id(object) : equal_id(container, object)) {}

  /// Raises TypeError unless `object` is an integer, and OverflowError unless it fits.
  static id_key to_store(const guard& /*container*/, handle object) {
    const std::optional<std::int64_t> id = integer_id(object);
    if (!id) fail(PyExc_OverflowError, "an id must be from -2**63 to 2**63 - 1");
    return {object, *id};
  }

  handle object() const noexcept { return object_; }

  /// Only for a key that was found, or is to be stored.
  std::int64_t get() const noexcept { return id_.value_or(0); }

  bool is(std::int64_t stored) const noexcept { return id_ == stored; }

  auto resolve(const guard& /*container*/, auto call) const {
    return id_ ? call(*id_) : decltype(call(get()))();
  }

 private:
  id_key(handle object, std::int64_t id) noexcept : object_(object), id_(id) {}

  static std::optional<std::int64_t> integer_id(handle object) {
    int overflow = 0;
    const auto id = checked(run(PyLong_AsLongLongAndOverflow, object, &overflow));
    if (overflow != 0) return std::nullopt;
    return id;
  }

  static std::optional<std::int64_t> float_id(double number) noexcept {
    const bool is_id = number >= -0x1p63 && number < 0x1p63 && number == std::trunc(number);
    return is_id ? std::optional(static_cast<std::int64_t>(number)) : std::nullopt;
  }

  static std::optional<std::int64_t> equal_id(const guard& container, handle object) {
    if (PyFloat_CheckExact(object)) return float_id(PyFloat_AS_DOUBLE(object));
    const auto finder =
        reference::from(run(PyObject_GetAttrString, container.owner(), "_rankring_equal_integer"));
    const auto id = reference::from(run(PyObject_CallOneArg, finder.get(), object));
    return id.get() == Py_None ? std::nullopt : integer_id(id.get());
  }

  handle object_;
  std::optional<std::int64_t> id_;
};

}  // namespace rankring::python
