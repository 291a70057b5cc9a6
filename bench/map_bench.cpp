// Values and weights.
#include <tsl/ordered_map.h>

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <cstdint>
#include <string>

#include "key_workload.hpp"
#include "phases.hpp"
#include "rankring/ranked_map.hpp"
#include "rankring/weighted_map.hpp"
#include "weighted_peer.hpp"

namespace rankring::bench {
namespace {

using number = std::uint64_t;
using workload = key_workload<number>;
constexpr std::size_t steps = workload::steps;

number weight_for(std::size_t i) { return 10 + i % 91; }

template <class Map>
void run_weighted(phases& run, const workload& work) {
  const std::size_t size = work.keys.size();
  Map map;
  number total = 0;
  for (std::size_t i = 0; i < size; ++i) map.push_back(work.keys[i], weight_for(i));
  run.time_each("move_to", steps, [&](std::size_t i) {
    return map.move_to(work.asked[i], work.ranks[i]).value_or(0);
  });
  run.weigh("bytes", size);
  for (std::size_t i = 0; i < size; ++i) total += weight_for(i);
  run.time_each("locate", steps, [&](std::size_t i) {
    const auto [position, within] = map.locate(work.ranks[i] * (total / size));
    return position + within;
  });
  run.time_each("new_weight", steps, [&](std::size_t i) {
    map.insert_or_assign(work.asked[steps + i], weight_for(i));
    return i;
  });
  run.time_each("offset_of", steps, [&](std::size_t i) {
    return map.offset_of(work.asked[2 * steps + i]).value_or(0);
  });
}

template <class Map>
void run_values(phases& run, const workload& work) {
  Map map;
  for (const number key : work.keys) map[key] = key / 3;
  run.weigh("bytes", work.keys.size());
  run.time_each("find", 2 * steps, [&](std::size_t i) { return map.find(work.asked[i])->second; });
}

}  // namespace

void add_map_benchmarks() {
  for (const std::size_t size : {10'000U, 1'000'000U}) {
    const auto add_one = [&](const std::string& work, const char* contender, auto body) {
      add(work + "/" + std::to_string(size), contender, 5, [size] { return workload(size); }, body);
    };
    add_one("weights", "rankring", run_weighted<weighted_map<number, number>>);
    add_one("weights", "rankring_flat", run_weighted<flat_weighted_map<number, number>>);
    add_one("weights", "pb_ds", run_weighted<pb_ds_weighted_map>);
    add_one("values", "rankring", run_values<ranked_map<number, number>>);
    add_one("values", "rankring_flat", run_values<flat_ranked_map<number, number>>);
    add_one("values", "ordered_map", run_values<tsl::ordered_map<number, number>>);
    add_one("values", "flat_map", run_values<boost::unordered_flat_map<number, number>>);
  }
}

}  // namespace rankring::bench
