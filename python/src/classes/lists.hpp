// TreeList and WeightedList.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "calls/container.hpp"
#include "calls/search.hpp"
#include "calls/sequence.hpp"
#include "calls/weights.hpp"
#include "interpreter/binding.hpp"
#include "interpreter/builtin_sequence.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "operations/elements.hpp"
#include "operations/inserts.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/lifetime.hpp"
#include "state/limits.hpp"

namespace rankring::python {

template <class Items>
struct list_calls {
  using self_type = guarded<Items>;
  using shared = sequence_calls<Items>;

  static void initialize_weighted(self_type& self, handle iterable, handle weigh) {
    weight_calls<Items>::set_weigh(self, weigh ? weigh : Py_None);
    shared::refill(self, iterable);
  }

  static void append_left(self_type& self, handle value) { add(self, value, {}, at_front); }
  static auto pop_left(self_type& self) { return pop_at(self, position(0)); }

  static void extend(self_type& self, handle iterable) {
    if constexpr (!is_weighted<Items>) {
      constexpr std::size_t few = 16;  // these go in faster one by one
      if (is_builtin_sequence(iterable) && objects_in(iterable).size() > few) {
        return self.edit([&](Items& items) { append_objects(items, objects_in(iterable)); });
      }
      if (const self_type* list = plain_content_if<Items>(iterable); list && list->size() > few) {
        return self.edit([&](Items& items) { append_objects(items, list->items()); });
      }
    }
    shared::append_each(self, shared::source_of(self, iterable));
  }

  static reference extend_in_place(self_type& self, handle iterable) {
    extend(self, iterable);
    return reference(self.owner());
  }

  /// As with a list, no hook of `other` is called.
  static reference concatenate(const self_type& self, handle other) {
    const auto* plain = content_if<guarded<tree_list>>(other);
    const auto* weighted = content_if<guarded<weighted_list>>(other);
    if (!plain && !weighted && !PyList_Check(other)) return reference(Py_NotImplemented);
    reference result = container_calls<Items>::plain_copy(self);
    self_type& sum = content_of<Items>(result.get());
    const auto append_all = [&](const auto& elements) {
      if constexpr (is_weighted<Items>) {
        // Weighing may edit `other`.
        const auto objects = references_to(elements);
        for (const reference& each : std::vector(objects.begin(), objects.end())) {
          shared::append(sum, each.get());
        }
      } else {
        sum.edit([&](Items& items) { append_objects(items, elements); });
      }
    };
    if (plain) {
      append_all(plain->items());
    } else if (weighted) {
      append_all(weighted->items());
    } else {
      append_all(objects_in(other));
    }
    return result;
  }

  static void extend_left(self_type& self, handle iterable) {
    drain(shared::source_of(self, iterable), [&](handle value) { append_left(self, value); });
  }

  static void rotate(self_type& self, handle number) {
    const std::int64_t steps = number ? read_steps(self, number) : 1;
    const auto size = static_cast<std::int64_t>(self.size());
    if (size == 0) return;
    const auto count = static_cast<std::size_t>((steps % size + size) % size);
    self.edit([&](Items& items) { items.move_range(items.size() - count, count, 0); });
  }

  static void repeat(self_type& self, Py_ssize_t times) {
    if (times <= 0) return self.clear();
    const std::size_t size = self.size();
    const auto more = static_cast<std::size_t>(times - 1);
    if (size == 0 || more == 0) return;
    if (more >= Items::max_size() / size) {
      fail(PyExc_MemoryError, "a list has at most %zu elements", Items::max_size());
    }
    if constexpr (is_weighted<Items>) {
      if (self.items().total_weight() > most_weight / (more + 1)) fail_too_heavy();
    }
    self.edit([&](Items& items) { append_repeats(items, (more + 1) * size); });
  }

  /// Doubles the elements until there are `total`.
  static void append_repeats(Items& items, std::size_t total) {
    const std::size_t size = items.size();
    try {
      while (items.size() < total) {
        const std::size_t count = std::min(items.size(), total - items.size());
        items.insert_range(items.size(), items.nth(0), items.nth(count));
      }
    } catch (...) {
      items.erase_range(size, items.size() - size);
      throw;
    }
  }

  /// `*` is a sequence's slot: if it were a number's, a NumPy integer would multiply the elements.
  template <bool InPlace>
  static PyObject* multiply(handle self, Py_ssize_t times) noexcept {
    return entry_point<PyObject*>(nullptr, [&] {
      reference result =
          InPlace ? reference(self) : container_calls<Items>::plain_copy(content_of<Items>(self));
      repeat(content_of<Items>(result.get()), times);
      return result.release();
    });
  }
};

template <class Items>
void bind_list(const char* name, const char* iterator_name) {
  using calls = list_calls<Items>;
  binding& bound = bind_sequence<Items>(name, iterator_name);
  bind_search<Items>(bound);
  if constexpr (is_weighted<Items>) {
    bind_weights<Items>(bound);
    def_init<"__init__(iterable=(), weigh=None)", calls::initialize_weighted>(bound);
  } else {
    def_init<"__init__(iterable=())", sequence_calls<Items>::refill>(bound);
  }
  bound.as_sequence.sq_repeat = calls::template multiply<false>;
  bound.as_sequence.sq_inplace_repeat = calls::template multiply<true>;
  // With an `__radd__`, `a_list += x` would make a new list.
  def<"__add__(other)", calls::concatenate>(bound);
  def<"__iadd__(other)", calls::extend_in_place>(bound);
  def<"extend(iterable)", calls::extend>(bound, "Append each element of iterable.");
  def<"appendleft(value)", calls::append_left>(bound, "Add value at the front. O(log n).");
  def<"extendleft(iterable)", calls::extend_left>(
      bound, "Add each element of iterable at the front, which reverses their order.");
  def<"popleft()", calls::pop_left>(
      bound, "Remove and return the first element. O(log n). Raises IndexError.");
  def<"rotate(n=1)", calls::rotate>(
      bound, "Rotate n steps to the right, or to the left if n is negative. O(log(len(self))).");
  bound.finish();
}

}  // namespace rankring::python
