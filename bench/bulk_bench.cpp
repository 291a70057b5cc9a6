// Calls that take many elements at once.
#include <tsl/ordered_set.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "key_workload.hpp"
#include "phases.hpp"
#include "rankring/ranking.hpp"
#include "rankring/sequence.hpp"

namespace rankring::bench {
namespace {

using key = std::uint64_t;
using workload = key_workload<key>;

// Each result is destroyed at once, so all but the first reuse memory that is already mapped.
void time_making(phases& run, const char* name, std::size_t size, auto make) {
  constexpr std::size_t passes = 10;
  run.time(name, passes * size, [&] {
    std::uint64_t checksum = 0;
    for (std::size_t pass = 0; pass < passes; ++pass) {
      auto made = make();
      benchmark::DoNotOptimize(made);
      checksum += made.back();
    }
    return checksum;
  });
}

template <class List>
void run_list(phases& run, const workload& work) {
  const std::vector<std::uint32_t> values(work.keys.begin(), work.keys.end());
  const List list(values.begin(), values.end());
  time_making(run, "from_range", values.size(), [&] { return List(values.begin(), values.end()); });
  time_making(run, "copy", values.size(), [&] { return List(list); });
}

template <class Keys>
void run_copy(phases& run, const workload& work) {
  const Keys keys(work.keys.begin(), work.keys.end());
  time_making(run, "from_range", keys.size(),
              [&] { return Keys(work.keys.begin(), work.keys.end()); });
  time_making(run, "copy", keys.size(), [&] { return Keys(keys); });
}

template <bool AtOnce>
void run_erase(phases& run, const workload& work) {
  ranking<key> keys(work.keys.begin(), work.keys.end());
  const auto doomed = [](key each) { return each % 2 == 0; };
  std::vector<key> half = work.keys;
  std::erase_if(half, std::not_fn(doomed));
  run.time("erase_half", half.size(), [&] {
    if constexpr (AtOnce) {
      erase_if(keys, doomed);
    } else {
      for (const key each : half) keys.erase(each);
    }
    return keys.size() + keys.back();
  });
}

template <bool AtOnce>
void run_ranks(phases& run, const workload& work) {
  const ranking<key> keys(work.keys.begin(), work.keys.end());
  std::vector<optional_rank<>> ranks(work.asked.size());
  run.time("rank", ranks.size(), [&] {
    if constexpr (AtOnce) {
      keys.ranks_of(work.asked, ranks.begin());
    } else {
      for (std::size_t i = 0; i < ranks.size(); ++i) ranks[i] = keys.rank_of(work.asked[i]);
    }
    std::uint64_t checksum = 0;
    for (const auto rank : ranks) checksum = 3 * checksum + rank.value_or(0);
    return checksum;
  });
}

void add_one(const std::string& work, std::size_t size, const char* contender, auto body) {
  add(work + "/" + std::to_string(size), contender, 5, [size] { return workload(size); }, body);
}

}  // namespace

void add_bulk_benchmarks() {
  add_one("make_sequence", 1'000'000, "rankring", run_list<sequence<std::uint32_t>>);
  add_one("make_sequence", 1'000'000, "vector", run_list<std::vector<std::uint32_t>>);
  add_one("make_ranking", 1'000'000, "rankring", run_copy<ranking<key>>);
  add_one("make_ranking", 1'000'000, "ordered_set", run_copy<tsl::ordered_set<key>>);
  add_one("erase_if", 1'000'000, "rankring", run_erase<true>);
  add_one("erase_if", 1'000'000, "singly", run_erase<false>);
  add_one("ranks_of", 1'000'000, "rankring", run_ranks<true>);
  add_one("ranks_of", 1'000'000, "singly", run_ranks<false>);
}

}  // namespace rankring::bench
