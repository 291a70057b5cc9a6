// RankedDict and WeightedDict.
#pragma once

#include <utility>

#include "calls/container.hpp"
#include "calls/keyed.hpp"
#include "calls/ranked.hpp"
#include "calls/weights.hpp"
#include "interpreter/binding.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "interpreter/results.hpp"
#include "interpreter/special_method.hpp"
#include "interpreter/stack.hpp"
#include "keys/look_up.hpp"
#include "keys/object_key.hpp"
#include "operations/compare_dicts.hpp"
#include "operations/elements.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/lifetime.hpp"

namespace rankring::python {

/// What `dict[key]` gives for an absent key.
inline reference missing(handle dict, handle key) {
  static handle name = nullptr;
  if (!name) name = reference::from(PyUnicode_InternFromString("__missing__")).release();
  if (const reference hook = special_method(dict, name)) {
    check_stack();  // a memo recurses through here
    return reference::from(run(PyObject_CallOneArg, hook.get(), key));
  }
  return absent(key);
}

/// `setdefault` by way of a subclass's `__contains__`, `__getitem__` and `__setitem__`.
inline reference set_default_by_hooks(handle dict, handle key, handle value) {
  check_stack();  // one of them may call `setdefault`
  if (checked(run(PySequence_Contains, dict, key)) == 1) {
    return reference::from(run(PyObject_GetItem, dict, key));
  }
  checked(run(PyObject_SetItem, dict, key, value));
  return reference(value);
}

template <class Items>
struct dict_calls {
  using self_type = guarded<Items>;

  static auto* find(self_type& self, object_key& key) {
    return key.resolve(self, [&](auto probe) { return self.in_place().get(probe); });
  }

  static reference get_item(self_type& self, handle object) {
    object_key key(self, object);
    const auto* value = find(self, key);
    return value ? reference(object_in(*value)) : missing(self.owner(), object);
  }

  static reference get(self_type& self, handle object, handle otherwise) {
    object_key key(self, object);
    const auto* value = find(self, key);
    if (value) return reference(object_in(*value));
    return reference(otherwise ? otherwise : Py_None);
  }

  static bool has_item(self_type& self, handle item) {
    if (!PyTuple_Check(item) || PyTuple_GET_SIZE(item) != 2) return false;
    object_key key(self, PyTuple_GET_ITEM(item, 0));
    const auto* value = find(self, key);
    return value && equal(reference(object_in(*value)).get(), PyTuple_GET_ITEM(item, 1));
  }

  static void append(self_type& self, object_key& key, typename Items::mapped_type& value) {
    self.edit([&](Items& items) { put(items, items.size(), key.get(), std::move(value)); });
  }

  static bool insert_or_assign(self_type& self, handle object, handle value) {
    object_key key(self, object);
    auto stored = value_for(self, value);
    auto* old = find(self, key);
    if (!old) {
      append(self, key, stored);
    } else if constexpr (is_weighted<Items>) {
      const reference removed = old->value;  // G3
      self.in_place().insert_or_assign(key.get(), std::move(stored));
    } else {
      std::swap(*old, stored);
    }
    return !old;
  }

  static int set_item(handle self, handle key, handle value) noexcept {
    return entry_point(-1, [&] {
      if (!value) return pop(content_of<Items>(self), key, nullptr) ? 0 : -1;
      insert_or_assign(content_of<Items>(self), key, value);
      return 0;
    });
  }

  /// Whether a subclass has its own way to find, read or store an item.
  static bool has_item_hooks(const self_type& self) {
    const PyTypeObject& type = *Py_TYPE(self.owner());
    const binding& base = *binding_of<self_type>;
    return type.tp_as_sequence->sq_contains != base.as_sequence.sq_contains ||
           type.tp_as_mapping->mp_subscript != base.as_mapping.mp_subscript ||
           type.tp_as_mapping->mp_ass_subscript != base.as_mapping.mp_ass_subscript;
  }

