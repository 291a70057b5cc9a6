// Putting all elements in another order. No key is hashed or compared, and a ring's cursor stays on
// its element.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "interpreter/builtin_sequence.hpp"
#include "interpreter/interpreter.hpp"
#include "operations/identity_table.hpp"
#include "state/kinds.hpp"

namespace rankring::python {

/// The integers of a list. `permute` checks that it has each position once.
inline std::vector<std::size_t> read_positions(handle list) {
  if (!is_builtin_sequence(list)) fail(PyExc_TypeError, "expected a list");
  std::vector<std::size_t> positions;
  positions.reserve(objects_in(list).size());
  for (const handle at : objects_in(list)) {
    positions.push_back(static_cast<std::size_t>(checked(PyLong_AsSsize_t(at))));
  }
  return positions;
}

/// The position of each of `keys` among the items. Raises ValueError for any other object.
std::vector<std::size_t> positions_by_identity(const auto& items, std::span<const handle> keys) {
  identity_table table(items.size());
  std::size_t position = 0;
  for (const auto& element : items) table.add(key_in(element).get(), position++);
  std::vector<std::size_t> positions;
  positions.reserve(keys.size());
  for (const handle key : keys) {
    const auto found = table.take(key);
    if (!found) fail(PyExc_ValueError, "expected the container's own keys");
    positions.push_back(*found);
  }
  return positions;
}

/// Afterwards, position i of the stored order has the element that was at `order[i]`.
template <class Items>
void permute(Items& items, const std::vector<std::size_t>& order) {
  items.permute(order);
}

/// The ids are stored anew, which joins those that now make a run.
inline void permute(id_ranking& items, const std::vector<std::size_t>& order) {
  const std::vector<std::int64_t> ids(items.begin(), items.end());
  id_ranking permuted;
  for (const std::size_t at : order) permuted.push_back(ids.at(at));
  if (permuted.size() != ids.size()) throw std::invalid_argument("expected a permutation");
  items.swap(permuted);
}

/// Lets `change` reorder a ring's container, after which the cursor's element is at `cursor`.
template <is_ring Items>
void reorder_ring(Items& items, std::size_t cursor, auto change) {
  const std::size_t old_cursor = items.position();
  auto container = std::move(items).release();
  try {
    change(container);
  } catch (...) {
    items = Items(std::move(container), old_cursor);
    throw;
  }
  items = Items(std::move(container), cursor);
}

template <is_ring Items>
void permute(Items& items, const std::vector<std::size_t>& order) {
  const auto cursor = std::ranges::find(order, items.position()) - order.begin();
  reorder_ring(items, static_cast<std::size_t>(cursor),
               [&](auto& container) { container.permute(order); });
}

/// Gives the items the order of a list that has their keys.
void arrange(auto& items, handle list) {
  permute(items, positions_by_identity(items, objects_in(list)));
}

/// The list is left with the old order, so that no count of references changes.
inline void arrange(tree_list& items, handle list) {
  if (objects_in(list).size() != items.size()) throw std::invalid_argument("the list was edited");
  handle* sorted = PySequence_Fast_ITEMS(list);
  for (reference& element : items) element.exchange(*sorted++);
}

void reverse_all(auto& items) { items.reverse_range(0, items.size()); }

inline void reverse_all(id_ranking& items) {
  id_ranking reversed;
  for (const std::int64_t id : items) reversed.push_front(id);
  items.swap(reversed);
}

template <is_ring Items>
void reverse_all(Items& items) {
  if (items.empty()) return;
  reorder_ring(items, items.size() - 1 - items.position(),
               [](auto& container) { reverse_all(container); });
}

}  // namespace rankring::python
