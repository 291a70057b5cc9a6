#include "problems/io/strict_reader.hpp"

#include <charconv>
#include <system_error>

#include "problems/io/errors.hpp"

namespace rankring::judge {
namespace {

bool is_digit(int byte) noexcept { return byte >= '0' && byte <= '9'; }

// The first character of `rest`, which is not empty.
std::string describe(std::string_view rest) {
  const int byte = static_cast<unsigned char>(rest.front());
  if (byte == ' ') return "a space";
  if (byte == '\t') return "a tab";
  if (byte == '\n') return "the end of the line";
  if (byte == '\r') return "a carriage return (lines end with LF alone)";
  if (byte > ' ' && byte < 0x7F) return {'\'', static_cast<char>(byte), '\''};
  const char* const hex = "0123456789ABCDEF";
  const std::string shown = std::string("the byte 0x") + hex[byte / 16] + hex[byte % 16];
  if (rest.starts_with("\xEF\xBB\xBF")) return shown + " of a byte-order mark";
  if (rest.starts_with("\xC2\xA0")) return shown + " of a no-break space";
  if (byte == 0 || byte >= 0xFE) return shown + " (the input must be ASCII, not UTF-16)";
  return byte > 0x7F ? shown + " (the input must be ASCII)" : shown;
}

}  // namespace

bool strict_reader::read(std::int64_t& value) {
  if (peek() == end_of_input) return false;
  if (!std::exchange(line_started_, true)) {
    if (peek() == '\n') throw input_error(line_, "empty lines are not allowed");
  } else if (!skip(' ')) {
    expected("a space and another number");
  }
  value = read_number();
  return true;
}

void strict_reader::end_line() {
  if (!skip('\n')) expected("the end of the line");
  line_started_ = false;
  ++line_;
}

std::int64_t strict_reader::read_number() {
  constexpr std::size_t too_long = 21;  // for any 64-bit integer, even with its sign
  std::string text = skip('-') ? "-" : "";
  if (!is_digit(peek())) expected(text.empty() ? "a number" : "a digit after '-'");
  for (; text.size() < too_long && is_digit(peek()); unread_.remove_prefix(1)) {
    text += unread_.front();
  }
  if (text.starts_with("-0") || (text.starts_with('0') && text.size() > 1)) {
    throw input_error(line_, text + " is not allowed: no leading zeros, and no sign on 0");
  }
  std::int64_t value = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc()) {
    throw input_error(line_, "the number that starts with " + text + " is too large");
  }
  return value;
}

int strict_reader::peek() {
  if (unread_.empty() && !ended_) {
    unread_ = {buffer_.data(), read_(buffer_.data(), buffer_.size())};
    ended_ = unread_.empty();
  }
  return ended_ ? end_of_input : static_cast<unsigned char>(unread_.front());
}

bool strict_reader::skip(char byte) {
  if (peek() != byte) return false;
  unread_.remove_prefix(1);
  return true;
}

void strict_reader::expected(const std::string& what) {
  const std::string found = peek() == end_of_input ? "the end of the input" : describe(unread_);
  throw input_error(line_, "expected " + what + ", found " + found);
}

}  // namespace rankring::judge
