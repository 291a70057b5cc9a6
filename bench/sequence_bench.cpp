#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "phases.hpp"
#include "rankring/sequence.hpp"
#include "sequence_peers.hpp"

namespace rankring::bench {
namespace {

constexpr std::size_t steps = 200'000;

/// Positions from 1 on: anywhere, or each within 8 of the one before.
struct workload {
  explicit workload(std::size_t n)
      : size(n), far(random_below(n - 1, 2 * steps, 1)), near(random_below(17, 2 * steps, 2)) {
    for (std::size_t& position : far) ++position;
    std::size_t cursor = n / 2;
    for (std::size_t& position : near) {
      position = cursor = std::clamp<std::size_t>(cursor + position, 9, n) - 8;
    }
  }

  std::size_t size;
  std::vector<std::size_t> far;
  std::vector<std::size_t> near;
};

/// A contender that takes O(n) for an edit gets only the first few steps of that phase.
enum class slow { never, when_far, always };

template <class List, slow Slow>
void run_list(phases& run, const workload& work) {
  const std::size_t few = 250'000'000 / work.size;
  const auto filled = [&](List& list) {
    for (std::size_t i = 0; i < work.size; ++i) list.push_back(static_cast<element>(i));
    return work.size;
  };
  const auto iterate = [&](const List& list) {
    const std::size_t passes = 10'000'000 / work.size;
    run.time("iterate", passes * work.size, [&] {
      std::uint64_t sum = 0;
      for (std::size_t pass = 0; pass < passes; ++pass) {
        for (const element value : list) sum += value;
        benchmark::ClobberMemory();
      }
      return sum;
    });
  };
  const auto edit = [&](const std::string& name, List& list, const auto& at, bool is_slow) {
    const auto step = [&](std::size_t i) {
      list.insert_at(at[2 * i], static_cast<element>(i));
      return list.erase_at(at[2 * i + 1]);
    };
    run.time_each(name + "_first", few, step);
    if (!is_slow) run.time_each(name, steps - few, [&](std::size_t i) { return step(few + i); });
  };

  {
    List list;
    run.time("build", work.size, [&] { return filled(list); });
    run.weigh("bytes", work.size);
    iterate(list);
    edit("near", list, work.near, Slow == slow::always);
  }
  List list;
  filled(list);
  if (Slow != slow::when_far) {
    run.time_each("at", steps, [&](std::size_t i) -> element { return list[work.far[steps + i]]; });
  }
  edit("far", list, work.far, Slow != slow::never);
}

}  // namespace

void add_sequence_benchmarks() {
  for (const std::size_t size : {10'000U, 1'000'000U}) {
    const auto add_one = [&](const char* contender, auto body) {
      add(
          "sequence/" + std::to_string(size), contender, runs_at(size),
          [size] { return workload(size); }, body);
    };
    add_one("rankring", run_list<sequence<element>, slow::never>);
    add_one("rope", run_list<rope_list, slow::never>);
    add_one("deque", run_list<array_list<std::deque<element>>, slow::always>);
    add_one("vector", run_list<array_list<std::vector<element>>, slow::always>);
    add_one("list", run_list<walked_list, slow::when_far>);
  }
}

}  // namespace rankring::bench
