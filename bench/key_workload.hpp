#pragma once

#include <concepts>
#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include "phases.hpp"

namespace rankring::bench {

/// Distinct random keys, and random choices among them.
template <class Key>
struct key_workload {
  static constexpr std::size_t steps = 500'000;

  explicit key_workload(std::size_t size) : ranks(random_below(size, steps, 1)) {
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

}  // namespace rankring::bench
