// The solutions' engines, held against the library call by call.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "problems/ranking/solve.hpp"
#include "problems/ring/solve.hpp"
#include "support/choices.hpp"

namespace rankring::testing {
namespace {

constexpr std::int64_t steps = 20'000;

template <class Slot>
void compare(std::int64_t n, std::int64_t m = steps) {
  SCOPED_TRACE(n);
  choices pick(static_cast<std::uint64_t>(n));
  const auto between = [&](std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(pick.below(static_cast<std::size_t>(high - low + 1)));
  };
  const auto any_rank = [&] {
    const std::int64_t near = between(0, n < 50 ? n - 1 : 49);
    return pick.one_in(2) ? between(1, n) : pick.one_in(2) ? 1 + near : n - near;
  };
  judge::ranking_problem::interval_engine model(n);
  solution::leaderboard<Slot> users(n, m);
  std::vector<std::int64_t> seen{n + 1};
  int refusals = 0;
  for (std::int64_t step = 0; step < steps; ++step) {
    const std::int64_t rank = any_rank();
    const std::int64_t there = model.id_at(rank);
    ASSERT_EQ(users.id_at(rank), there) << "step " << step;

    // An id that was met before may be present or given up.
    const std::int64_t id = pick.one_in(8) ? seen[pick.below(seen.size())] : there;
    std::int64_t answer = 0;
    if (pick.one_in(3)) {
      // Ids that differ only in their high half must stay apart.
      const std::int64_t high = pick.one_in(8) ? between(1, 3) << 32 : 0;
      seen.push_back(high + (pick.one_in(2) ? seen[pick.below(seen.size())] : between(1, 2 * n)));
      answer = model.rename(id, seen.back());
      ASSERT_EQ(users.rename(id, seen.back()), answer) << "step " << step;
    } else {
      const bool to_top = pick.one_in(2);
      answer = model.move(id, to_top);
      ASSERT_EQ(users.move(id, to_top), answer) << "step " << step;
    }
    ASSERT_EQ(users.rank_of(id), model.rank_of(id)) << "step " << step;
    refusals += answer == 0;
    seen.push_back(id);
  }
  EXPECT_GT(refusals, 0);
  for (const std::int64_t id : {INT64_MIN, std::int64_t{-1}, std::int64_t{0}, INT64_MAX}) {
    EXPECT_EQ(users.move(id, true), 0);
  }
}

TEST(Engines, AgreeOnShortLines) {
  for (const std::int64_t n : {1, 2, 3'000, 100'000'000}) compare<std::int32_t>(n);
}

TEST(Engines, AgreeOnTheLongestShortLine) {
  const std::int64_t n = 2'000'000'000 - 2 * steps - 1;
  ASSERT_TRUE(solution::is_short(n, steps) && !solution::is_short(n + 1, steps));
  compare<std::int32_t>(n);
}

TEST(Engines, AgreeOnLongLines) { compare<std::int64_t>(judge::quintillion, judge::quintillion); }

TEST(Engines, ATableGrowsPastItsExpectedSize) {
  const solution::hasher hash;
  solution::table<std::int64_t, std::int32_t> ids(0, hash);
  for (std::int32_t number = 1; number <= 3000; ++number) {
    ASSERT_EQ(ids.find(hash(std::int64_t{number} << 31)), solution::no_entry);
    ASSERT_EQ(ids.add(hash(std::int64_t{number} << 31)), number);
  }
  for (std::int32_t number = 1; number <= 3000; ++number) {
    ASSERT_EQ(ids.find(hash(std::int64_t{number} << 31)), number);
  }
}

// The slots come in clusters of every width, so that lists burst at each depth, and some fill up.
template <class Slot>
void compare_with_a_vector(Slot length, std::size_t expected) {
  SCOPED_TRACE(length);
  choices pick(static_cast<std::uint64_t>(length) + expected);
  const auto below = [&](Slot limit) {
    return static_cast<Slot>(pick.below(static_cast<std::size_t>(limit)));
  };
  solution::slot_tree<Slot> tree(length, expected);
  std::vector<Slot> vacated;
  for (const Slot wanted : {64, 100, 1000, 40'000, 3'000'000, 64, 100}) {
    const Slot width = std::min(wanted, length);
    const Slot first = pick.one_in(3) ? length - width : below(length - width + 1);
    for (int step = 0; step < 500; ++step) {
      const Slot slot = first + below(width);
      const auto next = std::ranges::lower_bound(vacated, slot);
      const auto count = static_cast<Slot>(next - vacated.begin());
      ASSERT_EQ(tree.count_below(slot), count);
      if (next != vacated.end() && *next == slot) continue;
      ASSERT_EQ(tree.unpack(slot - count), slot);
      ASSERT_EQ(tree.vacate(slot), count);
      vacated.insert(next, slot);
    }
  }
}

TEST(Engines, ASlotTreeAgreesWithAVector) {
  for (const std::size_t expected : {0U, 100U, 100'000U}) {
    for (const std::int32_t length : {1, 64, 65, 1 << 15, 100'000'000, 1'999'999'999}) {
      compare_with_a_vector(length, expected);
    }
    compare_with_a_vector(judge::quintillion, expected);
  }
}

// The ring grows until blocks are halved, is drained until they are empty, and grows again.
TEST(Engines, AgreeOnARing) {
  using namespace judge::ring_problem;
  for (const std::int64_t n : {0, 1791, 1792, 1793, 6000}) {
    choices pick(static_cast<std::uint64_t>(n));
    state<small_container> model(n);
    solution::roboports<std::int32_t> ports(n);
    const auto step = [&](bool grows) {
      if (pick.one_in(4)) {
        const auto x = static_cast<std::int64_t>(pick.below(pick.one_in(9) ? SIZE_MAX : 5));
        const bool backward = pick.one_in(2);
        model.apply({backward ? action::backward : action::forward, x});
        ports.jump(x, backward);
      } else if (grows != pick.one_in(9)) {
        model.apply({action::insert});
        ports.insert();
      } else {
        model.apply({action::remove});
        ports.remove();
      }
      return ports.current() == model.apply({action::print});
    };
    for (const std::size_t size : {9000U, 0U, 5000U, 2U, 5000U}) {
      while (model.ports().size() != size) ASSERT_TRUE(step(model.ports().size() < size)) << n;
    }
  }
}

}  // namespace
}  // namespace rankring::testing
