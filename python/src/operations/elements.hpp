// Reading, adding and removing elements by index, alike for all kinds. A ring's indexes count from
// its cursor.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ranges>
#include <utility>
#include <vector>

#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "interpreter/results.hpp"
#include "interpreter/stack.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/limits.hpp"

namespace rankring::python {

inline std::uint64_t read_weight(handle number) {
  if (!PyIndex_Check(number)) {
    fail(PyExc_TypeError, "a weight must be an integer, not %s", Py_TYPE(number)->tp_name);
  }
  int overflow = 0;
  const auto weight = checked(run(PyLong_AsLongLongAndOverflow, number, &overflow));
  if (overflow > 0) fail(PyExc_OverflowError, "a weight must be at most 2**63 - 1");
  if (weight < 0) fail(PyExc_ValueError, "a weight cannot be negative");
  return static_cast<std::uint64_t>(weight);
}

/// What a container stores for `value`. Weighing it runs Python code.
template <class Items>
auto value_for(const guarded<Items>& self, handle value) {
  if constexpr (is_weighted<Items>) {
    const reference weigh = self.weigh;
    if (weigh) check_stack();  // it may fill another container
    const reference weight =
        weigh ? reference::from(run(PyObject_CallOneArg, weigh.get(), value)) : reference(value);
    return weighed{reference(value), read_weight(weight.get())};
  } else {
    return reference(value);
  }
}

template <class Items>
typename Items::value_type element_at(const guarded<Items>& self, position at) {
  const std::size_t index = at.element(self.size());
  if constexpr (is_ring<Items>) {
    return self.items().peek(static_cast<std::int64_t>(index));
  } else if constexpr (is_dict<Items>) {
    return *self.items().nth(index);
  } else {
    return self.items()[index];
  }
}

/// Calls `visit(element)` for some elements. It must run no Python code.
void visit_at(auto& items, stride indexes, auto visit) {
  if (indexes.count == 0) return;
  auto at = items.begin() + indexes.start;
  visit(*at);
  for (std::size_t i = 1; i < indexes.count; ++i) visit(*(at += indexes.step));
}

/// Taking these first lets the cache misses on the objects overlap.
template <class Items>
auto addresses_at(const Items& items, stride indexes) {
  std::vector<const typename Items::value_type*> addresses(indexes.count);
  auto* next = addresses.data();
  visit_at(items, indexes, [&](const auto& element) { *next++ = &element; });
  return addresses;
}

auto pointed_at(const auto& addresses) {
  return addresses | std::views::transform([](const auto* each) -> auto& { return *each; });
}

/// Copies of some elements.
template <class Items>
auto elements_at(const Items& items, stride indexes) {
  const auto addresses = addresses_at(items, indexes);
  const auto elements = pointed_at(addresses);
  return std::vector<typename Items::value_type>(elements.begin(), elements.end());
}

/// The elements, or a dict's keys, in their stored order.
template <class Items>
auto all_stored(const guarded<Items>& self) {
  check_stack();  // printing, pickling and copying recurse through here
  check_one_by_one(self.size(), tree_list::max_size());
  const auto keys =
      self.stored() | std::views::transform([](const auto& element) { return key_in(element); });
  return std::vector(keys.begin(), keys.end());
}

/// The same as a Python list.
template <class Items>
reference list_stored(const guarded<Items>& self) {
  if constexpr (holds_objects<Items>) {
    check_stack();
    const std::size_t size = self.size();
    auto list = reference::from(run(PyList_New, static_cast<Py_ssize_t>(size)));
    if (self.size() != size) return list_stored(self);  // G2
    handle* next = PySequence_Fast_ITEMS(list.get());
    for (const auto& element : self.stored()) *next++ = Py_NewRef(object_in(key_in(element)));
    return list;
  } else {
    return to_python(all_stored(self));
  }
}

/// Adds an element, whose key is absent, so that it has `index`. In a ring, 0 makes it current.
template <class Items, class... Parts>
void put(Items& items, std::size_t index, Parts&&... parts) {
  if constexpr (is_ring<Items>) {
    const std::size_t gap = items.position() + index;
    items.insert_at(gap > items.size() ? gap - items.size() : gap, std::forward<Parts>(parts)...);
    if (index == 0) items.advance(-1);
  } else if (index == items.size()) {
    items.push_back(std::forward<Parts>(parts)...);
  } else {
    items.insert_at(index, std::forward<Parts>(parts)...);
  }
}

/// Removes the element at `index`, and returns it.
template <class Items>
auto take(Items& items, std::size_t index) {
  if constexpr (is_ring<Items>) {
    const auto steps = static_cast<std::int64_t>(index);
    items.advance(steps);
    reference taken = items.erase_current();
    items.advance(-steps);
    return taken;
  } else {
    return items.erase_at(index);
  }
}

/// Appends all of `elements`, whose keys were found absent, or else none.
template <class Items>
void put_all(Items& items, const auto& elements) {
  const std::size_t size = items.size();
  try {
    for (const auto& element : elements) put(items, items.size(), element);
  } catch (...) {
    while (items.size() > size) take(items, items.size() - 1);
    throw;
  }
}

template <class Items>
auto erase_at(guarded<Items>& self, position at) {
  const std::size_t index = at.element(self.size());
  return self.edit([&](Items& items) { return take(items, index); });
}

/// `element_at` and `erase_at` as the result of a call.
template <class Items>
reference read_at(const guarded<Items>& self, position at) {
  return at.is_element(self.size()) ? to_python(element_at(self, at)) : at.outside(self.size());
}

template <class Items>
reference pop_at(guarded<Items>& self, position at) {
  return at.is_element(self.size()) ? to_python(erase_at(self, at)) : at.outside(self.size());
}

/// Removes the elements at ascending `indexes` in one pass over all.
void sweep(auto& items, stride indexes) {
  std::size_t index = 0;
  std::size_t done = 0;
  rankring::erase_if(items, [&](const auto& /*element*/) {
    const bool doomed = index++ == indexes[done] && done < indexes.count;
    if (doomed) ++done;
    return doomed;
  });
}

template <class Items>
void erase_all(guarded<Items>& self, stride given) {
  const stride indexes = given.ascending();
  if (indexes.count == 0) return;
  if (indexes.step != 1) check_one_by_one(indexes.count, tree_list::max_size());
  std::vector<typename Items::value_type> removed;  // G3
  if constexpr (holds_objects<Items>) removed = elements_at(self.items(), indexes);
  self.edit([&](Items& items) {
    if constexpr (!is_ring<Items>) {
      if (indexes.step == 1) return items.erase_range(indexes[0], indexes.count);
    }
    if constexpr (!is_ring<Items> && holds_objects<Items>) {
      constexpr std::size_t sweep_gain = 8;  // a sweep passes so many in the time of one erase
      if (indexes.count > items.size() / sweep_gain) return sweep(items, indexes);
    }
    for (std::size_t i = indexes.count; i-- > 0;) take(items, indexes[i]);
  });
}

}  // namespace rankring::python
