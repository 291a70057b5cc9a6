// Ranking and IntervalRanking.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "calls/ranked.hpp"
#include "calls/sequence.hpp"
#include "interpreter/binding.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "keys/id_key.hpp"
#include "keys/look_up.hpp"
#include "keys/object_key.hpp"
#include "operations/elements.hpp"
#include "operations/inserts.hpp"
#include "operations/slices.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/lifetime.hpp"

namespace rankring::python {

template <class Items>
struct ranking_calls {
  using self_type = guarded<Items>;

  static auto front(const self_type& self) { return element_at(self, position(0)); }
  static auto back(const self_type& self) { return element_at(self, position(-1)); }
  static auto pop_front(self_type& self) { return erase_at(self, position(0)); }
  static auto pop_back(self_type& self) { return erase_at(self, position(-1)); }

  static std::optional<std::size_t> touch(self_type& self, handle key) {
    newcomer<Items> touched(self, key, nullptr);
    const auto rank = ranked_calls<Items>::try_move(self, touched.key, false);
    if (!rank) touched.store(self, 0);
    return rank;
  }
};

template <class Items>
binding& bind_any_ranking(const char* name, const char* iterator_name) {
  using calls = ranking_calls<Items>;
  binding& bound = bind_sequence<Items>(name, iterator_name);
  bind_ranked<Items>(bound);
  def<"front()", calls::front>(bound, "Return the first key. Raises IndexError.");
  def<"back()", calls::back>(bound, "Return the last key. Raises IndexError.");
  def<"pop_front()", calls::pop_front>(
      bound, "Remove and return the first key. O(log n). Raises IndexError.");
  def<"pop_back()", calls::pop_back>(
      bound, "Remove and return the last key. O(log n). Raises IndexError.");
  def<"touch(key)", calls::touch>(bound,
                                  "Move key to the front, or add it there.\n\n"
                                  "Return its old rank, or None if it is new. O(log n).");
  return bound;
}

inline void reserve(guarded<object_ranking>& self, handle number) {
  const std::size_t count = read_count(number, PyExc_OverflowError);
  self.edit([&](object_ranking& items) { items.reserve(count); });
}

/// The edit under the set operators. Of the `distinct` keys, it may remove those that are present,
/// and may append the others. It is done whole or not at all.
inline void merge(guarded<object_ranking>& self, handle distinct, handle remove, handle add) {
  const bool removes = is_true(remove, false);
  const bool adds = is_true(add, false);
  key_batch<object_ranking> keys(self, distinct);
  using probes = std::vector<object_key::probe>;
  const probes removed = removes ? keys.probes(true) : probes();
  const probes added = adds ? keys.probes(false) : probes();
  if (removed.empty() && added.empty()) return;
  self.edit([&](object_ranking& items) {
    put_all(items, added);  // first, because only this can fail
    for (const object_key::probe& key : removed) items.erase(key);
  });
}

/// A new, plain ranking of those of its keys that equal one of `distinct`, in their order.
inline reference select_keys(const guarded<object_ranking>& self, handle distinct) {
  reference result = lifetime<object_ranking>::create_plain(self);
  key_batch<object_ranking> keys(self, distinct);
  std::vector<reference> selected;
  for (const std::size_t rank : keys.ranks_in(self)) selected.push_back(self.items()[rank]);
  fill(content_of<object_ranking>(result.get()), selected);
  return result;
}

inline void bind_ranking() {
  binding& bound =
      bind_any_ranking<object_ranking>("rankring._core.RankingBase", "rankring.RankingIterator");
  def<"_rankring_merge(distinct, remove, add)", merge>(bound);
  def<"_rankring_select(distinct)", select_keys>(bound);
  def<"reserve(count)", reserve>(
      bound, "Size the hash index for count keys, which spares inserts from rebuilding it.");
  bound.finish();
}

inline bool insert_interval(guarded<id_ranking>& self, handle rank, handle first_id,
                            handle number) {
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

inline auto first_intervals(const guarded<id_ranking>& self, handle number) {
  const std::size_t limit = number ? read_count(number, nullptr) : SIZE_MAX;
  std::vector<std::pair<std::int64_t, std::uint64_t>> result;
  for (const auto [first, count] : self.items().intervals()) {
    if (result.size() == limit) break;
    result.emplace_back(first, count);
  }
  return result;
}

inline void sort_intervals(guarded<id_ranking>& self) {
  auto intervals = first_intervals(self, nullptr);
  std::ranges::sort(intervals);
  const auto fill = [&](id_ranking& items) {
    for (const auto& [first, count] : intervals) items.insert_interval(items.size(), first, count);
  };
  self.replace(fill, {});
}

inline void bind_interval_ranking() {
  binding& bound = bind_any_ranking<id_ranking>("rankring._core.IntervalRankingBase",
                                                "rankring.IntervalRankingIterator");
  def<"insert_interval(rank, first, count)", insert_interval>(
      bound,
      "Add the ids first, ..., first + count - 1 where insert_at would put one.\n\n"
      "Return False, and add none, if any is already present. O(log n).\n"
      "Raises IndexError for the rank, and OverflowError for the ids or the size.");
  def<"intervals()", first_intervals>(
      bound, "Return the maximal runs of consecutive ids in rank order, as (first, count) pairs.");
  def<"_rankring_first_intervals(limit)", first_intervals>(bound);
  def<"_rankring_sort_intervals()", sort_intervals>(bound);
  bound.finish();
}

}  // namespace rankring::python
