// The calls that every container has.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "interpreter/binding.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "operations/elements.hpp"
#include "operations/iterator.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/lifetime.hpp"
#include "state/limits.hpp"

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

  static std::uint64_t edits(const self_type& self) { return self.edits(); }
  static void clear(self_type& self) { self.clear(); }
  static void swap(self_type& self, handle other) { self.swap(same_kind(self, other)); }

  static void assign(self_type& self, handle other) {
    const self_type& source = same_kind(self, other);
    self.replace([&](Items& items) { items = source.items(); }, source.weigh);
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
    self.edit([&](Items& items) { items.move_range(from, count, to); });
  }

  static void reverse(self_type& self) {
    self.edit([](Items& items) { items.reverse_range(0, items.size()); });
  }

  /// Puts the stored elements in the `order` of their positions. Returns false, and does nothing,
  /// if there has been an edit since `_rankring_edits()` was `number`.
  static bool permute(self_type& self, handle order, handle number) {
    const std::size_t seen = read_count(number, PyExc_OverflowError);
    std::vector<std::size_t> positions;
    drain(iterate_over(order, tree_list::max_size()),
          [&](handle at) { positions.push_back(read_count(at, PyExc_IndexError)); });
    if (self.edits() != seen) return false;
    std::vector<bool> taken(self.size() == positions.size() ? self.size() : 0);
    for (const std::size_t at : positions) {
      if (at >= taken.size() || taken[at]) fail(PyExc_ValueError, "expected a permutation");
      taken[at] = true;
    }
    if (positions.empty()) return self.size() == 0;
    rearrange(self, positions);
    return true;
  }

  static void rearrange(self_type& self, const std::vector<std::size_t>& positions) {
    if constexpr (is_list<Items>) {
      const auto elements = elements_at(self.items(), all_of(self));
      self.replace(
          [&](Items& items) {
            for (const std::size_t at : positions) items.push_back(elements[at]);
          },
          self.weigh);
    } else {
      // Each goes to the back in turn. That hashes no key, and a ring's cursor goes along.
      self.edit([&](Items& items) {
        auto waiting = id_ranking::iota(0, positions.size());
        for (const std::size_t at : positions) {
          const auto id = static_cast<std::int64_t>(at);
          items.move_range(waiting.rank_of(id).value_or(0), 1, items.size() - 1);
          waiting.erase(id);
        }
      });
    }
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
  def<"_rankring_edits()", calls::edits>(bound);
  def<"_rankring_swap(other)", calls::swap>(bound);
  def<"_rankring_assign(other)", calls::assign>(bound);
  def<"_rankring_permute(order, edits)", calls::permute>(bound);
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
  if constexpr (holds_objects<Items> && !is_ring<Items>) {
    def<"reverse()", calls::reverse>(bound, "Reverse the order. O(n).");
  }
  return bound;
}

}  // namespace rankring::python
