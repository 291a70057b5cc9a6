#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/list_model.hpp"

namespace rankring::testing {

/// For `ranking` and `interval_ranking`.
template <class Ranking>
class ranking_model : public list_model<Ranking> {
  using base = list_model<Ranking>;
  using base::actual, base::attempt, base::elements, base::iterator_at, base::labels, base::pick,
      base::position_of, base::size;
  static constexpr bool has_intervals = requires(Ranking ranking) { ranking.intervals(); };

 public:
  using base::base;

 private:
  std::optional<std::size_t> rank_of(std::size_t label) const {
    const std::size_t rank = position_of(label);
    return rank < size() ? std::optional(rank) : std::nullopt;
  }

  /// Calls with the key itself, which is often a reference into the container.
  auto with_key(std::size_t label, auto call) {
    const auto rank = rank_of(label);
    const bool inside = rank && pick.one_in(2);
    return attempt([&] { return inside ? call(actual[*rank]) : call(elements[label]); });
  }

  void add() override {
    const std::size_t at = pick.position(size() + 1);
    const std::size_t label = this->label_for(at);
    if constexpr (has_intervals) {
      if (pick.one_in(6)) return add_interval(at, label);
    }
    const std::size_t form = pick.below(4);
    const bool added = this->attempt_with(label, [&]<class Key>(Key&& key) {
      if (form == 0 && at == 0) return actual.push_front(std::forward<Key>(key));
      if (form == 0 && at == size()) return actual.push_back(std::forward<Key>(key));
      if (form == 1 && at < size()) return actual.insert_before(actual[at], std::forward<Key>(key));
      if (form == 2 && at > 0) return actual.insert_after(actual[at - 1], std::forward<Key>(key));
      return actual.insert_at(at, std::forward<Key>(key));
    });
    require(added == !rank_of(label), "insert");
    if (added) labels.insert(iterator_at(at), label);
  }

  void add_interval(std::size_t at, std::size_t first) {
    std::vector<std::size_t> added;
    const std::size_t end = std::min(first + pick.below(12), this->universe);
    for (std::size_t label = first; label < end && (label == first || follows(label)); ++label) {
      added.push_back(label);
    }
    const bool vacant = std::ranges::find_first_of(labels, added) == labels.end();
    require(attempt([&] { return actual.insert_interval(at, elements[first], added.size()); }) ==
                vacant,
            "insert_interval");
    if (vacant) labels.insert(iterator_at(at), added.begin(), added.end());
  }

  bool follows(std::size_t label) const { return elements[label] - 1 == elements[label - 1]; }

  void remove() override {
    if (pick.one_in(2)) return this->remove_by_position(9);
    const std::size_t label = this->known_label();
    const auto rank = rank_of(label);
    require(with_key(label, [&](const auto& key) { return actual.erase(key); }) == rank.has_value(),
            "erase");
    if (rank) labels.erase(iterator_at(*rank));
  }

  void rearrange() override {
    const std::size_t kind = pick.below(6);
    if (kind == 0 || size() == 0) return this->move_range();
    const std::size_t label = this->known_label();
    if (kind == 1) return rename(label);

    const auto from = rank_of(label);
    const std::size_t target = pick.position(size());
    std::size_t to = target;
    if (kind == 2 && from < target) --to;
    if (kind == 3 && from > target) ++to;
    const auto result = with_key(label, [&](const auto& key) {
      if (kind == 2) return actual.move_before(key, actual[target]);
      if (kind == 3) return actual.move_after(key, actual[target]);
      if (kind == 4 && to == 0) return actual.move_to_front(key);
      if (kind == 4 && to == size() - 1) return actual.move_to_back(key);
      return actual.move_to(key, to);
    });
    require(result == from, "a move's result");
    if (from) this->move_label(*from, to);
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
    if (rank) labels[*rank] = wanted;
  }

  void read() override {
    this->read_by_position();
    const std::size_t label = this->known_label();
    const auto& key = elements[label];
    const auto rank = rank_of(label);
    require(attempt([&] { return actual.rank_of(key); }) == rank, "rank_of");
    require(actual.contains(key) == rank.has_value(), "contains");
    require(actual.find(key) - actual.begin() == this->offset(position_of(label)), "find");
    require_throw<std::out_of_range>([&] { actual.move_to(key, size()); }, "move_to");
    if (!rank) {
      using std::invalid_argument;
      require_throw<invalid_argument>([&] { actual.move_before(key, key); }, "move_before");
      require_throw<invalid_argument>([&] { actual.move_after(key, key); }, "move_after");
      require_throw<invalid_argument>([&] { actual.insert_before(key, this->fresh(0)); }, "before");
      require_throw<invalid_argument>([&] { actual.insert_after(key, this->fresh(0)); }, "after");
    }
    if constexpr (has_intervals) read_intervals();
  }

  void read_intervals() {
    std::vector<typename Ranking::interval> expected;
    for (std::size_t at = 0; at < size(); ++at) {
      if (at > 0 && labels[at] == labels[at - 1] + 1 && follows(labels[at])) {
        ++expected.back().count;
      } else {
        expected.push_back({elements[labels[at]], 1});
      }
    }
    require(std::ranges::equal(actual.intervals(), expected), "intervals");
    std::size_t rank = 0;
    for (const auto& each : expected) {
      require(actual.interval_at(rank + pick.below(each.count)) == each, "interval_at");
      rank += each.count;
    }
    require_throw<std::out_of_range>([&] { (void)actual.interval_at(rank); }, "interval_at");
  }
};

}  // namespace rankring::testing
