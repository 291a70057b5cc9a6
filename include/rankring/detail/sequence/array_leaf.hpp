#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

/// A leaf whose entries are single elements, so that a slot and an offset are the same thing.
template <std::size_t N>
struct unit_leaf : node {
  using weight_type = std::uint32_t;
  static constexpr std::size_t capacity = N;

  weight_type weight() const noexcept { return count; }
  static weight_type weight_before(std::size_t at) noexcept { return static_cast<weight_type>(at); }
  static std::size_t slot_at(weight_type offset) noexcept { return offset; }
};

/// The leaf of a sequence: its elements side by side, in order.
template <class T, std::size_t N>
class array_leaf : public unit_leaf<N> {
 public:
  ~array_leaf() { std::destroy_n(data(), this->count); }

  T& element(std::size_t at) noexcept { return data()[at]; }

  /// Moves `n` elements out of `values` into slot `at`.
  void insert(std::size_t at, auto values, std::size_t n) noexcept {
    if (at < this->count) relocate(data() + at, this->count - at, data() + at + n);
    std::uninitialized_move_n(values, n, data() + at);
    this->resize(this->count + n);
  }

  void erase(std::size_t at, std::size_t n) noexcept {
    std::destroy_n(data() + at, n);
    this->resize(this->count - n);
    if (at < this->count) relocate(data() + at + n, this->count - at, data() + at);
  }

  void take(array_leaf& from, std::size_t first, std::size_t n, std::size_t at,
            const no_index& /*index*/) noexcept {
    transfer(from.data(), from.count, first, n, data(), this->count, at);
    this->resize(this->count + n);
    from.resize(from.count - n);
  }

 private:
  T* data() noexcept { return elements_.items; }

  raw_array<T, N> elements_;
};

}  // namespace rankring::detail
