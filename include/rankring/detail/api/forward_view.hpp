#pragma once

#include <cstddef>
#include <iterator>
#include <ranges>

#include "rankring/detail/api/edit_stamp.hpp"

namespace rankring::detail {

/// The pieces of a container, valid until its next edit. A `Stepper` has `get()`, which yields a
/// piece by value, `forward()` and `==`. One that is made by default is the end.
template <class Stepper>
class forward_view : public std::ranges::view_base {
 public:
  using value_type = decltype(Stepper().get());

  class iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = forward_view::value_type;
    using difference_type = std::ptrdiff_t;
    using reference = value_type;
    using pointer = void;

    iterator() = default;
    iterator(Stepper at, edit_stamp stamp) noexcept : at_(at), stamp_(stamp) {}

    value_type operator*() const noexcept {
      stamp_.check();
      return at_.get();
    }

    iterator& operator++() noexcept {
      stamp_.check();
      at_.forward();
      return *this;
    }

    iterator operator++(int) noexcept {
      const iterator old = *this;
      ++*this;
      return old;
    }

    friend bool operator==(const iterator& a, const iterator& b) noexcept {
      a.stamp_.check();
      b.stamp_.check();
      return a.at_ == b.at_;
    }

   private:
    Stepper at_;
    edit_stamp stamp_;
  };
  using const_iterator = iterator;

  forward_view() = default;
  forward_view(Stepper first, edit_stamp stamp) noexcept : begin_(first, stamp) {}

  iterator begin() const noexcept { return begin_; }
  iterator end() const noexcept { return {}; }
  [[nodiscard]] bool empty() const noexcept { return begin() == end(); }

 private:
  iterator begin_;
};

}  // namespace rankring::detail
