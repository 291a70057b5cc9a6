#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "guarded.hpp"
#include "interpreter.hpp"
#include "positions.hpp"

namespace rankring::python {

/// Steps through some elements of a container, with any Python code in between.
template <class Items>
class walk {
 public:
  using value_type = typename Items::value_type;

  walk(const guarded<Items>& container, stride positions) noexcept
      : container_(&container),
        edits_(container.edits()),
        at_(container.items().begin() + (positions.count > 0 ? positions.start : 0)),
        step_(positions.step),
        left_(positions.count) {}

  std::size_t left() const noexcept { return left_; }

  /// The next element, or nullopt at the end. Raises RuntimeError once there has been an edit.
  std::optional<value_type> next() {
    allow_interrupt(left_);
    if (container_->edits() != edits_) {
      fail(PyExc_RuntimeError, "the container was edited during iteration");
    }
    if (left_ == 0) return std::nullopt;
    std::optional<value_type> value = *at_;
    if (--left_ > 0) at_ += step_;
    return value;
  }

 private:
  const guarded<Items>* container_;
  std::uint64_t edits_;
  typename Items::const_iterator at_;
  Py_ssize_t step_;
  std::size_t left_;
};

}  // namespace rankring::python
