// The calls by key that both rankings and the keyed ring have.
#pragma once

#include <nanobind/stl/optional.h>

#include <cstddef>
#include <optional>
#include <type_traits>

#include "bind_container.hpp"
#include "guarded.hpp"
#include "id_key.hpp"
#include "interpreter.hpp"
#include "object_key.hpp"
#include "positions.hpp"

namespace rankring::python {

template <class Items>
using key_for = std::conditional_t<holds_objects<Items>, object_key, id_key>;

/// Updates the keys until a whole pass has run no Python code, so that all are up to date at once.
void look_up(const auto& self, auto&... keys) {
  while ((keys.update(self, self.items()) || ...)) {
  }
}

template <class Items>
key_for<Items> find(const guarded<Items>& self, nb::handle object) {
  key_for<Items> key(self, object);
  look_up(self, key);
  return key;
}

/// What the library takes for a key that has been looked up. Raises KeyError if it is absent.
decltype(auto) present(const auto& key) {
  if (!key.found()) fail_absent(key.object());
  return key.get();
}

/// The index of a key in iteration order.
template <class Items>
std::optional<std::size_t> index_of(const guarded<Items>& self, const auto& key) {
  if constexpr (is_ring<Items>) {
    return self.items().distance_to(key);
  } else {
    return self.items().rank_of(key);
  }
}

/// The index of `object`, if it is among `indexes`, whose step is 1.
template <class Items>
std::optional<std::size_t> search_key(const guarded<Items>& self, nb::handle object,
                                      const nb::slice& indexes) {
  const bounds wanted(indexes);
  const auto key = find(self, object);
  const auto index = key.found() ? index_of(self, key.get()) : std::nullopt;
  const stride range = wanted.in(self);
  if (!index || *index - static_cast<std::size_t>(range.start) >= range.count) return std::nullopt;
  return index;
}

/// Returns `insert(items, key)` for a key that is to be stored.
template <class Items>
bool insert_key(guarded<Items>& self, nb::handle object, auto insert) {
  self.check_editable();
  auto key = key_for<Items>::to_store(self, object);
  look_up(self, key);
  return self.edit([&](Items& items) { return insert(items, key.get()); });
}

template <class Items>
bool erase_key(guarded<Items>& self, nb::handle object) {
  self.check_editable();
  const auto key = find(self, object);
  if (!key.found()) return false;
  return self.edit([&](Items& items) { return items.erase(key.get()); });
}

template <class Items>
auto rename_key(guarded<Items>& self, nb::handle object, nb::handle new_object) {
  self.check_editable();
  key_for<Items> key(self, object);
  auto new_key = key_for<Items>::to_store(self, new_object);
  look_up(self, key, new_key);
  const auto& renamed = present(key);
  if (new_key.found() && index_of(self, new_key.get()) != index_of(self, renamed)) {
    fail(PyExc_ValueError, "the new key is that of another element");
  }
  return self.edit([&](Items& items) { return items.rename(renamed, new_key.get()); });
}

template <class Items, bool After>
auto move_beside(guarded<Items>& self, nb::handle object, nb::handle anchor_object) {
  self.check_editable();
  key_for<Items> anchor(self, anchor_object);
  key_for<Items> key(self, object);
  look_up(self, anchor, key);
  const auto& beside = present(anchor);
  const auto& moved = present(key);
  return self.edit([&](Items& items) {
    return After ? items.move_after(moved, beside) : items.move_before(moved, beside);
  });
}

template <class Items>
void bind_keyed(binding<Items>& type) {
  using self_type = guarded<Items>;
  const auto contains = [](const self_type& self, nb::handle key) {
    return find(self, key).found();
  };
  type.def("__contains__", contains, any("key"));
  type.def("contains", contains, any("key"), "Return whether key is present, as `in` does.");
  type.def(
      is_ring<Items> ? "distance_to" : "rank_of",
      [](const self_type& self, nb::handle key) {
        return index_of(self, present(find(self, key)));
      },
      any("key"),
      is_ring<Items> ? "Return the steps forward from the cursor to key. O(log n). Raises KeyError."
                     : "Return the rank of key. O(log n). Raises KeyError.");
  type.def("_search", search_key<Items>, any("value"), nb::arg("indexes"));

  type.def("erase", erase_key<Items>, any("key"),
           "Remove key, and return whether it was present. O(log n).");
  type.def("rename", rename_key<Items>, any("key"), any("new_key"),
           "Put new_key in the place of key, and return their rank. O(log n).\n\n"
           "Raises KeyError, or ValueError if new_key is the key of another element.");
  type.def("move_before", move_beside<Items, false>, any("key"), any("anchor"),
           "Move key to just before anchor, and return its old rank. O(log n). Raises KeyError.");
  type.def("move_after", move_beside<Items, true>, any("key"), any("anchor"),
           "Move key to just after anchor, and return its old rank. O(log n). Raises KeyError.");
}

}  // namespace rankring::python
