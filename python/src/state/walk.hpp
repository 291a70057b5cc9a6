#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"

namespace rankring::python {

/// What a walk does after an edit: raise RuntimeError, or go on at its index, as in a list.
enum class on_edit { stop, go_on };

/// Steps through some elements of a container, with any Python code in between.
template <class Items>
class walk {
 public:
  using value_type = typename Items::value_type;

  walk(const guarded<Items>& container, stride indexes, on_edit policy) noexcept
      : container_(&container), rest_(indexes), policy_(policy) {
    find_place();
  }

  /// The indexes that are still to come, unless the container ends first.
  const stride& rest() const noexcept { return rest_; }

  std::size_t left() const noexcept {
    const std::size_t size = container_->size();
    if (rest_[0] >= size) return 0;
    return rest_.step > 0 ? std::min(rest_.count, size - rest_[0]) : rest_.count;
  }

  /// The next element, or nullopt at the end.
  std::optional<value_type> next() {
    if (container_->edits() != edits_) [[unlikely]] {
      // Like an OrderedDict, a dict may be edited once its last key has been yielded.
      if (policy_ == on_edit::stop && (rest_.count > 0 || !is_dict<Items>)) {
        fail(PyExc_RuntimeError, "the container was edited during iteration");
      }
      find_place();
    }
    if (!has_more()) return std::nullopt;
    std::optional<value_type> value = *at_;
    if (--rest_.count == 0) return value;
    rest_.start += rest_.step;
    if (rest_.step == 1) {
      ++at_;
    } else if (has_more()) {
      at_ += rest_.step;
    }
    return value;
  }

 private:
  bool has_more() const noexcept { return rest_.count > 0 && rest_[0] < size_; }

  void find_place() noexcept {
    edits_ = container_->edits();
    size_ = container_->size();
    if (has_more()) at_ = container_->items().begin() + rest_.start;
  }

  const guarded<Items>* container_;
  stride rest_;
  on_edit policy_;
  std::uint64_t edits_ = 0;
  std::size_t size_ = 0;
  typename Items::const_iterator at_;  // valid if `has_more()`, until the next edit
};

}  // namespace rankring::python
