#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <utility>

#include "support/model.hpp"

namespace rankring::testing {

/// The labels are kept as one lap, so the current one is always the first.
template <class Ring>
class ring_model : public model<Ring> {
  using base = model<Ring>;
  using base::actual, base::attempt, base::elements, base::is, base::iterator_at, base::labels,
      base::pick, base::position_of, base::size;
  static constexpr bool keyed = requires { typename Ring::container_type::key_type; };

 public:
  using base::base;

 private:
  void turn_to(std::size_t steps) { std::ranges::rotate(labels, iterator_at(steps)); }

  std::int64_t any_steps() {
    const auto small = static_cast<std::int64_t>(pick.below(3 * size() + 2));
    const std::int64_t options[] = {small, -small, INT64_MAX - small, INT64_MIN + small, INT64_MIN};
    return options[pick.below(5)];
  }

  std::size_t wrapped(std::int64_t steps) const {
    const auto lap = static_cast<std::int64_t>(size());
    return static_cast<std::size_t>((steps % lap + lap) % lap);
  }

  /// Edits the labels in the container's order, and then turns them back to the current one.
  void in_container_order(std::size_t position, auto edit) {
    constexpr std::size_t cursor = SIZE_MAX;  // labels may repeat, so this one marks the element
    if (size() == 0) return edit();
    const std::size_t current = std::exchange(labels[0], cursor);
    turn_to(size() - position);
    edit();
    turn_to(position_of(cursor));
    labels[0] = current;
  }

  void add_by_position() {
    const std::size_t at = pick.position(size() + 1);
    const std::size_t label = pick.below(this->universe);
    const std::size_t position = actual.position();
    this->attempt_with(label, [&]<class Value>(Value&& value) {
      return at == size() ? actual.push_back(std::forward<Value>(value))
                          : actual.insert_at(at, std::forward<Value>(value));
    });
    if (keyed && position_of(label) < size()) return;
    in_container_order(position, [&] { labels.insert(iterator_at(at), label); });
  }

  void move_by_position() {
    const std::size_t count = pick.one_in(2) ? 1 : pick.below(size() + 1);
    const std::size_t from = pick.position(size() - count + 1);
    const std::size_t to = pick.position(size() - count + 1);
    const std::size_t position = actual.position();
    attempt([&] {
      if constexpr (keyed) {
        if (count == 1)
          return require(actual.move_to(actual.container()[from], to) == from, "move_to");
      }
      actual.move_range(from, count, to);
    });
    in_container_order(position, [&] {
      std::rotate(iterator_at(std::min(from, to)), iterator_at(to < from ? from : from + count),
                  iterator_at(std::max(from, to) + count));
    });
  }

  void add() override {
    if (pick.one_in(3)) return add_by_position();
    const bool after = pick.one_in(2);
    const std::size_t at = after ? std::min<std::size_t>(1, size()) : size();
    const std::size_t label = this->label_for(at);
    const auto call = [&] {
      return this->attempt_with(label, [&]<class Value>(Value&& value) {
        return after ? actual.insert_after(std::forward<Value>(value))
                     : actual.insert_before(std::forward<Value>(value));
      });
    };
    if constexpr (keyed) {
      const bool present = position_of(label) < size();
      require(call() == !present, "insert");
      if (present) return;
    } else {
      call();
    }
    labels.insert(iterator_at(at), label);
  }

  void remove() override {
    if constexpr (detail::can_erase_if<typename Ring::container_type>) {
      if (pick.one_in(16)) {
        const std::size_t rest = pick.below(8);
        const auto doomed = [&](std::size_t label) { return label % 8 == rest; };
        const std::size_t erased = attempt([&] {
          return erase_if(actual, [&](const auto& each) { return doomed(this->label_of(each)); });
        });
        return require(erased == std::erase_if(labels, doomed), "erase_if");
      }
    }
    if constexpr (keyed) {
      if (pick.one_in(2)) {
        const std::size_t label = this->known_label();
        const bool erased = attempt([&] { return actual.erase(elements[label]); });
        require(erased == (std::erase(labels, label) == 1), "erase");
        return;
      }
    }
    if (size() == 0) {
      return require_throw<std::out_of_range>([&] { actual.erase_current(); }, "erase_current");
    }
    require(is(attempt([&] { return actual.erase_current(); }), labels[0]), "erase_current");
    labels.erase(labels.begin());
  }

  void rearrange() override {
    if (size() > 0 && pick.one_in(4)) return move_by_position();
    if (size() > 0 && pick.one_in(8)) {
      const std::size_t steps = pick.position(size());
      actual.seek_position((actual.position() + steps) % size());
      return turn_to(steps);
    }
    if constexpr (keyed) {
      if (size() > 0 && !pick.one_in(4)) return rearrange_by_key();
    }
    if (size() > 0 && pick.one_in(3)) {
      require(is(actual.next(), labels[0]), "next");
      return turn_to(1);
    }
    const std::int64_t steps = any_steps();
    actual.advance(steps);
    if (size() > 0) turn_to(wrapped(steps));
  }

  void rearrange_by_key() {
    const std::size_t label = this->known_label();
    const auto& key = elements[label];
    const std::size_t from = position_of(label);
    const bool present = from < size();
    switch (pick.below(4)) {
      case 0:
        require(actual.seek(key) == present, "seek");
        if (present) turn_to(from);
        break;
      case 1:
        require(attempt([&] { return actual.move_after_current(key); }) == present, "play next");
        if (present && from > 0) this->move_label(from, 1);
        break;
      case 2:
        if (const std::size_t wanted = this->label_for(from); position_of(wanted) == size()) {
          const auto rank = attempt([&] { return actual.rename(key, this->fresh(wanted)); });
          require(rank.has_value() == present, "rename");
          if (present) labels[from] = wanted;
        }
        break;
      default:
        move_beside(label, labels[pick.position(size())], pick.one_in(2));
    }
  }

  void move_beside(std::size_t label, std::size_t anchor, bool after) {
    const auto rank = actual.container().rank_of(elements[label]);
    const auto result = attempt([&] {
      return after ? actual.move_after(elements[label], elements[anchor])
                   : actual.move_before(elements[label], elements[anchor]);
    });
    require(result == rank, "a move's result");
    const std::size_t current = labels[0];
    if (label == anchor || std::erase(labels, label) == 0) return;
    labels.insert(iterator_at(position_of(anchor) + (after ? 1 : 0)), label);
    turn_to(position_of(current));
  }

  void read() override {
    require_throw<std::out_of_range>([&] { actual.seek_position(size()); }, "seek_position");
    if (size() == 0) {
      require(actual.position() == 0, "the position in an empty ring");
      require_throw<std::out_of_range>([&] { actual.current(); }, "current");
      require_throw<std::out_of_range>([&] { actual.peek(1); }, "peek");
      require_throw<std::out_of_range>([&] { actual.next(); }, "next");
      return;
    }
    const std::int64_t steps = any_steps();
    require(is(actual.current(), labels[0]), "current");
    require(is(actual.container().at(actual.position()), labels[0]), "position");
    require(is(actual.peek(steps), labels[wrapped(steps)]), "peek");
    if constexpr (base::copyable) {
      const Ring same_lap(actual.begin(), actual.end());
      require(actual == same_lap && same_lap == actual, "equal laps");
    }
    if constexpr (keyed) {
      const std::size_t label = this->known_label();
      const std::size_t at = position_of(label);
      require(actual.contains(elements[label]) == (at < size()), "contains");
      require(actual.distance_to(elements[label]).value_or(size()) == at, "distance_to");
    }
  }
};

}  // namespace rankring::testing
