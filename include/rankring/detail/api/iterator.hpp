#pragma once

#include <compare>
#include <concepts>
#include <iterator>
#include <memory>
#include <type_traits>

namespace rankring::detail {

/// The operators of a random-access iterator, over a `Walker` that has `get()`, `position()`,
/// `forward()`, `backward()`, `jump(steps)` and `==`.
template <class Walker, class Reference>
class iterator {
 public:
  // Also where elements are yielded by value: with an input tag, std::prev would break.
  using iterator_category = std::random_access_iterator_tag;
  using iterator_concept = std::random_access_iterator_tag;
  using value_type = std::remove_cvref_t<Reference>;
  using difference_type = std::make_signed_t<typename Walker::size_type>;
  using reference = Reference;
  using pointer =
      std::conditional_t<std::is_reference_v<Reference>, std::add_pointer_t<Reference>, void>;

  iterator() = default;
  explicit iterator(const Walker& walker) noexcept : walker_(walker) {}

  /// From a mutable iterator to a constant one.
  template <class OtherWalker>
    requires std::same_as<Reference, const value_type&> && std::convertible_to<OtherWalker, Walker>
  iterator(const iterator<OtherWalker, value_type&>& other) noexcept : walker_(other.walker_) {}

  reference operator*() const noexcept { return walker_.get(); }
  reference operator[](difference_type steps) const noexcept { return *(*this + steps); }
  pointer operator->() const noexcept
    requires std::is_reference_v<Reference>
  {
    return std::addressof(**this);
  }

  iterator& operator++() noexcept {
    walker_.forward();
    return *this;
  }
  iterator& operator--() noexcept {
    walker_.backward();
    return *this;
  }
  iterator operator++(int) noexcept {
    const iterator old = *this;
    ++*this;
    return old;
  }
  iterator operator--(int) noexcept {
    const iterator old = *this;
    --*this;
    return old;
  }
  iterator& operator+=(difference_type steps) noexcept {
    walker_.jump(static_cast<typename Walker::size_type>(steps));  // wraps around if negative
    return *this;
  }
  iterator& operator-=(difference_type steps) noexcept { return *this += -steps; }

  friend iterator operator+(iterator it, difference_type steps) noexcept { return it += steps; }
  friend iterator operator+(difference_type steps, iterator it) noexcept { return it += steps; }
  friend iterator operator-(iterator it, difference_type steps) noexcept { return it -= steps; }
  friend difference_type operator-(const iterator& a, const iterator& b) noexcept {
    return static_cast<difference_type>(a.walker_.position() - b.walker_.position());
  }
  friend bool operator==(const iterator& a, const iterator& b) noexcept {
    return a.walker_ == b.walker_;
  }
  friend std::strong_ordering operator<=>(const iterator& a, const iterator& b) noexcept {
    return a.walker_.position() <=> b.walker_.position();
  }

 private:
  template <class, class>
  friend class iterator;
  template <class W, class R>
  friend typename W::size_type position_of(const iterator<W, R>& it) noexcept;

  Walker walker_;
};

template <class W, class R>
typename W::size_type position_of(const iterator<W, R>& it) noexcept {
  return it.walker_.position();
}

}  // namespace rankring::detail
