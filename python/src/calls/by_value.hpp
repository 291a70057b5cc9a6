// A list's calls by value. A class has them over a scan, or over a look-up by key.
#pragma once

#include "interpreter/binding.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "interpreter/results.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"

namespace rankring::python {

/// What `remove` raises for a key, where a set raises KeyError and a list ValueError.
inline handle absent_key_error() {
  static handle type = nullptr;
  if (type) return type;
  const auto bases = tuple_of(reference(PyExc_KeyError), reference(PyExc_ValueError));
  const char* name = "rankring._core.AbsentKeyError";
  return type = reference::from(run(PyErr_NewException, name, bases.get(), nullptr)).release();
}

/// `Finder` has `search`, `count` and `erase`.
template <class Items, class Finder>
struct by_value_calls {
  using self_type = guarded<Items>;

  static reference not_found(const self_type& self, handle value) {
    return set_error(PyExc_ValueError, "%.80R is not in the %s", value,
                     Py_TYPE(self.owner())->tp_name);
  }

  static reference index(const self_type& self, handle value, handle start, handle stop) {
    const auto found = Finder::search(self, value, bounds(start, stop));
    return found ? to_python(*found) : not_found(self, value);
  }

  static reference remove(self_type& self, handle value) {
    if (Finder::erase(self, value)) return reference(Py_None);
    return is_keyed<Items> ? absent(value, absent_key_error()) : not_found(self, value);
  }

  static void discard(self_type& self, handle value) { Finder::erase(self, value); }
};

template <class Items, class Finder>
void bind_by_value(binding& bound) {
  using calls = by_value_calls<Items, Finder>;
  def<"index(value, start=0, stop=None)", calls::index>(
      bound,
      "Return the first index of value in self[start:stop]. Raises ValueError if it has none.");
  def<"count(value)", Finder::count>(bound, "Return the number of elements that equal value.");
  def<"remove(value)", calls::remove>(
      bound, is_keyed<Items>
                 ? "Remove a key. If it is absent, the error is both a KeyError and a ValueError."
                 : "Remove the first element that equals value. Raises ValueError if none does.");
  if constexpr (!is_list<Items>) {
    def<"discard(value)", calls::discard>(
        bound, "Remove the first element that equals value, if there is one.");
  }
}

}  // namespace rankring::python
