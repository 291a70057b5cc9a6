// The steps by position, which a sequence and both rankings share.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>

#include "support/model.hpp"

namespace rankring::testing {

template <class Container>
class list_model : public model<Container> {
  using base = model<Container>;

 public:
  using base::base;

 protected:
  using base::actual, base::attempt, base::is, base::iterator_at, base::labels, base::pick,
      base::size;

  /// Removes one element, or a range of up to `longest`.
  void remove_by_position(std::size_t longest) {
    const std::size_t at = pick.position(size());
    if (size() == 0 || pick.one_in(4)) {
      const std::size_t count = pick.below(std::min(longest, size() - at) + 1);
      attempt([&] { actual.erase_range(at, count); });
      labels.erase(iterator_at(at), iterator_at(at + count));
      return;
    }
    if (at == 0 && pick.one_in(2)) {
      actual.pop_front();
    } else if (at == size() - 1 && pick.one_in(2)) {
      actual.pop_back();
    } else {
      require(is(attempt([&] { return actual.erase_at(at); }), labels[at]), "erase_at");
    }
    labels.erase(iterator_at(at));
  }

  void move_range() {
    const std::size_t count = pick.below((pick.one_in(2) ? size() : size() / 16) + 1);
    const std::size_t from = pick.position(size() - count + 1);
    const std::size_t to = pick.position(size() - count + 1);
    attempt([&] { actual.move_range(from, count, to); });
    const std::vector<std::size_t> moved(iterator_at(from), iterator_at(from + count));
    labels.erase(iterator_at(from), iterator_at(from + count));
    labels.insert(iterator_at(to), moved.begin(), moved.end());
  }

  void read_by_position() {
    using std::out_of_range;
    require_throw<out_of_range>([&] { actual.at(size()); }, "at");
    require_throw<out_of_range>([&] { actual.erase_at(size()); }, "erase_at");
    require_throw<out_of_range>([&] { actual.insert_at(size() + 1, this->fresh(0)); }, "insert_at");
    require_throw<out_of_range>([&] { actual.erase_range(1, SIZE_MAX); }, "erase_range");
    require_throw<out_of_range>([&] { actual.move_range(size() + 1, 0, 0); }, "move_range");
    require_throw<out_of_range>([&] { actual.move_range(0, size(), 1); }, "move_range");
    if (size() == 0) return;
    const std::size_t at = pick.position(size());
    require(is(actual.at(at), labels[at]) && is(actual[at], labels[at]), "at");
    require(is(actual.front(), labels.front()) && is(actual.back(), labels.back()), "the ends");
    require(is(*actual.rbegin(), labels.back()), "rbegin");
  }
};

}  // namespace rankring::testing
