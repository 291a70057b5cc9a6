// Awkward elements and hashes, and containers of them with any fan-out.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include "rankring/rankring.hpp"
#include "support/faults.hpp"

namespace rankring::testing {

/// Can only be move-constructed. It owns memory, so that a leak or a second destruction shows.
class token {
 public:
  explicit token(std::size_t label) : label_(std::make_unique<std::size_t>(label)) {}
  token(token&&) noexcept = default;
  token& operator=(token&&) = delete;
  void operator&() const = delete;

  std::size_t label() const { return *label_; }
  bool operator==(const token& other) const { return label() == other.label(); }

 private:
  std::unique_ptr<std::size_t> label_;
};

/// Its copies and comparisons can be made to fail.
class fragile : public token {
 public:
  using token::token;
  fragile(fragile&&) noexcept = default;
  fragile(const fragile& other) : token(other.label()) { faults::may_fire(fault::copy); }

  bool operator==(const fragile& other) const {
    faults::may_fire(fault::comparison);
    return label() == other.label();
  }
};

/// Trivially copyable, so that it takes the paths of an integer.
struct plain {
  std::size_t number;

  std::size_t label() const { return number; }
  bool operator==(const plain&) const = default;
};

struct token_hash {
  std::size_t operator()(const token& key) const {
    faults::may_fire(fault::hash);
    return key.label();
  }
};

struct colliding_hash {
  std::size_t operator()(const auto& /*key*/) const { return 7; }
};

/// Weighs an element by its label. Of every `sparseness` labels, one
/// has a weight. Some weights pass 32 bits.
struct test_weigh {
  static inline std::size_t sparseness = 2;

  static std::uint64_t of_label(std::size_t label) {
    if (label % sparseness != 0) return 0;
    return label % 3 == 0 ? (label + 1) << 30 : label % 5 + 1;
  }

  std::uint64_t operator()(const token& value) const {
    faults::may_fire(fault::weighing);
    return of_label(value.label());
  }
  std::uint64_t operator()(plain value) const { return of_label(value.label()); }
};

/// Integers ascend in three runs: from the lowest, through the middle, and up to the highest.
template <class Int>
std::array<std::size_t, 3> run_starts(std::size_t universe) {
  constexpr std::size_t span = std::numeric_limits<std::make_unsigned_t<Int>>::max();
  const auto lowest = static_cast<std::size_t>(std::numeric_limits<Int>::min());
  return {lowest, lowest + span / 2 - universe / 2, lowest + span - (universe - 1)};
}

/// The `label`-th of `universe` distinct values.
template <class T>
T labelled(std::size_t label, std::size_t universe) {
  if constexpr (std::integral<T>) {
    return static_cast<T>(run_starts<T>(universe)[3 * label / universe] + label);
  } else if constexpr (std::same_as<T, std::string>) {
    return std::string(label % 2 == 0 ? 0 : 20, '-') + std::to_string(label);  // short and long
  } else {
    return T{label};
  }
}

/// The reverse.
template <class T>
std::size_t label_of(const T& value, std::size_t universe) {
  if constexpr (std::integral<T>) {
    for (const std::size_t start : run_starts<T>(universe)) {
      const std::size_t label =
          static_cast<std::make_unsigned_t<T>>(static_cast<std::size_t>(value) - start);
      if (label < universe && labelled<T>(label, universe) == value) return label;
    }
    return universe;
  } else if constexpr (std::same_as<T, std::string>) {
    return std::stoul(value.substr(value.find_first_not_of('-')));
  } else {
    return value.label();
  }
}

template <class T, std::size_t Fanout = shipped>
using test_sequence = sequence<T, test_allocator<T, Fanout>>;

template <class Key, std::size_t Fanout = shipped, class Hash = hash<Key>>
using test_ranking = ranking<Key, Hash, equal_to<Key>, test_allocator<Key, Fanout>>;

template <class Int, std::size_t Fanout = shipped>
using test_intervals = interval_ranking<Int, test_allocator<Int, Fanout>>;

template <class T, std::size_t Fanout = shipped>
using test_weighted_sequence = weighted_sequence<T, test_weigh, test_allocator<T, Fanout>>;

template <class Key, class T, std::size_t Fanout = shipped, class Hash = hash<Key>>
using test_map =
    ranked_map<Key, T, Hash, equal_to<Key>, test_allocator<std::pair<const Key, T>, Fanout>>;

template <class Key, class T, std::size_t Fanout = shipped, class Hash = hash<Key>>
using test_weighted_map = weighted_map<Key, T, test_weigh, Hash, equal_to<Key>,
                                       test_allocator<std::pair<const Key, T>, Fanout>>;

template <class Key, class T, std::size_t Fanout = shipped, class Hash = hash<Key>>
using test_flat_map =
    flat_ranked_map<Key, T, Hash, equal_to<Key>, test_allocator<std::pair<const Key, T>, Fanout>>;

template <class Key, class T, std::size_t Fanout = shipped, class Hash = hash<Key>>
using test_flat_weighted_map = flat_weighted_map<Key, T, test_weigh, Hash, equal_to<Key>,
                                                 test_allocator<std::pair<const Key, T>, Fanout>>;

template <class Container>
using ring_on = ring<typename Container::value_type, Container>;

}  // namespace rankring::testing
