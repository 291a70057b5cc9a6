// What only the stable maps promise. The models check the addresses of their elements.
#include <gmock/gmock.h>

#include <array>
#include <atomic>
#include <cstddef>
#include <deque>
#include <memory>
#include <memory_resource>
#include <new>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "support/elements.hpp"

namespace rankring::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Pair;

TEST(StableMap, AReferenceLastsThroughTheEditsOfOneStatement) {
  ranked_map<int, std::string> names{{0, std::string(40, 'x')}};
  for (int id = 1; id < 300; ++id) names[id] = names[id - 1];
  const std::string* const hit = names.get(150);
  names.move_to_front(150);
  EXPECT_EQ(hit, &names.front().second);
  EXPECT_EQ(names.back().second, std::string(40, 'x'));
}

TEST(StableMap, TakesValuesThatCannotMove) {
  ranked_map<std::string, std::atomic<int>> counts;
  ++counts["a"];
  counts.try_emplace(std::string("b"), 2);
  counts.emplace("c", 3);
  counts.emplace(std::piecewise_construct, std::tuple(std::size_t{2}, 'd'), std::tuple(4));
  counts.push_front("e", 5);
  counts.insert_or_assign("b", 6);
  counts.rename("a", "f");
  counts.erase(counts.find("c"));
  counts.pop_front();
  counts.reverse_range(0, 3);
  counts.shrink_to_fit();
  auto moved = std::move(counts);
  counts = std::move(moved);
  const std::vector<std::pair<std::string, int>> read(counts.begin(), counts.end());
  EXPECT_THAT(read, ElementsAre(Pair("dd", 4), Pair("b", 6), Pair("f", 1)));
}

// Its move is a copy, which can fail.
struct clumsy {
  explicit clumsy(int its_number) : number(its_number) {}
  clumsy(const clumsy& other) : number(other.number) { faults::may_fire(fault::copy); }

  int number;
};

TEST(StableMap, KeepsAnElementWhoseMoveOutFails) {
  const std::string key(40, 'k');
  ranked_map<std::string, clumsy> map;
  map.try_emplace(key, 7);
  faults::countdown = 1;
  EXPECT_THROW(map.erase_at(0), injected_fault);
  faults::countdown = 1;
  EXPECT_THROW(map.extract(key), injected_fault);
  EXPECT_EQ(map.at(key).number, 7);
  EXPECT_EQ(map.erase_at(0).first, key);
  EXPECT_TRUE(map.empty());
}

TEST(StableMap, MakesAValueInItsPlace) {
  struct registered {
    explicit registered(const void*& at) { at = this; }
  };
  ranked_map<std::string, registered> map;
  const void* at = nullptr;
  const registered* const made = &map.try_emplace(std::string("a"), at).first->second;
  EXPECT_EQ(made, at);
}

TEST(StableMap, AFailedValueSparesAKeyThatCannotBeCopied) {
  test_map<token, fragile, shipped, token_hash> map;
  map.reserve(1);
  token key(1);
  const fragile value(2);
  faults::fired = {};
  faults::countdown = 3;  // after the hash and the box
  EXPECT_THROW(map.push_back(std::move(key), value), injected_fault);
  EXPECT_EQ(faults::count(fault::copy), 1U);
  EXPECT_EQ(key.label(), 1U);  // NOLINT(bugprone-use-after-move)
}

TEST(StableMap, ElementsFollowToAnotherAllocatorOrNotAtAll) {
  using owners = pmr::ranked_map<int, std::unique_ptr<int>>;
  owners source;
  for (int id = 0; id < 100; ++id) source.push_back(id, std::make_unique<int>(id));

  std::array<std::byte, 2000> memory{};  // for some of the boxes
  std::pmr::monotonic_buffer_resource small(memory.data(), memory.size(),
                                            std::pmr::null_memory_resource());
  EXPECT_THROW(owners(std::move(source), &small), std::bad_alloc);

  std::pmr::unsynchronized_pool_resource here;
  owners target(&here);
  {
    std::pmr::monotonic_buffer_resource there;
    target = owners(std::move(source), &there);  // NOLINT(bugprone-use-after-move)
  }
  for (int id = 0; id < 100; ++id) EXPECT_EQ(*target.at(id), id);
}

TEST(StableMap, AFailedMoveToAnotherAllocatorKeepsTheKeys) {
  struct owner {  // NOLINT(bugprone-exception-escape): its move is meant to throw
    clumsy part{0};
    std::unique_ptr<int> owned;
  };
  pmr::ranked_map<std::string, owner> source;
  for (const char* key : {"a", "b", "c"}) source.try_emplace(key);
  std::pmr::monotonic_buffer_resource there;
  pmr::ranked_map<std::string, owner> target(&there);
  faults::countdown = 3;
  EXPECT_THROW(target = std::move(source), injected_fault);
  // NOLINTNEXTLINE(bugprone-use-after-move)
  for (const char* key : {"a", "b", "c"}) EXPECT_TRUE(source.contains(key));
}

TEST(StableMap, PassesItsAllocatorOn) {
  std::pmr::monotonic_buffer_resource here;
  pmr::ranked_map<std::pmr::string, std::pmr::deque<int>> lanes(&here);
  lanes["a"].push_back(1);
  EXPECT_EQ(lanes.front().first.get_allocator().resource(), &here);
  EXPECT_EQ(lanes.front().second.get_allocator().resource(), &here);
}

}  // namespace
}  // namespace rankring::testing
