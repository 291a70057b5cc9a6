// Tells AddressSanitizer which memory is not in use, so that it catches a dangling reference.
//
// If only some files of a program had these calls, memory that one of them had poisoned would look
// unused after another had used it again. So where the linker allows it, every file has them, and
// makes them if the sanitizer is in the program.
#pragma once

#include <cstddef>

#if defined(__GNUC__) && defined(__ELF__)
#define RANKRING_POISON_LINKAGE [[gnu::weak, gnu::visibility("default")]]
#elif defined(__SANITIZE_ADDRESS__)
#define RANKRING_POISON_LINKAGE
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define RANKRING_POISON_LINKAGE
#endif
#endif

#if defined(RANKRING_POISON_LINKAGE)
extern "C" {
// NOLINTBEGIN(readability-identifier-naming)
RANKRING_POISON_LINKAGE void __asan_poison_memory_region(const volatile void*, std::size_t);
RANKRING_POISON_LINKAGE void __asan_unpoison_memory_region(const volatile void*, std::size_t);
// NOLINTEND(readability-identifier-naming)
}
#endif

namespace rankring::detail {

inline void set_poisoned([[maybe_unused]] bool poisoned, [[maybe_unused]] void* start,
                         [[maybe_unused]] std::size_t bytes) noexcept {
#if defined(RANKRING_POISON_LINKAGE)
  const auto mark = poisoned ? __asan_poison_memory_region : __asan_unpoison_memory_region;
  if (mark) mark(start, bytes);
#endif
}

}  // namespace rankring::detail
