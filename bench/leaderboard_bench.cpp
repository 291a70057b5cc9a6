// Players in the order of their scores. Of equal scores, the older one comes first.
#include <boost/multi_index/hashed_index.hpp>
#include <boost/multi_index/member.hpp>
#include <boost/multi_index/ranked_index.hpp>
#include <boost/multi_index_container.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <cstdint>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#include <functional>
#include <string>

#include "key_workload.hpp"
#include "phases.hpp"
#include "rankring/ranked_map.hpp"

namespace rankring::bench {
namespace {

using number = std::uint64_t;
using workload = key_workload<number>;

class sorted_map_board {
 public:
  void add(number player, number score) { board_.insert_at(ahead_of(score), player, score); }

  void set_score(number player, number score) {
    const std::size_t ahead = ahead_of(score);
    number& old = board_.at(player);
    const bool counts_itself = old <= score;
    old = score;
    board_.move_to(player, ahead - counts_itself);
  }

  std::size_t rank_of(number player) const { return *board_.rank_of(player); }
  number at(std::size_t rank) const { return board_.nth(rank)->first; }

 private:
  std::size_t ahead_of(number score) const {
    return board_.partition_point([score](const auto& each) { return each.second <= score; });
  }

  flat_ranked_map<number, number> board_;
};

/// A sorted tree needs keys that differ, so a score takes its time along.
class timestamps {
 public:
  number stamped(number score) { return score << 32 | ++now_; }

 private:
  number now_ = 0;
};

class pb_ds_board : timestamps {
 public:
  void add(number player, number score) {
    tree_.insert({orders_[player] = stamped(score), player});
  }

  void set_score(number player, number score) {
    number& order = orders_.at(player);
    tree_.erase(order);
    tree_.insert({order = stamped(score), player});
  }

  std::size_t rank_of(number player) const { return tree_.order_of_key(orders_.at(player)); }
  number at(std::size_t rank) const { return tree_.find_by_order(rank)->second; }

 private:
  __gnu_pbds::tree<number, number, std::less<>, __gnu_pbds::rb_tree_tag,
                   __gnu_pbds::tree_order_statistics_node_update>
      tree_;
  boost::unordered_flat_map<number, number> orders_;
};

class multi_index_board : timestamps {
 public:
  void add(number player, number score) { rows_.insert({stamped(score), player}); }

  void set_score(number player, number score) {
    rows_.modify(find(player), [order = stamped(score)](row& each) { each.order = order; });
  }

  std::size_t rank_of(number player) const { return rows_.rank(find(player)); }
  number at(std::size_t rank) const { return rows_.nth(rank)->player; }

 private:
  struct row {
    number order;
    number player;
  };
  using by_order =
      boost::multi_index::ranked_unique<boost::multi_index::member<row, number, &row::order>>;
  using by_player =
      boost::multi_index::hashed_unique<boost::multi_index::member<row, number, &row::player>>;
  using rows =
      boost::multi_index_container<row, boost::multi_index::indexed_by<by_order, by_player>>;

  rows::iterator find(number player) const { return rows_.project<0>(rows_.get<1>().find(player)); }

  rows rows_;
};

template <class Board>
void run_board(phases& run, const workload& work) {
  constexpr std::size_t steps = 200'000;
  Board board;
  for (const number player : work.keys) board.add(player, player % work.keys.size());
  run.time_each("new_score", steps, [&](std::size_t i) {
    board.set_score(work.asked[i], work.ranks[i]);
    return i;
  });
  run.weigh("bytes", work.keys.size());
  run.time_each("rank_of", steps,
                [&](std::size_t i) { return board.rank_of(work.asked[steps + i]); });
  run.time_each("at", steps, [&](std::size_t i) { return board.at(work.ranks[steps + i]); });
}

}  // namespace

void add_leaderboard_benchmarks() {
  for (const std::size_t size : {10'000U, 1'000'000U}) {
    const auto add_one = [&](const char* contender, auto body) {
      add(
          "leaderboard/" + std::to_string(size), contender, runs_at(size),
          [size] { return workload(size); }, body);
    };
    add_one("rankring_flat", run_board<sorted_map_board>);
    add_one("multi_index", run_board<multi_index_board>);
    add_one("pb_ds", run_board<pb_ds_board>);
  }
}

}  // namespace rankring::bench
