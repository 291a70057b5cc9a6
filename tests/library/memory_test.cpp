#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <memory_resource>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "rankring/rankring.hpp"
#include "support/elements.hpp"

namespace rankring::testing {
namespace {

using ::testing::ElementsAre;

TEST(Memory, ARankingTakesAtMost32BytesAKey) {
  constexpr std::uint64_t size = 62'500;  // 10^6 / 16, so that the index is as full as there
  test_ranking<std::uint64_t> keys;
  for (std::uint64_t key = 0; key < size; ++key) keys.push_back(key);
  std::mt19937_64 random(1);
  for (std::uint64_t i = 0; i < 2 * size; ++i) keys.move_to_front(random() % size);
  for (std::uint64_t i = 0; i < 2 * size; ++i) keys.move_to(random() % size, random() % size);
  EXPECT_LE(faults::live_bytes, 32 * size);

  keys.erase_range(100, size - 100);
  keys.shrink_to_fit();
  EXPECT_LE(faults::live_bytes, 8192U);
  keys.clear();
  EXPECT_EQ(faults::live_bytes, 0U);
}

TEST(Memory, AQueueReusesItsNodes) {
  test_sequence<int> queue;
  const auto cycle = [&](int steps) {
    for (int i = 0; i < steps; ++i) {
      queue.push_back(i);
      if (queue.size() > 5000) queue.pop_front();
    }
    return faults::live_bytes;
  };
  const std::size_t settled = cycle(10'000);
  EXPECT_EQ(cycle(200'000), settled);
}

TEST(Memory, RotatingIntervalsLeavesTwo) {
  auto ids = test_intervals<int>::iota(1, 1'000'000);
  for (int id = 1; id <= 50'000; ++id) ids.move_to_back(id);
  EXPECT_THAT(ids.intervals(),
              ElementsAre(interval<int>{50'001, 950'000}, interval<int>{1, 50'000}));
  EXPECT_LE(faults::live_bytes, 2048U);
}

TEST(Memory, PolymorphicAllocatorsStayAndReachTheElements) {
  using text = std::pmr::string;
  using keys = ranking<text, hash<text>, std::equal_to<>, std::pmr::polymorphic_allocator<text>>;
  std::pmr::monotonic_buffer_resource here;
  std::pmr::monotonic_buffer_resource there;
  keys source({"a key too long for the small-string buffer", "b"}, &here);
  keys target(&there);
  const auto expect_there = [&] {
    EXPECT_EQ(target.rank_of("b"), 1U);
    EXPECT_EQ(target.get_allocator().resource(), &there);
    EXPECT_EQ(target.front().get_allocator().resource(), &there);
  };
  target = source;
  expect_there();
  target = std::move(source);
  expect_there();
  EXPECT_TRUE(source.empty());  // NOLINT(bugprone-use-after-move)
}

TEST(Memory, AFailedMoveToAnotherAllocatorLeavesTheSource) {
  using text = std::pmr::string;
  using allocator = std::pmr::polymorphic_allocator<text>;
  using keys = ring<text, ranking<text, hash<text>, std::equal_to<>, allocator>>;
  std::array<std::byte, 8192> room{};
  std::pmr::monotonic_buffer_resource small(room.data(), room.size(),
                                            std::pmr::null_memory_resource());
  keys source{"one", "two", text(room.size(), 'x')};
  source.advance(1);
  keys target(&small);
  EXPECT_THROW(target = std::move(source), std::bad_alloc);
  EXPECT_EQ(source.distance_to("one"), 2U);  // NOLINT(bugprone-use-after-move)
}

TEST(Memory, RefusedAndFailedInsertsLeaveTheirSource) {
  std::list<std::shared_ptr<int>> owners{std::make_shared<int>(1)};
  ranking<std::shared_ptr<const int>> keys{owners.front()};
  EXPECT_FALSE(keys.push_back(std::move(owners.front())));

  test_sequence<std::shared_ptr<int>> values;
  values.insert_range(0, owners.end(), owners.end());
  EXPECT_EQ(faults::live_bytes, 0U);
  faults::countdown = 2;
  EXPECT_THROW(
      values.insert_range(0, std::move_iterator(owners.begin()), std::move_iterator(owners.end())),
      injected_fault);
  EXPECT_NE(owners.front(), nullptr);
}

TEST(Memory, ElementsMayOwnContainers) {
  struct row : std::vector<int> {
    std::shared_ptr<ring<row>> below;
  };
  ring<row> top;
  top.insert_after(row());
  top.current().below = std::make_shared<ring<row>>(ring<row>(sequence<row>{row(), row()}, 1));
  top = std::move(*top.current().below);
  EXPECT_EQ(top.position(), 1U);
  top.current().below = std::make_shared<ring<row>>(ring<row>{row()});
  top = *top.current().below;
  EXPECT_EQ(top.position(), 0U);
}

TEST(Memory, OverAlignedElements) {
  struct alignas(256) page {
    int number;
  };
  sequence<page> pages;
  for (int i = 0; i < 50; ++i) pages.push_front({i});
  for (const page& each : pages) EXPECT_EQ(reinterpret_cast<std::uintptr_t>(&each) % 256, 0U);
}

}  // namespace
}  // namespace rankring::testing
