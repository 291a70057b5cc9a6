#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "guarded.hpp"
#include "interpreter.hpp"

namespace rankring::python {

/// An object to look up or store in an IntervalRanking. It has the calls of `object_key`.
class id_key {
 public:
  /// Takes any hashable object. One that equals no id is just absent.
  id_key(const edit_guard& guard, nb::handle object)
      : object_(object),
        id_(PyIndex_Check(object.ptr()) ? integer_id(object) : equal_id(guard, object)) {}

  /// Raises TypeError unless `object` is an integer, and OverflowError unless it fits.
  static id_key to_store(const edit_guard& /*guard*/, nb::handle object) {
    const std::optional<std::int64_t> id = integer_id(object);
    if (!id) fail(PyExc_OverflowError, "an id must be from -2**63 to 2**63 - 1");
    return {object, *id};
  }

  bool update(const edit_guard& /*guard*/, const auto& items) noexcept {
    found_ = id_ && items.contains(*id_);
    return false;
  }

  bool found() const noexcept { return found_; }
  nb::handle object() const noexcept { return object_; }

  /// Only for a key that was found, or is to be stored.
  std::int64_t get() const noexcept { return id_.value_or(0); }

 private:
  id_key(nb::handle object, std::int64_t id) noexcept : object_(object), id_(id) {}

  static std::optional<std::int64_t> integer_id(nb::handle object) {
    int overflow = 0;
    const auto id = run_checked<long long>(
        -1, [&] { return PyLong_AsLongLongAndOverflow(object.ptr(), &overflow); });
    if (overflow != 0) return std::nullopt;
    return id;
  }

  // The id that equals a float, a Decimal or the like. As in a dict, it must have the same hash.
  // An integer hashes to its remainder by 2^61 - 1, which leaves a handful of ids to try.
  static std::optional<std::int64_t> equal_id(const edit_guard& guard, nb::handle object) {
    constexpr std::int64_t modulus = (std::int64_t{1} << 61) - 1;
    using limits = std::numeric_limits<std::int64_t>;
    const Py_hash_t hash = guard.hash(object);
    const auto equals = [&](std::int64_t id) {
      const nb::int_ number(id);
      return PyObject_Hash(number.ptr()) == hash && guard.equal(number, object);
    };
    // -1 hashes to -2, so that remainder is tried as well.
    for (const std::int64_t remainder : {hash % modulus, std::int64_t{-1}}) {
      for (std::int64_t laps = -4; laps <= 4; ++laps) {
        const std::int64_t base = laps * modulus;
        const bool fits =
            base < 0 ? remainder >= limits::min() - base : remainder <= limits::max() - base;
        if (fits && equals(base + remainder)) return base + remainder;
      }
      if (hash != -2) break;
    }
    return std::nullopt;
  }

  nb::handle object_;
  std::optional<std::int64_t> id_;
  bool found_ = false;
};

}  // namespace rankring::python
