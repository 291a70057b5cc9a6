#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "problems/cases/test_case.hpp"

namespace rankring::judge {

/// The numbers of a case in memory as an `integer_input`, so that the rules can replay it.
class case_input {
 public:
  explicit case_input(const test_case& source) : numbers_{source.n, source.m()} {
    for (const case_line& next : source.lines) {
      numbers_.push_back(next.code);
      if (next.x) numbers_.push_back(*next.x);
      if (next.y) numbers_.push_back(*next.y);
    }
  }

  bool read(std::int64_t& value) noexcept {
    if (used_ == numbers_.size()) return false;
    value = numbers_[used_++];
    return true;
  }

  bool read_signed(std::int64_t& value) noexcept { return read(value); }
  bool read_code(std::int64_t& value) noexcept { return read(value); }
  void end_line() noexcept { ++line_; }
  std::uint64_t line() const noexcept { return line_; }

 private:
  std::vector<std::int64_t> numbers_;
  std::size_t used_ = 0;
  std::uint64_t line_ = 1;
};

}  // namespace rankring::judge
