#include "problems/io/strict_reader.hpp"

#include <cstdio>

#include "problems/io/errors.hpp"

namespace rankring::judge {

bool strict_reader::read(std::int64_t& value) {
  if (bytes_.peek() == EOF) return false;
  if (!std::exchange(line_started_, true)) {
    if (bytes_.peek() == '\n') throw bad_input("empty lines are not allowed");
  } else if (!bytes_.skip(' ')) {
    expected("a space and another number");
  }
  value = read_number();
  return true;
}

void strict_reader::end_line() {
  if (!bytes_.skip('\n')) expected("the end of the line");
  line_started_ = false;
  ++line_;
}

std::int64_t strict_reader::read_number() {
  const bool negative = bytes_.skip('-');
  if (!solution::is_digit(bytes_.peek())) expected(negative ? "a digit after '-'" : "a number");
  if (!bytes_.skip('0')) return bytes_.read_digits(negative);
  if (solution::is_digit(bytes_.peek())) throw bad_input("leading zeros are not allowed");
  if (negative) throw bad_input("a sign on 0 is not allowed");
  return 0;
}

// A byte that no reader takes gets the same message as from the solvers.
std::string strict_reader::name_of_next() {
  const int byte = bytes_.peek();
  if (byte == EOF) return "the end of the input";
  if (byte == ' ') return "a space";
  if (byte == '\t') return "a tab";
  if (byte == '\n') return "the end of the line";
  if (byte == '\r') return "a carriage return (lines end with LF alone)";
  if (bytes_.skip_character(solution::byte_order_mark)) return "a byte-order mark";
  if (bytes_.skip_character(solution::no_break_space)) return "a no-break space";
  if (!describe_stray(byte).empty()) throw solution::stray_byte(byte);
  return "'" + solution::printable(byte) + "'";
}

void strict_reader::expected(const std::string& what) {
  throw bad_input("expected " + what + ", found " + name_of_next());
}

}  // namespace rankring::judge
