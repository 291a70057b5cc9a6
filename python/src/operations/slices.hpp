// Reading a slice of any sequence, and assigning to a list.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "keys/object_key.hpp"
#include "operations/elements.hpp"
#include "operations/inserts.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/lifetime.hpp"
#include "state/limits.hpp"
#include "state/walk.hpp"

namespace rankring::python {

inline void copy_ids(const guarded<id_ranking>& source, stride ranks, guarded<id_ranking>& target) {
  if (ranks.step != 1) {
    check_one_by_one(ranks.count);
    walk<id_ranking> ids(source, ranks, on_edit::go_on);
    while (const auto id = ids.next()) {
      target.edit([&](id_ranking& items) { return items.push_back(*id); });
      allow_interrupt(ids.rest().count);
    }
    return;
  }
  target.edit([&](id_ranking& items) {
    for (std::size_t done = 0; done < ranks.count;) {
      const std::int64_t id = source.items()[ranks[done]];
      const auto whole = source.items().interval_at(ranks[done]);
      const auto count = std::min<std::size_t>(
          whole.count - static_cast<std::size_t>(id - whole.first), ranks.count - done);
      items.insert_interval(done, id, count);
      done += count;
    }
  });
}

template <class Items>
void copy_values(const Items& source, stride indexes, guarded<Items>& target) {
  const auto copy = [&](auto first, auto last) {
    target.edit([&](Items& items) { items.insert_range(0, first, last); });
  };
  if (indexes.step == 1) return copy(source.nth(indexes[0]), source.nth(indexes[indexes.count]));
  const auto addresses = addresses_at(source, indexes);
  const auto values = pointed_at(addresses);
  copy(values.begin(), values.end());
}

/// Gives a new ranking or ring some elements of another. Keys are hashed, but need no comparing.
template <class Items>
void fill(guarded<Items>& self, const std::vector<typename Items::value_type>& elements) {
  constexpr std::size_t few = 64;  // these go in faster one by one
  if (elements.size() > few && fill_at_once(self, elements)) return;
  if constexpr (is_keyed<Items>) {
    if constexpr (!is_ring<Items>) self.edit([&](Items& items) { items.reserve(elements.size()); });
    for (const reference& element : elements) {
      object_key key(self, element.get());
      self.edit([&](Items& items) { return items.push_back(key.get()); });
    }
  } else {
    self.edit([&](Items& items) {
      for (const reference& element : elements) items.push_back(element);
    });
  }
}

template <class Items>
reference slice_of(const guarded<Items>& self, const bounds& wanted) {
  reference result = lifetime<Items>::create_plain(self);
  guarded<Items>& slice = content_of<Items>(result.get());
  slice.weigh = self.weigh;
  const stride indexes = wanted.in(self);
  if (!is_ring<Items> && indexes.step == 1 && indexes.count == self.size()) {
    slice.copy_from(self);
  } else if constexpr (!holds_objects<Items>) {
    copy_ids(self, indexes, slice);
  } else if constexpr (is_list<Items>) {
    copy_values(self.items(), indexes, slice);
  } else {
    fill(slice, elements_at(self.items(), indexes));
  }
  return result;
}

template <class Items>
auto values_for(const guarded<Items>& self, handle iterable) {
  if constexpr (!is_weighted<Items>) {
    return read_all(iterable, tree_list::max_size());
  } else {
    std::vector<weighed> values;
    drain(iterate_over(iterable, tree_list::max_size()),
          [&](handle value) { values.push_back(value_for(self, value)); });
    return values;
  }
}

template <class Items, class Value>
void overwrite(Items& items, std::size_t index, Value&& value) {
  if constexpr (is_weighted<Items>) {
    items.replace_at(index, std::forward<Value>(value));
  } else {
    items[index] = std::forward<Value>(value);
  }
}

template <class Items>
void assign_at(guarded<Items>& self, position at, handle value) {
  auto stored = value_for(self, value);
  const auto removed = element_at(self, at);  // G3
  self.edit([&](Items& items) { overwrite(items, at.element(items.size()), std::move(stored)); });
}

/// Raises OverflowError unless the total weight fits once `added` has replaced `removed`. Returns
/// whether it would also fit with both.
inline bool check_exchange(const weighted_list& items, const std::vector<weighed>& removed,
                           const std::vector<weighed>& added) {
  std::uint64_t freed = 0;
  for (const weighed& element : removed) freed += element.weight;
  std::uint64_t total = items.total_weight() - freed;
  for (const weighed& element : added) {
    total += element.weight;
    if (total > most_weight) fail_too_heavy();
  }
  return total + freed <= most_weight;
}

template <class Items>
void assign_slice(guarded<Items>& self, const bounds& wanted, handle iterable) {
  auto added = values_for(self, iterable);
  const stride indexes = wanted.in(self);
  if (indexes.step != 1 && indexes.count != added.size()) {
    fail(PyExc_ValueError, "attempt to assign sequence of size %zu to extended slice of size %zu",
         added.size(), indexes.count);
  }
  if constexpr (!is_weighted<Items>) {
    if (indexes.count == added.size()) {
      const auto exchange = [next = added.begin()](reference& old) mutable { swap(old, *next++); };
      return self.edit([&](Items& items) { visit_at(items, indexes, exchange); });
    }
  }
  const auto removed = elements_at(self.items(), indexes);
  bool both_fit = true;
  if constexpr (is_weighted<Items>) both_fit = check_exchange(self.items(), removed, added);
  self.edit([&](Items& items) {
    if constexpr (is_weighted<Items>) {
      for (std::size_t i = 0; !both_fit && i < indexes.count; ++i) {
        overwrite(items, indexes[i], weighed{removed[i].value, 0});
      }
    }
    if (indexes.step == 1) {
      items.insert_range(indexes[indexes.count], added.begin(), added.end());
      items.erase_range(indexes[0], indexes.count);
    } else {
      for (std::size_t i = 0; i < indexes.count; ++i) overwrite(items, indexes[i], added[i]);
    }
  });
}

}  // namespace rankring::python
