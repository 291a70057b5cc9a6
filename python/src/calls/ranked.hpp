// The calls that the rankings and the dicts share.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "calls/keyed.hpp"
#include "interpreter/binding.hpp"
#include "interpreter/int64_buffer.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "keys/look_up.hpp"
#include "operations/elements.hpp"
#include "operations/inserts.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/limits.hpp"

namespace rankring::python {

/// A ranking's inserts are given null for `value`.
template <class Items>
struct ranked_calls {
  using self_type = guarded<Items>;
  using key_type = key_for<Items>;

  static bool push_front(self_type& self, handle key, handle value) {
    return add(self, key, value, at_front);
  }

  static bool push_back(self_type& self, handle key, handle value) {
    return add(self, key, value, at_back);
  }

  static bool insert_at(self_type& self, handle rank, handle key, handle value) {
    const position at(rank);
    return add(self, key, value, [&](std::size_t size) { return at.gap(size); });
  }

  template <bool After>
  static bool insert_beside(self_type& self, handle anchor_object, handle key, handle value) {
    key_type anchor(self, anchor_object);
    newcomer<Items> added(self, key, value);
    const auto [rank, present] = consistently(
        self, [&] { return std::pair{index_of(self, anchor), is_present(self, added.key)}; });
    const std::size_t gap = found(rank, anchor_object) + (After ? 1 : 0);
    if (!present) added.store(self, gap);
    return !present;
  }

  /// Moves a key to the front or the back, and returns its old rank, or nullopt if it is absent.
  static std::optional<std::size_t> try_move(self_type& self, key_type& key, bool to_back) {
    return key.resolve(self, [&](auto probe) {
      const Items& now = self.items();
      const bool stays = now.empty() || key.is(key_in(to_back ? now.back() : now.front()));
      if (stays) return now.rank_of(probe);
      return self.edit([&](Items& items) {
        return to_back ? items.move_to_back(probe) : items.move_to_front(probe);
      });
    });
  }

  template <bool Back>
  static reference move_to_end(self_type& self, handle object) {
    key_type key(self, object);
    return result_by_key(try_move(self, key, Back), object);
  }

  /// Raises TypeError for a string that is a key here, and would be taken for its letters.
  static void check_not_one_key(const self_type& self, handle keys) {
    const bool has_letters = (PyUnicode_Check(keys) && PyUnicode_GetLength(keys) > 1) ||
                             (PyBytes_Check(keys) && PyBytes_GET_SIZE(keys) > 1);
    if (has_letters && keyed_calls<Items>::contains(self, keys)) {
      fail(PyExc_TypeError, "move_keys() takes an iterable of keys: for this one, pass [%.80R]",
           keys);
    }
  }

  static std::size_t move_keys(self_type& self, handle iterable, handle rank) {
    const position at(rank);
    check_not_one_key(self, iterable);
    key_batch<Items> keys(self, read_all(iterable));
    const std::size_t gap = at.gap(self.size());
    const std::vector<std::size_t> ranks = keys.ranks_in(self);
    if (ranks.empty()) return 0;
    const bool adjacent = ranks.back() - ranks.front() + 1 == ranks.size();
    if (adjacent && ranks.front() <= gap && gap <= ranks.back() + 1) return ranks.size();
    const auto present = keys.probes(true);
    return self.edit([&](Items& items) { return items.move_keys(present, gap); });
  }

  static auto erase_one(self_type& self, handle rank) { return pop_at(self, position(rank)); }

  static void erase_range(self_type& self, handle rank, handle number) {
    const position at(rank);
    const std::size_t count = read_count(number, PyExc_IndexError);
    erase_all(self, {static_cast<Py_ssize_t>(at.range(count, self.size())), 1, count});
  }

