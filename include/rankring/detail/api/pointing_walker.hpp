#pragma once

#include <cassert>
#include <memory>

#include "rankring/detail/api/walker.hpp"

namespace rankring::detail {

/// A walker that also points at its element, and is compared by that. A look-up by key yields the
/// element at once, but its position only after a climb. Where a caller of `find` merely reads the
/// element and compares with `end()`, the compiler now sees that it can leave the climb out.
template <class Tree, class Size, class Element>
class pointing_walker : public walker<Tree, Size> {
  using base = walker<Tree, Size>;

 public:
  pointing_walker() = default;
  pointing_walker(const Tree& tree, edit_stamp stamp, Size position) noexcept
      : base(tree, stamp, position), element_(position < tree.count() ? here() : nullptr) {}

  /// `element` is the one at `at`.
  pointing_walker(const base& at, Element& element) noexcept
      : base(at), element_(std::addressof(element)) {}

  Element& get() const noexcept {
    assert(this->position() < this->stop());
    return *element_;
  }

  void forward() noexcept {
    base::forward();
    point();
  }

  void backward() noexcept {
    base::backward();
    element_ = here();
  }

  void jump(Size steps) noexcept {
    base::jump(steps);
    point();
  }

  friend bool operator==(const pointing_walker& a, const pointing_walker& b) noexcept {
    assert((a.position() == b.position()) == (a.element_ == b.element_));  // traps a stale one
    return a.element_ == b.element_;
  }

 private:
  Element* here() const noexcept { return std::addressof(base::get()); }
  void point() noexcept { element_ = this->position() != this->stop() ? here() : nullptr; }

  Element* element_ = nullptr;  // null at the end
};

}  // namespace rankring::detail
