#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/list_model.hpp"

namespace rankring::testing {

/// For `sequence` and `weighted_sequence`.
template <class Sequence>
class sequence_model : public list_model<Sequence> {
  using base = list_model<Sequence>;
  using base::actual, base::attempt, base::iterator_at, base::labels, base::offset, base::pick,
      base::size;

 public:
  using base::base;

 private:
  std::size_t longest_range() const { return this->settings.peak / 12; }

  void add() override {
    const std::size_t at = pick.position(size() + 1);
    this->addresses.expect_edit(at);
    if (pick.one_in(4)) return add_range(at);
    const std::size_t label = this->known_label();
    const bool by_iterator = pick.one_in(4);
    const bool emplaces = pick.one_in(2);
    this->attempt_with(label, [&]<class Value>(Value&& value) {
      if (by_iterator) {
        const auto added = actual.insert(actual.nth(at), std::forward<Value>(value));
        return require(added == actual.nth(at), "insert");
      }
      if (emplaces && (at == 0 || at == size())) {
        const auto& added = at == 0 ? actual.emplace_front(std::forward<Value>(value))
                                    : actual.emplace_back(std::forward<Value>(value));
        return require(std::addressof(added) == std::addressof(actual[at]), "emplace's result");
      }
      if (at == 0) return actual.push_front(std::forward<Value>(value));
      if (at == size()) return actual.push_back(std::forward<Value>(value));
      actual.insert_at(at, std::forward<Value>(value));
    });
    labels.insert(iterator_at(at), label);
  }

  void add_range(std::size_t at) {
    std::vector<std::size_t> added(pick.below(longest_range() + 1));
    if (!(pick.one_in(2) && add_own(at, added))) add_fresh(at, added);
    labels.insert(iterator_at(at), added.begin(), added.end());
  }

  // From the sequence itself: a range, or one element many times.
  bool add_own(std::size_t at, std::vector<std::size_t>& added) {
    if constexpr (base::copyable) {
      if (added.size() >= size()) return false;
      const std::size_t from = pick.position(size() - added.size());
      const auto first = actual.nth(from);
      if (pick.one_in(3)) {
        std::ranges::fill(added, labels[from]);
        attempt([&] { actual.insert(actual.nth(at), added.size(), *first); });
      } else {
        std::copy_n(iterator_at(from), added.size(), added.begin());
        attempt([&] { actual.insert_range(at, first, first + offset(added.size())); });
      }
    }
    return base::copyable;
  }

  void add_fresh(std::size_t at, std::vector<std::size_t>& added) {
    std::size_t next = pick.below(this->universe);
    for (std::size_t& label : added) label = next++ % this->universe;
    const auto insert_into = [&](Sequence& target, std::size_t position) {
      std::vector<typename base::element> values;
      values.reserve(added.size());
      for (const std::size_t label : added) values.push_back(this->fresh(label));
      target.insert_range(position, std::move_iterator(values.begin()),
                          std::move_iterator(values.end()));
    };
    if (pick.one_in(2)) return attempt([&] { insert_into(actual, at); });
    Sequence other;
    insert_into(other, 0);
    splice(at, other);
  }

  void splice(std::size_t at, Sequence& other) {
    this->addresses.expect_any_edit();
    attempt([&] { actual.splice(at, std::move(other)); });
    require(other.empty(), "splice leaves something behind");
  }

  void remove() override { this->remove_by_position(longest_range()); }

  void rearrange() override {
    if constexpr (base::weighted) {
      if (size() > 0 && pick.one_in(3)) return pick.one_in(2) ? replace() : modify();
    }
    if (size() > 0 && pick.one_in(6)) return run_as_a_queue();
    pick.one_in(8) ? split_and_splice() : this->rearrange_by_position();
  }

  // Long enough to go through whole leaves, and to wrap around a lone one.
  void run_as_a_queue() {
    const bool forward = pick.one_in(2);
    for (std::size_t left = pick.below(longest_range() + 8); left > 0; --left) {
      const std::size_t label = forward ? labels.front() : labels.back();
      require(this->is(forward ? actual.front() : actual.back(), label), "a queue's next");
      const auto* const other_end = std::addressof(forward ? actual.back() : actual.front());
      auto value = this->fresh(label);
      attempt([&] {
        forward ? actual.push_back(std::move(value)) : actual.push_front(std::move(value));
      });
      forward ? actual.pop_front() : actual.pop_back();
      forward ? this->move_label(0, size() - 1) : this->move_label(size() - 1, 0);
      if (!base::weighted && size() > 1) {
        require(other_end == std::addressof(actual[forward ? size() - 2 : 1]), "a queue has moved");
      }
    }
  }

  void modify() {
    const std::size_t at = pick.position(size());
    labels[at] = base::modify(at, [&](auto edit) { actual.modify_at(at, edit); });
  }

  void replace() {
    const std::size_t at = pick.position(size());
    const std::size_t label = this->known_label();
    const auto it = actual.nth(at);
    this->attempt_with(label, [&]<class Value>(Value&& value) {
      actual.replace_at(at, std::forward<Value>(value));
    });
    require(this->is(*it, labels[at] = label), "an iterator after replace_at");
  }

  void split_and_splice() {
    const std::size_t cut = pick.position(size() + 1);
    Sequence tail = attempt([&] { return actual.split_off(cut); });
    detail::inspector::verify(tail);
    const std::vector<std::size_t> moved(iterator_at(cut), labels.end());
    labels.resize(cut);
    const std::size_t at = pick.position(cut + 1);
    splice(at, tail);
    labels.insert(iterator_at(at), moved.begin(), moved.end());
  }

  void read() override {
    using std::out_of_range;
    require_throw<out_of_range>([&] { actual.insert_at(size() + 1, this->fresh(0)); }, "insert_at");
    require_throw<out_of_range>([&] { actual.split_off(size() + 1); }, "split_off");
    require_throw<out_of_range>([&] { actual.splice(size() + 1, Sequence()); }, "splice");
    require_throw<std::invalid_argument>([&] { actual.splice(0, std::move(actual)); }, "itself");
    this->read_by_position();
    if constexpr (!base::weighted) read_segments();
  }

  void read_segments() {
    auto expected = actual.begin();
    for (const auto segment : actual.segments()) {
      require(!segment.empty(), "an empty segment");
      for (auto& each : segment)
        require(std::addressof(each) == std::addressof(*expected++), "segments");
    }
    require(expected == actual.end(), "the segments end too soon");
  }
};

}  // namespace rankring::testing
