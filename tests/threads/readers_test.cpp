// Any number of threads may read a container at once. ThreadSanitizer fails a const call that
// writes. The threads are the first to read after the last edit, so no cache is filled beforehand.
#include <gtest/gtest.h>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <random>
#include <ranges>
#include <rankring/rankring.hpp>
#include <thread>
#include <vector>

namespace rankring {
namespace {

using model = std::vector<std::int64_t>;
constexpr std::int64_t absent = -1;

/// Fills both with the same keys, enough for many leaves, and ends on edits within one inner leaf.
template <class List>
List filled_like(model& keys) {
  List list;
  std::mt19937 random(1);
  for (std::int64_t key = 0; key < 3000; ++key) {
    const std::size_t at = key < 2995 ? random() % (keys.size() + 1) : 1500;
    list.insert_at(at, key);
    keys.insert(keys.begin() + static_cast<std::ptrdiff_t>(at), key);
  }
  return list;
}

void in_several_threads(auto read) {
  std::vector<std::jthread> readers(3);
  for (auto& reader : readers) reader = std::jthread(read);
}

template <class Container>
void read_whole(const Container& container, const model& keys) {
  EXPECT_EQ(container.size(), keys.size());
  EXPECT_FALSE(container.empty());
  EXPECT_TRUE(std::equal(container.begin(), container.end(), keys.begin(), keys.end()));
  EXPECT_EQ(*std::prev(container.end()), keys.back());
  EXPECT_EQ(container.begin()[1500], keys[1500]);
  EXPECT_TRUE(Container(container) == container);
}

template <class List>
void read_by_position(const List& list, const model& keys) {
  for (std::size_t i = 0; i < keys.size(); ++i) {
    ASSERT_EQ(list.at(i), keys[i]);
    ASSERT_EQ(list[i], keys[i]);
  }
  EXPECT_EQ(list.front(), keys.front());
  EXPECT_EQ(list.back(), keys.back());
  if constexpr (!std::same_as<List, interval_ranking<std::int64_t>>) {
    EXPECT_EQ(list.partition_point([](std::int64_t key) { return key != absent; }), keys.size());
  }
  read_whole(list, keys);
}

template <class Ranking>
void read_by_key(const Ranking& list, const model& keys) {
  for (std::size_t i = 0; i < keys.size(); ++i) {
    ASSERT_EQ(list.rank_of(keys[i]), i);
    ASSERT_EQ(*list.find(keys[i]), keys[i]);
    ASSERT_TRUE(list.contains(keys[i]));
  }
  EXPECT_FALSE(list.rank_of(absent));
}

/// A ring with its cursor some way in. `lap` becomes its keys from the cursor on.
template <class List>
ring<std::int64_t, List> ring_like(model& lap) {
  ring<std::int64_t, List> turns(filled_like<List>(lap), 700);
  std::rotate(lap.begin(), lap.begin() + 700, lap.end());
  turns.insert_after(3000);
  lap.insert(lap.begin() + 1, 3000);
  return turns;
}

template <class Ring>
void read_by_steps(const Ring& turns, const model& lap) {
  for (std::size_t i = 0; i < lap.size(); ++i) {
    ASSERT_EQ(turns.peek(static_cast<std::int64_t>(i)), lap[i]);
  }
  EXPECT_EQ(turns.current(), lap.front());
  EXPECT_EQ(turns.container()[turns.position()], lap.front());
  read_whole(turns, lap);
}

template <class List>
void share_keyed_ring() {
  model lap;
  const auto turns = ring_like<List>(lap);
  in_several_threads([&] {
    for (std::size_t i = 0; i < lap.size(); ++i) ASSERT_EQ(turns.distance_to(lap[i]), i);
    EXPECT_FALSE(turns.contains(absent));
    read_by_steps(turns, lap);
  });
}

TEST(Readers, Sequence) {
  model keys;
  const auto list = filled_like<sequence<std::int64_t>>(keys);
  in_several_threads([&] {
    read_by_position(list, keys);
    EXPECT_TRUE(std::ranges::equal(list.segments() | std::views::join, keys));
  });
}

TEST(Readers, Ranking) {
  model keys;
  auto list = filled_like<ranking<std::int64_t>>(keys);
  list.move_to_front(keys[1500]);  // of which the branches hear only in the next edit
  std::rotate(keys.begin(), keys.begin() + 1500, keys.begin() + 1501);
  in_several_threads([&] {
    read_by_key(list, keys);
    read_by_position(list, keys);
  });
}

TEST(Readers, WeightedMap) {
  model keys;
  weighted_map<std::int64_t, std::size_t> map;
  for (const std::int64_t key : filled_like<sequence<std::int64_t>>(keys)) map.push_back(key, 2U);
  in_several_threads([&] {
    std::vector<std::optional<std::size_t>> ranks(keys.size());
    map.ranks_of(keys, ranks.begin());
    for (std::size_t i = 0; i < keys.size(); ++i) {
      ASSERT_EQ(ranks[i], i);
      ASSERT_EQ(*map.get(keys[i]), 2U);
      ASSERT_EQ(map.offset_of(keys[i]), 2 * i);
      ASSERT_EQ(map.locate(2 * i + 1).position, i);
    }
  });
}

TEST(Readers, IntervalRanking) {
  model keys;
  const auto list = filled_like<interval_ranking<std::int64_t>>(keys);
  in_several_threads([&] {
    read_by_key(list, keys);
    read_by_position(list, keys);
    std::size_t rank = 0;
    for (const auto [first, count] : list.intervals()) {
      ASSERT_EQ(first, keys[rank]);
      ASSERT_EQ(list.interval_at(rank).count, count);
      rank += count;
    }
    EXPECT_EQ(rank, keys.size());
  });
}

TEST(Readers, Ring) {
  model lap;
  const auto turns = ring_like<sequence<std::int64_t>>(lap);
  in_several_threads([&] { read_by_steps(turns, lap); });
}

TEST(Readers, KeyedRing) { share_keyed_ring<ranking<std::int64_t>>(); }
TEST(Readers, RingOfIntervals) { share_keyed_ring<interval_ranking<std::int64_t>>(); }

}  // namespace
}  // namespace rankring
