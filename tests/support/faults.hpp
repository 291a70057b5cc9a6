// An allocator that counts, and the means to make any allocation, copy, hash, comparison or
// weighing fail.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "rankring/detail/tree/node.hpp"

namespace rankring::testing {

enum class fault { allocation, copy, hash, comparison, weighing };

struct injected_fault {};

struct faults {
  static inline std::size_t countdown = 0;  // the call that brings it to 0 fails; 0 fails none
  static inline std::array<std::size_t, 5> fired{};
  static inline std::size_t live_bytes = 0;
  static inline std::size_t peak_bytes = 0;

  static void may_fire(fault kind) {
    if (countdown == 0) return;
    if (--countdown > 0) return;
    ++fired[static_cast<std::size_t>(kind)];
    throw injected_fault();
  }

  static std::size_t count(fault kind) { return fired[static_cast<std::size_t>(kind)]; }
};

inline constexpr std::size_t shipped = SIZE_MAX;

/// Gives a container nodes of at most `Fanout` entries.
template <class T, std::size_t Fanout = shipped>
struct test_allocator {
  using value_type = T;
  template <class U>
  struct rebind {
    using other = test_allocator<U, Fanout>;
  };

  test_allocator() = default;
  template <class U>
  test_allocator(const test_allocator<U, Fanout>& /*other*/) noexcept {}

  T* allocate(std::size_t n) {
    faults::may_fire(fault::allocation);
    faults::live_bytes += n * sizeof(T[1]);
    faults::peak_bytes = std::max(faults::peak_bytes, faults::live_bytes);
    return std::allocator<T>().allocate(n);
  }

  void deallocate(T* pointer, std::size_t n) noexcept {
    faults::live_bytes -= n * sizeof(T[1]);
    std::allocator<T>().deallocate(pointer, n);
  }

  friend bool operator==(test_allocator, test_allocator) = default;
};

}  // namespace rankring::testing

template <class T, std::size_t Fanout>
inline constexpr std::size_t
    rankring::detail::fanout_limit<rankring::testing::test_allocator<T, Fanout>> = Fanout;
