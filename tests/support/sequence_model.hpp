#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>
#include <vector>

#include "support/list_model.hpp"

namespace rankring::testing {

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
    if (pick.one_in(4)) return add_range(at);
    const std::size_t label = this->known_label();
    this->attempt_with(label, [&]<class Value>(Value&& value) {
      if (at == 0) return actual.push_front(std::forward<Value>(value));
      if (at == size()) return actual.push_back(std::forward<Value>(value));
      actual.insert_at(at, std::forward<Value>(value));
    });
    labels.insert(iterator_at(at), label);
  }

  void add_range(std::size_t at) {
    std::vector<std::size_t> added(pick.below(longest_range() + 1));
    if constexpr (base::copyable) {
      if (added.size() <= size() && pick.one_in(2)) {  // from the sequence itself
        const std::size_t from = pick.position(size() - added.size() + 1);
        std::copy_n(iterator_at(from), added.size(), added.begin());
        const auto first = actual.begin() + offset(from);
        attempt([&] { actual.insert_range(at, first, first + offset(added.size())); });
        labels.insert(iterator_at(at), added.begin(), added.end());
        return;
      }
    }
    std::vector<typename base::element> values;
    values.reserve(added.size());
    std::size_t next = pick.below(this->universe);
    for (std::size_t& label : added) values.push_back(this->fresh(label = next++ % this->universe));
    attempt([&] {
      actual.insert_range(at, std::move_iterator(values.begin()), std::move_iterator(values.end()));
    });
    labels.insert(iterator_at(at), added.begin(), added.end());
  }

  void remove() override { this->remove_by_position(longest_range()); }
  void rearrange() override { this->move_range(); }
  void read() override { this->read_by_position(); }
};

}  // namespace rankring::testing
