// Jobs that users of other libraries have asked for in public, each with its right result.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rankring/rankring.hpp"

namespace rankring {
namespace {

using ::testing::ElementsAre;
using ::testing::Pair;

TEST(Jobs, TheQuantityAheadOfAnOrder) {
  struct order {
    unsigned quantity;
    char side;
  };
  weighted_map<int, order, unsigned order::*> queue(&order::quantity);
  queue.push_back(7, {300, 'b'});
  queue.push_back(8, {50, 'b'});
  queue.push_back(9, {120, 'b'});
  EXPECT_EQ(queue.offset_of(9), 350U);
  queue.insert_or_assign(7, {100, 'b'});
  queue.move_to_back(8);
  EXPECT_EQ(queue.offset_of(9), 100U);
  EXPECT_EQ(queue.offset_of(8), 220U);
  EXPECT_EQ(queue.offset_of(1), std::nullopt);
}

TEST(Jobs, TheRowUnderAPixelWhenSomeAreHidden) {
  weighted_sequence<unsigned> heights{20, 0, 0, 35, 20};
  EXPECT_THAT(heights.locate(20), ::testing::FieldsAre(3, 0));
  heights.replace_at(1, 5);
  heights.move_range(3, 2, 0);
  EXPECT_EQ(heights.offset_at(3), 75U);
  EXPECT_EQ(heights.locate(79).position, 3U);
  EXPECT_EQ(heights.total_weight(), 80U);
}

TEST(Jobs, TheBytesThatACacheNeedsForAHit) {
  weighted_map<char, std::uint64_t> recent;
  recent.push_front('a', 512);
  recent.push_front('b', 4096);
  recent.push_front('c', 100);
  EXPECT_EQ(recent.offset_of('a'), 4708 - recent.at('a'));
}

TEST(Jobs, ARenamedEntryKeepsItsPlaceAndValue) {
  ranked_map<std::string, int> widths{{"id", 4}, {"name", 30}, {"city", 20}};
  EXPECT_EQ(widths.rename("name", "title"), 1U);
  for (auto& [column, width] : widths) ++width;
  EXPECT_THAT(widths, ElementsAre(Pair("id", 5), Pair("title", 31), Pair("city", 21)));
  EXPECT_EQ(widths.get("name"), nullptr);
}

TEST(Jobs, SortedAndReversedInPlace) {
  ranking<std::string> tabs{"c", "a", "d", "b"};
  tabs.sort();
  tabs.reverse_range(1, 3);
  EXPECT_THAT(tabs, ElementsAre("a", "d", "c", "b"));
  EXPECT_EQ(tabs.rank_of("b"), 3U);
}

TEST(Jobs, ErasedWhileIterating) {
  ranking<int> jobs{1, 2, 3, 4, 5, 6};
  for (auto it = jobs.begin(); it != jobs.end();) {
    it = *it % 2 == 0 ? jobs.erase(it) : std::next(it);
  }
  EXPECT_EQ(erase_if(jobs, [](int id) { return id > 3; }), 1U);
  EXPECT_THAT(jobs, ElementsAre(1, 3));
}

TEST(Jobs, SeveralRowsDroppedOnOneOfThemselves) {
  ranking<std::string> queue{"a", "b", "c", "d", "e", "f"};
  EXPECT_EQ(queue.move_keys({"f", "a", "d"}, 3), 3U);
  EXPECT_THAT(queue, ElementsAre("b", "c", "a", "d", "f", "e"));
}

TEST(Jobs, AMemberRejoinsInItsOldPlace) {
  keyed_ring<char> turns{'a', 'c', 'd'};
  turns.next();
  turns.insert_at(1, 'b');
  EXPECT_EQ(turns.next(), 'c');
  EXPECT_EQ(turns.distance_to('b'), 2U);
}

struct counts_moves {
  static inline int moves = 0;
  int number;

  explicit counts_moves(int its_number) : number(its_number) {}
  counts_moves(counts_moves&& other) noexcept : number(other.number) { ++moves; }
};

TEST(Jobs, RepeatedConcatenationIsNotQuadratic) {
  constexpr int size = 4000;
  sequence<counts_moves> all;
  for (int i = 0; i < size; ++i) {
    sequence<counts_moves> head;
    head.emplace_back(i);
    head.splice(1, std::move(all));
    all = std::move(head);
  }
  EXPECT_EQ(all.front().number, size - 1);
  EXPECT_EQ(all.split_off(size - 2).front().number, 1);
  EXPECT_LT(counts_moves::moves, size * 300);  // a leaf each, where half the size would be 2,000
}

TEST(Maps, SubscriptsAndInsertsAreThoseOfStdMap) {
  ranked_map<std::string, std::vector<int>> lists;
  lists["b"].push_back(1);
  lists["a"];
  lists["b"].push_back(2);
  EXPECT_TRUE(lists.insert({"", {3}}).second);
  EXPECT_FALSE(lists.insert({"a", {4}}).second);
  lists.try_emplace("c", 2U, 5).first->second.push_back(6);
  EXPECT_TRUE(lists.erase({}));  // the empty key, not an iterator
  EXPECT_THAT(lists, ElementsAre(Pair("b", ElementsAre(1, 2)), Pair("a", ElementsAre()),
                                 Pair("c", ElementsAre(5, 5, 6))));
}

}  // namespace
}  // namespace rankring
