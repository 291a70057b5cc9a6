// The searches and updates of a node against plain loops. Built once for each size of vector.
#include "rankring/detail/simd/lanes.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <random>

namespace rankring::detail {
namespace {

std::mt19937_64 engine(1);

template <std::size_t N, class Int, bool AreSums = false>
void expect_counts() {
  for (int round = 0; round < 200; ++round) {
    std::array<Int, N> values{};

    for (Int& each : values) each = static_cast<Int>(engine() >> (round % 64));
    for (Int& each : values) each = AreSums ? static_cast<Int>(each / 2) : each;  // no top bit
    std::ranges::sort(values);
    for (const Int near : values) {
      for (const Int limit : {near, static_cast<Int>(near ^ 1)}) {
        if (AreSums && limit >= values.back()) continue;
        const auto expected = std::ranges::upper_bound(values, limit) - values.begin();
        ASSERT_EQ((count_at_most<N, AreSums>(values.data(), limit)), expected);
      }
    }
  }
}

template <std::size_t N, class Int>
void expect_indexes() {
  std::array<Int, N> values{};
  for (std::size_t used = 1; used <= N; ++used) {
    for (std::size_t at = 0; at < used; ++at) {
      std::iota(values.begin(), values.end(), Int{3});
      std::shuffle(values.begin(), values.end(), engine);
      for (std::size_t stale = used; stale < N; ++stale) values[stale] = values[at];
      ASSERT_EQ(index_of<N>(values.data(), used, values[at]), at);
    }
  }
}

template <std::size_t N, class Sum>
void expect_additions() {
  alignas(16) std::array<Sum, N> values{};
  for (std::size_t first = 0; first <= N; ++first) {
    const auto delta = static_cast<Sum>(engine());
    auto expected = values;
    for (std::size_t i = first; i < N; ++i) expected[i] += delta;
    add_from<N>(values.data(), first, delta);
    ASSERT_EQ(values, expected);
  }
}

template <std::size_t N, int Step>
void expect_shifts() {
  for (std::size_t first = 0; first <= N; ++first) {
    std::array<std::uint8_t, N + 2> values{};
    std::iota(values.begin(), values.end(), std::uint8_t{1});
    auto expected = values;
    for (std::size_t i = first + 1; i <= N; ++i) expected[i] = values[Step > 0 ? i + 1 : i - 1];
    shift_from<N, Step>(values.data() + 1, first);
    ASSERT_EQ(values, expected);
  }
}

template <std::size_t N>
void expect_shifts_between() {
  for (std::size_t from = 0; from < N; ++from) {
    for (std::size_t to = 0; to < N; ++to) {
      std::array<std::uint8_t, N + 2> values{};
      std::iota(values.begin(), values.end(), std::uint8_t{1});
      auto expected = values;
      for (std::size_t i = from; i < to; ++i) expected[i + 1] = values[i + 2];
      for (std::size_t i = from; i > to; --i) expected[i + 1] = values[i];
      shift_between<N>(values.data() + 1, from, to);
      ASSERT_EQ(values, expected);
    }
  }
}

TEST(Lanes, CountAtMost) {
  expect_counts<32, std::uint32_t, true>();
  expect_counts<32, std::uint64_t, true>();
  expect_counts<64, std::int32_t>();
  expect_counts<64, std::uint32_t>();
  expect_counts<32, std::int64_t>();
  expect_counts<32, std::uint64_t>();
}

TEST(Lanes, IndexOf) {
  expect_indexes<8, std::uint8_t>();
  expect_indexes<16, std::uint8_t>();
  expect_indexes<32, std::uint8_t>();
  expect_indexes<64, std::uint8_t>();
  expect_indexes<32, std::int32_t>();
  expect_indexes<32, std::uint64_t>();
}

TEST(Lanes, AddFrom) {
  expect_additions<32, std::uint32_t>();
  expect_additions<32, std::uint64_t>();
}

TEST(Lanes, AddAbove) {
  for (std::uint32_t limit = 0; limit < 12; ++limit) {
    alignas(16) std::array<std::uint32_t, 32> sums{};
    for (std::uint32_t i = 0; i < 32; ++i) sums[i] = i / 3;
    auto expected = sums;
    for (std::uint32_t& each : expected) each -= each > limit;
    ASSERT_EQ(add_above<32>(sums.data(), limit, UINT32_MAX), std::min(32U, 3 * limit + 3));
    ASSERT_EQ(sums, expected);
  }
}

TEST(Lanes, ShiftFrom) {
  expect_shifts<8, 1>();
  expect_shifts<8, -1>();
  expect_shifts<64, 1>();
  expect_shifts<64, -1>();
}

TEST(Lanes, ShiftBetween) {
  expect_shifts_between<8>();
  expect_shifts_between<64>();
}

}  // namespace
}  // namespace rankring::detail
