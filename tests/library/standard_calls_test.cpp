// The keyed containers in the place of `std::unordered_set` and `std::unordered_map`.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "support/elements.hpp"

namespace rankring::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Pair;
using scores = ranked_map<std::string, int>;

TEST(StandardCalls, LoadingKeepsTheOrder) {
  const std::vector<std::pair<std::string, int>> saved{{"z", 1}, {"a", 2}, {"z", 9}, {"m", 3}};
  scores loaded[5];
  auto hint = loaded[0].begin();
  for (const auto& [key, value] : saved) {
    hint = loaded[0].emplace_hint(hint, key, value);
    EXPECT_EQ(loaded[1].try_emplace(loaded[1].cend(), key, value)->first, key);
  }
  std::ranges::copy(saved, std::inserter(loaded[2], loaded[2].begin()));
  std::ranges::copy(saved, std::back_inserter(loaded[3]));
  loaded[4].insert(saved.begin(), saved.end());
  for (const scores& each : loaded) {
    EXPECT_THAT(each, ElementsAre(Pair("z", 1), Pair("a", 2), Pair("m", 3)));
  }
}

TEST(StandardCalls, AnInserterKeepsItsPlaceAtAPresentKey) {
  struct board : ranking<int> {
    using ranking::ranking;
  };
  board ids{5, 6, 7};
  std::ranges::copy(std::vector{9, 7, 2, 9, 5, 3}, std::inserter(ids, ids.nth(1)));
  EXPECT_THAT(ids, ElementsAre(5, 9, 2, 3, 6, 7));
}

TEST(StandardCalls, ASavedInserterAtTheEndStillAppends) {
  ranking<int> ids{5};
  const auto out = std::inserter(ids, ids.end());
  std::ranges::copy(std::vector{1, 2}, out);
  std::ranges::copy(std::vector{3, 1, 4}, out);
  EXPECT_THAT(ids, ElementsAre(5, 1, 2, 3, 4));
}

TEST(StandardCalls, AMapTakesEveryFormOfElement) {
  struct convertible {
    operator scores::value_type() const { return {"converted", 6}; }
  };
  scores map;
  EXPECT_TRUE(map.emplace(std::string_view("view"), 1).second);
  map.emplace(std::piecewise_construct, std::tuple(std::size_t{2}, 'x'), std::tuple());
  EXPECT_EQ(map.insert(map.end(), {"braces", 3})->second, 3);
  EXPECT_EQ(map.insert_or_assign(map.begin(), "view", 4)->second, 4);
  EXPECT_TRUE(map.push_front({"front", 5}));
  EXPECT_FALSE(map.push_back({"front", 0}));
  map.insert(convertible());
  map.insert({{"list", 7}, {"view", 0}});
  EXPECT_THAT(map, ElementsAre(Pair("front", 5), Pair("view", 4), Pair("xx", 0), Pair("braces", 3),
                               Pair("converted", 6), Pair("list", 7)));
  map.equal_range("xx").first->second = 8;
  EXPECT_EQ(std::as_const(map).equal_range("xx").first->second, 8);
}

TEST(StandardCalls, ARankingTakesEveryFormOfKey) {
  ranking<std::string> names;
  names.insert({"ann", "bob"});  // a list, and not the two ends of one string
  names.insert({});
  EXPECT_EQ(*names.emplace(std::size_t{2}, 'c').first, "cc");
  EXPECT_EQ(names.insert("ann"), std::pair(names.begin(), false));
  EXPECT_EQ(*names.insert(names.begin(), std::string_view("dee")), "dee");
  EXPECT_EQ(*names.insert(names.find("cc"), {"eve", "ann"}), "eve");
  EXPECT_THAT(names, ElementsAre("dee", "ann", "bob", "eve", "cc"));
}

TEST(StandardCalls, EmptyBracesAreAnEmptyListOrAKey) {
  scores map;
  map.insert({});
  map.insert(map.end(), {});
  EXPECT_TRUE(map.empty());
  EXPECT_TRUE(map.try_emplace({}, 5).second);
  EXPECT_THAT(map, ElementsAre(Pair("", 5)));
}

TEST(StandardCalls, NestedBracesAreAListIfTheyCanBe) {
  ranked_map<std::string, std::string> words;
  words.insert({{"a", "b"}, {"c", "d"}});  // and not the ends of two strings
  EXPECT_TRUE(words.insert({{"efg", 1}, {"hij", 2}}).second);
  const std::initializer_list<decltype(words)::value_type> named{{"k", "l"}};
  words.insert(named);
  EXPECT_THAT(words, ElementsAre(Pair("a", "b"), Pair("c", "d"), Pair("e", "hi"), Pair("k", "l")));
}

