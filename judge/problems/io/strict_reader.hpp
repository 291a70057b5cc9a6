#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "problems/io/reader.hpp"

namespace rankring::judge {

/// An `integer_input` that takes only what a testlib validator takes: one space between the numbers
/// of a line, one LF after each line, and each number in its shortest form. Throws `input_error`.
class strict_reader {
 public:
  explicit strict_reader(reader::source read) : read_(std::move(read)) {}
  strict_reader(const strict_reader&) = delete;
  strict_reader& operator=(const strict_reader&) = delete;

  /// Reads the next integer of this line, or returns false at the end of the input.
  bool read(std::int64_t& value);
  bool read_code(std::int64_t& value) { return read(value); }
  void end_line();
  std::uint64_t line() const noexcept { return line_; }

 private:
  static constexpr int end_of_input = -1;
  static constexpr std::size_t buffer_size = 1 << 15;

  std::int64_t read_number();
  int peek();
  bool skip(char byte);
  [[noreturn]] void expected(const std::string& what);

  reader::source read_;
  std::vector<char> buffer_ = std::vector<char>(buffer_size);
  std::string_view unread_;
  std::uint64_t line_ = 1;
  bool line_started_ = false;
  bool ended_ = false;
};

}  // namespace rankring::judge
