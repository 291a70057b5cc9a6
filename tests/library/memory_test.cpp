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
#include <type_traits>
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

template <class Container>
std::size_t bytes_of_three(Container three) {
  three.move_range(0, 2, 1);
  return sizeof three + faults::live_bytes;
}

TEST(Memory, ASmallContainerIsSmall) {
  EXPECT_LE(bytes_of_three(test_ranking<std::uint64_t>{1, 2, 3}), 320U);
  EXPECT_LE(bytes_of_three(test_ranking<std::string>{"a", "b", "c"}), 480U);
  EXPECT_LE(bytes_of_three(test_sequence<int>{1, 2, 3}), 1200U);
  EXPECT_LE(bytes_of_three(test_flat_weighted_map<int, plain>{{1, {1}}, {2, {2}}, {3, {3}}}), 400U);
}

TEST(Memory, AShortSequenceHasOneLeafForBothEnds) {
  test_sequence<int> values{1, 2, 3};
  const std::size_t bytes = faults::live_bytes;
  values.reverse_range(0, 3);
  EXPECT_FALSE(values.shrink_step());
  for (int i = 0; i < 30; ++i) values.push_front(i), values.push_back(i);
  EXPECT_EQ(faults::live_bytes, bytes);
}

TEST(Memory, ReversingAllTakesNone) {
  test_ranking<int> keys;
  for (int key = 0; key < 1000; ++key) keys.push_back(key);
  faults::peak_bytes = faults::live_bytes;
  keys.reverse_range(0, keys.size());
  EXPECT_EQ(faults::peak_bytes, faults::live_bytes);
  EXPECT_EQ(keys.front(), 999);
}

TEST(Memory, GrowsWithoutAJump) {
  test_ranking<std::uint64_t> keys;
  for (std::uint64_t key = 0; key < 300; ++key) {
    keys.push_front(key);
    keys.move_range(0, keys.size() / 2, keys.size() / 3);
    ASSERT_LE(faults::live_bytes, 200 + (key < 64 ? 48 : 120) * keys.size()) << "at " << key;
  }
}

