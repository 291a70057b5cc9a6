// Text. With scanf and printf, it would take most of the time.
#pragma once

#include <cstdint>

namespace solution {

// Eight characters are handled at once, as the bytes of a 64-bit *word*: a trick called SWAR. A
// machine that does not keep the first character in the lowest byte takes the plain way.
constexpr bool little_endian = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
constexpr uint64_t in_each_byte(uint64_t byte) { return byte * 0x0101010101010101; }
inline int low_zero_bits(uint64_t nonzero) { return __builtin_ctzll(nonzero); }

}  // namespace solution
