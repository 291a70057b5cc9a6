// The steps by key, which the rankings and the maps share.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <ranges>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/list_model.hpp"

namespace rankring::testing {

template <class Keyed>
class key_model : public list_model<Keyed> {
  using base = list_model<Keyed>;

 public:
  using base::base;

 protected:
  using base::actual, base::attempt, base::elements, base::iterator_at, base::labels, base::pick,
      base::position_of, base::size;
  using ranks = std::vector<std::optional<std::size_t>>;

  std::optional<std::size_t> rank_of(std::size_t label) const {
    const std::size_t rank = position_of(label);
    return rank < size() ? std::optional(rank) : std::nullopt;
  }

  /// Calls with the key itself, which is often a reference into the container.
  auto with_key(std::size_t label, auto call) {
    const auto rank = rank_of(label);
    const bool inside = rank && pick.one_in(2);
    return attempt([&] { return inside ? call(this->element_at(*rank)) : call(elements[label]); });
  }

  /// Some labels, with repeats and absent ones among them, and a view of their keys.
  std::vector<std::size_t> some_labels(std::size_t most) {
    std::vector<std::size_t> some(pick.below(most + 1));
    for (std::size_t& label : some) label = this->known_label();
    return some;
  }
  auto keys_of(const std::vector<std::size_t>& some) const {
    return some |
           std::views::transform([this](std::size_t label) -> auto& { return elements[label]; });
  }

  /// Inserts in one of the five ways. In a map, a value follows the key.
  template <class... Element>
  bool insert(std::size_t form, std::size_t at, Element&&... element) {
    if (form == 0 && at == 0) return actual.push_front(std::forward<Element>(element)...);
    if (form == 0 && at == size()) return actual.push_back(std::forward<Element>(element)...);
    if (form == 1 && at < size()) {
      return actual.insert_before(this->element_at(at), std::forward<Element>(element)...);
    }
    if (form == 2 && at > 0) {
      return actual.insert_after(this->element_at(at - 1), std::forward<Element>(element)...);
    }
    return actual.insert_at(at, std::forward<Element>(element)...);
  }

  /// Adds `make()` as the standard containers would, and returns whether its key was new.
  bool insert_as_in_std(std::size_t label, auto make) {
    const auto rank = rank_of(label);
    const std::size_t form = pick.below(4);
    const std::size_t hint = pick.position(size() + 1);
    const std::size_t at = form == 2 ? hint : size();
    const auto [it, added] = attempt([&] {
      if (form == 0) return actual.insert(make());
      if (form == 1) return actual.emplace(make());
      if (form == 2) return std::pair(actual.insert(actual.nth(hint), make()), !rank);
      return std::pair(actual.emplace_hint(actual.nth(hint), make()), !rank);
    });
    require(added == !rank && it == actual.nth(rank.value_or(at)), "a standard insert's result");
    if (added) labels.insert(iterator_at(at), label);
    return added;
  }

  /// `make(label)` gives an element to insert. Returns the labels that were added.
  std::vector<std::size_t> insert_range(std::size_t at, auto make) {
    std::vector<std::size_t> given(pick.below(this->settings.peak / 8 + 3));
    std::vector<std::size_t> added;
    for (std::size_t& label : given) {
      label = pick.below(this->universe);
      if (!rank_of(label) && std::ranges::count(added, label) == 0) added.push_back(label);
    }
    const auto made = given | std::views::transform(make);
    if (at == size() && pick.one_in(2)) {
      attempt([&] { actual.insert(made.begin(), made.end()); });
    } else if (pick.one_in(2)) {
      const auto it =
          attempt([&] { return actual.insert(actual.nth(at), made.begin(), made.end()); });
      require(it == actual.nth(at), "insert of a range before an iterator");
    } else {
      const auto count = attempt([&] {
        std::vector<decltype(make(0))> stored;  // whose keys are hashed ahead
        stored.reserve(given.size());
        for (const std::size_t label : given) stored.push_back(make(label));
        return actual.insert_range(at, std::move_iterator(stored.begin()),
                                   std::move_iterator(stored.end()));
      });
      require(count == added.size(), "insert_range");
    }
    labels.insert(iterator_at(at), added.begin(), added.end());
    return added;
  }

  void remove() override {
    const std::size_t longest = 9 + (base::has_order_calls ? this->settings.peak / 16 : 0);
    if (pick.one_in(2)) return this->remove_by_position(longest);
    const std::size_t label = this->known_label();
    const auto rank = rank_of(label);
    require(with_key(label, [&](const auto& key) { return actual.erase(key); }) == (rank ? 1U : 0U),
            "erase");
    if (rank) labels.erase(iterator_at(*rank));
  }

