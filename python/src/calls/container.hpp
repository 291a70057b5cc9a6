// The calls that every container has.
#pragma once

#include <cstddef>
#include <cstdint>

#include "calls/order.hpp"
#include "interpreter/binding.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "operations/elements.hpp"
#include "operations/iterator.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/lifetime.hpp"

namespace rankring::python {

template <class Items>
guarded<Items>& same_kind(const guarded<Items>& self, handle other) {
  if (auto* content = content_if<guarded<Items>>(other)) return *content;
  fail(PyExc_TypeError, "%s is not of the same kind as %s", Py_TYPE(other)->tp_name,
       Py_TYPE(self.owner())->tp_name);
}

template <class Items>
struct container_calls {
  using self_type = guarded<Items>;
  static constexpr on_edit policy = is_list<Items> ? on_edit::go_on : on_edit::stop;

  static Py_ssize_t length(handle self) noexcept {
    return static_cast<Py_ssize_t>(content_of<Items>(self).size());
  }

  static reference forward(const self_type& self) {
    const auto indexes = [&] { return is_list<Items> ? onward_from(0) : all_of(self); };
    return iterator<Items>::create(self, indexes, policy);
  }

  static reference backward(const self_type& self) {
    const auto indexes = [&] { return stride{length(self.owner()) - 1, -1, self.size()}; };
    return iterator<Items>::create(self, indexes, policy);
  }

  static reference iterate(const self_type& self, handle slice, handle number, handle lenient) {
    const bounds indexes(slice);
    const auto yielded = static_cast<part>(number ? read_integer(number, nullptr) : 0);
    const on_edit chosen = is_true(lenient, false) ? on_edit::go_on : policy;
    return iterator<Items>::create(self, [&] { return indexes.in(self); }, chosen, yielded);
  }

  static std::size_t size_in_bytes(const self_type& self) {
    return static_cast<std::size_t>(Py_TYPE(self.owner())->tp_basicsize) + self.bytes();
  }

  static std::size_t size(const self_type& self) { return self.size(); }
  static std::uint64_t edits(const self_type& self) { return self.edits(); }
  static void clear(self_type& self) { self.clear(); }
  static void swap(self_type& self, handle other) { self.swap(same_kind(self, other)); }

  static void assign(self_type& self, handle other) {
    const self_type& source = same_kind(self, other);
    self.replace([&](Items& items) { items = source.items(); }, source.weigh);
  }

  /// A copy of the package's own class, also if this container is of a subclass.
  static reference plain_copy(const self_type& self) {
    reference copy = lifetime<Items>::create_plain(self);
    content_of<Items>(copy.get()).copy_from(self);
    return copy;
  }

  /// Whether the items are all there is: the class is no subclass, and there are no attributes.
  static bool is_bare(const self_type& self) {
    const PyTypeObject* type = Py_TYPE(self.owner());
    if (type != lifetime<Items>::plain_class(self)) return false;
    if (type->tp_dictoffset == 0) return true;
    const auto attributes = reference::from(run(PyObject_GenericGetDict, self.owner(), nullptr));
    return PyDict_GET_SIZE(attributes.get()) == 0;
  }

  /// As with a list, a list's copy is plain. Any other has the same class and attributes.
  static reference copy(const self_type& self) {
    if (is_list<Items> || is_bare(self)) return plain_copy(self);
    const auto in_python =
        reference::from(run(PyObject_GetAttrString, self.owner(), "_rankring_copy"));
    return reference::from(run(PyObject_CallNoArgs, in_python.get()));
  }

  static void shrink_to_fit(self_type& self) {
    self.edit([](Items& items) { items.shrink_to_fit(); });
  }

  static void move_range(self_type& self, handle index, handle number, handle new_index) {
    const position source(index);
    const std::size_t count = read_count(number, PyExc_IndexError);
    const position target(new_index);
    const std::size_t from = source.range(count, self.size());
    const std::size_t to = target.range(count, self.size());
    if (count == 0 || from == to) return;
    self.edit([&](Items& items) { items.move_range(from, count, to); });
  }
};

/// Begins a type, which the caller finishes.
template <class Items>
binding& bind_container(const char* name, const char* iterator_name) {
  using calls = container_calls<Items>;
  iterator<Items>::bind(iterator_name);
  binding& bound = begin_binding<guarded<Items>>(name);
  bound.type.tp_flags |= Py_TPFLAGS_BASETYPE;
  bound.type.tp_new = lifetime<Items>::create;
  bound.type.tp_dealloc = lifetime<Items>::destroy;
  bound.type.tp_traverse = lifetime<Items>::traverse;
  bound.type.tp_clear = lifetime<Items>::clear;
  bound.type.tp_hash = PyObject_HashNotImplemented;
  bound.type.tp_iter = slot<calls::forward>;
  bound.as_mapping.mp_length = calls::length;
  bound.as_sequence.sq_length = calls::length;
  bound.methods.push_back({"__class_getitem__", Py_GenericAlias, METH_O | METH_CLASS, nullptr});

  def<"__reversed__()", calls::backward>(bound);
  def<"__sizeof__()", calls::size_in_bytes>(bound);
  def<"_rankring_iterate(indexes, part=0, lenient=False)", calls::iterate>(bound);
  def<"_rankring_stored()", list_stored<Items>>(bound);
  def<"_rankring_size()", calls::size>(bound);
  def<"_rankring_plain_copy()", calls::plain_copy>(bound);
  def<"_rankring_is_bare()", calls::is_bare>(bound);
  def<"_rankring_edits()", calls::edits>(bound);
  def<"_rankring_swap(other)", calls::swap>(bound);
  def<"_rankring_assign(other)", calls::assign>(bound);
  def<"copy()", calls::copy>(
      bound, "Return a shallow copy. O(n), and nothing is hashed, compared or weighed.");
  def<"clear()", calls::clear>(bound, "Remove all elements. O(n).");
  def<"shrink_to_fit()", calls::shrink_to_fit>(
      bound, "Free the memory left over from a larger size. O(n).");
  if constexpr (is_list<Items> || is_ring<Items>) {
    def<"move_range(position, count, to)", calls::move_range>(
        bound,
        "Move count elements, from position on, so that the first of them is at `to`.\n\n"
        "In a ring, these are positions in container(). O(log n), however many move.\n"
        "Raises IndexError.");
  } else {
    def<"move_range(rank, count, to)", calls::move_range>(
        bound,
        "Move count keys, from rank on, so that the first of them has the rank `to`.\n\n"
        "O(log n), however many move. Raises IndexError.");
  }
  bind_order<Items>(bound);
  return bound;
}

}  // namespace rankring::python
