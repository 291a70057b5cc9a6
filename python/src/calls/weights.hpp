// The calls that both weighted containers add.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "interpreter/binding.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "operations/elements.hpp"
#include "operations/slices.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"

namespace rankring::python {

template <class Items>
struct weight_calls {
  using self_type = guarded<Items>;

  static reference weigh(const self_type& self) {
    return self.weigh ? self.weigh : reference(Py_None);
  }

  static void set_weigh(self_type& self, handle function) {
    if (function != Py_None && PyCallable_Check(function) == 0) {
      fail(PyExc_TypeError, "weigh must be a function or None, not %s", Py_TYPE(function)->tp_name);
    }
    self.weigh = reference(function == Py_None ? nullptr : function);
  }

  static std::uint64_t total(const self_type& self) { return self.items().total_weight(); }

  static std::vector<std::uint64_t> weights(const self_type& self) {
    std::vector<std::uint64_t> all;
    all.reserve(self.size());
    for (const auto& element : self.items()) {
      if constexpr (is_dict<Items>) {
        all.push_back(element.second.weight);
      } else {
        all.push_back(element.weight);
      }
    }
    return all;
  }

  static std::uint64_t weight_at(const self_type& self, handle number) {
    const position at(number);
    return self.items().weight_at(at.element(self.size()));
  }

  static std::uint64_t offset_at(const self_type& self, handle number) {
    const position at(number);
    return self.items().offset_at(at.gap(self.size()));
  }

  static std::pair<std::size_t, std::uint64_t> locate(const self_type& self, handle number) {
    const Py_ssize_t offset = read_integer(number, PyExc_IndexError);
    if (static_cast<std::uint64_t>(offset) >= total(self)) {
      fail(PyExc_IndexError, "offset %zd is out of range (the total weight is %zd)", offset,
           static_cast<Py_ssize_t>(total(self)));
    }
    const auto found = self.items().locate(static_cast<std::uint64_t>(offset));
    return {found.position, found.within};
  }

  static void replace_at(self_type& self, handle number, handle value) {
    const position at(number);
    if constexpr (is_list<Items>) {
      assign_at(self, at, value);
    } else {
      weighed stored = value_for(self, value);
      const auto removed = element_at(self, at);  // G3
      self.in_place().replace_at(at.element(self.size()), std::move(stored));
    }
  }
};

template <class Items>
void bind_weights(binding& bound) {
  using calls = weight_calls<Items>;
  def<"_rankring_weigh()", calls::weigh>(bound);
  def<"_rankring_set_weigh(weigh)", calls::set_weigh>(bound);
  def<"_rankring_weights()", calls::weights>(bound);
  def<"total_weight()", calls::total>(bound, "Return the sum of all weights. O(1).");
  def<"weight_at(position)", calls::weight_at>(
      bound, "Return the weight of the element at position. O(log n). Raises IndexError.");
  def<"offset_at(position)", calls::offset_at>(
      bound,
      "Return the sum of the weights before position, which may be len(self).\n\n"
      "O(log n). Raises IndexError.");
  def<"locate(offset)", calls::locate>(
      bound,
      "Return (position, within): the element that covers offset, and how far into it that is.\n\n"
      "It is never one of weight 0. O(log n).\n"
      "Raises IndexError unless 0 <= offset < total_weight().");
  def<"replace_at(position, value)", calls::replace_at>(
      bound, "Give the element at position a new value and weight. O(log n). Raises IndexError.");
}

}  // namespace rankring::python