  /// Writes the rank of each key of a tuple, or -1, to an array of int64.
  static void ranks_of(const self_type& self, handle tuple, handle array) {
    if (!PyTuple_Check(tuple)) fail(PyExc_TypeError, "expected a tuple");
    const int64_buffer buffer(array, PyBUF_WRITABLE);
    const auto ranks = buffer.numbers(static_cast<std::size_t>(PyTuple_GET_SIZE(tuple)));
    constexpr std::size_t batch = 128;
    std::vector<key_type> keys;
    for (std::size_t done = 0; done < ranks.size(); done += batch) {
      allow_interrupt(done + batch);
      keys.clear();
      for (std::size_t i = done; i < std::min(done + batch, ranks.size()); ++i) {
        keys.emplace_back(self, PyTuple_GET_ITEM(tuple, static_cast<Py_ssize_t>(i)));
      }
      // The library looks ahead, and finds all but the keys that it takes `__eq__` to recognise.
      std::array<std::optional<std::size_t>, batch> known;
      if constexpr (holds_objects<Items>) {
        std::array<object_key::probe, batch> probes{};
        std::ranges::transform(keys, probes.begin(), &object_key::get);
        self.items().ranks_of(std::span(probes).first(keys.size()), known.begin());
      }
      for (std::size_t i = 0; i < keys.size(); ++i) {
        const auto rank = known[i] ? known[i] : index_of(self, keys[i]);
        ranks[done + i] = rank ? static_cast<std::int64_t>(*rank) : -1;
      }
    }
  }
};

template <class Items, literal ForRanking, literal ForDict, auto Function>
void def_insert(binding& bound, const char* doc) {
  if constexpr (is_dict<Items>) {
    def<ForDict, Function>(bound, doc);
  } else {
    def<ForRanking, Function>(bound, doc);
  }
}

template <class Items>
void bind_ranked(binding& bound) {
  using calls = ranked_calls<Items>;
  bind_keyed<Items>(bound);
  def<"_rankring_ranks_of(keys, ranks)", calls::ranks_of>(bound);

  def_insert<Items, "push_front(key)", "push_front(key, value)", calls::push_front>(
      bound, "Add key at the front. Return False if it is already present. O(log n).");
  def_insert<Items, "push_back(key)", "push_back(key, value)", calls::push_back>(
      bound, "Add key at the back. Return False if it is already present. O(log n).");
  def_insert<Items, "insert_at(rank, key)", "insert_at(rank, key, value)", calls::insert_at>(
      bound,
      "Add key before the one now at rank, or at the back if rank is len(self).\n\n"
      "Return False if it is already present. O(log n). Raises IndexError.");
  def_insert<Items, "insert_before(anchor, key)", "insert_before(anchor, key, value)",
             calls::template insert_beside<false>>(
      bound,
      "Add key just before anchor.\n\n"
      "Return False if it is already present. O(log n). Raises KeyError for the anchor.");
  def_insert<Items, "insert_after(anchor, key)", "insert_after(anchor, key, value)",
             calls::template insert_beside<true>>(
      bound,
      "Add key just after anchor.\n\n"
      "Return False if it is already present. O(log n). Raises KeyError for the anchor.");

  def<"move_to_front(key)", calls::template move_to_end<false>>(
      bound, "Make key the first, and return its old rank. O(log n). Raises KeyError.");
  def<"move_to_back(key)", calls::template move_to_end<true>>(
      bound, "Make key the last, and return its old rank. O(log n). Raises KeyError.");
  def<"move_keys(keys, gap)", calls::move_keys>(
      bound,
      "Move keys, in their present order, to just before the one that has the rank gap now.\n\n"
      "len(self) is the gap at the back. Absent and repeated keys are ignored.\n"
      "Return how many were found. O(k log n).\n"
      "Raises IndexError, or TypeError if keys is a string that is itself a key.");

  def<"erase_at(rank)", calls::erase_one>(
      bound, is_dict<Items> ? "Remove and return the item at rank. O(log n). Raises IndexError."
                            : "Remove and return the key at rank. O(log n). Raises IndexError.");
  def<"erase_range(rank, count)", calls::erase_range>(
      bound, "Remove count keys, from rank on. At most O(count log n). Raises IndexError.");
}

}  // namespace rankring::python