  static reference set_default(self_type& self, handle object, handle given) {
    const handle value = given ? given : Py_None;
    if (has_item_hooks(self)) return set_default_by_hooks(self.owner(), object, value);
    object_key key(self, object);
    if (const auto* old = find(self, key)) return reference(object_in(*old));
    auto stored = value_for(self, value);
    if constexpr (is_weighted<Items>) {
      if (const auto* old = find(self, key)) return reference(object_in(*old));  // G2
    }
    append(self, key, stored);
    return reference(value);
  }

  static reference pop(self_type& self, handle object, handle otherwise) {
    object_key key(self, object);
    auto value =
        edit_by_key(self, key, [](Items& items, auto probe) { return items.extract(probe); });
    return result_by_key(std::move(value), object, otherwise);
  }

  static reference pop_item(self_type& self, handle last) {
    const position at(is_true(last, true) ? -1 : 0);
    if (self.size() == 0) return set_error(PyExc_KeyError, "dictionary is empty");
    return pop_at(self, at);
  }

  static reference move_to_end(self_type& self, handle object, handle last) {
    const bool to_back = is_true(last, true);
    object_key key(self, object);
    return ranked_calls<Items>::try_move(self, key, to_back) ? reference(Py_None) : absent(object);
  }

  static auto item_at(const self_type& self, handle rank) {
    return element_at(self, position(rank));
  }

  static reference key_at(const self_type& self, handle rank) { return item_at(self, rank).first; }

  static reference offset_of(const self_type& self, handle object) {
    object_key key(self, object);
    return result_by_key(
        key.resolve(self, [&](auto probe) { return self.items().offset_of(probe); }), object);
  }
};

template <class Items>
void bind_dict(const char* name, const char* iterator_name) {
  using calls = dict_calls<Items>;
  binding& bound = bind_container<Items>(name, iterator_name);
  bind_ranked<Items>(bound);
  bound.as_mapping.mp_subscript = slot<calls::get_item, handle>;
  bound.as_mapping.mp_ass_subscript = calls::set_item;
  def<"__eq__(other)", equals_dict<Items>>(bound);  // no slot, so `!=` follows a subclass's `==`
  def<"_rankring_has_key(key)", keyed_calls<Items>::contains>(bound);
  def<"_rankring_has_item(item)", calls::has_item>(bound);
  def<"_rankring_item_at(rank)", calls::item_at>(bound);
  def<"get(key, default=None)", calls::get>(
      bound, "Return the value of key, or default if it is absent. O(1).");
  def<"setdefault(key, default=None)", calls::set_default>(
      bound, "Return the value of key, after adding it at the back with default if it is absent.");
  def<"pop(key, default=...)", calls::pop>(
      bound,
      "Remove key, and return its value. O(log n).\n\n"
      "If key is absent, return default if that is given, or else raise KeyError.");
  def<"popitem(last=True)", calls::pop_item>(
      bound, "Remove and return the last item, or the first. O(log n). Raises KeyError if empty.");
  def<"move_to_end(key, last=True)", calls::move_to_end>(
      bound, "Make key the last, or the first. O(log n). Raises KeyError.");
  def<"key_at(rank)", calls::key_at>(bound, "Return the key at rank. O(log n). Raises IndexError.");
  def<"item_at(rank)", calls::item_at>(
      bound, "Return the (key, value) at rank. O(log n). Raises IndexError.");
  if constexpr (is_weighted<Items>) {
    bind_weights<Items>(bound);
    def<"offset_of(key)", calls::offset_of>(
        bound, "Return the sum of the weights before key. O(log n). Raises KeyError.");
    def<"insert_or_assign(key, value)", calls::insert_or_assign>(
        bound, "Do self[key] = value, and return whether key is new. O(log n).");
  }
  bound.finish();
}

}  // namespace rankring::python
