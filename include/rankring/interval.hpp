#pragma once

#include <cstdint>

namespace rankring {

/// The ids `first` … `first + count - 1`.
template <class Int>
struct interval {
  Int first;
  std::uint64_t count;

  friend bool operator==(const interval&, const interval&) = default;
};

}  // namespace rankring
