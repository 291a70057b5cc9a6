// Memory that comes back: after a call that fails, and through `shrink_step`.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <random>
#include <ranges>
#include <stdexcept>
#include <utility>
#include <vector>

#include "rankring/rankring.hpp"
#include "support/elements.hpp"
#include "support/inspector.hpp"

namespace rankring::testing {
namespace {

using number = std::uint64_t;
constexpr std::size_t a_few_nodes = 4096;

/// Makes a call fail at ever later points, until it succeeds. No failure may keep memory.
void expect_failures_keep_nothing(auto call) {
  const std::size_t before = faults::live_bytes;
  for (std::size_t turn = 1;; turn += 1 + turn / 3) {
    faults::countdown = turn;
    try {
      call();
      faults::countdown = 0;
      EXPECT_GT(turn, 1U) << "it never failed";
      return;
    } catch (const injected_fault&) {
      ASSERT_LE(faults::live_bytes, before + a_few_nodes) << "at turn " << turn;
    }
  }
}

/// So many values, of which each thousandth can fail to come.
template <class T>
auto shaky(std::size_t first, std::size_t count) {
  return std::views::iota(first, first + count) | std::views::transform([](std::size_t i) {
           if (i % 1000 == 999) faults::may_fire(fault::copy);
           return T{i};
         });
}

TEST(AFailedCall, OnASequenceKeepsNoMemory) {
  test_sequence<std::int64_t> values{1};
  expect_failures_keep_nothing([&] { values.resize(50'000); });
  test_weighted_sequence<plain> weighted{{1}};
  const auto more = shaky<plain>(0, 10'000);
  expect_failures_keep_nothing([&] { weighted.insert_range(0, more.begin(), more.end()); });
  auto other = weighted;
  expect_failures_keep_nothing([&] { weighted.splice(5, std::move(other)); });
}

TEST(AFailedCall, OnARankingKeepsNoMemory) {
  test_ranking<number> keys{0};
  const auto more = shaky<number>(1, 5000);
  expect_failures_keep_nothing([&] { keys.insert_range(0, more.begin(), more.end()); });
  expect_failures_keep_nothing([&] { keys.move_keys(more, keys.size()); });
  expect_failures_keep_nothing([&] { keys.reserve(100'000); });    // which makes the shards
  expect_failures_keep_nothing([&] { keys.reserve(1'000'000); });  // and enlarges them
}

TEST(AFailedCall, OnIntervalsKeepsNoMemory) {
  auto ids = test_intervals<number>::iota(0, 10'000);
  expect_failures_keep_nothing([&] { ids.move_keys(shaky<number>(5000, 2000), 0); });
}

TEST(AFailedCall, ThatIsTooHeavyKeepsNoMemory) {
  weighted_sequence<number, std::identity, test_allocator<number>> weights{1};
  const std::size_t before = faults::live_bytes;
  EXPECT_THROW(weights.resize(100'000, number{1} << 50), std::overflow_error);
  EXPECT_LE(faults::live_bytes, before + a_few_nodes);
}

/// Takes all steps, and compares what is left with `shrink_to_fit`.
template <class Container>
void expect_to_shrink(Container& all) {
  const std::vector<typename Container::value_type> expected(all.begin(), all.end());
  while (true) {
    const std::size_t before = faults::peak_bytes = faults::live_bytes;
    const bool more = all.shrink_step();
    ASSERT_LE(faults::peak_bytes, before + 150'000) << "a step needs more than one small table";
    ASSERT_LE(before, faults::live_bytes + 600'000) << "a step frees more than one large table";
    if (!more) break;
  }
  detail::inspector::verify(all);
  EXPECT_TRUE(std::ranges::equal(all, expected));
  const std::size_t stepped = faults::live_bytes;
  EXPECT_FALSE(all.shrink_step());
  all.shrink_to_fit();
  EXPECT_LE(stepped, std::max(2 * faults::live_bytes, faults::live_bytes + 256 * 1024));
}

TEST(ShrinkStep, PacksThinLeaves) {
  test_sequence<std::int64_t> values(300'000);
  erase_if(values, [n = 0](std::int64_t /*value*/) mutable { return ++n % 5 > 1; });
  expect_to_shrink(values);
}

TEST(ShrinkStep, ShrinksTheLeavesAndTheShardsOfARanking) {
  const auto many = std::views::iota(number{0}, number{80'000});
  test_ranking<number> keys(many.begin(), many.end());
  erase_if(keys, [](number key) { return key % 8 > 0; });
  expect_to_shrink(keys);
}

TEST(ShrinkStep, LeavesAFewElementsInOneLeaf) {
  test_sequence<std::int64_t> values(100'000);
  values.erase_range(2, values.size() - 3);
  while (values.shrink_step()) {
  }
  EXPECT_EQ(values.size(), 3U);
  EXPECT_LE(faults::live_bytes, 1024U);
}

}  // namespace
}  // namespace rankring::testing
