#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "solutions/reader.hpp"

namespace rankring::judge {

/// A stray byte, or a broken rule of the problem. Whoever read it knows the line.
using solution::bad_input;

/// A fault in the input, on a line that is counted from 1.
class input_error : public std::runtime_error {
 public:
  input_error(std::uint64_t line, const std::string& problem)
      : std::runtime_error(problem), line_(line) {}

  std::uint64_t line() const noexcept { return line_; }

 private:
  std::uint64_t line_;
};

/// How a stray byte may have come into a file, or nothing for a character that people can type.
constexpr std::string_view describe_stray(int byte) noexcept {
  // UTF-16 pads each digit with 0x00, and has the other two in its byte-order mark.
  if (byte == 0 || byte >= 0xFE) return "UTF-16 is not read";
  if (byte >= 0x80) return "not ASCII, as in a pasted minus sign or a full-width comma";
  return "";
}

}  // namespace rankring::judge
