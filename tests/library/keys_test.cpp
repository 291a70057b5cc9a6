#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "rankring/rankring.hpp"
#include "support/elements.hpp"
#include "support/inspector.hpp"

// It has no `==`.
struct player {
  int id;
  std::string nickname;
};
template <>
struct std::hash<player> {
  std::size_t operator()(const player& each) const { return static_cast<std::size_t>(each.id); }
};
template <>
struct std::equal_to<player> {
  bool operator()(const player& a, const player& b) const { return a.id == b.id; }
};

namespace rankring::testing {
namespace {

using ::testing::ElementsAre;

template <class Int>
void expect_extremes() {
  constexpr Int low = std::numeric_limits<Int>::min();
  constexpr Int high = std::numeric_limits<Int>::max();
  ranking<Int> keys{low, high, low};
  EXPECT_EQ(keys.move_to_front(high), 1U);
  EXPECT_THAT(keys, ElementsAre(high, low));
}

TEST(Keys, ExtremesOfTheSmallIntegerTypes) {
  expect_extremes<bool>();
  expect_extremes<std::int8_t>();
  expect_extremes<std::uint16_t>();
  expect_extremes<int>();
}

TEST(Keys, ASpecializedEqualityIsFollowed) {
  const ranking<player> players{{1, "ann"}, {2, "bo"}, {1, "Ann"}};
  EXPECT_EQ(players.size(), 2U);
  EXPECT_EQ(players.rank_of({2, "Bo"}), 1U);
}

TEST(Keys, StringsAreLookedUpWithoutAllocating) {
  using text = std::basic_string<char, std::char_traits<char>, test_allocator<char>>;
  const char* const first = "a key too long for the small-string buffer";
  const std::string_view second = "another key too long for that buffer";
  keyed_ring<text> turns;
  turns.insert_before(first);
  turns.insert_before(second);
  ranking<text> keys = turns.container();

  faults::countdown = 1;  // the next string that allocates throws
  EXPECT_EQ(keys.rank_of(second), 1U);
  EXPECT_EQ(keys.find(first), keys.begin());
  EXPECT_EQ(keys.move_before(second, first), 1U);
  EXPECT_FALSE(keys.push_back(first));
  EXPECT_FALSE(keys.insert_after(first, second));
  EXPECT_TRUE(keys.erase(second));
  EXPECT_TRUE(turns.seek(second));
  EXPECT_EQ(turns.distance_to(first), 1U);
  EXPECT_TRUE(turns.move_after_current(first));
  EXPECT_THROW(keys.push_back(second), injected_fault);
}

TEST(Keys, StatefulFunctorsSurviveAMove) {
  using hasher = std::function<std::size_t(int)>;
  using equality = std::function<bool(int, int)>;
  ranking<int, hasher, equality> digits([](int key) { return static_cast<std::size_t>(key % 10); },
                                        [](int a, int b) { return a % 10 == b % 10; });
  EXPECT_TRUE(digits.push_back(12));
  EXPECT_FALSE(digits.push_back(22));
  EXPECT_EQ(digits.rename(2, 32), 0U);  // an equal key takes the place all the same
  const auto other = std::move(digits);
  EXPECT_THAT(other, ElementsAre(32));
  EXPECT_TRUE(digits.push_back(5));  // NOLINT(bugprone-use-after-move)
  EXPECT_TRUE(digits.contains(15));
  EXPECT_EQ(other.hash_function()(47), 7U);
  EXPECT_TRUE(other.key_eq()(47, 57));
}

TEST(Keys, OnlyGivenKeysAreHashedAndOnlyEqualHashesCompared) {
  int hashes = 0;
  int comparisons = 0;
  const auto hash = [&](int key) { return ++hashes, static_cast<std::size_t>(key / 2); };
  const auto equal = [&](int stored, int given) {
    ++comparisons;
    EXPECT_EQ(stored + 1, given);
    return false;
  };
  ranking<int, decltype(hash), decltype(equal)> keys(hash, equal);
  for (int key = 0; key < 10'000; ++key) keys.insert_at(keys.size() / 2, key);
  keys.move_range(0, 5000, 777);
  keys.erase_range(100, 9000);
  keys.shrink_to_fit();
  EXPECT_EQ(hashes, 10'000);
  EXPECT_EQ(comparisons, 5000);
}

TEST(Keys, MoreCollisionsThanABucketCanCount) {
  std::vector<detail::hash_table::bucket> buckets(128);
  detail::hash_table table(buckets);
  const auto holds = [&](std::uint32_t wanted) {
    return table.find(0, [&](std::uint32_t address) { return address == wanted; }) != nullptr;
  };
  for (std::uint32_t address = 0; address < 400; ++address) {
    table.insert(0, address);
    ASSERT_TRUE(holds(address)) << "a count has wrapped around";
  }
  for (std::uint32_t address = 0; address < 399; ++address) {
    table.erase(0, address);
    ASSERT_TRUE(holds(399)) << "a count has come down from its maximum";
    ASSERT_FALSE(holds(address));
  }
}

// The time of a look-up follows the number of keys that share a bucket.
TEST(Keys, RegularPatternsSpreadLikeRandomOnes) {
  for (const std::uint64_t step : {1ULL, 4096ULL, 1ULL << 32, 1ULL << 47, 107'897ULL, 172'933ULL}) {
    for (const int shift : {28, 50}) {  // the bits that pick a bucket, and those that pick a table
      std::vector<int> buckets(1 << 14);
      for (std::uint64_t i = 0; i < 1 << 16; ++i) {
        ++buckets[(detail::scramble(i * step) >> shift) % buckets.size()];
      }
      EXPECT_LE(std::ranges::max(buckets), 20) << "multiples of " << step;
    }
  }
}

TEST(Keys, AreFoundWhileTheIndexSplitsIntoShards) {
  ranking<std::uint32_t> keys;
  for (std::uint32_t key = 0; key < 160'000; ++key) {
    keys.push_back(key);
    ASSERT_TRUE(keys.contains(key / 2));
  }
  detail::inspector::verify(keys);
  detail::inspector::verify(ranking(keys));
}

TEST(Intervals, CostsCountIntervalsNotIds) {
  constexpr std::uint64_t count = 1'000'000'000'000'000'000;
  auto ids = interval_ranking<std::int64_t>::iota(-5, count);
  ids.move_range(0, count / 2, count / 2);
  ids.erase_range(1, count - 2);
  EXPECT_THAT(ids, ElementsAre(499'999'999'999'999'995, 499'999'999'999'999'994));

  using huge_ring = ring<std::int64_t, interval_ranking<std::int64_t>>;
  auto turned = interval_ranking<std::int64_t>::iota(1, count);
  const huge_ring plain(turned, 7);
  turned.move_range(0, 3, count - 3);
  EXPECT_TRUE(plain == huge_ring(turned, 4));
  EXPECT_FALSE(plain == huge_ring(turned, 9));
  EXPECT_EQ(*std::prev(plain.end()), 7);
}

}  // namespace
}  // namespace rankring::testing
