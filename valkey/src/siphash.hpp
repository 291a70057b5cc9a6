// SipHash, by Aumasson and Bernstein: without the key, nobody can craft inputs that collide.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace rankring::valkey {

using siphash_key = std::array<std::uint64_t, 2>;

template <int RoundsPerWord, int FinalRounds>
constexpr std::uint64_t siphash(const siphash_key& key, std::string_view text) noexcept {
  std::uint64_t a = key[0] ^ 0x736f6d6570736575U;
  std::uint64_t b = key[1] ^ 0x646f72616e646f6dU;
  std::uint64_t c = key[0] ^ 0x6c7967656e657261U;
  std::uint64_t d = key[1] ^ 0x7465646279746573U;
  const auto mix = [&](int rounds) {
    for (int round = 0; round < rounds; ++round) {
      a += b;
      c += d;
      b = std::rotl(b, 13) ^ a;
      d = std::rotl(d, 16) ^ c;
      a = std::rotl(a, 32) + d;
      c += b;
      b = std::rotl(b, 17) ^ c;
      d = std::rotl(d, 21) ^ a;
      c = std::rotl(c, 32);
    }
  };
  const auto absorb = [&](std::uint64_t word) {
    d ^= word;
    mix(RoundsPerWord);
    a ^= word;
  };
  const auto little_endian = [](std::string_view bytes) {
    const std::size_t count = bytes.size();
    std::uint64_t word = 0;
#pragma GCC unroll 8  // so that a whole word is one load
    for (std::size_t i = 0; i < count; ++i) {
      word |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    }
    return word;
  };

  const std::uint64_t length = text.size();
  for (; text.size() >= 8; text.remove_prefix(8)) absorb(little_endian(text.substr(0, 8)));
  absorb(little_endian(text) | length << 56);
  c ^= 0xff;
  mix(FinalRounds);
  return a ^ b ^ c ^ d;
}

// The example in the appendix of their paper.
static_assert(siphash<2, 4>({0x0706050403020100U, 0x0f0e0d0c0b0a0908U},
                            {"\0\1\2\3\4\5\6\7\10\11\12\13\14\15\16", 15}) == 0xa129ca6149be45e5U);

}  // namespace rankring::valkey
