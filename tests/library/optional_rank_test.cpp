#include "rankring/optional_rank.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "rankring/ranking.hpp"

namespace rankring {
namespace {

using rank = optional_rank<std::size_t>;
using optional = std::optional<std::size_t>;
constexpr rank absent;
constexpr rank two = 2;

/// Whether all comparisons, in both directions, put `low` before `high`.
constexpr bool ascend(auto low, auto high) {
  return low < high && low <= high && low != high && !(low == high) && !(low > high) &&
         !(low >= high) && high > low && high >= low && high != low && !(high == low) &&
         !(high < low) && !(high <= low) && std::is_lt(low <=> high) && std::is_gt(high <=> low);
}

constexpr bool tie(auto a, auto b) {
  return a == b && b == a && a <= b && b <= a && a >= b && b >= a && !(a != b) && !(b != a) &&
         !(a < b) && !(b < a) && !(a > b) && !(b > a) && std::is_eq(a <=> b);
}

enum { top_ten = 10 };
static_assert(sizeof(rank) == sizeof(std::size_t) && std::totally_ordered<rank>);
static_assert(ascend(two, absent) && ascend(10, absent) && ascend(SIZE_MAX, absent) &&
              ascend(1e300, absent) && ascend(optional(3), absent) && ascend(top_ten, absent));
static_assert(ascend(-1, two) && ascend(two, 3U) && ascend(two, 2.5) && ascend(two, optional(3)) &&
              ascend(two, optional()) && ascend(two, std::nullopt));
static_assert(tie(two, 2) && tie(two, 2.0) && tie(two, std::optional<int>(2)) &&
              tie(absent, absent) && tie(absent, optional()) && tie(absent, std::nullopt));
static_assert(two && *two == 2 && two.value_or(7) == 2 && !absent && absent.value_or(7) == 7);
static_assert(!std::convertible_to<rank, std::size_t>);

TEST(OptionalRank, ConvertsToAnOptional) {
  optional converted = two;
  EXPECT_EQ(converted.value_or(0), 2U);
  converted = absent;
  EXPECT_FALSE(converted.has_value());
  EXPECT_EQ(two.value(), 2U);
  EXPECT_THROW((void)absent.value(), std::bad_optional_access);
}

TEST(OptionalRank, IsAssignedAndHashedAsAnOptional) {
  rank found = absent;
  found = optional(2);
  EXPECT_EQ(found, two);
  EXPECT_EQ(std::hash<rank>()(found), std::hash<optional>()(2));
  found = optional();
  EXPECT_EQ(found, absent);
}

TEST(OptionalRankDeathTest, AnAbsentOneHasNoNumber) { EXPECT_DEATH((void)*absent, "has_value"); }

TEST(OptionalRank, PutsStrangersLast) {
  ranking<int> board{4, 2};
  std::vector players{1, 2, 4};
  std::ranges::sort(players, {}, [&](int id) { return board.rank_of(id); });
  EXPECT_THAT(players, ::testing::ElementsAre(4, 2, 1));
  EXPECT_FALSE(board.move_to_front(1) < 10);
  EXPECT_FALSE(board.touch(1) < 10);
  EXPECT_TRUE(board.touch(1) < 10);
}

}  // namespace
}  // namespace rankring
