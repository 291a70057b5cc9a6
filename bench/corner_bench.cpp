// Off the common path: the slowest single call, memory after edits, and tiny containers.
#include <tsl/ordered_set.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "key_workload.hpp"
#include "phases.hpp"
#include "rankring/rankring.hpp"

namespace rankring::bench {
namespace {

using key = std::uint64_t;
using workload = key_workload<key>;

template <class Keys>
void run_growth(phases& run, const workload& work) {
  using clock = std::chrono::steady_clock;
  Keys keys;
  clock::duration longest{};
  auto last = clock::now();
  for (const key each : work.keys) {
    keys.insert(each);
    const auto now = clock::now();
    longest = std::max(longest, now - last);
    last = now;
  }
  run.report("longest_ms", std::chrono::duration<double, std::milli>(longest).count());
}

template <bool ToFront>
void run_moves(phases& run, const workload& work) {
  ranking<key> keys;
  for (const key each : work.keys) keys.push_back(each);
  for (std::size_t i = 0; i < 1'000'000; ++i) {
    keys.move_to(work.asked[i], ToFront ? 0 : work.ranks[i % work.ranks.size()]);
  }
  run.weigh("bytes", keys.size());
}

/// The bytes of the objects and their heap blocks, as malloc counts them.
template <class Container>
void run_three(phases& run, const Container& three) {
  std::vector<Container> many(1000, three);
  for (Container& each : many) each.move_range(0, 2, 1);
  run.weigh("bytes", many.size());
}

void add_three(const std::string& name, auto three) {
  add("three_" + name + "/3", "rankring", 3, [three] { return three; }, run_three<decltype(three)>);
}

}  // namespace

void add_corner_benchmarks() {
  const auto add_one = [](const std::string& work, std::size_t size, const char* who, auto body) {
    add(work + "/" + std::to_string(size), who, 3, [size] { return workload(size); }, body);
  };
  add_one("growth", 10'000'000, "rankring", run_growth<ranking<key>>);
  add_one("growth", 10'000'000, "ordered_set", run_growth<tsl::ordered_set<key>>);
  for (const std::size_t size : {10'000U, 1'000'000U}) {
    add_one("after_random_moves", size, "rankring", run_moves<false>);
    add_one("after_front_moves", size, "rankring", run_moves<true>);
  }
  add_three("sequence<int>", sequence<int>{1, 2, 3});
  add_three("ranking<uint64_t>", ranking<key>{1, 2, 3});
  add_three("ranked_map<uint64_t, uint64_t>", ranked_map<key, key>{{1, 1}, {2, 2}, {3, 3}});
}

}  // namespace rankring::bench
