// Input
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <functional>
#include <stdexcept>
#include <string>
#include <utility>

#include "solutions/word.hpp"

namespace solution {

// A fault in the input. The reader knows its line.
struct bad_input : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A byte as printable ASCII: "x", or "\xE2".
inline std::string printable(int byte) {
  char text[5];
  snprintf(text, sizeof text, byte >= ' ' && byte <= '~' ? "%c" : "\\x%02X", uint8_t(byte));
  return text;
}

struct stray_byte : bad_input {
  explicit stray_byte(int found)
      : bad_input("stray byte '" + printable(found) + "'"), byte(found) {}
  int byte;
};

inline bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
inline bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

constexpr auto byte_order_mark = "\xEF\xBB\xBF";  // some editors start a file with it
constexpr auto no_break_space = "\xC2\xA0";       // in text that is copied from a web page

constexpr int64_t powers_of_ten[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};

// Reads integers with any white space between them, and never waits for more than one byte past a
// number. Throws `bad_input`.
//
// Each `read` first tries the layout of a judge's file. It leaves all else to `read_any`: other
// white space, faults, and the end of the chunk.
class reader {
 public:
  // Reads at most `capacity` bytes, and returns how many it read: 0 only at the end.
  using source = std::function<size_t(char* into, size_t capacity)>;

  explicit reader(source fetch) : fetch_(std::move(fetch)) {}
  reader(const reader&) = delete;

  // Each returns false at the end. The second suits a number that is often negative.
  bool read(int64_t& number) { return read_spaced(number, false); }
  bool read_signed(int64_t& number) { return read_spaced(number, next_[1] == '-'); }

  // The same for an operation's code, which is usually one digit after LF or CRLF.
  bool read_code(int64_t& code) {
    const char* const text = *next_ == '\r' ? next_ + 1 : next_;
    if (text[0] != '\n' || !is_digit(text[1]) || !is_space(text[2])) return read_any(code);
    ++line_;
    next_ = text + 2;
    code = text[1] - '0';
    return true;
  }

  // The line of the last number. LF, CRLF and CR each end a line.
  uint64_t line() const { return line_; }

  // The next byte, or EOF.
  int peek() {
    if (next_ == end_ && !ended_) {
      const size_t size = fetch_(&buffer_[0], chunk_size);
      buffer_[size] = 0;  // fits no usual layout
      next_ = buffer_.data();
      end_ = next_ + size;
      ended_ = size == 0;
    }
    return ended_ ? EOF : uint8_t(*next_);
  }

  // Steps over a byte if it is next.
  bool skip(int byte) {
    if (peek() != byte) return false;
    ++next_;
    return true;
  }

  // Steps over a UTF-8 character, if its first byte is next. The others must then follow.
  bool skip_character(const char* bytes) {
    const int first = uint8_t(*bytes);
    if (!skip(first)) return false;
    for (++bytes; *bytes != 0; ++bytes) {
      if (!skip(uint8_t(*bytes))) throw stray_byte(first);
    }
    return true;
  }

  int64_t read_digits(bool negative) {
    const uint64_t limit = uint64_t{INT64_MAX} + negative;  // there is one more negative number
    uint64_t magnitude = 0;
    for (; is_digit(peek()); ++next_) {
      const auto digit = uint64_t(*next_ - '0');
      if (magnitude > (limit - digit) / 10) throw bad_input("a number is too large for 64 bits");
      magnitude = 10 * magnitude + digit;
    }
    return int64_t(negative ? 0 - magnitude : magnitude);  // unsigned, so -2^63 cannot overflow
  }

 private:
  enum { chunk_size = 1 << 15, margin = 32 };  // a word may reach past the end of a chunk

  // The eight characters at `text`, changed so that '0' to '9' become the bytes 0 to 9.
  static uint64_t load_digits(const char* text) {
    uint64_t word = 0;
    memcpy(&word, text, 8);
    return word ^ in_each_byte('0');
  }

  // How many bytes at the start of such a word are digits.
  static int count_digits(uint64_t word) {
    // A byte is above 9 if it has one of its four high bits, or gets one when 6 is added.
    const uint64_t high_bits = (word | (word + in_each_byte(6))) & in_each_byte(0xF0);

    // Eight digits leave no bit to find, so bit 63 is set as a sentinel, and the real marks move
    // down out of its way. With the + 1, only the sentinel gives 8.
    const uint64_t marks = (high_bits >> 4) | (uint64_t{1} << 63);
    return (low_zero_bits(marks) + 1) / 8;
  }

  // The number that the first `count` bytes spell. Each step joins all neighbours at once:
  //
  //   1 2 3 4 5 6 7 8  ->  12 34 56 78  ->  1234 5678  ->  12345678
  static int64_t join_digits(uint64_t word, int count) {
    // This drops the other bytes, and adds leading zeros. One shift could not drop all eight.
    const int half_shift = 4 * (8 - count);
    const uint64_t digits = (word << half_shift) << half_shift;
    const uint64_t pairs = (10 * digits + (digits >> 8)) & 0x00FF00FF00FF00FF;
    const uint64_t fours = (100 * pairs + (pairs >> 16)) & 0x0000FFFF0000FFFF;
    return uint32_t(10000 * fours + (fours >> 32));
  }

  // The usual number is one space, a minus if it is `negative`, a digit, and a word of others.
  [[gnu::always_inline]] bool read_spaced(int64_t& number, bool negative) {
    const char* const first = next_ + 1 + negative;
    if (!little_endian || *next_ != ' ' || !is_digit(*first)) return read_any(number);
    const uint64_t others = load_digits(first + 1);
    const int count = count_digits(others);
    int64_t magnitude = (*first - '0') * powers_of_ten[count] + join_digits(others, count);

    const char* end = first + 1 + count;
    for (; !is_space(*end); ++end) {
      if (!is_digit(*end) || end == first + 18) return read_any(number);  // 19 might overflow
      magnitude = 10 * magnitude + (*end - '0');
    }
    next_ = end;
    number = negative ? -magnitude : magnitude;
    return true;
  }

  [[gnu::noinline]] bool read_any(int64_t& number) {
    if (std::exchange(at_start_, false)) skip_character(byte_order_mark);
    if (!skip_space()) return false;
    const int first = peek();
    if (first == '-' || first == '+') ++next_;
    if (peek() >= 0x80) throw stray_byte(peek());  // a full-width digit is not its sign's fault
    if (!is_digit(peek())) throw stray_byte(first);
    number = read_digits(first == '-');
    const bool ends_well = is_space(peek()) || peek() == EOF || skip_character(no_break_space);
    if (!ends_well) throw stray_byte(peek());
    return true;
  }

  // Returns whether anything follows the white space.
  bool skip_space() {
    const uint64_t last_line = line_;
    int previous = 0;
    for (int byte = peek(); byte != EOF; byte = peek()) {
      if (is_space(byte)) {
        if (byte == '\r' || (byte == '\n' && previous != '\r')) ++line_;
        ++next_;
      } else if (!skip_character(no_break_space)) {
        return true;
      }
      previous = byte;
    }
    line_ = last_line;  // an early end is blamed on the last line that has a number
    return false;
  }

  const source fetch_;
  std::string buffer_ = std::string(chunk_size + margin, 0);
  const char* next_ = buffer_.data();
  const char* end_ = next_;
  uint64_t line_ = 1;
  bool at_start_ = true;
  bool ended_ = false;
};

}  // namespace solution