  void rearrange() override {
    const std::size_t kind = pick.below(7);
    if (kind == 0 || size() == 0) return this->rearrange_by_position();
    if (kind == 6) return move_keys();
    const std::size_t label = this->known_label();
    if (kind == 1) return rename(label);

    const auto from = rank_of(label);
    const std::size_t target = pick.position(size());
    std::size_t to = target;
    if (kind == 2 && from < target) --to;
    if (kind == 3 && from > target) ++to;
    const auto result = with_key(label, [&](const auto& key) {
      if (kind == 2) return actual.move_before(key, this->element_at(target));
      if (kind == 3) return actual.move_after(key, this->element_at(target));
      if (kind == 4 && to == 0) return actual.move_to_front(key);
      if (kind == 4 && to == size() - 1) return actual.move_to_back(key);
      return actual.move_to(key, to);
    });
    require(result == from, "a move's result");
    if (from) this->move_label(*from, to);
  }

  void read() override {
    this->read_by_position();
    const std::size_t label = this->known_label();
    const auto& key = elements[label];
    const auto rank = rank_of(label);
    require(attempt([&] { return actual.rank_of(key); }) == rank, "rank_of");
    require(actual.contains(key) == rank.has_value(), "contains");
    require(actual.count(key) == (rank ? 1 : 0), "count");
    require(actual.find(key) - actual.begin() == this->offset(position_of(label)), "find");
    if (rank) this->walk_from(actual.find(key), *rank);
    require((actual.find(key) == actual.end()) == !rank, "find, compared with the end");
    require_throw<std::out_of_range>([&] { actual.move_to(key, size()); }, "move_to");
    require_throw<std::out_of_range>([&] { actual.move_keys({}, size() + 1); }, "move_keys");
    if (!rank) {
      using std::invalid_argument;
      require_throw<invalid_argument>([&] { actual.move_before(key, key); }, "move_before");
      require_throw<invalid_argument>([&] { actual.move_after(key, key); }, "move_after");
    }
    if constexpr (base::has_order_calls) read_many();
  }

 private:
  void move_keys() {
    const std::vector<std::size_t> given = some_labels(pick.one_in(8) ? size() / 4 : 5);
    std::size_t gap = pick.position(size() + 1);
    const std::size_t found = attempt([&] { return actual.move_keys(keys_of(given), gap); });
    const auto is_given = [&](std::size_t label) { return std::ranges::count(given, label) > 0; };
    std::vector<std::size_t> dragged;
    std::ranges::copy_if(labels, std::back_inserter(dragged), is_given);
    gap -= static_cast<std::size_t>(std::count_if(labels.begin(), iterator_at(gap), is_given));
    std::erase_if(labels, is_given);
    labels.insert(iterator_at(gap), dragged.begin(), dragged.end());
    require(found == dragged.size(), "move_keys");
  }

  void rename(std::size_t label) {
    const auto rank = rank_of(label);
    const std::size_t wanted = pick.one_in(8) ? label : this->label_for(rank.value_or(0));
    const auto call = [&] {
      return this->attempt_with(wanted, [&]<class Key>(Key&& key) {
        return actual.rename(elements[label], std::forward<Key>(key));
      });
    };
    if (rank && wanted != label && rank_of(wanted)) {
      return require_throw<std::invalid_argument>(call, "rename onto another key");
    }
    require(call() == rank, "rename");
    if (!rank) return;
    labels[*rank] = wanted;
    this->addresses.expect_rename(label, wanted);
    this->value_labels[wanted] = this->value_labels[label];
  }

  void walk_from(typename Keyed::const_iterator found, std::size_t rank) {
    require(this->is(*found, labels[rank]), "what find finds");
    require(std::next(found) == actual.nth(rank + 1), "a step on from find");
    if (rank > 0) require(this->is(*--found, labels[rank - 1]), "a step back from find");
  }

  void read_many() {
    const std::size_t label = this->known_label();
    const auto [first, last] = actual.equal_range(elements[label]);
    require(first == actual.nth(position_of(label)) && last - first == (rank_of(label) ? 1 : 0),
            "equal_range");
    const std::vector<std::size_t> asked = some_labels(70);
    ranks answers(asked.size());
    require(actual.ranks_of(keys_of(asked), answers.begin()) == answers.end(), "ranks_of's end");
    for (std::size_t i = 0; i < asked.size(); ++i)
      require(answers[i] == rank_of(asked[i]), "ranks_of");
    if (pick.one_in(8)) attempt([&] { actual.reserve(size() + asked.size()); });
  }
};

}  // namespace rankring::testing
