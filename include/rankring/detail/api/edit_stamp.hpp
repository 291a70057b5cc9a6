#pragma once

#include <cassert>
#include <cstdint>

namespace rankring::detail {

/// Remembers how many edits a container had seen, so that a build with assertions traps the use
/// of a stale iterator. It is there in every build, so that NDEBUG changes no type's layout.
class edit_stamp {
 public:
  edit_stamp() = default;
  explicit edit_stamp(const std::uint64_t& edits) noexcept : edits_(&edits), seen_(edits) {}

  void check() const noexcept { assert(is_fresh() && "stale iterator: its container has changed"); }
  bool is_fresh() const noexcept { return !edits_ || *edits_ == seen_; }

 private:
  const std::uint64_t* edits_ = nullptr;
  std::uint64_t seen_ = 0;
};

}  // namespace rankring::detail
