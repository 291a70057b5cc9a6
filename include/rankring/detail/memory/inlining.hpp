#pragma once

/// For the few steps of an everyday call that a compiler would leave out of line, at several times
/// their cost. In a debug build it would only swell the code.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define RANKRING_INLINE [[gnu::always_inline]]
#else
#define RANKRING_INLINE
#endif

namespace rankring::detail {

/// Tells the optimiser what it cannot work out.
RANKRING_INLINE inline void assume([[maybe_unused]] bool holds) noexcept {
#if defined(__GNUC__)
  if (!holds) __builtin_unreachable();
#endif
}

}  // namespace rankring::detail
