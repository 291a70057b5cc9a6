#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "interpreter/interpreter.hpp"

namespace rankring::python {

/// The positions of some objects, by their addresses. It touches no object, and is one flat array,
/// so that the cache misses of a loop over it overlap.
class identity_table {
 public:
  explicit identity_table(std::size_t count) : rows_(std::bit_ceil(count + count / 2 + 2)) {}

  /// An object may be added twice, as a key is whose hash has changed.
  void add(handle object, std::size_t position) noexcept {
    std::size_t at = home_of(object);
    while (rows_[at].object) at = after(at);
    rows_[at] = {object, position};
  }

  /// The first position of an object that has not been taken yet.
  std::optional<std::size_t> take(handle object) noexcept {
    for (std::size_t at = home_of(object); rows_[at].object; at = after(at)) {
      row& each = rows_[at];
      if (each.object == object && each.position != taken)
        return std::exchange(each.position, taken);
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t taken = SIZE_MAX;

  struct row {
    handle object = nullptr;
    std::size_t position = 0;
  };

  // The high bits of a product with 2^64 over the golden ratio spread any regular addresses.
  std::size_t home_of(handle object) const noexcept {
    const std::uint64_t mixed = reinterpret_cast<std::uintptr_t>(object) * 0x9E3779B97F4A7C15U;
    return mixed >> (64 - std::countr_zero(rows_.size()));
  }

  std::size_t after(std::size_t at) const noexcept { return (at + 1) & (rows_.size() - 1); }

  std::vector<row> rows_;
};

}  // namespace rankring::python
