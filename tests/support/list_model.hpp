// The steps by position, which all containers but the ring share.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <numeric>
#include <random>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/model.hpp"
#include "support/weight_checks.hpp"

namespace rankring::testing {

template <class Container>
class list_model : public model<Container> {
  using base = model<Container>;
  using value_type = typename Container::value_type;

 public:
  using base::base;

 protected:
  using base::actual, base::attempt, base::is, base::iterator_at, base::labels, base::offset,
      base::pick, base::size;
  static constexpr bool has_order_calls = requires(Container all) { all.reverse_range(0, 0); };
  static constexpr bool weighted = requires(Container all) { all.total_weight(); };

  /// Removes one element, a range of up to `longest`, or about as many that are scattered.
  void remove_by_position(std::size_t longest) {
    const std::size_t at = pick.position(size());
    if (size() == 0 || pick.one_in(4)) return remove_range(at, longest);
    if (pick.one_in(24))
      return remove_range(size() - pick.below(std::min(longest, size())), longest);
    if constexpr (has_order_calls) {
      if (pick.one_in(24)) return remove_scattered(longest);
    }
    this->addresses.expect_edit(at, 1);
    if (at == 0 && pick.one_in(2)) {
      actual.pop_front();
    } else if (at == size() - 1 && pick.one_in(2)) {
      actual.pop_back();
    } else if (pick.one_in(2)) {
      const auto next = attempt([&] { return actual.erase(actual.nth(at)); });
      require(next == actual.nth(at), "erase(iterator)");
    } else {
      require(is(attempt([&] { return actual.erase_at(at); }), labels[at]), "erase_at");
    }
    labels.erase(iterator_at(at));
  }

  void rearrange_by_position() {
    if constexpr (has_order_calls) {
      if (pick.one_in(12)) return reverse_range();
      if (pick.one_in(40)) return pick.one_in(2) ? sort() : shuffle();
      if (pick.one_in(8) && size() > 0) return swap_two();
      if (pick.one_in(8)) return shrink();
    }
    const std::size_t limits[] = {size(), size(), size() / 16, std::min<std::size_t>(size(), 10)};
    const std::size_t count = pick.below(limits[pick.below(4)] + 1);
    const std::size_t from = pick.position(size() - count + 1);
    const std::size_t to = pick.position(size() - count + 1);
    attempt([&] { actual.move_range(from, count, to); });
    const std::vector<std::size_t> moved(iterator_at(from), iterator_at(from + count));
    labels.erase(iterator_at(from), iterator_at(from + count));
    labels.insert(iterator_at(to), moved.begin(), moved.end());
  }

  void read_by_position() {
    using std::out_of_range;
    require_throw<out_of_range>([&] { actual.nth(size() + 1); }, "nth");
    require_throw<out_of_range>([&] { actual.erase_at(size()); }, "erase_at");
    require_throw<out_of_range>([&] { actual.erase(actual.end()); }, "erase(end())");
    require_throw<out_of_range>([&] { actual.erase_range(1, SIZE_MAX); }, "erase_range");
    require_throw<out_of_range>([&] { actual.move_range(size() + 1, 0, 0); }, "move_range");
    require_throw<out_of_range>([&] { actual.move_range(0, size(), 1); }, "move_range");
    if constexpr (has_order_calls) {
      require_throw<out_of_range>([&] { actual.reverse_range(1, size()); }, "reverse_range");
      require_throw<out_of_range>([&] { actual.swap_at(0, size()); }, "swap_at");
      require_throw<out_of_range>([&] { actual.swap_at(size(), 0); }, "swap_at");
    }
    if constexpr (has_order_calls) search();
    if constexpr (weighted) check_weights(actual, weights(), pick);
    if (size() == 0) return;
    const std::size_t at = pick.position(size());
    if constexpr (!map<Container>) {
      require_throw<out_of_range>([&] { actual.at(size()); }, "at");
      require(is(actual.at(at), labels[at]) && is(actual[at], labels[at]), "at");
    }
    require(is(*actual.nth(at), labels[at]), "nth");
    require(is(actual.front(), labels.front()) && is(actual.back(), labels.back()), "the ends");
    require(is(*actual.rbegin(), labels.back()), "rbegin");
  }

