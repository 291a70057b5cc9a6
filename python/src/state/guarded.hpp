// Python code can do anything to a container, and can switch threads. It runs in `__hash__`,
// `__eq__`, `__index__` and `weigh`, in signal handlers, when a reference is dropped and when a
// Python object is allocated. No edit is ever refused for that. Three rules make it safe:
//
//   G1  No Python code runs inside a call of the library. So the collector, and every other
//       thread, always finds a container whole.
//   G2  What was learnt about a container before Python code ran (a rank, an iterator, that a key
//       is present) is used afterwards only if `edits()` is unchanged.
//   G3  An edit holds on to the objects that it removes until it is complete and counted.
//
// A move that would move nothing is not passed on to the library, so that iterators go on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "interpreter/allocator.hpp"
#include "interpreter/interpreter.hpp"
#include "state/kinds.hpp"

namespace rankring::python {

/// What a Python container has besides its elements.
class guard {
 public:
  handle owner() const noexcept { return owner_; }
  std::uint64_t edits() const noexcept { return edits_; }
  std::size_t bytes() const noexcept { return bytes_; }

  reference weigh;                // null unless a weighted container has such a function
  handle next_waiting = nullptr;  // see `lifetime::destroy`

 protected:
  explicit guard(handle owner) noexcept : owner_(owner) {}

  // Books an edit when it ends. By G1, all that is allocated meanwhile belongs to this container.
  struct booking {
    guard& booked;
    bool changed = true;
    std::size_t allocated_before = allocated_bytes;

    [[gnu::always_inline]] ~booking() {
      booked.edits_ += changed ? 1 : 0;
      booked.bytes_ += allocated_bytes - allocated_before;
    }
  };

  void swap(guard& other) noexcept {
    ++edits_;
    ++other.edits_;
    std::swap(bytes_, other.bytes_);
    std::swap(weigh, other.weigh);
  }

 private:
  handle owner_;
  std::uint64_t edits_ = 0;
  std::size_t bytes_ = 0;
};

/// What a Python container holds: one of the library's, with its guard.
template <class Items>
class guarded : public guard {
 public:
  explicit guarded(handle owner = nullptr) noexcept : guard(owner) {}

  const Items& items() const noexcept { return items_; }
  std::size_t size() const noexcept { return items_.size(); }

  /// The items in their stored order, whatever a ring's cursor does.
  const auto& stored() const noexcept {
    if constexpr (is_ring<Items>) {
      return items_.container();
    } else {
      return items_;
    }
  }

  /// For what is not an edit, so that iterators go on: moving a cursor, or replacing a key's value.
  Items& in_place() noexcept { return items_; }

  /// Returns `change(items)`, which must run no Python code. As in the library, `false` and
  /// `nullopt` mean that nothing has changed.
  auto edit(auto change) {
    booking booked{*this};
    using result_type = decltype(change(items_));
    if constexpr (std::is_same_v<result_type, bool> || requires(result_type r) { r.has_value(); }) {
      result_type result = change(items_);
      booked.changed = static_cast<bool>(result);
      return result;
    } else {
      return change(items_);
    }
  }

  void swap(guarded& other) noexcept {
    items_.swap(other.items_);
    guard::swap(other);
  }

  /// Takes the items that `fill` puts into an empty container, and only then drops the old ones.
  void replace(auto fill, const reference& new_weigh) {
    guarded spare;
    spare.edit(fill);
    spare.weigh = new_weigh;
    swap(spare);
  }

  /// For a new container, which has nothing to drop.
  void copy_from(const guarded& source) {
    edit([&](Items& items) { items = source.items_; });
    weigh = source.weigh;
  }

  void clear() {
    replace([](Items& /*items*/) {}, weigh);
  }

 private:
  Items items_;
};

}  // namespace rankring::python
