// container_bench [Google Benchmark's options] [TRACE...]
//
// Each TRACE is a file of integer keys, replayed as move-to-front requests.
#include <benchmark/benchmark.h>

#include <exception>
#include <iostream>

#include "phases.hpp"

int main(int argc, char** argv) try {
  using namespace rankring::bench;
  benchmark::Initialize(&argc, argv);
  add_ranking_benchmarks();
  add_sequence_benchmarks();
  add_map_benchmarks();
  add_everyday_benchmarks();
  add_leaderboard_benchmarks();
  add_book_benchmarks();
  add_bulk_benchmarks();
  add_corner_benchmarks();
  add_trace_benchmarks({argv + 1, argv + argc});
  benchmark::RunSpecifiedBenchmarks();
  return 0;
} catch (const std::exception& error) {
  std::cerr << "container_bench: " << error.what() << '\n';
  return 1;
}
