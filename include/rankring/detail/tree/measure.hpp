#pragma once

#include <concepts>
#include <cstdint>

namespace rankring::detail {

/// The weight of an element in a container without weights. It takes no memory and no time.
struct no_weight {
  friend no_weight operator+(no_weight, no_weight) noexcept { return {}; }
  friend no_weight operator-(no_weight, no_weight) noexcept { return {}; }
  friend bool operator==(no_weight, no_weight) = default;
};

/// What a node sums: a number of elements, and their weight. Both wrap around, so a loss is added
/// like a gain. In a tree neither has its top bit set, which makes searches cheaper.
template <std::unsigned_integral Count, class Weight = no_weight>
struct measure {
  using count_type = Count;
  using weight_type = Weight;
  static constexpr bool weighted = !std::same_as<Weight, no_weight>;

  Count count = 0;
  [[no_unique_address]] Weight weight = {};

  friend measure operator+(measure a, measure b) noexcept {
    return {a.count + b.count, a.weight + b.weight};
  }
  friend measure operator-(measure a, measure b) noexcept {
    return {a.count - b.count, a.weight - b.weight};
  }
  measure operator-() const noexcept { return measure() - *this; }
  measure& operator+=(measure other) noexcept { return *this = *this + other; }
  friend bool operator==(measure, measure) = default;
};

/// In the place of a container's `Weigh`, if it has no weights.
struct unweighed {};

}  // namespace rankring::detail
