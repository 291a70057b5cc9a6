// Off the common path: the slowest single call, tiny containers and short ranges.
#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "key_workload.hpp"
#include "phases.hpp"
#include "rankring/rankring.hpp"
#include "released/ranking.hpp"
#include "released/sequence.hpp"

namespace rankring::bench {
namespace {

using key = std::uint64_t;
using workload = key_workload<key>;

template <class Ranking>
void run_growth(phases& run, const workload& work) {
  using clock = std::chrono::steady_clock;
  Ranking keys;
  clock::duration longest{};
  auto last = clock::now();
  for (const key each : work.keys) {
    keys.push_back(each);
    const auto now = clock::now();
    longest = std::max(longest, now - last);
    last = now;
  }
  run.report("longest_ms", std::chrono::duration<double, std::milli>(longest).count());
}

/// The bytes of the objects and their heap blocks, as malloc counts them.
template <class Container>
void run_three(phases& run, const Container& three) {
  std::vector<Container> many(1000, three);
  for (Container& each : many) each.move_range(0, 2, 1);
  run.weigh("bytes", many.size());
}

void add_three(const std::string& name, const char* contender, auto three) {
  add("three_" + name + "/3", contender, 1, [three] { return three; }, run_three<decltype(three)>);
}

template <class Ranking, bool AtOnce>
void run_short_ranges(phases& run, const workload& work) {
  constexpr std::size_t steps = 50'000;
  Ranking keys(work.keys.begin(), work.keys.end());
  for (const std::size_t count : {1U, 2U, 4U, 8U}) {
    run.time_each(std::to_string(count), steps, [&](std::size_t step) {
      const std::size_t from =
          work.ranks[2 * step + 25'000 * count] * (keys.size() - 8) / keys.size();
      const std::size_t to = work.ranks[2 * step + 1] * (keys.size() - 8) / keys.size();
      if constexpr (AtOnce) {
        keys.move_range(from, count, to);
      } else {
        for (std::size_t i = 0; i < count; ++i) {
          const std::size_t next = from < to ? count - 1 - i : i;
          keys.move_to(keys[from + next], to + next);
        }
      }
      return keys[to];
    });
  }
}

}  // namespace

void add_corner_benchmarks() {
  const auto add_one = [](const std::string& work, std::size_t size, const char* who, auto body) {
    add(work + "/" + std::to_string(size), who, 3, [size] { return workload(size); }, body);
  };
  add_one("growth", 10'000'000, "rankring", run_growth<ranking<key>>);
  add_one("growth", 10'000'000, "released", run_growth<released::ranking<key>>);
  for (const std::size_t size : {10'000U, 1'000'000U}) {
    add_one("short_ranges", size, "rankring", run_short_ranges<ranking<key>, true>);
    add_one("short_ranges", size, "singly", run_short_ranges<ranking<key>, false>);
    add_one("short_ranges", size, "released", run_short_ranges<released::ranking<key>, true>);
  }
  add_three("sequence<int>", "rankring", sequence<int>{1, 2, 3});
  add_three("sequence<int>", "released", released::sequence<int>{1, 2, 3});
  add_three("ranking<uint64_t>", "rankring", ranking<key>{1, 2, 3});
  add_three("ranking<uint64_t>", "released", released::ranking<key>{1, 2, 3});
  add_three("ranking<string>", "rankring", ranking<std::string>{"a", "b", "c"});
  add_three("ranking<string>", "released", released::ranking<std::string>{"a", "b", "c"});
  add_three("ranked_map<uint64_t, uint64_t>", "rankring",
            ranked_map<key, key>{{1, 1}, {2, 2}, {3, 3}});
  add_three("weighted_map<uint64_t, uint64_t>", "rankring",
            weighted_map<key, key>{{1, 1}, {2, 2}, {3, 3}});
}

}  // namespace rankring::bench
