// A Ranking's operators |, &, - and ^.
//
// The result has the keys of the left side that stay, in its order, and then the new ones in the
// order of the right side. In place, each makes one edit, so it is done whole or not at all.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "calls/container.hpp"
#include "calls/keyed.hpp"
#include "interpreter/binding.hpp"
#include "interpreter/interpreter.hpp"
#include "keys/look_up.hpp"
#include "keys/object_key.hpp"
#include "operations/elements.hpp"
#include "operations/inserts.hpp"
#include "operations/slices.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/lifetime.hpp"

namespace rankring::python {

/// The right side. As with a set, no hook is called of a subclass of Ranking, set or frozenset.
class set_operand {
 public:
  explicit set_operand(handle set) noexcept
      : set_(set), ranking_(content_if<guarded<object_ranking>>(set)) {}

  /// If not, it has none of the other calls.
  bool is_set() const {
    if (ranking_ || PyAnySet_Check(set_)) return true;
    static handle any_set = nullptr;
    if (!any_set) any_set = imported("collections.abc", "Set").release();
    return checked(run(PyObject_IsInstance, set_, any_set)) == 1;
  }

  std::size_t size() const {
    if (ranking_) return ranking_->size();
    const auto measure = PyAnySet_Check(set_) ? PySet_Size : PyObject_Size;
    return static_cast<std::size_t>(checked(run(measure, set_)));
  }

  bool contains(handle key) const {
    if (ranking_) return keyed_calls<object_ranking>::contains(*ranking_, key);
    const auto look_up = PyAnySet_Check(set_) ? PySet_Contains : PySequence_Contains;
    return checked(run(look_up, set_, key)) == 1;
  }

  std::vector<reference> keys() const {
    if (ranking_) return all_stored(*ranking_);
    if (!PyAnySet_Check(set_)) return read_keys_to_add(set_);  // its idea of equal may not be ours
    return read_all(reference::from(run(PySet_Type.tp_iter, set_)).get());
  }

 private:
  handle set_;
  const guarded<object_ranking>* ranking_;
};

struct set_operators {
  using self_type = guarded<object_ranking>;
  using keys = std::vector<reference>;

  /// Of the `given` keys, it may remove those that are present, and may append the others.
  template <bool Removes, bool Adds>
  static void merge(self_type& self, keys given) {
    key_batch<object_ranking> batch(self, std::move(given));
    using probes = std::vector<object_key::probe>;
    const probes removed = Removes ? batch.probes(true) : probes();
    const probes added = Adds ? batch.probes(false) : probes();
    if (removed.empty() && added.empty()) return;
    self.edit([&](object_ranking& items) {
      put_all(items, added);  // first, because only this can fail
      for (const object_key::probe& key : removed) items.erase(key);
    });
  }

  /// The ranking's keys that `other` has, or else those that it lacks.
  static keys filtered(const self_type& self, const set_operand& other, bool has) {
    keys own = all_stored(self);
    std::size_t chosen = 0;
    for (std::size_t i = 0; i < own.size(); allow_interrupt(++i)) {
      if (other.contains(own[i].get()) == has) swap(own[chosen++], own[i]);
    }
    own.resize(chosen);
    return own;
  }

  static bool is_shorter(const set_operand& other, const self_type& self) {
    const std::size_t size = other.size();
    return size < self.size();
  }

  static void unite(self_type& self, const set_operand& other) {
    merge<false, true>(self, other.keys());
  }

  static void intersect(self_type& self, const set_operand& other) {
    merge<true, false>(self, filtered(self, other, false));
  }

  static void subtract(self_type& self, const set_operand& other) {
    merge<true, false>(self, is_shorter(other, self) ? other.keys() : filtered(self, other, true));
  }

  static void toggle(self_type& self, const set_operand& other) {
    merge<true, true>(self, other.keys());
  }

  template <auto Edit>
  static reference edited_copy(const self_type& self, const set_operand& other) {
    reference result = container_calls<object_ranking>::plain_copy(self);
    Edit(content_of<object_ranking>(result.get()), other);
    return result;
  }

  static reference ranking_of(const self_type& like, const keys& distinct) {
    reference result = lifetime<object_ranking>::create_plain(like);
    fill(content_of<object_ranking>(result.get()), distinct);
    return result;
  }

  /// These two look up only the keys of the shorter side.
  static reference intersection(const self_type& self, const set_operand& other) {
    if (!is_shorter(other, self)) return ranking_of(self, filtered(self, other, true));
    key_batch<object_ranking> batch(self, other.keys());
    keys shared;
    for (const std::size_t rank : batch.ranks_in(self)) shared.push_back(self.items()[rank]);
    return ranking_of(self, shared);
  }

  static reference difference(const self_type& self, const set_operand& other) {
    if (is_shorter(other, self)) return edited_copy<subtract>(self, other);
    return ranking_of(self, filtered(self, other, false));
  }

  template <auto Make>
  static reference binary(const self_type& self, handle right) {
    const set_operand other(right);
    return other.is_set() ? Make(self, other) : reference(Py_NotImplemented);
  }

  /// With NotImplemented, the right side could put an object of its own in the ranking's place.
  template <auto Edit>
  static reference in_place(self_type& self, handle right) {
    const set_operand other(right);
    if (!other.is_set()) {
      fail(PyExc_TypeError, "unsupported operand for a Ranking: expected a set, not %s",
           Py_TYPE(right)->tp_name);
    }
    Edit(self, other);
    return reference(self.owner());
  }
};

inline void bind_set_operators(binding& bound) {
  using calls = set_operators;
  def<"__or__(other)", calls::binary<calls::edited_copy<calls::unite>>>(bound);
  def<"__and__(other)", calls::binary<calls::intersection>>(bound);
  def<"__sub__(other)", calls::binary<calls::difference>>(bound);
  def<"__xor__(other)", calls::binary<calls::edited_copy<calls::toggle>>>(bound);
  def<"__ior__(other)", calls::in_place<calls::unite>>(bound);
  def<"__iand__(other)", calls::in_place<calls::intersect>>(bound);
  def<"__isub__(other)", calls::in_place<calls::subtract>>(bound);
  def<"__ixor__(other)", calls::in_place<calls::toggle>>(bound);
}

}  // namespace rankring::python
