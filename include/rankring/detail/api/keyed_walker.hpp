#pragma once

#include <cassert>
#include <memory>

#include "rankring/detail/api/walker.hpp"

namespace rankring::detail {

/// A walker that remembers, until it moves, whether `find` or `end` has made it. A look-up by key
/// yields the element at once, but its position only after a climb. If a caller merely reads that
/// element and compares with `end()`, neither needs the position, and the compiler drops the climb.
template <class Tree, class Size, class Element>
class keyed_walker : public walker<Tree, Size> {
  using base = walker<Tree, Size>;

 public:
  using base::base;

  keyed_walker() = default;

  keyed_walker(const base& at, Element& found) noexcept : base(at), found_(std::addressof(found)) {}

  static keyed_walker at_end(const Tree& tree, edit_stamp stamp) noexcept {
    return keyed_walker(base::at_end(tree, stamp));
  }

  Element& get() const noexcept {
    assert(!found_ || found_ == std::addressof(base::get()));  // which traps a stale one
    return found_ ? *found_ : base::get();
  }

  void forward() noexcept { forgetting().forward(); }
  void backward() noexcept { forgetting().backward(); }
  void jump(Size steps) noexcept { forgetting().jump(steps); }

  friend bool operator==(const keyed_walker& a, const keyed_walker& b) noexcept {
    const bool surely_differ = (a.found_ && b.is_end_) || (a.is_end_ && b.found_);
    assert(!surely_differ || a.position() != b.position());
    return !surely_differ && a.position() == b.position();
  }

 private:
  explicit keyed_walker(const base& end) noexcept : base(end), is_end_(true) {}

  base& forgetting() noexcept {
    found_ = nullptr;
    is_end_ = false;
    return *this;
  }

  Element* found_ = nullptr;
  bool is_end_ = false;
};

}  // namespace rankring::detail
