#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "solutions/reader.hpp"

namespace rankring::judge {

/// An `integer_input` that takes only what a testlib validator takes: one space between the numbers
/// of a line, one LF after each line, and each number in its shortest form. Throws `bad_input`.
class strict_reader {
 public:
  explicit strict_reader(solution::reader::source fetch) : bytes_(std::move(fetch)) {}

  /// Reads the next integer of this line, or returns false at the end of the input.
  bool read(std::int64_t& value);
  bool read_signed(std::int64_t& value) { return read(value); }
  bool read_code(std::int64_t& value) { return read(value); }
  void end_line();
  std::uint64_t line() const noexcept { return line_; }

 private:
  std::int64_t read_number();
  std::string name_of_next();
  [[noreturn]] void expected(const std::string& what);

  solution::reader bytes_;
  std::uint64_t line_ = 1;
  bool line_started_ = false;
};

}  // namespace rankring::judge
