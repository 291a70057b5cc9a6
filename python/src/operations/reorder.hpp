// Putting all elements in an order that Python code has worked out. It is done whole or not at all,
// and no key is hashed or compared.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "operations/identity_table.hpp"
#include "state/kinds.hpp"
#include "state/limits.hpp"

namespace rankring::python {

/// Raises ValueError unless the iterable gives each of 0, 1, ..., n - 1 once.
inline std::vector<std::size_t> read_permutation(handle iterable) {
  std::vector<std::size_t> positions;
  drain(iterate_over(iterable, tree_list::max_size()),
        [&](handle at) { positions.push_back(read_count(at, PyExc_IndexError)); });
  std::vector<bool> taken(positions.size());
  for (const std::size_t at : positions) {
    if (at >= taken.size() || taken[at]) fail(PyExc_ValueError, "expected a permutation");
    taken[at] = true;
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
  for (const std::size_t at : order) permuted.push_back(ids[at]);
  items.swap(permuted);
}

/// The cursor stays on its element.
template <is_ring Items>
void permute(Items& items, const std::vector<std::size_t>& order) {
  const std::size_t old_cursor = items.position();
  const auto cursor =
      static_cast<std::size_t>(std::ranges::find(order, old_cursor) - order.begin());
  auto container = std::move(items).release();
  try {
    container.permute(order);
  } catch (...) {
    items = Items(std::move(container), old_cursor);
    throw;
  }
  items = Items(std::move(container), cursor);
}

}  // namespace rankring::python
