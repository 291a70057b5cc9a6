#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <ranges>
#include <stdexcept>
#include <string>
#include <vector>

#include "phases.hpp"
#include "ranking_peers.hpp"
#include "rankring/ranking.hpp"

namespace rankring::bench {
namespace {

constexpr std::size_t steps = 500'000;

std::uint64_t digest(std::uint64_t key) { return key; }
std::uint64_t digest(const std::string& key) { return static_cast<unsigned char>(key.back()); }

template <class Key>
struct workload {
  explicit workload(std::size_t size) : ranks(random_below(size, steps, 1)) {
    std::mt19937_64 random(2);
    while (keys.size() < size) {
      if constexpr (std::same_as<Key, std::string>) {
        keys.push_back("user-" + std::to_string(random()));  // too long for the small-string buffer
      } else {
        keys.push_back(random());
      }
    }
    for (const std::size_t i : random_below(size, 4 * steps, 3)) asked.push_back(keys[i]);
  }

  std::vector<Key> keys;
  std::vector<Key> asked;  // a different stretch for each phase
  std::vector<std::size_t> ranks;
};

template <class Ranking, class Key>
void run_ranking(phases& run, const workload<Key>& work) {
  const std::size_t size = work.keys.size();
  Ranking ranking;
  run.time_each("build", size, [&](std::size_t i) {
    ranking.push_back(work.keys[i]);
    return i;
  });
  run.weigh("bytes", size);
  run.time_each("move_to_front", steps,
                [&](std::size_t i) { return ranking.move_to_front(work.asked[i]).value_or(0); });
  run.time_each("move_to", steps, [&](std::size_t i) {
    return ranking.move_to(work.asked[steps + i], work.ranks[i]).value_or(0);
  });
  run.weigh("bytes_after_moves", size);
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
  run.time("iterate", size, [&] {
    std::uint64_t checksum = 0;
    const auto visit = [&](const Key& key) { checksum = 3 * checksum + digest(key); };
    if constexpr (std::ranges::range<Ranking>) {
      std::ranges::for_each(ranking, visit);
    } else {
      ranking.for_each(visit);
    }
    return checksum;
  });
}

template <class Key>
void run_fenwick(phases& run, const workload<Key>& work) {
  fenwick_ranking<Key> ranking(work.keys.size() + steps);
  for (const Key& key : work.keys | std::views::reverse) ranking.push_front(key);
  run.time_each("move_to_front", steps,
                [&](std::size_t i) { return ranking.move_to_front(work.asked[i]).value_or(0); });
}

template <class Key>
void add_key_type(const std::string& name) {
  for (const std::size_t size : {16U, 64U, 256U, 1024U, 10'000U, 1'000'000U, 10'000'000U}) {
    const auto add_one = [&](const char* contender, auto body) {
      add(
          name + "/" + std::to_string(size), contender, size > 1'000'000 ? 1 : 3,
          [size] { return workload<Key>(size); }, body);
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

using trace = std::vector<std::uint64_t>;

void run_trace(phases& run, const trace& requests, auto make_ranking) {
  constexpr std::size_t passes = 10;
  run.time("request", passes * requests.size(), [&] {
    std::uint64_t checksum = 0;
    for (std::size_t pass = 0; pass < passes; ++pass) {
      auto recent = make_ranking();
      for (const std::uint64_t key : requests) {
        const auto rank = recent.move_to_front(key);
        if (!rank) recent.push_front(key);
        checksum = 3 * checksum + rank.value_or(SIZE_MAX);
      }
    }
    return checksum;
  });
}

}  // namespace

void add_ranking_benchmarks() {
  add_key_type<std::uint64_t>("ranking_u64");
  add_key_type<std::string>("ranking_string");
}

void add_trace_benchmark(const std::string& path) {
  std::ifstream file(path);
  const trace requests(std::istream_iterator<std::uint64_t>(file), {});
  if (requests.empty() || !file.eof())
    throw std::runtime_error(path + " is not a file of integers");
  const std::string work = "trace_" + std::filesystem::path(path).stem().string() + "/" +
                           std::to_string(requests.size());
  const auto prepare = [requests] { return trace(requests); };
  add(work, "rankring", 9, prepare, [](phases& run, const trace& input) {
    run_trace(run, input, [] { return ranking<std::uint64_t>(); });
  });
  add(work, "fenwick", 9, prepare, [](phases& run, const trace& input) {
    run_trace(run, input, [&] { return fenwick_ranking<std::uint64_t>(input.size()); });
  });
}

}  // namespace rankring::bench
