// The calls by key that the rankings, the dicts and the keyed ring have.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "calls/by_value.hpp"
#include "interpreter/binding.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "interpreter/results.hpp"
#include "keys/look_up.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/lifetime.hpp"

namespace rankring::python {

/// The value of a result by key. Raises KeyError if it has none.
auto found(auto result, handle key) {
  if (!result) fail_absent(key);
  return std::move(*result);
}

/// The same as the result of a call, with the argument `otherwise` for an absent key if it is
/// given.
reference result_by_key(auto result, handle key, handle otherwise = nullptr) {
  if (result) return to_python(std::move(*result));
  return otherwise ? reference(otherwise) : absent(key);
}

template <class Items>
struct keyed_calls {
  using self_type = guarded<Items>;
  using key_type = key_for<Items>;

  static bool contains(const self_type& self, handle object) {
    key_type key(self, object);
    return is_present(self, key);
  }

  static int contains_slot(handle self, handle key) noexcept {
    return entry_point(-1, [&] { return contains(content_of<Items>(self), key) ? 1 : 0; });
  }

  static reference index(const self_type& self, handle object, handle otherwise) {
    key_type key(self, object);
    return result_by_key(index_of(self, key), object, otherwise);
  }

  static std::optional<std::size_t> search(const self_type& self, handle object, bounds wanted) {
    key_type key(self, object);
    const auto index = index_of(self, key);
    const stride range = wanted.in(self);
    if (!index || *index - range[0] >= range.count) return std::nullopt;
    return index;
  }

  static int count(const self_type& self, handle key) { return contains(self, key) ? 1 : 0; }

  static bool erase(self_type& self, handle object) {
    key_type key(self, object);
    return edit_by_key(self, key, [](Items& items, auto probe) { return items.erase(probe) != 0; });
  }

  static auto positions_of(const self_type& self, key_type& first, key_type& second) {
    return consistently(
        self, [&] { return std::pair{position_of(self, first), position_of(self, second)}; });
  }

  static auto rename(self_type& self, handle object, handle new_object) {
    key_type key(self, object);
    auto new_key = key_type::to_store(self, new_object);
    const auto [own, other] = positions_of(self, key, new_key);
    if (!own) fail_absent(object);
    if (other && other != own) fail(PyExc_ValueError, "the new key is that of another element");
    return self.edit([&](Items& items) { return items.rename(key.get(), new_key.get()); });
  }

  /// Moves a key that was just found at `from`, and returns `from`.
  static std::size_t move(self_type& self, key_type& key, std::size_t from, std::size_t to) {
    if (from != to) self.edit([&](Items& items) { items.move_to(key.get(), to); });
    return from;
  }

  /// The same, into a gap between the elements as they stand.
  static std::size_t move_into(self_type& self, key_type& key, std::size_t from, std::size_t gap) {
    return move(self, key, from, from < gap ? gap - 1 : gap);
  }

  template <bool After>
  static std::size_t move_beside(self_type& self, handle object, handle anchor_object) {
    key_type anchor(self, anchor_object);
    key_type key(self, object);
    const auto [beside, from] = positions_of(self, anchor, key);
    const std::size_t gap = found(beside, anchor_object) + (After ? 1 : 0);
    return move_into(self, key, found(from, object), gap);
  }

  static std::size_t move_to(self_type& self, handle object, handle rank) {
    const position at(rank);
    key_type key(self, object);
    const auto from = position_of(self, key);
    const std::size_t to = at.element(self.size());
    return move(self, key, found(from, object), to);
  }
};

template <class Items>
void bind_keyed(binding& bound) {
  using calls = keyed_calls<Items>;
  bound.as_sequence.sq_contains = calls::contains_slot;
  if constexpr (!is_dict<Items>) {
    bind_by_value<Items, calls>(bound);
    def<"contains(key)", calls::contains>(bound, "Return whether key is present, as `in` does.");
    def<"erase(key)", calls::erase>(bound,
                                    "Remove key, and return whether it was present. O(log n).");
  }
  if constexpr (is_ring<Items>) {
    def<"distance_to(key, default=...)", calls::index>(
        bound,
        "Return the steps forward from the cursor to key. O(log n).\n\n"
        "If key is absent, return default if that is given, or else raise KeyError.");
    def<"move_to(key, position)", calls::move_to>(
        bound,
        "Give key that position in container(), and return its old one.\n\n"
        "O(log n). Raises IndexError or KeyError.");
  } else {
    def<"rank_of(key, default=...)", calls::index>(
        bound,
        "Return the rank of key. O(log n).\n\n"
        "If key is absent, return default if that is given, or else raise KeyError.");
    def<"move_to(key, rank)", calls::move_to>(
        bound,
        "Give key that rank, and return its old one. O(log n). Raises IndexError or KeyError.");
  }
  def<"rename(key, new_key)", calls::rename>(
      bound,
      "Put new_key in the place of key, and return their rank. O(log n).\n\n"
      "Raises KeyError, or ValueError if new_key is the key of another element.");
  def<"move_before(key, anchor)", calls::template move_beside<false>>(
      bound, "Move key to just before anchor, and return its old rank. O(log n). Raises KeyError.");
  def<"move_after(key, anchor)", calls::template move_beside<true>>(
      bound, "Move key to just after anchor, and return its old rank. O(log n). Raises KeyError.");
}

}  // namespace rankring::python
