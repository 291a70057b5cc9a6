#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

namespace rankring::judge {

/// Random numbers that are the same on every platform: the standard fixes the engine's output, but
/// not that of its distributions. Nor does it fix the order in which arguments and operands are
/// evaluated, so never roll twice in one call or sum.
class dice {
 public:
  explicit dice(std::uint64_t seed) : engine_(seed) {}

  /// Both ends are included. The bias is below 10^-9 for the ranges of these problems.
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(high - low + 1));
  }

  bool one_in(std::int64_t chances) { return between(1, chances) == 1; }

  template <class T>
  T one_of(std::initializer_list<T> choices) {
    return choices.begin()[engine_() % choices.size()];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace rankring::judge
