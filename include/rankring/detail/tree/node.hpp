#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

namespace rankring::detail {

/// Caps the capacity of every node in the containers that use `Allocator`. Tests specialise it,
/// down to 4, so that a few elements make a deep tree.
template <class Allocator>
inline constexpr std::size_t fanout_limit = SIZE_MAX;

template <class Allocator>
constexpr std::size_t fanout(std::size_t preferred) noexcept {
  return std::min(preferred, fanout_limit<Allocator>);
}

/// What branches and leaves have in common. A node holds entries in slots 0 … count - 1.
struct node {
  node* parent = nullptr;    // null in the root
  std::uint32_t number = 0;  // in its pool
  std::uint16_t slot = 0;    // in its parent
  std::uint16_t count = 0;   // at most the node's capacity

  void resize(std::size_t entries) noexcept { count = static_cast<std::uint16_t>(entries); }
};

/// The hook of a tree that has no index.
struct no_index {};

/// Room for N objects, whose lifetimes are the owner's business.
template <class T, std::size_t N>
union raw_array {
  raw_array() noexcept {}
  ~raw_array() {}
  T items[N];
};

/// Moves `count` objects into raw storage and ends the old ones. The ranges may overlap.
template <class T>
void relocate(T* from, std::size_t count, T* to) noexcept {
  if constexpr (std::is_trivially_copyable_v<T>) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression,bugprone-multi-level-*): T may be a pointer.
    std::memmove(static_cast<void*>(to), from, count * sizeof(T));
  } else {
    const bool backwards = std::less<>()(from, to);
    for (std::size_t step = 0; step < count; ++step) {
      const std::size_t i = backwards ? count - 1 - step : step;
      std::construct_at(to + i, std::move(from[i]));
      std::destroy_at(from + i);
    }
  }
}

/// Moves `count` entries from slot `first` of one array to slot `at` of another, opening a gap in
/// the one and closing it in the other. The arrays hold `from_size` and `to_size` entries.
template <class T>
void transfer(T* from, std::size_t from_size, std::size_t first, std::size_t count, T* to,
              std::size_t to_size, std::size_t at) noexcept {
  relocate(to + at, to_size - at, to + at + count);
  relocate(from + first, count, to + at);
  relocate(from + first + count, from_size - first - count, from + first);
}

}  // namespace rankring::detail
