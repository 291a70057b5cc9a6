#pragma once

#include <cassert>
#include <concepts>
#include <iterator>

namespace rankring::detail {

/// A number of steps into one lap of a container, which starts at any position and wraps around.
template <class Inner, class Size>
class lap_walker {
  using difference_type = std::iter_difference_t<Inner>;

 public:
  using size_type = Size;

  lap_walker() = default;
  lap_walker(Inner begin, Size size, Size start, Size steps) noexcept
      : inner_(begin), size_(size), start_(start), steps_(steps) {
    inner_ += static_cast<difference_type>(wrapped(steps));
  }

  /// From a walker over mutable elements.
  template <class Other>
    requires std::convertible_to<Other, Inner>
  lap_walker(const lap_walker<Other, Size>& other) noexcept
      : inner_(other.inner_), size_(other.size_), start_(other.start_), steps_(other.steps_) {}

  decltype(auto) get() const noexcept {
    assert(steps_ < size_);
    return *inner_;
  }

  Size position() const noexcept {
    assert(inner_ - inner_ == 0);  // NOLINT(misc-redundant-expression): traps if it is stale
    return steps_;
  }

  void forward() noexcept {
    assert(steps_ < size_);
    ++inner_;
    if (start_ + ++steps_ == size_) inner_ -= static_cast<difference_type>(size_);
  }

  void backward() noexcept {
    assert(steps_ > 0);
    if (start_ + steps_-- == size_) inner_ += static_cast<difference_type>(size_);
    --inner_;
  }

  void jump(Size steps) noexcept {
    inner_ += static_cast<difference_type>(wrapped(steps_ + steps) - wrapped(steps_));
    steps_ += steps;
  }

  friend bool operator==(const lap_walker& a, const lap_walker& b) noexcept {
    return a.position() == b.position();
  }

 private:
  template <class, class>
  friend class lap_walker;

  // The position in the container after `steps` of the lap.
  Size wrapped(Size steps) const noexcept {
    return start_ + steps < size_ ? start_ + steps : start_ + steps - size_;
  }

  Inner inner_;
  Size size_ = 0;
  Size start_ = 0;
  Size steps_ = 0;
};

}  // namespace rankring::detail
