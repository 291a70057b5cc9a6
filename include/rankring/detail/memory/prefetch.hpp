#pragma once

#include <cstddef>

#include "rankring/detail/memory/inlining.hpp"

namespace rankring::detail {

inline constexpr std::size_t cache_line = 64;

/// Asks for the bytes from `Start` up to `Bytes` at once, so that their cache misses overlap.
template <std::size_t Bytes = 1, std::size_t Start = 0>
RANKRING_INLINE inline void prefetch([[maybe_unused]] const void* at) noexcept {
#if defined(__GNUC__)
  __builtin_prefetch(static_cast<const char*>(at) + Start);
  __asm__ volatile("");  // or GCC drops the calls of a function that does nothing else
  if constexpr (Start + cache_line < Bytes) prefetch<Bytes, Start + cache_line>(at);
#endif
}

}  // namespace rankring::detail
