// What `modify` and `modify_at` leave after a failure, and which functions they take.
#include <gmock/gmock.h>

#include <stdexcept>
#include <utility>

#include "support/elements.hpp"

namespace rankring::testing {
namespace {

TEST(Modify, RestoresASmallValue) {
  weighted_map<int, int> orders{{1, 40}, {2, 10}};
  EXPECT_THROW(orders.modify(1, [](int& left) { left -= 100; }), std::invalid_argument);
  const auto give_up = [](int& left) {
    left = 5;
    throw injected_fault();
  };
  EXPECT_THROW(orders.modify_at(1, give_up), injected_fault);
  EXPECT_THAT(orders, ::testing::ElementsAre(std::pair(1, 40), std::pair(2, 10)));
  EXPECT_EQ(orders.total_weight(), 50U);
}

TEST(Modify, WeighsWhatARestoredPointerLeadsTo) {
  int left = 10;
  const auto pointee = [](const int* each) { return *each; };
  weighted_sequence<int*, decltype(pointee)> orders{&left};
  const auto give_up = [](int*& each) {
    *each = 4;
    throw injected_fault();
  };
  EXPECT_THROW(orders.modify_at(0, give_up), injected_fault);
  EXPECT_EQ(orders.total_weight(), 4U);
}

TEST(Modify, WeighsAnyOtherAgainAfterTheEditHasThrown) {
  test_weighted_sequence<token, 16> values;
  values.emplace_back(2U);
  const auto give_up = [](token& value) {
    detail::reconstruct(value, token(4));
    throw injected_fault();
  };
  EXPECT_THROW(values.modify_at(0, give_up), injected_fault);
  EXPECT_EQ(values.front().label(), 4U);
  EXPECT_EQ(values.total_weight(), test_weigh::of_label(4));
}

TEST(Modify, KeepsTheOldWeightOfOneThatCannotBeWeighed) {
  test_weighted_sequence<token, 16> values;
  values.emplace_back(2U);
  faults::countdown = 1;
  EXPECT_THROW(values.modify_at(0, [](token& value) { detail::reconstruct(value, token(4)); }),
               injected_fault);
  EXPECT_EQ(values.front().label(), 4U);
  EXPECT_EQ(values.total_weight(), test_weigh::of_label(2));
}

template <class Edit>
constexpr bool refused(Edit /*edit*/) {
  return detail::edits_a_copy<Edit, int>;
}

constexpr void by_copy(int /*value*/) {}
constexpr void in_place(int& /*value*/) {}
static_assert(refused(by_copy) && refused([](long value) { return ++value; }) &&
              refused([](const int& value) { return value + 1; }) &&
              refused([](auto value) { return ++value; }) &&
              refused([](auto value) mutable noexcept { ++value; }));
static_assert(!refused(in_place) && !refused([](auto& value) { ++value; }) &&
              !refused([](const int& /*value*/) {}) &&
              !refused([](auto&& value) { in_place(decltype(value)(value)); }));

}  // namespace
}  // namespace rankring::testing