TEST(StandardCalls, ARefusedInsertKeepsItsElement) {
  ranked_map<int, std::unique_ptr<int>> owners;
  owners.insert({1, std::make_unique<int>(1)});
  std::pair again(1, std::make_unique<int>(2));
  // NOLINTBEGIN(bugprone-use-after-move)
  EXPECT_FALSE(owners.insert(std::move(again)).second);
  EXPECT_FALSE(owners.push_back(std::move(again)));
  EXPECT_EQ(*owners.try_emplace(owners.end(), 1, std::move(again.second))->second, 1);
  EXPECT_NE(again.second, nullptr);
  // NOLINTEND(bugprone-use-after-move)
}

TEST(StandardCalls, ARefusedEmplaceStillMakesItsValue) {
  struct count_frees {
    void operator()(int* frees) const { ++*frees; }
  };
  int frees = 0;
  ranked_map<int, std::unique_ptr<int, count_frees>> owners;
  owners.emplace(1, nullptr);
  EXPECT_FALSE(owners.emplace(1, &frees).second);
  EXPECT_EQ(frees, 1);
}

TEST(StandardCalls, EraseCounts) {
  ranking<int> keys{1, 2};
  auto erased = keys.erase(1);
  erased += keys.erase(2);
  erased += keys.erase(3);
  EXPECT_EQ(erased, 2U);
}

template <class Map, class Value>
concept takes = requires(Map map, Value value) { map.insert_or_assign(1, value); };
static_assert(takes<ranked_map<int, std::string>, std::string_view> &&
              !takes<ranked_map<int, std::vector<int>>, std::size_t>);

TEST(StandardCalls, InsertOrAssignAssigns) {
  int bound = 1;
  int other = 2;
  ranked_map<int, std::tuple<int&>> cells{{0, std::tie(bound)}};
  cells.insert_or_assign(0, std::tie(other));
  EXPECT_EQ(bound, 2);
}

TEST(StandardCalls, AValueMayMoveFromItsKey) {
  struct named {
    explicit named(std::string its_name) : name(std::move(its_name)) {}
    std::string name;
  };
  const auto length = [](const named& each) { return each.name.size(); };
  weighted_map<std::string, named, decltype(length)> files;
  std::string name(40, 'n');
  files.try_emplace(name, std::move(name));  // NOLINT(bugprone-use-after-move)
  EXPECT_EQ(files.rank_of(std::string(40, 'n')), 0U);
  EXPECT_EQ(files.total_weight(), 40U);
}

// A third member would be dropped in silence.
static_assert(detail::pair_like<std::tuple<int, int>&> &&
              !detail::pair_like<std::tuple<int, int, int>>);

struct salted {
  std::size_t salt = 0;

  std::size_t operator()(int key) const { return static_cast<std::size_t>(key) ^ salt; }
  bool operator()(int a, int b) const { return a == b; }
};

TEST(AssigningAList, KeepsTheHashAndTheEquality) {
  using keys = ranking<int, salted, salted>;
  const auto salts = [](const keys& of) {
    return std::pair(of.hash_function().salt, of.key_eq().salt);
  };
  keys plain(salted{4}, salted{2});
  ring<int, keys> turns(plain);
  turns.push_back(8), turns.push_back(9), turns.advance(1);

  plain = {3, 1, 3};
  turns = {3, 1, 3};
  EXPECT_THAT(plain, ElementsAre(3, 1));
  EXPECT_THAT(turns, ElementsAre(3, 1));
  plain = {};
  turns = {};
  EXPECT_TRUE(plain.empty() && turns.empty());
  EXPECT_THAT(salts(plain), Pair(4, 2));
  EXPECT_THAT(salts(turns.container()), Pair(4, 2));
}

TEST(AssigningAList, KeepsTheWeigher) {
  const auto times = [factor = 3](int value) { return factor * value; };
  using weigh = std::function<int(int)>;
  weighted_map<int, int, weigh> map{weigh(times)};
  weighted_sequence<int, weigh> values{weigh(times)};
  map = {};
  values = {};
  map = {{1, 2}};
  values = {2};
  EXPECT_THAT(std::pair(map.total_weight(), values.total_weight()), Pair(6, 6));
}

TEST(AssigningAList, TakesAnElementInBraces) {
  sequence<std::tuple<int, int, int>> points;
  points = {{0, 0, 0}};
  EXPECT_EQ(points.size(), 1U);
}

static_assert(std::same_as<decltype(scores().insert({{"a", 1}, {"b", 2}})), void>);

}  // namespace
}  // namespace rankring::testing
