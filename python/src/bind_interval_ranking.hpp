#pragma once

#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <utility>
#include <vector>

#include "bind_ranking.hpp"
#include "guarded.hpp"
#include "id_key.hpp"
#include "interpreter.hpp"
#include "positions.hpp"
#include "rankring/interval_ranking.hpp"

namespace rankring::python {

using id_ranking = interval_ranking<std::int64_t>;

inline bool insert_interval(guarded<id_ranking>& self, nb::handle rank, nb::handle first_id,
                            nb::handle number) {
  const position at(rank);
  const std::int64_t first = id_key::to_store(self, first_id).get();
  const std::size_t count = read_count(number, PyExc_OverflowError);
  const std::size_t gap = at.gap(self.size());
  try {
    return self.edit([&](id_ranking& items) { return items.insert_interval(gap, first, count); });
  } catch (const std::out_of_range& error) {
    throw std::overflow_error(error.what());  // the rank is good, so the last id is too high
  }
}

/// The first `limit` intervals that hold the ids at `ranks`, whose step is 1.
inline auto intervals_in(const id_ranking& items, stride ranks,
                         std::size_t limit = std::numeric_limits<std::size_t>::max()) {
  std::vector<std::pair<std::int64_t, std::uint64_t>> result;
  auto skip = static_cast<std::uint64_t>(ranks.start);
  std::uint64_t left = ranks.count;
  for (const auto [first, count] : items.intervals()) {
    if (left == 0 || result.size() == limit) break;
    if (skip < count) {
      const std::uint64_t taken = std::min(count - skip, left);
      result.emplace_back(first + static_cast<std::int64_t>(skip), taken);
      left -= taken;
    }
    skip -= std::min(skip, count);
  }
  return result;
}

inline nb::object bind_interval_ranking(nb::handle scope) {
  using self_type = guarded<id_ranking>;
  auto type = bind_any_ranking<id_ranking>(scope, "IntervalRankingBase");
  type.def("insert_interval", insert_interval, any("rank"), any("first"), any("count"),
           "Add the ids first, ..., first + count - 1 where insert_at would put one.\n\n"
           "Return False, and add none, if any is already present. O(log n).\n"
           "Raises IndexError for the rank, and OverflowError for the ids or the size.");
  type.def(
      "intervals", [](const self_type& self) { return intervals_in(self.items(), all_of(self)); },
      "Return the maximal runs of consecutive ids in rank order, as (first, count) pairs.");
  type.def("_intervals_in", [](const self_type& self, const nb::slice& ranks) {
    return intervals_in(self.items(), bounds(ranks).in(self));
  });
  type.def("_first_intervals", [](const self_type& self, std::size_t limit) {
    return intervals_in(self.items(), all_of(self), limit);
  });
  return type;
}

}  // namespace rankring::python
