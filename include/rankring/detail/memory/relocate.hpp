// Moving objects about in raw storage. It takes only a move constructor and a destructor.
#pragma once

#include <cstddef>
#include <cstring>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

#include "rankring/detail/memory/inlining.hpp"

namespace rankring::detail {

/// The raw storage that follows `header` in its block.
template <class T, class Header>
RANKRING_INLINE inline T* storage_after(Header* header) noexcept {
  T* storage = reinterpret_cast<T*>(header + 1);
#if defined(__GNUC__) && !defined(__clang__)
  // GCC falsely warns of an overflow if it can see that the header is a base class.
  __asm__("" : "+r"(storage));
  assume(storage != nullptr);
#endif
  return storage;
}

/// Move assignment, for types that may have none.
template <class T>
void reconstruct(T& target, std::type_identity_t<T>&& source) noexcept {
  std::destroy_at(std::addressof(target));
  std::construct_at(std::addressof(target), std::move(source));
}

template <class T>
void trade(T& a, T& b) noexcept {
  T held(std::move(a));
  detail::reconstruct(a, std::move(b));
  detail::reconstruct(b, std::move(held));
}

/// Moves `count` objects into raw storage and ends the old ones. The ranges may overlap.
template <class T>
void relocate(T* from, std::size_t count, T* to) noexcept {
  if constexpr (std::is_trivially_copyable_v<T>) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression,bugprone-multi-level-*): T may be a pointer.
    std::memmove(static_cast<void*>(to), from, count * sizeof(T));
  } else if (from != to) {
    const bool backwards = std::less<>()(from, to);
    for (std::size_t step = 0; step < count; ++step) {
      const std::size_t i = backwards ? count - 1 - step : step;
      std::construct_at(to + i, std::move(from[i]));
      std::destroy_at(from + i);
    }
  }
}

/// Moves `count` objects from index `first` of one array to index `at` of another, opening a gap in
/// the one and closing it in the other. The arrays hold `from_size` and `to_size` objects.
template <class T>
void transfer(T* from, std::size_t from_size, std::size_t first, std::size_t count, T* to,
              std::size_t to_size, std::size_t at) noexcept {
  detail::relocate(to + at, to_size - at, to + at + count);
  detail::relocate(from + first, count, to + at);
  detail::relocate(from + first + count, from_size - first - count, from + first);
}

/// Of the first `count` objects among `size`, ends those for which `doomed(index)` holds, and
/// closes the gaps. Returns how many were ended.
template <class T>
std::size_t compact(T* items, std::size_t size, std::size_t count, auto doomed) noexcept {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < count; ++i) {
    if constexpr (std::is_scalar_v<T>) {
      items[kept] = items[i];  // without a branch, which chance would mispredict
      kept += !doomed(i);
    } else if (doomed(i)) {
      std::destroy_at(items + i);
    } else {
      detail::relocate(items + i, 1, items + kept++);
    }
  }
  detail::relocate(items + count, size - count, items + kept);
  return count - kept;
}

template <class T>
void reverse_objects(T* first, T* last) noexcept {
  for (; last - first > 1; ++first) detail::trade(*first, *--last);
}

/// Swaps the objects [low, middle) with [middle, high).
template <class T>
void rotate_objects(T* low, T* middle, T* high) noexcept {
  detail::reverse_objects(low, middle);
  detail::reverse_objects(middle, high);
  detail::reverse_objects(low, high);
}

}  // namespace rankring::detail
