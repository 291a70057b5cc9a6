// Ranking and IntervalRanking.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "calls/order.hpp"
#include "calls/ranked.hpp"
#include "calls/sequence.hpp"
#include "calls/set_operators.hpp"
#include "interpreter/binding.hpp"
#include "interpreter/builtin_sequence.hpp"
#include "interpreter/int64_buffer.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "keys/id_key.hpp"
#include "operations/elements.hpp"
#include "operations/inserts.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"

namespace rankring::python {

template <class Items>
struct ranking_calls {
  using self_type = guarded<Items>;

  static auto front(const self_type& self) { return read_at(self, position(0)); }
  static auto back(const self_type& self) { return read_at(self, position(-1)); }
  static auto pop_front(self_type& self) { return pop_at(self, position(0)); }
  static auto pop_back(self_type& self) { return pop_at(self, position(-1)); }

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

/// Touches each key of a tuple, and writes its old rank, or -1, to an array of int64.
inline void touch_all(guarded<object_ranking>& self, handle tuple, handle array) {
  if (!PyTuple_Check(tuple)) fail(PyExc_TypeError, "expected a tuple");
  const auto keys = objects_in(tuple);
  const int64_buffer buffer(array, PyBUF_WRITABLE);
  const auto ranks = buffer.numbers(keys.size());
  for (std::size_t i = 0; i < keys.size(); allow_interrupt(++i)) {
    const auto rank = ranking_calls<object_ranking>::touch(self, keys[i]);
    ranks[i] = rank ? static_cast<std::int64_t>(*rank) : -1;
  }
}

inline void bind_ranking() {
  binding& bound =
      bind_any_ranking<object_ranking>("rankring._core.RankingBase", "rankring.RankingIterator");
  bind_set_operators(bound);
  def_init<"__init__(iterable=())", sequence_calls<object_ranking>::refill>(bound);
  def<"_rankring_touch_all(keys, ranks)", touch_all>(bound);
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

/// The usual order needs no look at the single ids.
inline void sort_ids(guarded<id_ranking>& self, handle key, handle reverse) {
  const bool reverses = is_true(reverse, false);
  if (reverses || (key && key != Py_None)) {
    return order_calls<id_ranking>::sort(self, key, reverses ? Py_True : Py_False);
  }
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
  def<"sort(*, key=None, reverse=False)", sort_ids>(
      bound, "Sort stably, as list.sort does. Without key and reverse, it sorts whole intervals.");
  def<"_rankring_refill(iterable)", sequence_calls<id_ranking>::refill>(bound);
  bound.finish();
}

}  // namespace rankring::python
