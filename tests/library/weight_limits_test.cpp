#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <typeinfo>

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

#include "rankring/weighted_map.hpp"
#include "rankring/weighted_sequence.hpp"

namespace rankring {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::StrEq;
using ::testing::ThrowsMessage;

constexpr std::int64_t limit = INT64_MAX;

TEST(Weights, ASequenceMayReachTheLimitButNotPassIt) {
  weighted_sequence<std::int64_t> weights(3000);  // three levels, nearly all of weight 0
  weights.replace_at(1000, limit - 1);
  weights.replace_at(2000, 1);
  EXPECT_THAT(weights.locate(limit - 2), FieldsAre(1000, limit - 2));
  EXPECT_THAT(weights.locate(limit - 1), FieldsAre(2000, 0));

  EXPECT_THAT([&] { weights.push_back(1); },
              ThrowsMessage<std::overflow_error>(
                  StrEq("rankring::weighted_sequence::push_back: cannot add weight 1 to a total of "
                        "9223372036854775807 (the limit is 9223372036854775807)")));
  EXPECT_THROW(weights.replace_at(2000, 2), std::overflow_error);
  EXPECT_THROW(weights.insert(weights.begin(), {0, 1}), std::overflow_error);
  EXPECT_THROW(weights.resize(3001, 1), std::overflow_error);
  EXPECT_THROW(weights.assign(3, limit), std::overflow_error);  // its sum would wrap around
  weighted_sequence<std::int64_t> more{1};
  EXPECT_THROW(weights.splice(0, std::move(more)), std::overflow_error);
  EXPECT_THAT(more, ElementsAre(1));  // NOLINT(bugprone-use-after-move)
  EXPECT_EQ(weights.size(), 3000U);

  weights.replace_at(1000, limit - 1);  // its own weight makes room
  weights.move_range(1500, 1500, 0);
  EXPECT_EQ(weights.offset_at(2501), std::uint64_t{limit});
  EXPECT_THROW(weighted_sequence<std::uint64_t>{UINT64_MAX}, std::overflow_error);
}

TEST(Weights, AFailedModifyKeepsTheValueAndItsWeight) {
  weighted_map<int, std::int64_t> weights{{1, 10}, {2, 5}};
  EXPECT_THROW(weights.modify(1, [](std::int64_t& value) { value = -1; }), std::invalid_argument);
  EXPECT_EQ(weights.at(1), 10);
  EXPECT_THROW(weights.modify_at(0, [](std::int64_t& value) { value = limit - 4; }),
               std::overflow_error);
  EXPECT_THROW(weights.modify(1, [](std::int64_t& value) { value = 3, throw std::bad_cast(); }),
               std::bad_cast);
  EXPECT_EQ(weights.at(1), 10);
  EXPECT_EQ(weights.offset_of(2), 10U);
  EXPECT_THROW(weights.modify_at(2, [](std::int64_t& /*value*/) {}), std::out_of_range);

  weights.modify(1, [](std::int64_t& value) { value = limit - 5; });  // its own weight makes room
  EXPECT_EQ(weights.total_weight(), std::uint64_t{limit});
}

TEST(Weights, AMapMayReachTheLimitButNotPassIt) {
  weighted_map<int, std::int64_t> weights{{1, limit}, {2, 0}};
  EXPECT_FALSE(weights.push_back(1, 5));  // a present key's value is not weighed
  EXPECT_THROW(weights.push_back(3, 1), std::overflow_error);
  EXPECT_THROW(weights.insert_or_assign(2, 1), std::overflow_error);
  const std::vector<std::pair<int, int>> more{{3, 0}, {4, 1}};
  EXPECT_THROW(weights.insert_range(0, more.begin(), more.end()), std::overflow_error);
  EXPECT_THAT(weights, ElementsAre(FieldsAre(1, limit), FieldsAre(2, 0)));
}

TEST(Weights, ANegativeOneIsRefusedAndSparesItsValue) {
  const auto pointee = [](const std::unique_ptr<int>& owner) { return *owner; };
  weighted_map<int, std::unique_ptr<int>, decltype(pointee)> owners(pointee);
  auto value = std::make_unique<int>(-3);
  EXPECT_THAT([&] { owners.push_front(1, std::move(value)); },
              ThrowsMessage<std::invalid_argument>(
                  StrEq("rankring::weighted_map::push_front: weight -3 is negative")));
  EXPECT_NE(value, nullptr);
  EXPECT_TRUE(owners.empty());
}

TEST(Weights, AssigningAListKeepsTheFunction) {
  using weigh = int (*)(int);
  const weigh tenfold = [](int value) { return 10 * value; };
  weighted_sequence<int, weigh> values(tenfold, {5});
  values = {1, 2};
  EXPECT_EQ(values.total_weight(), 30U);
  weighted_map<int, int, weigh> map(tenfold, {{9, 5}});
  map = {};
  map = {{1, 1}, {2, 2}, {1, 7}};
  EXPECT_EQ(map.total_weight(), 30U);
  const auto negative = [&] { map = {{3, -1}}; };
  EXPECT_THROW(negative(), std::invalid_argument);
  EXPECT_THAT(map, ElementsAre(FieldsAre(1, 1), FieldsAre(2, 2)));
}

TEST(Weights, AValueIsWeighedOnce) {
  int weighings = 0;
  const auto counting = [&weighings](int value) { return ++weighings, value; };
  weighted_sequence<int, decltype(counting)> values(counting, 500, 2);
  weighted_map<int, int, decltype(counting)> map(counting);
  for (int key = 0; key < 500; ++key) map.insert_at(map.size() / 2, key, key);
  const auto churn = [](auto copy) {
    copy.move_range(10, 300, 100);
    copy.reverse_range(0, 400);
    copy.sort();
    copy.shrink_to_fit();
    copy.erase_range(5, 400);
  };
  churn(values);
  churn(map);
  values.splice(0, values.split_off(100));
  map.rename(7, 1000);
  map.move_keys({1, 2, 3}, 0);
  EXPECT_EQ(weighings, 1000);
}

}  // namespace
}  // namespace rankring
