#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <ranges>
#include <string>

#include "key_workload.hpp"
#include "phases.hpp"
#include "ranking_peers.hpp"
#include "rankring/ranking.hpp"

namespace rankring::bench {
namespace {

constexpr std::size_t steps = key_workload<std::uint64_t>::steps;

std::uint64_t digest(std::uint64_t key) { return key; }
std::uint64_t digest(const std::string& key) { return static_cast<unsigned char>(key.back()); }

template <class Ranking, class Key>
void run_ranking(phases& run, const key_workload<Key>& work) {
  const std::size_t size = work.keys.size();
  Ranking ranking;
  for (const Key& key : work.keys) ranking.push_back(key);
  run.time_each("move_to_front", steps,
                [&](std::size_t i) { return ranking.move_to_front(work.asked[i]).value_or(0); });
  run.time_each("move_to", steps, [&](std::size_t i) {
    return ranking.move_to(work.asked[steps + i], work.ranks[i]).value_or(0);
  });
  run.weigh("bytes", size);
  run.time_each("rank_of", steps, [&](std::size_t i) {
    return ranking.rank_of(work.asked[2 * steps + i]).value_or(0);
  });
  run.time_each("at", steps, [&](std::size_t i) { return digest(ranking.at(work.ranks[i])); });
  run.time_each("erase_insert", steps, [&](std::size_t i) {
    const Key& key = work.asked[3 * steps + i];
    const bool erased = ranking.erase(key);
    ranking.insert_at(work.ranks[steps - 1 - i], key);
    return erased;
  });
}

template <class Key>
void run_fenwick(phases& run, const key_workload<Key>& work) {
  fenwick_ranking<Key> ranking(work.keys.size() + steps);
  for (const Key& key : work.keys | std::views::reverse) ranking.push_front(key);
  run.time_each("move_to_front", steps,
                [&](std::size_t i) { return ranking.move_to_front(work.asked[i]).value_or(0); });
}

template <class Key>
void add_key_type(const std::string& name, std::initializer_list<std::size_t> sizes) {
  for (const std::size_t size : sizes) {
    const auto add_one = [&](const char* contender, auto body) {
      add(
          name + "/" + std::to_string(size), contender, runs_at(size),
          [size] { return key_workload<Key>(size); }, body);
    };
    add_one("rankring", run_ranking<ranking<Key>, Key>);
    if (size < 10'000) {
      add_one("vector", run_ranking<vector_ranking<Key>, Key>);
    } else {
      add_one("multi_index", run_ranking<multi_index_ranking<Key>, Key>);
      add_one("pb_ds", run_ranking<pb_ds_ranking<Key>, Key>);
      add_one("fenwick", run_fenwick<Key>);
    }
  }
}

}  // namespace

void add_ranking_benchmarks() {
  add_key_type<std::uint64_t>("ranking_u64", {16, 256, 10'000, 1'000'000, 10'000'000});
  add_key_type<std::string>("ranking_string", {10'000, 1'000'000});
}

}  // namespace rankring::bench
