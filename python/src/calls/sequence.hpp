// The calls of a list, which all containers but the dicts have.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "calls/container.hpp"
#include "interpreter/binding.hpp"
#include "interpreter/builtin_sequence.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "operations/compare.hpp"
#include "operations/elements.hpp"
#include "operations/inserts.hpp"
#include "operations/slices.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/lifetime.hpp"
#include "state/limits.hpp"

namespace rankring::python {

template <class Items>
struct sequence_calls {
  using self_type = guarded<Items>;

  static reference get(const self_type& self, handle index) {
    if (PySlice_Check(index)) return slice_of(self, bounds(index));
    return read_at(self, read_subscript(index));
  }

  /// For C code that asks for a sequence, as NumPy and `bisect` do. It has added the size already.
  static PyObject* item(handle object, Py_ssize_t index) noexcept {
    const self_type& self = content_of<Items>(object);
    if (index < 0) return position(index).outside(self.size()).release();
    return entry_point<PyObject*>(nullptr,
                                  [&] { return read_at(self, position(index)).release(); });
  }

  static int set(handle object, handle index, handle value) noexcept {
    return entry_point(-1, [&] {
      self_type& self = content_of<Items>(object);
      if (!value && PySlice_Check(index)) {
        erase_all(self, bounds(index).in(self));
      } else if (!value) {
        erase_at(self, read_subscript(index));
      } else if constexpr (!is_list<Items>) {
        fail(PyExc_TypeError, "'%s' object does not support item assignment",
             Py_TYPE(object)->tp_name);
      } else if (PySlice_Check(index)) {
        assign_slice(self, bounds(index), value);
      } else {
        assign_at(self, read_subscript(index), value);
      }
      return 0;
    });
  }

  static auto append(self_type& self, handle element) { return add(self, element, {}, at_back); }

  static auto insert(self_type& self, handle index, handle element) {
    const position at(read_integer(index, nullptr));
    return add(self, element, {}, [&](std::size_t size) { return at.nearest_gap(size); });
  }

  static auto pop(self_type& self, handle index) {
    return pop_at(self, index ? position(index) : position(-1));
  }

  static reference source_of(const self_type& self, handle iterable) {
    if (iterable == self.owner()) {
      return iterate_over(reference::from(run(PySequence_List, iterable)).get());
    }
    return iterate_over(iterable, (is_list<Items> ? tree_list::max_size() : most_one_by_one));
  }

  static void append_each(self_type& self, const reference& source) {
    drain(source, [&](handle element) { append(self, element); });
  }

  static void refill(self_type& self, handle iterable) {
    if constexpr (one_of<Items, tree_list, object_ranking>) {
      if (iterable && plain_content_if<Items>(iterable)) {
        return container_calls<Items>::assign(self, iterable);
      }
    }
    const bool is_direct = self.size() == 0 && iterable && is_builtin_sequence(iterable);
    if (is_direct && fill_at_once(self, objects_in(iterable))) return;
    const reference source = iterable ? source_of(self, iterable) : reference();
    if (self.size() > 0) self.clear();
    if (source) append_each(self, source);
  }

  static bool empty(const self_type& self) { return self.size() == 0; }
  static auto at(const self_type& self, handle index) { return read_at(self, position(index)); }

  static PyObject* max_size(handle /*type*/, handle /*none*/) noexcept {
    return PyLong_FromSize_t(Items::max_size());
  }

  /// Appends all elements, or else none. Ids must have been checked.
  static void extend(self_type& self, handle iterable) {
    const auto add = [&](const auto& elements) {
      if (!elements.empty()) self.edit([&](Items& items) { put_all(items, elements); });
    };
    if constexpr (is_keyed<Items>) {
      add(key_batch<Items>(self, read_keys_to_add(iterable)).probes(false));
    } else {
      add(values_for(self, iterable));
    }
  }
};

template <class Items>
binding& bind_sequence(const char* name, const char* iterator_name) {
  using calls = sequence_calls<Items>;
  binding& bound = bind_container<Items>(name, iterator_name);
  bound.type.tp_richcompare = compare<Items>;
  bound.as_mapping.mp_subscript = slot<calls::get, handle>;
  bound.as_mapping.mp_ass_subscript = calls::set;
  bound.as_sequence.sq_item = calls::item;

  def<"pop(index=-1)", calls::pop>(bound,
                                   "Remove and return self[index]. O(log n). Raises IndexError.");
  if constexpr (is_keyed<Items>) {
    def<"append(key)", calls::append>(
        bound, "Add key as self[-1]. Return False if it is already present. O(log n).");
    def<"insert(index, key)", calls::insert>(
        bound, "Add key where a list would. Return False if it is already present. O(log n).");
  } else {
    def<"append(value)", calls::append>(bound, "Add value as self[-1]. O(log n).");
    def<"insert(index, value)", calls::insert>(bound, "Add value before self[index]. O(log n).");
  }
  if constexpr (!is_list<Items>) {
    if constexpr (holds_objects<Items>) {
      def<"extend(iterable)", calls::extend>(
          bound,
          "Append each element of iterable, or none if that fails. Keys that are present stay.");
    } else {
      def<"_rankring_extend(ids)", calls::extend>(bound);
    }
    def<"size()", container_calls<Items>::size>(bound,
                                                "Return the number of elements, as len() does.");
    def<"empty()", calls::empty>(bound, "Return whether there are no elements.");
    def<"at(index)", calls::at>(bound,
                                "Return one element, as [] does. O(log n). Raises IndexError.");
    def<"swap(other)", container_calls<Items>::swap>(
        bound, "Exchange contents with a container of the same kind. O(1).");
    bound.methods.push_back({"max_size", calls::max_size, METH_NOARGS | METH_STATIC,
                             "max_size()\n--\n\nReturn the largest possible size."});
  }
  return bound;
}

}  // namespace rankring::python
