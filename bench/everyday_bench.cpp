// The work that needs no rank, beside the containers that users would otherwise take for it.
#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <list>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "phases.hpp"
#include "rankring/ranked_map.hpp"
#include "rankring/sequence.hpp"

namespace rankring::bench {
namespace {

using number = std::uint64_t;
constexpr std::size_t steps = 1'000'000;

/// A size, and random numbers of which four in five are below it.
struct workload {
  explicit workload(std::size_t n) : size(n), wanted(random_below(n + n / 4, steps, 1)) {}

  std::size_t size;
  std::vector<std::size_t> wanted;
};

// Each container copies and searches in its own fastest way.
using our_list = sequence<std::uint32_t>;
using standard_list = std::deque<std::uint32_t>;

void copy_out(const standard_list& list, std::uint32_t* out) {
  std::copy(list.begin(), list.end(), out);
}
void copy_out(const our_list& list, std::uint32_t* out) {
  for (const auto segment : list.segments()) out = std::copy(segment.begin(), segment.end(), out);
}

number search(const standard_list& list, std::size_t wanted) {
  return static_cast<number>(std::lower_bound(list.begin(), list.end(), wanted) - list.begin());
}
number search(const our_list& list, std::size_t wanted) {
  return list.partition_point([wanted](std::uint32_t each) { return each < wanted; });
}

template <class List>
void run_reads(phases& run, const List& list, const std::vector<std::size_t>& wanted) {
  const auto time_passes = [&](const char* name, auto pass) {
    run.time(name, steps, [&] {
      number checksum = 0;
      for (std::size_t done = 0; done < steps; done += list.size()) {
        checksum += pass();
        benchmark::ClobberMemory();
      }
      return checksum;
    });
  };
  time_passes("index_loop", [&] {
    number sum = 0;
    for (std::size_t i = 0; i < list.size(); ++i) sum += list[i];
    return sum;
  });
  std::vector<std::uint32_t> out(list.size());
  time_passes("copy", [&] {
    copy_out(list, out.data());
    return out.back();
  });
  run.time_each("search", steps / 10, [&](std::size_t i) { return search(list, wanted[i]); });
}

template <class List>
void run_deque(phases& run, const workload& work) {
  List list;
  for (std::uint32_t i = 0; i < work.size; ++i) list.push_back(i);
  run_reads(run, list, work.wanted);
  run.time_each("stack", steps, [&](std::size_t i) {
    list.push_back(static_cast<std::uint32_t>(i));
    benchmark::ClobberMemory();  // or the compiler would cancel a deque's push against its pop
    const number last = list.back();
    list.pop_back();
    return last;
  });
  run.time_each("queue", steps, [&](std::size_t i) {
    list.push_back(static_cast<std::uint32_t>(i));
    benchmark::ClobberMemory();
    const number first = list.front();
    list.pop_front();
    return first;
  });
}

/// The usual LRU cache, behind the calls of a `ranked_map`.
template <template <class...> class Map>
class linked_cache {
 public:
  bool move_to_front(number key) {
    const auto it = links_.find(key);
    if (it != links_.end()) items_.splice(items_.begin(), items_, it->second);
    return it != links_.end();
  }

  void push_front(number key, number value) {
    items_.emplace_front(key, value);
    links_.emplace(key, items_.begin());
  }

  void pop_back() {
    links_.erase(items_.back().first);
    items_.pop_back();
  }

  const auto& front() const { return items_.front(); }

 private:
  using items = std::list<std::pair<number, number>>;
  items items_;
  Map<number, items::iterator> links_;
};

template <class Cache>
void run_cache(phases& run, const workload& work) {
  const auto key_of = [](number choice) { return choice * 0x9E3779B97F4A7C15U; };
  Cache cache;
  for (number i = 0; i < work.size; ++i) cache.push_front(key_of(i), i);
  run.time_each("request", steps, [&](std::size_t i) {
    if (!cache.move_to_front(key_of(work.wanted[i]))) {
      cache.pop_back();
      cache.push_front(key_of(work.wanted[i]), i);
    }
    return cache.front().second;
  });
  run.weigh("bytes", work.size);
}

}  // namespace

void add_everyday_benchmarks() {
  for (const std::size_t size : {10'000U, 1'000'000U}) {
    const auto add_one = [&](const std::string& work, const char* contender, auto body) {
      add(
          work + "/" + std::to_string(size), contender, runs_at(size),
          [size] { return workload(size); }, body);
    };
    add_one("deque", "rankring", run_deque<our_list>);
    add_one("deque", "deque", run_deque<standard_list>);
    add_one("cache", "rankring", run_cache<ranked_map<number, number>>);
    add_one("cache", "rankring_flat", run_cache<flat_ranked_map<number, number>>);
    add_one("cache", "list_std_map", run_cache<linked_cache<std::unordered_map>>);
    add_one("cache", "list_flat_map", run_cache<linked_cache<boost::unordered_flat_map>>);
  }
}

}  // namespace rankring::bench
