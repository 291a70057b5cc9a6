#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/key_model.hpp"

namespace rankring::testing {

/// For `ranking` and `interval_ranking`.
template <class Ranking>
class ranking_model : public key_model<Ranking> {
  using base = key_model<Ranking>;
  using base::actual, base::attempt, base::elements, base::iterator_at, base::labels, base::pick,
      base::rank_of, base::size;
  static constexpr bool has_intervals = requires(Ranking ranking) { ranking.intervals(); };

 public:
  using base::base;

 private:
  void add() override {
    const std::size_t at = pick.position(size() + 1);
    const std::size_t label = this->label_for(at);
    if (pick.one_in(6)) return add_many(at, label);
    const std::size_t form = pick.below(4);
    const bool added = this->attempt_with(label, [&]<class Key>(Key&& key) {
      return this->insert(form, at, std::forward<Key>(key));
    });
    require(added == !rank_of(label), "insert");
    if (added) labels.insert(iterator_at(at), label);
  }

  void add_many(std::size_t at, std::size_t label) {
    if constexpr (has_intervals) {
      add_interval(at, label);
    } else if (pick.one_in(6)) {
      this->insert_range(at, [this](std::size_t each) { return this->fresh(each); });
    } else if (pick.one_in(6)) {
      touch_all();
    } else if (pick.one_in(3)) {
      this->insert_as_in_std(label, [&] { return this->fresh(label); });
    } else {
      const auto rank = this->attempt_with(
          label, [&]<class Key>(Key&& key) { return actual.touch(std::forward<Key>(key)); });
      touched(label, rank);
    }
  }

  void touched(std::size_t label, std::optional<std::size_t> rank) {
    require(rank == rank_of(label), "touch");
    std::erase(labels, label);
    labels.insert(labels.begin(), label);
  }

  // After a failure, the keys whose ranks were written are done, and the next try has the others.
  void touch_all() {
    std::vector<std::size_t> left = this->some_labels(this->settings.with_faults ? 6 : 70);
    const auto keys = std::views::transform([this](std::size_t each) { return this->fresh(each); });
    typename base::ranks written;
    const auto settle = [&] {
      for (const auto rank : std::exchange(written, {})) {
        touched(left.front(), rank);
        left.erase(left.begin());
      }
    };
    attempt([&] {
      try {
        actual.touch_all(left | keys, std::back_inserter(written));
      } catch (const injected_fault&) {
        settle();
        throw;
      }
    });
    settle();
    require(left.empty(), "touch_all skips keys");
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

  void read() override {
    base::read();
    require_throw<std::out_of_range>([&] { actual.insert_at(size() + 1, this->fresh(0)); }, "at");
    if (const std::size_t label = this->known_label(); !rank_of(label)) {
      using std::invalid_argument;
      const auto& key = elements[label];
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
