#pragma once

#include <cstddef>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "support/key_model.hpp"

namespace rankring::testing {

/// For the four maps.
template <class Map>
class map_model : public key_model<Map> {
  using base = key_model<Map>;
  using base::actual, base::attempt, base::elements, base::iterator_at, base::labels, base::pick,
      base::rank_of, base::size, base::value_labels;
  using T = typename Map::mapped_type;

 public:
  using base::base;

 private:
  T fresh_value(std::size_t label) const { return labelled<T>(label, this->universe); }
  bool is_value(const T& value, std::size_t label) const { return this->label_of(value) == label; }

  /// Calls `call(key, value)` with a reference to a stored value, or with a temporary, which must
  /// be intact after a failure. Returns the value's label, and whether the call took the value.
  std::pair<std::size_t, bool> with_element(std::size_t key_label, auto call) {
    if constexpr (base::copyable) {
      if (size() > 0 && pick.one_in(3)) {
        const std::size_t at = pick.position(size());
        return {value_labels[labels[at]], this->attempt_with(key_label, [&]<class Key>(Key&& key) {
                  return call(std::forward<Key>(key), std::as_const(actual).nth(at)->second);
                })};
      }
    }
    const std::size_t label = pick.below(this->universe);
    T value = fresh_value(label);
    const bool taken = this->attempt_with(key_label, [&]<class Key>(Key&& key) {
      return call(std::forward<Key>(key), std::move(value));
    });
    require(taken || is_value(value, label), "a refused insert moved from its value");
    return {label, taken};
  }

  void add() override {
    if (pick.one_in(36)) return add_range();
    if (pick.one_in(6)) return add_pair();
    const std::size_t form = pick.below(6);
    const std::size_t at = pick.position(size() + 1);
    const std::size_t label = pick.below(this->universe);
    const auto rank = rank_of(label);
    const auto [value, taken] = with_element(label, [&]<class... Both>(Both&&... both) {
      if (form < 4) return this->insert(form, at, std::forward<Both>(both)...);
      const auto [it, added] = upsert(form == 5, at, std::forward<Both>(both)...);
      require(added == !rank && it == actual.nth(rank.value_or(at)), "an upsert's result");
      require(this->label_of(*it) == label, "an upsert's iterator");
      return added || form == 5;
    });
    require(taken == (!rank || form == 5), "insert");
    if (taken) value_labels[label] = value;
    if (!rank) labels.insert(iterator_at(at), label);
  }

  template <class... Both>
  std::pair<typename Map::iterator, bool> upsert(bool assigns, std::size_t at, Both&&... both) {
    if (at == size()) {
      return assigns ? actual.insert_or_assign(std::forward<Both>(both)...)
                     : actual.try_emplace(std::forward<Both>(both)...);
    }
    const auto it = assigns ? actual.insert_or_assign(actual.nth(at), std::forward<Both>(both)...)
                            : actual.try_emplace(actual.nth(at), std::forward<Both>(both)...);
    return {it, actual.size() > size()};
  }

  void add_pair() {
    const std::size_t label = pick.below(this->universe);
    const auto make = [&] { return std::pair(this->fresh(label), fresh_value(label / 2)); };
    if (this->insert_as_in_std(label, make)) value_labels[label] = label / 2;
  }

  void add_range() {
    const auto make = [this](std::size_t label) {
      return std::pair(this->fresh(label), fresh_value(label / 2));
    };
    for (const std::size_t label : this->insert_range(pick.position(size() + 1), make)) {
      value_labels[label] = label / 2;
    }
  }

  void remove() override {
    if (!pick.one_in(4)) return base::remove();
    const std::size_t label = this->known_label();
    const auto value = this->with_key(label, [&](const auto& key) { return actual.extract(key); });
    require(value.has_value() == (std::erase(labels, label) == 1), "extract");
    require(!value || is_value(*value, value_labels[label]), "extract's value");
  }

  void rearrange() override {
    if constexpr (base::weighted) {
      if (size() > 0 && pick.one_in(4)) return pick.one_in(2) ? replace() : modify();
    }
    base::rearrange();
  }

  void modify() {
    const std::size_t label = this->known_label();
    const auto at = rank_of(label);
    const auto by_key = [&](auto edit) {
      require(actual.modify(elements[label], edit) == at.has_value(), "modify");
    };
    if (!at) return by_key([](T& /*value*/) { require(false, "modify of an absent key"); });
    value_labels[label] = base::modify(
        *at, [&](auto edit) { pick.one_in(2) ? by_key(edit) : actual.modify_at(*at, edit); });
  }

  void replace() {
    const std::size_t at = pick.position(size());
    const std::size_t label = pick.below(this->universe);
    const auto it = actual.nth(at);
    T value = fresh_value(label);
    attempt([&] { actual.replace_at(at, std::move(value)); });
    require(is_value(it->second, value_labels[labels[at]] = label), "an iterator after replace_at");
  }

  void read() override {
    base::read();
    const std::size_t label = this->known_label();
    const auto& key = elements[label];
    const auto rank = rank_of(label);
    const T* value = attempt([&] { return actual.get(key); });
    if (rank) {
      require(value && is_value(*value, value_labels[label]), "get");
      require(std::addressof(actual.at(key)) == value, "at");
    } else {
      require(!value, "get of an absent key");
      require_throw<std::out_of_range>([&] { actual.at(key); }, "at");
    }
    if constexpr (base::weighted) {
      require(
          actual.offset_of(key) == (rank ? std::optional(actual.offset_at(*rank)) : std::nullopt),
          "offset_of");
    }
  }
};

}  // namespace rankring::testing
