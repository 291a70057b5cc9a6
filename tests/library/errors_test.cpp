#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <ranges>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "rankring/rankring.hpp"

namespace rankring {
namespace {

template <class Error>
auto throws(const char* message) {
  return ::testing::ThrowsMessage<Error>(::testing::StrEq(message));
}

TEST(Errors, NameTheCallTheValueAndTheLimit) {
  ranking<int> keys{5, 6, 7};
  sequence<int> values{1, 2};
  EXPECT_THAT(
      [&] { keys.at(12); },
      throws<std::out_of_range>("rankring::ranking::at: rank 12 is out of range (size is 3)"));
  EXPECT_THAT([&] { values.move_range(0, 2, 1); },
              throws<std::out_of_range>("rankring::sequence::move_range: position 1 with count 2 "
                                        "is out of range (size is 2)"));
  EXPECT_THAT(
      [&] { keys.rename(5, 7); },
      throws<std::invalid_argument>("rankring::ranking::rename: the new key already has rank 2"));
  EXPECT_THAT([] { ring<int>().current(); },
              throws<std::out_of_range>("rankring::ring::current: the ring is empty"));
}

TEST(Errors, APermutationHasEachPositionOnce) {
  sequence<int> values{1, 2};
  for (const std::vector<std::size_t>& order :
       std::vector<std::vector<std::size_t>>{{0}, {1, 1}, {1, 2}, {1, 0, 2}}) {
    EXPECT_THAT([&] { values.permute(order); },
                throws<std::invalid_argument>("rankring::sequence::permute: the order must have "
                                              "each of the 2 positions once"));
  }
  EXPECT_THAT(values, ::testing::ElementsAre(1, 2));
}

TEST(Errors, IntervalsStayWithinTheirType) {
  EXPECT_EQ(interval_ranking<int>::iota(INT32_MAX, 1).front(), INT32_MAX);
  EXPECT_TRUE(interval_ranking<int>::iota(INT32_MAX, 0).empty());
  EXPECT_THROW((void)interval_ranking<int>::iota(INT32_MAX, 2), std::out_of_range);
  EXPECT_THROW((void)interval_ranking<int>::iota(0, (1ULL << 32) + 1), std::out_of_range);
  EXPECT_THROW((void)interval_ranking<std::uint64_t>::iota(2, UINT64_MAX), std::out_of_range);
}

TEST(Errors, SizesStayWithinMaxSize) {
  EXPECT_THROW((void)interval_ranking<int>::iota(INT32_MIN, 1ULL << 32), std::length_error);
  auto full = interval_ranking<std::int64_t>::iota(0, INT64_MAX);
  EXPECT_FALSE(full.push_back(5));
  EXPECT_THROW(full.push_back(-1), std::length_error);
  EXPECT_EQ(full.move_to_back(0), 0U);
  EXPECT_EQ(full.back(), 0);

  sequence<int> values{1};
  const auto many = std::views::iota(0, INT32_MAX);
  EXPECT_THROW(values.insert_range(0, many.begin(), many.end()), std::length_error);
  EXPECT_THROW(ranking<int>().reserve(SIZE_MAX), std::length_error);
}

TEST(Errors, ARefusedRingLeavesItsContainer) {
  sequence<int> values{1, 2};
  EXPECT_THROW(ring<int>(std::move(values), 2), std::out_of_range);
  EXPECT_EQ(values.size(), 2U);  // NOLINT(bugprone-use-after-move)
  EXPECT_TRUE(ring<int>(sequence<int>(), 0).empty());
}

TEST(Errors, AFailedCallLeavesIteratorsValid) {
  ranking<int> keys{1, 2, 3};
  const auto second = keys.find(2);
  EXPECT_FALSE(keys.push_front(3));
  EXPECT_FALSE(keys.erase(9));
  EXPECT_THROW(keys.rename(1, 3), std::invalid_argument);
  EXPECT_EQ(*second, 2);
}

template <class Container>
void expect_trap(auto edit) {
  Container container{1, 2, 3};
  const auto it = container.begin();
  edit(container);
  EXPECT_DEATH((void)*it, "stale iterator");
}

TEST(StaleIteratorDeathTest, AfterEveryKindOfChange) {
  using values = sequence<int>;
  expect_trap<values>([](auto& s) { s.push_back(4); });
  expect_trap<values>([](auto& s) { s.pop_back(); });
  expect_trap<values>([](auto& s) { s.insert_range(0, s.begin(), s.end()); });
  expect_trap<values>([](auto& s) { s.erase_range(1, 1); });
  expect_trap<values>([](auto& s) { s.move_range(0, 1, 1); });
  expect_trap<values>([](auto& s) { s.clear(); });
  expect_trap<values>([](auto& s) { s.shrink_to_fit(); });
  expect_trap<values>([](auto& s) { s = values{1, 2, 3}; });
  expect_trap<values>([](auto& s) { values(std::move(s)).clear(); });
  expect_trap<values>([](auto& s) { values().swap(s); });
  expect_trap<values>([](auto& s) { s.resize(4); });
  expect_trap<values>([](auto& s) { s.assign(1, 1); });
  expect_trap<values>([](auto& s) { s.reverse_range(0, 2); });
  expect_trap<values>([](auto& s) { s.reverse_range(0, 3); });
  expect_trap<values>([](auto& s) { s.split_off(1); });
  expect_trap<values>([](auto& s) { s.splice(0, values{4}); });
  expect_trap<values>([](auto& s) { erase(s, 2); });
  expect_trap<ranking<int>>([](auto& r) { r.move_keys({3}, 0); });
  expect_trap<ranking<int>>([](auto& r) { r.push_back(4); });
  expect_trap<ranking<int>>([](auto& r) { r.move_to_back(1); });
  expect_trap<ranking<int>>([](auto& r) { r.rename(3, 4); });
  expect_trap<ranking<int>>([](auto& r) { r.erase(3); });
  expect_trap<interval_ranking<int>>([](auto& r) { r.insert_interval(0, 7, 2); });
  expect_trap<ring<int>>([](auto& r) { r.insert_after(4); });
}

TEST(StaleIteratorDeathTest, InEveryUse) {
  interval_ranking<int> ids{1, 2, 3};
  auto it = ids.begin() + 1;
  const auto view = ids.intervals();
  ids.pop_back();
  EXPECT_DEATH(++it, "stale iterator");
  EXPECT_DEATH(--it, "stale iterator");
  EXPECT_DEATH(it += 1, "stale iterator");
  EXPECT_DEATH((void)(it == ids.end()), "stale iterator");
  EXPECT_DEATH((void)*view.begin(), "stale iterator");
}

TEST(StaleIteratorDeathTest, InARing) {
  ring<int> values{1, 2, 3};
  EXPECT_DEATH((void)*values.end(), "steps_ < size_");
  const auto it = values.begin();
  values.erase_current();
  EXPECT_DEATH((void)(it == values.end()), "stale iterator");
}

TEST(PreconditionDeathTest, UncheckedCallsAssert) {
  sequence<int> none;
  EXPECT_DEATH(none.front(), "!empty");
  EXPECT_DEATH(none.pop_back(), "!empty");
}

}  // namespace
}  // namespace rankring
