// Holds a container to its promise of which elements stay where they are.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "rankring/rankring.hpp"
#include "support/require.hpp"

namespace rankring::testing {

template <class Container>
inline constexpr bool keeps_all_in_place = false;
template <class... Parameters>
inline constexpr bool keeps_all_in_place<ranked_map<Parameters...>> = true;
template <class... Parameters>
inline constexpr bool keeps_all_in_place<weighted_map<Parameters...>> = true;

template <class Container>
inline constexpr bool has_the_ends_of_a_deque = false;
template <class... Parameters>
inline constexpr bool has_the_ends_of_a_deque<sequence<Parameters...>> = true;

/// Where the elements were at the last `check`. A test says what each step does to them.
template <class Container>
class address_book {
 public:
  explicit address_book(std::size_t universe) : by_label_(universe) {}

  /// The step adds elements at `at`, or removes so many from there on.
  void expect_edit(std::size_t at, std::size_t removed = 0) {
    keeps_back_ = at == 0;
    keeps_front_ = at + removed == in_order_.size();
  }

  /// The step edits a sequence somewhere else than at an end, as far as it has not said otherwise.
  void expect_any_edit() { keeps_back_ = keeps_front_ = false; }

  void expect_rename(std::size_t label, std::size_t new_label) {
    by_label_[new_label] = std::exchange(by_label_[label], nullptr);
  }

  /// The step has replaced the elements by copies.
  void forget() { std::ranges::fill(by_label_, nullptr); }

  void check(const Container& actual, const std::vector<std::size_t>& labels) {
    if constexpr (keeps_all_in_place<Container> || has_the_ends_of_a_deque<Container>) {
      addresses now;
      now.reserve(labels.size());
      for (const auto& element : actual) now.push_back(std::addressof(element));
      keeps_all_in_place<Container> ? check_by_label(now, labels) : check_ends(now);
      in_order_ = std::move(now);
    }
  }

 private:
  using addresses = std::vector<const void*>;

  void check_by_label(const addresses& now, const std::vector<std::size_t>& labels) {
    const addresses before = std::exchange(by_label_, addresses(by_label_.size()));
    for (std::size_t i = 0; i < now.size(); ++i) {
      require(!before[labels[i]] || before[labels[i]] == now[i], "a map's element has moved");
      by_label_[labels[i]] = now[i];
    }
  }

  void check_ends(const addresses& now) const {
    const auto kept = static_cast<std::ptrdiff_t>(std::min(now.size(), in_order_.size()));
    require(!keeps_front_ || std::equal(now.begin(), now.begin() + kept, in_order_.begin()),
            "an edit at the back has moved an element");
    require(!keeps_back_ || std::equal(now.end() - kept, now.end(), in_order_.end() - kept),
            "an edit at the front has moved an element");
  }

  addresses in_order_;
  addresses by_label_;  // null if absent
  bool keeps_front_ = false;
  bool keeps_back_ = false;
};

}  // namespace rankring::testing
