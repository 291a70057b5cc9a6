// Ranking, and all that IntervalRanking shares with it.
#pragma once

#include <cstddef>
#include <vector>

#include "bind_container.hpp"
#include "bind_keyed.hpp"
#include "guarded.hpp"
#include "interpreter.hpp"
#include "object_key.hpp"
#include "positions.hpp"

namespace rankring::python {

template <class Items>
bool push_front(guarded<Items>& self, nb::handle key) {
  return insert_key(self, key, [](Items& items, const auto& k) { return items.push_front(k); });
}

template <class Items>
bool push_back(guarded<Items>& self, nb::handle key) {
  return insert_key(self, key, [](Items& items, const auto& k) { return items.push_back(k); });
}

template <class Items>
bool insert_at(guarded<Items>& self, nb::handle rank, nb::handle object) {
  self.check_editable();
  const position at(rank);
  auto key = key_for<Items>::to_store(self, object);
  look_up(self, key);
  const std::size_t gap = at.gap(self.size());
  return self.edit([&](Items& items) { return items.insert_at(gap, key.get()); });
}

template <class Items, bool After>
bool insert_beside(guarded<Items>& self, nb::handle anchor_object, nb::handle object) {
  self.check_editable();
  key_for<Items> anchor(self, anchor_object);
  auto key = key_for<Items>::to_store(self, object);
  look_up(self, anchor, key);
  const auto& beside = present(anchor);
  return self.edit([&](Items& items) {
    return After ? items.insert_after(beside, key.get()) : items.insert_before(beside, key.get());
  });
}

template <class Items, bool Back>
auto move_to_end(guarded<Items>& self, nb::handle object) {
  self.check_editable();
  const auto key = find(self, object);
  const auto& moved = present(key);
  return self.edit(
      [&](Items& items) { return Back ? items.move_to_back(moved) : items.move_to_front(moved); });
}

template <class Items>
auto move_to(guarded<Items>& self, nb::handle object, nb::handle rank) {
  self.check_editable();
  const position at(rank);
  const auto key = find(self, object);
  const std::size_t to = at.element(self.size());
  const auto& moved = present(key);
  return self.edit([&](Items& items) { return items.move_to(moved, to); });
}

template <class Items>
void move_range(guarded<Items>& self, nb::handle rank, nb::handle number, nb::handle new_rank) {
  const position source(rank);
  const std::size_t count = read_count(number, PyExc_IndexError);
  const position target(new_rank);
  const std::size_t from = source.range(count, self.size());
  const std::size_t to = target.range(count, self.size());
  self.edit([&](Items& items) { items.move_range(from, count, to); });
}

template <class Items>
auto erase_at(guarded<Items>& self, position at) {
  const std::size_t rank = at.element(self.size());
  return self.edit([&](Items& items) { return items.erase_at(rank); });
}

template <class Items>
void erase_range(guarded<Items>& self, nb::handle rank, nb::handle number) {
  const position at(rank);
  const std::size_t count = read_count(number, PyExc_IndexError);
  const std::size_t from = at.range(count, self.size());
  std::vector<reference> removed;  // G3
  if constexpr (holds_objects<Items>) {
    const auto first = self.items().begin() + static_cast<std::ptrdiff_t>(from);
    removed.assign(first, first + static_cast<std::ptrdiff_t>(count));
  }
  self.edit([&](Items& items) { items.erase_range(from, count); });
}

template <class Items>
binding<Items> bind_any_ranking(nb::handle scope, const char* name) {
  using self_type = guarded<Items>;
  auto type = bind_container<Items>(scope, name);
  bind_keyed(type);
  type.def("_refill", refill<Items, push_back<Items>>, any("iterable"));

  type.def(
      "front", [](const self_type& self) { return element_at(self, position(0)); },
      "Return the first key. Raises IndexError.");
  type.def(
      "back", [](const self_type& self) { return element_at(self, position(-1)); },
      "Return the last key. Raises IndexError.");

  type.def("push_front", push_front<Items>, any("key"),
           "Add key at the front. Return False if it is already present. O(log n).");
  type.def("push_back", push_back<Items>, any("key"),
           "Add key at the back. Return False if it is already present. O(log n).");
  type.def("insert_at", insert_at<Items>, any("rank"), any("key"),
           "Add key before the one now at rank, or at the back if rank is len(self).\n\n"
           "Return False if it is already present. O(log n). Raises IndexError.");
  type.def("insert_before", insert_beside<Items, false>, any("anchor"), any("key"),
           "Add key just before anchor.\n\n"
           "Return False if it is already present. O(log n). Raises KeyError for the anchor.");
  type.def("insert_after", insert_beside<Items, true>, any("anchor"), any("key"),
           "Add key just after anchor.\n\n"
           "Return False if it is already present. O(log n). Raises KeyError for the anchor.");

  type.def("move_to_front", move_to_end<Items, false>, any("key"),
           "Make key the first, and return its old rank. O(log n). Raises KeyError.");
  type.def("move_to_back", move_to_end<Items, true>, any("key"),
           "Make key the last, and return its old rank. O(log n). Raises KeyError.");
  type.def("move_to", move_to<Items>, any("key"), any("rank"),
           "Give key that rank, and return its old one. O(log n). Raises IndexError or KeyError.");
  type.def("move_range", move_range<Items>, any("rank"), any("count"), any("to"),
           "Move count keys, from rank on, so that the first of them has the rank `to`.\n\n"
           "O(log n), however many move. Raises IndexError.");

  type.def(
      "erase_at", [](self_type& self, nb::handle rank) { return erase_at(self, position(rank)); },
      any("rank"), "Remove and return the key at rank. O(log n). Raises IndexError.");
  type.def(
      "pop_front", [](self_type& self) { return erase_at(self, position(0)); },
      "Remove and return the first key. O(log n). Raises IndexError.");
  type.def(
      "pop_back", [](self_type& self) { return erase_at(self, position(-1)); },
      "Remove and return the last key. O(log n). Raises IndexError.");
  type.def("erase_range", erase_range<Items>, any("rank"), any("count"),
           "Remove count keys, from rank on. At most O(count log n). Raises IndexError.");
  return type;
}

inline nb::object bind_ranking(nb::handle scope) {
  auto type = bind_any_ranking<object_ranking>(scope, "RankingBase");
  type.def(
      "reserve",
      [](guarded<object_ranking>& self, nb::handle number) {
        const std::size_t count = read_count(number, PyExc_OverflowError);
        self.edit([&](object_ranking& items) { items.reserve(count); });
      },
      any("count"), "Size the hash index for count keys, which spares inserts from rebuilding it.");
  return type;
}

}  // namespace rankring::python
