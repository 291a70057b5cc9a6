// All that depends on the compiler and the processor. GCC and Clang turn their vector extension
// into SSE2, AVX2 or NEON, whichever they may use; anywhere else a pack has one lane.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

// The files of one program may be built with different flags, and the linker keeps one function of
// each name. So whatever handles packs is in a namespace that is named for their size.
#if defined(RANKRING_NO_VECTORS) || !defined(__GNUC__)
#define RANKRING_VECTOR_BYTES 0
#define RANKRING_SIMD one_lane
#elif defined(__AVX2__)
#define RANKRING_VECTOR_BYTES 32
#define RANKRING_SIMD bytes_32
#elif defined(__SSE2__) || defined(__ARM_NEON)
#define RANKRING_VECTOR_BYTES 16
#define RANKRING_SIMD bytes_16
#else
#define RANKRING_VECTOR_BYTES 0
#define RANKRING_SIMD one_lane
#endif

namespace rankring::detail {
inline namespace RANKRING_SIMD {

/// An array of N lanes, seen as a few packs that each fill a vector register.
template <class Lane, std::size_t N>
struct packs {
#if RANKRING_VECTOR_BYTES
  static constexpr std::size_t width = (std::min)(N, RANKRING_VECTOR_BYTES / sizeof(Lane));
  using pack [[gnu::vector_size(width * sizeof(Lane))]] = Lane;
#else
  static constexpr std::size_t width = 1;
  using pack = Lane;
#endif
  static_assert(N % width == 0);

  static pack load(const void* from) noexcept {
    pack lanes;
    std::memcpy(&lanes, from, sizeof lanes);
    return lanes;
  }

  static void store(void* to, pack lanes) noexcept { std::memcpy(to, &lanes, sizeof lanes); }

  /// All ones in the lanes where a comparison holds.
  static pack where(auto comparison) noexcept {
    return comparison ? static_cast<pack>(~pack{}) : pack{};
  }

  /// All ones in the lanes that equal `value`. SSE2 cannot compare 64 bits, but can subtract them.
  static pack equal(pack lanes, Lane value) noexcept {
    if constexpr (sizeof(Lane) == 8) {
      return (((lanes - value) | (value - lanes)) >> 63) - 1;
    } else {
      return where(lanes == value);
    }
  }

  /// A bit for each byte of a comparison, where that is one instruction.
#if defined(__SSE2__) && RANKRING_VECTOR_BYTES
  static constexpr bool has_byte_bits = width * sizeof(Lane) >= 16;

  static std::uint64_t byte_bits(pack lanes) noexcept {
    using chars [[gnu::vector_size(16)]] = char;
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < sizeof lanes; i += 16) {
      chars part;
      std::memcpy(&part, reinterpret_cast<const char*>(&lanes) + i, 16);
      bits |= static_cast<std::uint64_t>(__builtin_ia32_pmovmskb128(part)) << i;
    }
    return bits;
  }
#else
  static constexpr bool has_byte_bits = false;
#endif

  /// Calls `step(i)` with the first lane of each pack. At -O2, a loop would not be unrolled, and
  /// the steps are inlined only if the caller is flattened.
  static void for_each(auto step) noexcept {
    unrolled(step, std::make_index_sequence<N / width>());
  }

  /// The sum of all lanes, which are not negative and add up to less than 256.
  static std::size_t total(pack lanes) noexcept {
    std::uint64_t words[(sizeof lanes + 7) / 8] = {};
    std::memcpy(words, &lanes, sizeof lanes);
    std::uint64_t sum = 0;
    for (const std::uint64_t word : words) sum += word;
    if constexpr (sizeof(Lane) == 1) sum = sum * 0x0101'0101'0101'0101U >> 56;
    if constexpr (sizeof(Lane) == 4) sum = static_cast<std::uint32_t>(sum + (sum >> 32));
    return static_cast<std::size_t>(sum);
  }

 private:
  template <std::size_t... I>
  static void unrolled(auto& step, std::index_sequence<I...>) noexcept {
    (step(I * width), ...);
  }
};

}  // namespace RANKRING_SIMD
}  // namespace rankring::detail
