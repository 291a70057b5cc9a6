#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "problems/io/errors.hpp"

namespace rankring::judge {

/// Reads a stream of integers as people save or type them: any ASCII white space or no-break space
/// between them, a plus sign, leading zeros, and a byte-order mark at the start.
class reader {
 public:
  /// Reads at most so many bytes, and returns how many it read: 0 only at the end.
  using source = std::function<std::size_t(char*, std::size_t)>;

  explicit reader(source read) : read_(std::move(read)) {}
  reader(const reader&) = delete;
  reader& operator=(const reader&) = delete;

  /// Reads the next integer, or returns false at the end. It needs no byte beyond the first one
  /// after the integer, so it never waits for a line that depends on this one's answer.
  bool read(std::int64_t& value) { return read_plain(value) || read_any(value); }

  /// The same, for where one digit at the start of a line is most likely.
  bool read_code(std::int64_t& value) {
    const char* text = at_;
    if (text[0] == '\r') ++text;
    if (text[0] != '\n' || !is_digit(text[1]) || !is_space(text[2])) return read_any(value);
    ++line_;
    value = text[1] - '0';
    at_ = text + 2;
    return true;
  }

  /// Called where the statement ends a line. Here, the layout is free.
  void end_line() const noexcept {}

  /// The line of the last integer. LF, CRLF and CR each end a line.
  std::uint64_t line() const noexcept { return line_; }

 private:
  static constexpr std::size_t buffer_size = 1 << 15;
  static constexpr std::size_t overread = 32;
  static constexpr int end_of_input = -1;
  static constexpr int first_non_ascii = 0x80;
  static constexpr std::uint64_t ones = 0x0101'0101'0101'0101U;

  static bool is_digit(int byte) noexcept { return byte >= '0' && byte <= '9'; }
  static bool is_space(int byte) noexcept {
    return (byte == ' ') | (static_cast<unsigned>(byte - '\t') <= '\r' - '\t');
  }

  // The value of the up to eight digits at `text`, which it steps over, with no branch to miss.
  // There must be at least one.
  static std::int64_t eight_digits(const char*& text) noexcept {
    std::uint64_t word = 0;
    std::memcpy(&word, text, sizeof word);
    word ^= '0' * ones;
    const std::uint64_t non_digits = (word | (word + 6 * ones)) >> 4 & 15 * ones;
    const int digits = (std::countr_zero(non_digits | std::uint64_t{1} << 63) + 1) / 8;
    text += digits;
    word <<= 64 - 8 * digits;
    word = (word * 10 + (word >> 8)) & 0x00FF'00FF'00FF'00FFU;
    word = (word * 100 + (word >> 16)) & 0x0000'FFFF'0000'FFFFU;
    return static_cast<std::uint32_t>(word * 10'000 + (word >> 32));
  }

  // The common case: one space, then up to 18 digits that end within the buffer. The statements'
  // numbers have eight or nine about equally often, so the ninth takes no branch either.
  [[gnu::always_inline]] bool read_plain(std::int64_t& value) noexcept {
    const int negative = at_[1] == '-';
    const char* text = at_ + 1 + negative;
    if (std::endian::native != std::endian::little || at_[0] != ' ' || !is_digit(*text))
      return false;
    std::int64_t magnitude = eight_digits(text);
    const int ninth = is_digit(*text);
    magnitude += ninth * (9 * magnitude + *text - '0');
    text += ninth;
    for (int room = 9; !is_space(*text); --room) {
      if (room == 0 || !is_digit(*text)) return false;
      magnitude = 10 * magnitude + (*text++ - '0');
    }
    value = magnitude * (1 - 2 * negative);
    at_ = text;
    return true;
  }

  [[gnu::noinline]] bool read_any(std::int64_t& value) {
    if (std::exchange(fresh_, false)) skip_sequence("\xEF\xBB\xBF");
    const std::uint64_t last_line = line_;
    skip_space();
    if (peek() == end_of_input) {
      line_ = last_line;
      return false;
    }
    const int sign = peek() == '-' || peek() == '+' ? *at_++ : 0;
    if (peek() >= first_non_ascii) stray(peek());  // a full-width digit is not its sign's fault
    if (!is_digit(peek())) stray(sign != 0 ? sign : peek());

    const std::uint64_t limit = std::uint64_t{INT64_MAX} + (sign == '-');
    std::uint64_t magnitude = 0;
    while (is_digit(peek())) {
      const auto digit = static_cast<std::uint64_t>(*at_++ - '0');
      if (magnitude > (limit - digit) / 10) {
        throw input_error(line_, "the number that starts with " + std::to_string(magnitude) +
                                     " is too large for a signed 64-bit integer");
      }
      magnitude = magnitude * 10 + digit;
    }
    if (!is_space(peek()) && peek() != end_of_input) {
      if (!skip_sequence("\xC2\xA0")) stray(peek());
    }
    value = static_cast<std::int64_t>(sign == '-' ? 0 - magnitude : magnitude);
    return true;
  }

  void skip_space() {
    for (int previous = 0;;) {
      const int byte = peek();
      if (is_space(byte)) {
        line_ += byte == '\r' || (byte == '\n' && previous != '\r');
        ++at_;
      } else if (!skip_sequence("\xC2\xA0")) {
        return;
      }
      previous = byte;
    }
  }

  // Steps over a UTF-8 character if its first byte is next; the rest must then follow.
  bool skip_sequence(const char* bytes) {
    const int lead = static_cast<unsigned char>(*bytes);
    if (peek() != lead) return false;
    for (; *bytes != 0; ++bytes, ++at_) {
      if (peek() != static_cast<unsigned char>(*bytes)) stray(lead);
    }
    return true;
  }

  int peek() {
    if (at_ == end_ && !ended_) {
      const std::size_t size = read_(buffer_.data(), buffer_size);
      buffer_[size] = 0;  // stops the fast paths
      at_ = buffer_.data();
      end_ = at_ + size;
      ended_ = size == 0;
    }
    return ended_ ? end_of_input : static_cast<unsigned char>(*at_);
  }

  static const char* advice_on(int byte) noexcept {
    // UTF-16 pads each digit with 0x00, and has the other two in its byte-order mark.
    if (byte == 0 || byte >= 0xFE) {
      return "the input must be plain ASCII or UTF-8 integers, not UTF-16";
    }
    if (byte >= first_non_ascii) {
      return "not ASCII, as in a pasted minus sign or a full-width comma; type it again";
    }
    return "the input must be integers with white space between them";
  }

  [[noreturn]] void stray(int byte) const {
    const char* const hex = "0123456789ABCDEF";
    const bool printable = byte > ' ' && byte < 0x7F;
    const std::string shown = printable ? std::string{static_cast<char>(byte)}
                                        : std::string{'\\', 'x', hex[byte / 16], hex[byte % 16]};
    throw input_error(line_, "stray byte '" + shown + "': " + advice_on(byte));
  }

  source read_;
  std::vector<char> buffer_ = std::vector<char>(buffer_size + overread);
  const char* at_ = buffer_.data();
  const char* end_ = at_;
  std::uint64_t line_ = 1;
  bool fresh_ = true;
  bool ended_ = false;
};

}  // namespace rankring::judge
