// Awkward elements and hashes, and containers of them with any fan-out.
#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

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

struct token_hash {
  std::size_t operator()(const token& key) const {
    faults::may_fire(fault::hash);
    return key.label();
  }
};

struct colliding_hash {
  std::size_t operator()(const auto& /*key*/) const { return 7; }
};

/// The `label`-th of `universe` distinct values. Integers ascend in three runs: from the lowest,
/// through the middle, and up to the highest.
template <class T>
T labelled(std::size_t label, std::size_t universe) {
  if constexpr (std::integral<T>) {
    using Unsigned = std::make_unsigned_t<T>;
    const auto lowest = static_cast<Unsigned>(std::numeric_limits<T>::min());
    const std::size_t starts[] = {0, std::numeric_limits<Unsigned>::max() / 2 - universe / 2,
                                  std::numeric_limits<Unsigned>::max() - (universe - 1)};
    return static_cast<T>(lowest + starts[3 * label / universe] + label);
  } else if constexpr (std::same_as<T, std::string>) {
    return std::string(label % 2 == 0 ? 0 : 20, '-') + std::to_string(label);  // short and long
  } else {
    return T(label);
  }
}

template <class T, std::size_t Fanout = shipped>
using test_sequence = sequence<T, test_allocator<T, Fanout>>;

template <class Key, std::size_t Fanout = shipped, class Hash = hash<Key>>
using test_ranking = ranking<Key, Hash, std::equal_to<>, test_allocator<Key, Fanout>>;

template <class Int, std::size_t Fanout = shipped>
using test_intervals = interval_ranking<Int, test_allocator<Int, Fanout>>;

template <class Container>
using ring_on = ring<typename Container::value_type, Container>;

}  // namespace rankring::testing
