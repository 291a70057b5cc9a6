#pragma once

#include <concepts>
#include <cstddef>
#include <ranges>
#include <utility>
#include <vector>

#include "interpreter/builtin_sequence.hpp"
#include "interpreter/interpreter.hpp"
#include "keys/look_up.hpp"
#include "keys/plain_key.hpp"
#include "operations/elements.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/limits.hpp"

namespace rankring::python {

inline constexpr auto at_front = [](std::size_t /*size*/) { return std::size_t{0}; };
inline constexpr auto at_back = [](std::size_t size) { return size; };

/// A key to store and, for a dict, its value. Making it runs Python code, and storing it none.
template <class Items>
class newcomer {
 public:
  newcomer(const guarded<Items>& self, handle object, handle value)
      : key(key_for<Items>::to_store(self, object)), value_(value_for(self, value)) {}

  /// For a key that has just been found absent.
  void store(guarded<Items>& self, std::size_t index) {
    self.edit([&](Items& items) {
      if constexpr (is_dict<Items>) {
        put(items, index, key.get(), std::move(value_));
      } else {
        put(items, index, key.get());
      }
    });
  }

  key_for<Items> key;

 private:
  decltype(value_for(std::declval<guarded<Items>>(), nullptr)) value_;
};

/// Adds an element at the index `place(size)`. With keys, returns false if this one is present.
/// Only a dict takes `value`.
template <class Items>
auto add(guarded<Items>& self, handle element, handle value, auto place) {
  if constexpr (is_keyed<Items>) {
    newcomer<Items> added(self, element, value);
    const bool present = is_present(self, added.key);
    const std::size_t index = place(self.size());
    if (!present) added.store(self, index);
    return !present;
  } else {
    auto stored = value_for(self, element);
    const std::size_t index = place(self.size());
    self.edit([&](Items& items) { put(items, index, std::move(stored)); });
  }
}

/// The keys of an iterable, ready for `put_all`. The library passes over a repeated key only if it
/// can compare that plainly, so any other repeats are taken out here.
inline std::vector<reference> read_keys_to_add(handle iterable) {
  std::vector<reference> keys = read_all(iterable);
  if (are_plain_keys(keys)) return keys;
  guarded<object_ranking> distinct;
  for (const reference& key : keys) {
    add(distinct, key.get(), {}, at_back);
    allow_interrupt(distinct.size());
  }
  return {distinct.items().begin(), distinct.items().end()};
}

/// A view that gives a new reference for each element, of one of our lists or of a built-in.
auto references_to(auto&& elements) {
  return std::forward<decltype(elements)>(elements) |
         std::views::transform([](const auto& each) { return reference(object_in(each)); });
}

/// Appends such elements, a leaf at a time.
void append_objects(tree_list& items, const auto& elements) {
  const auto added = references_to(elements);
  items.insert_range(items.size(), added.begin(), added.end());
}

/// Fills an empty container with the objects in one call of the library. Returns false, and does
/// nothing, if any of them needs Python code.
template <class Items>
bool fill_at_once(guarded<Items>& self, const auto& objects) {
  if constexpr (one_of<Items, object_ranking, key_ring>) {
    if (!are_plain_keys(objects)) return false;
    self.edit([&](Items& items) { items = Items(ranking_of_plain(objects)); });
  } else if constexpr (std::same_as<Items, tree_list>) {
    self.edit([&](Items& items) { append_objects(items, objects); });
  } else if constexpr (std::same_as<Items, value_ring>) {
    const auto elements = references_to(objects);
    self.edit([&](Items& items) { items = Items(tree_list(elements.begin(), elements.end())); });
  } else {
    return false;
  }
  return true;
}

}  // namespace rankring::python