  /// Changes a value in its place, and returns its new label. `modify(edit)` makes the call. An
  /// edit that has run is not undone, so this injects no fault.
  std::size_t modify(std::size_t at, auto modify) {
    const std::size_t label = pick.below(this->universe);
    const auto it = actual.nth(at);
    int calls = 0;
    modify([&]<class T>(T& value) {
      detail::reconstruct(value, labelled<T>(label, this->universe));
      ++calls;
    });
    require(calls == 1 && it == actual.nth(at), "an iterator after modify");
    return label;
  }

  std::vector<std::uint64_t> weights() const {
    std::vector<std::uint64_t> all;
    all.reserve(size());
    for (const std::size_t label : labels) {
      all.push_back(test_weigh::of_label(map<Container> ? this->value_labels[label] : label));
    }
    return all;
  }

 private:
  void remove_range(std::size_t at, std::size_t longest) {
    const std::size_t count = pick.below(std::min(longest, size() - at) + 1);
    this->addresses.expect_edit(at, count);
    if (pick.one_in(2)) {
      attempt([&] { actual.erase_range(at, count); });
    } else {
      const auto next =
          attempt([&] { return actual.erase(actual.nth(at), actual.nth(at + count)); });
      require(next == actual.nth(at), "erase(first, last)");
    }
    labels.erase(iterator_at(at), iterator_at(at + count));
  }

  void remove_scattered(std::size_t about) {
    const std::size_t step = 1 + size() / (about + 1) + pick.below(3);
    const auto doomed = [&](std::size_t label) { return label % step == 0; };
    const std::size_t erased = attempt([&] {
      std::size_t asked = 0;
      return erase_if(actual, [&](const value_type& each) {
        require(this->label_of(each) == labels.at(asked++), "erase_if asks out of order");
        if (asked % 16 == 0) faults::may_fire(fault::comparison);
        return doomed(this->label_of(each));
      });
    });
    require(erased == std::erase_if(labels, doomed), "erase_if");
  }

  // Elements are told apart by their addresses, so that any order counts as sorted.
  void search() {
    const std::size_t point = pick.position(size() + 1);
    std::set<const value_type*> accepted;
    for (auto it = actual.cbegin(); accepted.size() < point; ++it)
      accepted.insert(std::addressof(*it));
    std::size_t calls = 0;
    const auto holds = [&](const value_type& each) {
      return ++calls, accepted.contains(std::addressof(each));
    };
    require(actual.partition_point(holds) == point, "partition_point");
    require(calls <= 4 * std::bit_width(size()), "partition_point asks too often");
  }

  void reverse_range() {
    const bool all = pick.one_in(3);
    const std::size_t at = all ? 0 : pick.position(size() + 1);
    const std::size_t count = all ? size() : pick.position(size() - at + 1);
    attempt([&] { actual.reverse_range(at, count); });
    std::reverse(iterator_at(at), iterator_at(at + count));
  }

  void sort() {
    const auto less = [](std::size_t a, std::size_t b) { return a % 7 < b % 7; };  // with ties
    attempt([&] {
      std::size_t asked = 0;
      actual.sort([&](const value_type& a, const value_type& b) {
        if (++asked % 64 == 0) faults::may_fire(fault::comparison);
        return less(this->label_of(a), this->label_of(b));
      });
    });
    std::list<std::size_t> sorted(labels.begin(), labels.end());
    sorted.sort(less);
    labels.assign(sorted.begin(), sorted.end());
  }

  void swap_two() {
    const std::size_t a = pick.position(size());
    const std::size_t b = pick.position(size());
    attempt([&] { actual.swap_at(a, b); });
    std::swap(labels[a], labels[b]);
  }

  // One step, or all that there are.
  void shrink() {
    const bool to_the_end = pick.one_in(2);
    for (std::size_t steps = 0; attempt([&] { return actual.shrink_step(); }) && to_the_end;) {
      detail::inspector::verify(actual);
      require(++steps < 10 * this->settings.peak, "shrink_step comes to no end");
    }
  }

  void shuffle() {
    const std::size_t seed = pick.below(1000);
    std::vector<std::size_t> order(size());
    std::iota(order.begin(), order.end(), 0U);
    std::shuffle(order.begin(), order.end(), std::mt19937_64(seed));
    attempt([&] { seed % 2 == 0 ? actual.shuffle(std::mt19937_64(seed)) : actual.permute(order); });
    std::shuffle(labels.begin(), labels.end(), std::mt19937_64(seed));
  }
};

}  // namespace rankring::testing
