// The calls that rearrange a container. Each is done whole or not at all.
#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "interpreter/binding.hpp"
#include "interpreter/builtin_sequence.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "interpreter/results.hpp"
#include "operations/elements.hpp"
#include "operations/reorder.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/limits.hpp"

namespace rankring::python {

/// The order in which `list.sort` would put the elements of a list, as their positions.
inline std::vector<std::size_t> sorted_positions(const reference& list, handle key,
                                                 handle reverse) {
  reference keys = list;
  if (key && key != Py_None) {
    std::vector<reference> results;
    drain(reference::from(run(PyObject_GetIter, list.get())), [&](handle element) {
      results.push_back(reference::from(run(PyObject_CallOneArg, key, element)));
    });
    keys = to_python(std::move(results));
  }
  std::vector<std::size_t> positions(objects_in(keys.get()).size());
  std::iota(positions.begin(), positions.end(), std::size_t{0});
  const reference order = to_python(std::move(positions));
  const auto key_at = reference::from(run(PyObject_GetAttrString, keys.get(), "__getitem__"));
  sort_list(order.get(), key_at.get(), reverse);
  return read_positions(order.get());
}

template <class Items>
struct order_calls {
  using self_type = guarded<Items>;

  static void swap_at(self_type& self, handle first, handle second) {
    const position a(first);
    const position b(second);
    const std::size_t i = a.element(self.size());
    const std::size_t j = b.element(self.size());
    if (i != j) self.edit([&](Items& items) { items.swap_at(i, j); });
  }

  static void reverse(self_type& self) {
    check_one_by_one(self.size(), tree_list::max_size());
    self.edit([](Items& items) { reverse_all(items); });
  }

  static void check_unedited(const self_type& self, std::uint64_t edits) {
    if (self.edits() == edits) return;
    fail(PyExc_ValueError, "%s modified while it was being reordered",
         Py_TYPE(self.owner())->tp_name);
  }

  static void apply(self_type& self, const std::vector<std::size_t>& order) {
    if (order.size() != self.size()) fail(PyExc_ValueError, "expected a position for each");
    if (!order.empty()) self.edit([&](Items& items) { permute(items, order); });
  }

  /// Puts the stored elements in the order of a list of their positions, which was worked out when
  /// `_rankring_edits()` was `edits`.
  static void rearrange(self_type& self, handle list, handle edits) {
    const std::vector<std::size_t> order = read_positions(list);
    check_unedited(self, read_count(edits, PyExc_OverflowError));
    apply(self, order);
  }

  static void sort(self_type& self, handle key, handle reverse) {
    const std::uint64_t edits = self.edits();
    const reference list = list_stored(self);
    if constexpr (one_of<Items, tree_list, object_ranking> || is_dict<Items>) {
      sort_list(list.get(), key, reverse);
      check_unedited(self, edits);
      if (self.size() > 0) self.edit([&](Items& items) { arrange(items, list.get()); });
    } else {
      // A cursor or a weight may belong to one of two places that hold the same object.
      const std::vector<std::size_t> order = sorted_positions(list, key, reverse);
      check_unedited(self, edits);
      apply(self, order);
    }
  }
};

template <class Items>
void bind_order(binding& bound) {
  using calls = order_calls<Items>;
  def<"_rankring_permute(order, edits)", calls::rearrange>(bound);
  if constexpr (holds_objects<Items>) {
    def<"sort(*, key=None, reverse=False)", calls::sort>(
        bound,
        "Sort stably, as list.sort does. A dict is sorted by its keys. O(n log n).\n\n"
        "If that fails, the order is unchanged. Raises ValueError if there is an edit meanwhile.");
  }
  if constexpr (is_ring<Items>) {
    def<"reverse()", calls::reverse>(bound,
                                     "Reverse container(). The cursor stays on its element. O(n).");
  } else if constexpr (holds_objects<Items>) {
    def<"reverse()", calls::reverse>(bound, "Reverse the order. O(n).");
    def<"swap_at(i, j)", calls::swap_at>(
        bound, "Let the elements at i and j change places. O(log n). Raises IndexError.");
  } else {
    def<"reverse()", calls::reverse>(
        bound, "Reverse the order, which gives each id of a run an interval of its own.");
  }
}

}  // namespace rankring::python