TEST(Memory, FollowsTheKeysOfARangeAndNotItsRepeats) {
  std::vector<int> requests(2'000'000);
  for (std::size_t i = 0; i < requests.size(); ++i) requests[i] = static_cast<int>(i % 100);
  faults::peak_bytes = 0;
  const test_ranking<int> keys(requests.begin(), requests.end());
  EXPECT_LE(faults::peak_bytes, 40'000U);
  EXPECT_LE(faults::live_bytes, 4096U);
}

TEST(Memory, ACopyFollowsTheSizeAndNotThePeak) {
  test_ranking<int> keys;
  for (int key = 0; key < 20'000; ++key) keys.push_back(key);
  keys.erase_range(0, 19'900);
  const std::size_t before = faults::live_bytes;
  const auto copy = keys;
  EXPECT_EQ(copy, keys);
  EXPECT_LE(faults::live_bytes - before, 4096U);
}

TEST(Memory, ACopyPacksThinLeaves) {
  test_ranking<std::uint64_t> keys;
  for (std::uint64_t key = 0; key < 20'000; ++key) keys.push_back(key);
  erase_if(keys, [](std::uint64_t key) { return key % 20 < 11; });
  const auto packed = [&] {
    const std::size_t before = faults::live_bytes;
    const test_ranking<std::uint64_t> rebuilt(keys.begin(), keys.end());
    return faults::live_bytes - before;
  }();
  const std::size_t before = faults::live_bytes;
  const auto copy = keys;
  EXPECT_EQ(copy, keys);
  EXPECT_LE(faults::live_bytes - before, packed + packed / 10);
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

// Goes along in every assignment, and frees only what an equal one has allocated.
template <class T>
struct travelling_allocator {
  using value_type = T;
  using propagate_on_container_copy_assignment = std::true_type;
  using propagate_on_container_move_assignment = std::true_type;
  using propagate_on_container_swap = std::true_type;

  explicit travelling_allocator(int* its_blocks) : blocks(its_blocks) {}
  template <class U>
  travelling_allocator(const travelling_allocator<U>& other) noexcept : blocks(other.blocks) {}

  T* allocate(std::size_t n) { return ++*blocks, std::allocator<T>().allocate(n); }
  void deallocate(T* at, std::size_t n) noexcept {
    --*blocks, std::allocator<T>().deallocate(at, n);
  }
  bool operator==(const travelling_allocator&) const = default;

  int* blocks;
};

TEST(Memory, APropagatingAllocatorGoesAlong) {
  using allocator = travelling_allocator<int>;
  using keys = ranking<int, hash<int>, std::equal_to<>, allocator>;
  std::array<int, 3> blocks{};
  keys a({1}, allocator(&blocks[0]));
  keys b({2}, allocator(&blocks[1]));
  keys c({3}, allocator(&blocks[2]));
  swap(a, b);
  EXPECT_EQ(a.get_allocator().blocks, &blocks[1]);
  b = a;
  EXPECT_EQ(b.get_allocator().blocks, &blocks[1]);
  c = std::move(b);
  EXPECT_EQ(c.get_allocator().blocks, &blocks[1]);
  EXPECT_THAT(c, ElementsAre(2));
  EXPECT_THAT(blocks, ElementsAre(0, ::testing::Gt(0), 0));
}

TEST(Memory, AssigningAListKeepsTheAllocator) {
  int blocks = 0;
  const travelling_allocator<int> allocator(&blocks);
  sequence<int, travelling_allocator<int>> values(allocator);
  values = {1, 2};
  EXPECT_THAT(values, ElementsAre(1, 2));
  using element = std::pair<const int, int>;
  ranked_map<int, int, hash<int>, std::equal_to<>, travelling_allocator<element>> map(allocator);
  map = {{1, 2}};
  EXPECT_THAT(map, ElementsAre(element(1, 2)));
  EXPECT_EQ(map.get_allocator().blocks, &blocks);
}

TEST(Memory, ASpliceBetweenAllocatorsRemakesTheElements) {
  std::pmr::monotonic_buffer_resource here;
  pmr::sequence<std::pmr::string> target({"a", "d"}, &here);
  pmr::sequence<std::pmr::string> source{"b", "c", "e"};
  target.splice(1, std::move(source));
  EXPECT_THAT(target, ElementsAre("a", "b", "c", "e", "d"));
  EXPECT_EQ(target[1].get_allocator().resource(), &here);
  EXPECT_EQ(target.split_off(1).get_allocator().resource(), &here);
}

TEST(MemoryDeathTest, ASanitizerCatchesAReferenceIntoASpareNode) {
  sequence<int> values(5000, 1);
  const volatile int& dangling = values[2500];
  values.erase_range(1, 4998);
  EXPECT_DEATH((void)+dangling, "use-after-poison");
}

TEST(Memory, AFailedMoveToAnotherAllocatorLeavesTheSource) {
  using text = std::pmr::string;
  using allocator = std::pmr::polymorphic_allocator<text>;
  using keys = ring<text, ranking<text, hash<text>, std::equal_to<>, allocator>>;
  std::array<std::byte, 8192> buffer{};
  std::pmr::monotonic_buffer_resource small(buffer.data(), buffer.size(),
                                            std::pmr::null_memory_resource());
  keys source{"one", "two", text(buffer.size(), 'x')};
  source.advance(1);
  keys target(&small);
  EXPECT_THROW(target = std::move(source), std::bad_alloc);
  EXPECT_EQ(source.distance_to("one"), 2U);  // NOLINT(bugprone-use-after-move)
}

TEST(Memory, AKeyThatFailsToChangeItsAllocatorSparesTheValue) {
  std::array<std::byte, 4096> buffer{};
  std::pmr::monotonic_buffer_resource small(buffer.data(), buffer.size(),
                                            std::pmr::null_memory_resource());
  pmr::ranked_map<std::pmr::string, std::unique_ptr<int>> owners(&small);
  auto value = std::make_unique<int>(1);
  EXPECT_THROW(owners.push_back(std::pmr::string(buffer.size(), 'x'), std::move(value)),
               std::bad_alloc);
  EXPECT_NE(value, nullptr);
}

TEST(Memory, RefusedAndFailedInsertsLeaveTheirSource) {
  std::list<std::shared_ptr<int>> owners{std::make_shared<int>(1)};
  ranking<std::shared_ptr<const int>> keys{owners.front()};
  EXPECT_FALSE(keys.push_back(std::move(owners.front())));

  test_sequence<std::shared_ptr<int>> values;
  values.insert_range(0, owners.end(), owners.end());
  EXPECT_EQ(faults::live_bytes, 0U);
  faults::countdown = 1;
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
