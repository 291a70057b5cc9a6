// The hit rate of an LRU cache at every capacity, from one pass over a trace of keys.
//
//   lru_curve TRACE [CAPACITY...]
//
// Kept in order of last use, a key's rank is the number of other keys used since. The request
// therefore hits every cache that is larger than that rank.
#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstring>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <rankring/ranking.hpp>
#include <span>
#include <string>
#include <vector>

int main(int argc, char** argv) {
  std::ifstream trace(argc > 1 ? argv[1] : "");
  rankring::ranking<std::string> recent;
  std::vector<double> hits{0};  // hits[c] counts the requests that need a capacity of exactly c
  double requests = 0;
  for (std::string key; trace >> key; ++requests) {
    if (const auto rank = recent.move_to_front(key)) {
      ++hits[*rank + 1];
    } else {
      recent.push_front(key);
      hits.push_back(0);
    }
  }
  if (requests == 0) {
    std::cerr << "usage: lru_curve TRACE [CAPACITY...], where TRACE is a file of keys\n";
    return 2;
  }

  std::vector<std::size_t> capacities;
  for (const char* text : std::span(argv + 2, argv + argc)) {
    const char* const end = text + std::strlen(text);
    const auto [rest, error] = std::from_chars(text, end, capacities.emplace_back());
    if (error != std::errc() || rest != end) {
      std::cerr << "lru_curve: " << text << " is not a capacity\n";
      return 2;
    }
  }
  for (std::size_t size = 1; argc == 2 && size < 2 * recent.size(); size *= 2) {
    capacities.push_back(size);
  }

  std::partial_sum(hits.begin(), hits.end(), hits.begin());
  std::cout << std::fixed << std::setprecision(2);
  for (const std::size_t size : capacities) {
    std::cout << size << ' ' << 100 * hits[std::min(size, recent.size())] / requests << "%\n";
  }
}
