// A benchmark is one contender going through timed phases. Each phase yields a checksum of its
// answers, and the run stops if that differs from another contender's on the same work.
#pragma once

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <cstddef>
#include <cstdint>
#include <map>
#include <random>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "cpu_clock.hpp"

namespace rankring::bench {

class phases {
 public:
  phases(benchmark::State& state, std::string work) : state_(state), work_(std::move(work)) {}

  /// Times `run`, which returns a checksum, and reports the nanoseconds for each of its `steps`.
  void time(const std::string& name, std::size_t steps, auto run) {
    const double start = cpu_nanoseconds();
    const std::uint64_t checksum = run();
    report(name, (cpu_nanoseconds() - start) / static_cast<double>(steps));
    if (agreed().try_emplace(work_ + "/" + name, checksum).first->second != checksum) {
      throw std::logic_error("the contenders disagree on " + work_ + "/" + name);
    }
  }

  /// The same for `step(0)` … `step(steps - 1)`, each of which returns an answer.
  void time_each(const std::string& name, std::size_t steps, auto step) {
    time(name, steps, [&] {
      std::uint64_t checksum = 0;
      for (std::size_t i = 0; i < steps; ++i) checksum = 3 * checksum + step(i);
      return checksum;
    });
  }

  /// Reports how much the heap has grown since the start, with the allocator's own overhead.
  void weigh(const std::string& name, std::size_t elements) {
    report(name, static_cast<double>(heap() - heap_at_start_) / static_cast<double>(elements));
  }

  void report(const std::string& name, double figure) { state_.counters[name] = figure; }

 private:
  static std::map<std::string, std::uint64_t>& agreed() {
    static std::map<std::string, std::uint64_t> checksums;
    return checksums;
  }

  static std::size_t heap() {
    malloc_trim(0);  // also keeps one contender's free lists from scattering the next one's nodes
    const auto info = mallinfo2();
    return info.uordblks + info.hblkhd;
  }

  benchmark::State& state_;
  std::string work_;
  std::size_t heap_at_start_ = heap();
};

/// Registers `body(phases&)` as "WORK/CONTENDER". `prepare()` makes its input, untimed.
void add(const std::string& work, const std::string& contender, int runs, auto prepare, auto body) {
  benchmark::RegisterBenchmark((work + "/" + contender).c_str(),
                               [=](benchmark::State& state) {
                                 const auto input = prepare();
                                 for (auto _ : state) {
                                   phases run(state, work);
                                   body(run, input);
                                 }
                               })
      ->Iterations(1)
      ->Repetitions(runs)
      ->Unit(benchmark::kMillisecond);
}

/// A short run is the most easily disturbed, and the cheapest to repeat.
inline int runs_at(std::size_t size) {
  if (size <= 10'000) return 9;
  return size <= 1'000'000 ? 5 : 3;
}

inline std::vector<std::size_t> random_below(std::size_t limit, std::size_t count,
                                             std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::vector<std::size_t> values(count);
  for (std::size_t& value : values) value = random() % limit;
  return values;
}

void add_ranking_benchmarks();
void add_map_benchmarks();
void add_everyday_benchmarks();
void add_leaderboard_benchmarks();
void add_book_benchmarks();
void add_bulk_benchmarks();
void add_corner_benchmarks();
void add_trace_benchmarks(const std::vector<std::string>& paths);
void add_sequence_benchmarks();

}  // namespace rankring::bench
