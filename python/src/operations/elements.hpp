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

/// Copies of some elements.
template <class Items>
auto elements_at(const Items& items, stride indexes) {
  using elements = std::vector<typename Items::value_type>;
  if (indexes.count == 0) return elements();
  // The addresses come first, so that the cache misses on the objects overlap.
  std::vector<const typename Items::value_type*> addresses(indexes.count);
  auto at = items.begin() + indexes.start;
  for (std::size_t i = 0; i < indexes.count; ++i) {
    if (i > 0) at += indexes.step;
    addresses[i] = &*at;
  }
  const auto copies =
      addresses | std::views::transform([](const auto* each) -> auto& { return *each; });
  return elements(copies.begin(), copies.end());
}

/// Adds an element, whose key is absent, so that it has `index`. In a ring, 0 makes it current.
template <class Items, class... Parts>
void put(Items& items, std::size_t index, Parts&&... parts) {
  if constexpr (is_ring<Items>) {
    const std::size_t gap = items.position() + index;
    items.insert_at(gap > items.size() ? gap - items.size() : gap, std::forward<Parts>(parts)...);
    if (index == 0) items.advance(-1);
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
    for (std::size_t i = indexes.count; i-- > 0;) take(items, indexes[i]);
  });
}

}  // namespace rankring::python
