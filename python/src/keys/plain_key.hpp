#pragma once

#include <algorithm>
#include <cstddef>
#include <ranges>

#include "interpreter/interpreter.hpp"
#include "interpreter/plain.hpp"
#include "state/kinds.hpp"

namespace rankring::python {

/// A key among others that are all plain and of one type. Nothing runs Python code then, so the
/// library may hash and compare them itself, many in one call.
struct plain_key {
  handle object;

  std::size_t hash() const noexcept { return static_cast<std::size_t>(PyObject_Hash(object)); }
  bool matches(const reference& stored) const { return plainly_equal(stored.get(), object); }
  explicit operator reference() const noexcept { return reference(object); }
};

/// Whether each of the objects can be a `plain_key`.
bool are_plain_keys(const auto& objects) noexcept {
  return std::ranges::all_of(objects, [&](const auto& each) {
    return compare_plainly(object_in(objects.front()), object_in(each));
  });
}

/// The ranking of such objects. Of equal ones, the first is kept.
object_ranking ranking_of_plain(const auto& objects) {
  const auto keys =
      objects | std::views::transform([](const auto& each) { return plain_key{object_in(each)}; });
  return {keys.begin(), keys.end()};
}

}  // namespace rankring::python
