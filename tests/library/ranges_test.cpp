#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>
#include <ranges>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "rankring/rankring.hpp"

namespace rankring {
namespace {

using ::testing::ElementsAre;

TEST(Ranges, StandardAlgorithmsWork) {
  const auto descending = std::views::iota(0, 5000) | std::views::reverse;
  sequence<int> values(descending.begin(), descending.end());
  std::ranges::sort(values);
  EXPECT_TRUE(std::ranges::equal(values, std::views::iota(0, 5000)));
  EXPECT_EQ(std::ranges::lower_bound(values, 4321) - values.begin(), 4321);

  const auto ids = interval_ranking<int>::iota(1, 100);
  EXPECT_EQ(*std::prev(ids.end()), 100);
  EXPECT_EQ(*(ids | std::views::reverse | std::views::drop(2)).begin(), 98);
}

TEST(Ranges, SinglePassInput) {
  using words = std::istream_iterator<std::string>;
  std::istringstream text("b c");
  sequence<std::string> values{"a", "d"};
  values.insert_range(1, words(text), words());
  values.emplace_back(2U, 'e');
  EXPECT_THAT(values, ElementsAre("a", "b", "c", "d", "ee"));

  std::istringstream repeats("x y x");
  EXPECT_THAT(ranking<std::string>(words(repeats), words()), ElementsAre("x", "y"));
}

TEST(Ranges, ACountedStreamIsReadToItsEnd) {
  std::istringstream text("abcde");
  const auto two = [&] { return std::counted_iterator(std::istreambuf_iterator<char>(text), 2); };
  sequence<char> letters(two(), std::default_sentinel);
  letters.insert_range(2, two(), std::default_sentinel);
  EXPECT_THAT(letters, ElementsAre('a', 'b', 'c', 'd'));
  EXPECT_EQ(text.get(), 'e');
}

TEST(Ranges, AFilterMayRememberWhatItHasSeen) {
  const std::vector all{3, 1, 3, 2, 1};
  std::set<int> seen;
  auto fresh = all | std::views::filter([&](int key) { return seen.insert(key).second; });
  EXPECT_THAT(ranking<int>(fresh.begin(), fresh.end()), ElementsAre(3, 1, 2));
}

TEST(Ranges, AViewMakesEachKeyOnce) {
  int made = 0;
  const auto trace = std::views::iota(0, 100) | std::views::transform([&](int /*step*/) {
                       return std::to_string(made++ % 40);
                     });
  ranking<std::string> recent;
  std::vector<optional_rank<>> distances;
  recent.touch_all(trace, std::back_inserter(distances));
  EXPECT_EQ(made, 100);
  EXPECT_EQ(std::ranges::count(distances, optional_rank<>(39)), 60);
  EXPECT_EQ(recent.rank_of("19"), 0U);
}

TEST(Ranges, EmplacedElementsAreReturned) {
  sequence<std::string> values{"b"};
  values.emplace_front(2U, 'a') += '!';
  values.emplace_at(1, values.back(), 0U) += '?';
  EXPECT_THAT(values, ElementsAre("aa!", "b?", "b"));
  EXPECT_THROW(values.emplace_at(4), std::out_of_range);
}

TEST(Ranges, AnErasedValueMayBeAnElement) {
  sequence<std::string> values{"a", "b", "a"};
  EXPECT_EQ(erase(values, values.front()), 2U);
}

namespace game {
struct monster {
  int health;
};
void erase_where(auto& container, auto doomed) = delete;
void position_of(auto&& thing) = delete;
}  // namespace game

TEST(Ranges, FunctionsBesideTheElementTypeAreNotCalled) {
  sequence<game::monster> monsters{{0}, {1}, {2}};
  EXPECT_EQ(erase_if(monsters, [](game::monster each) { return each.health == 0; }), 1U);
  EXPECT_EQ(monsters.erase(monsters.insert(monsters.begin(), {3}))->health, 1);
}

TEST(Ranges, BoolsAreOrdinaryElements) {
  sequence<bool> flags{true, false};
  flags.insert_range(1, flags.begin(), flags.end());
  flags.front() = false;
  EXPECT_THAT(flags, ElementsAre(false, true, false, false));
}

TEST(Ranges, ARingNeverRotatesItsContainer) {
  ring<char> letters{'a', 'b', 'c'};
  letters.insert_before('d');
  char& first = letters.current();
  letters.advance(-1);
  first = 'A';
  EXPECT_THAT(letters, ElementsAre('d', 'A', 'b', 'c'));
  EXPECT_THAT(letters.container(), ElementsAre('A', 'b', 'c', 'd'));
  EXPECT_EQ(letters.position(), 3U);
  EXPECT_EQ(std::string(letters.rbegin(), letters.rend()), "cbAd");
  EXPECT_NE(letters, (ring<char>{'A', 'b', 'c', 'd'}));
  EXPECT_THAT(std::move(letters).release(), ElementsAre('A', 'b', 'c', 'd'));
  EXPECT_EQ(letters.position(), 0U);  // NOLINT(bugprone-use-after-move)
}

}  // namespace
}  // namespace rankring
