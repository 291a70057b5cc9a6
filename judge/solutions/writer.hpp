// Output
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <string>
#include <utility>

#include "solutions/word.hpp"

namespace solution {

// The three digits of each number below 1,000, one to a byte, from the hundreds on.
constexpr struct digit_table {
  constexpr digit_table() {
    for (uint32_t i = 0; i < 1000; ++i) of[i] = (i / 100) | (i / 10 % 10 << 8) | (i % 10 << 16);
  }
  uint32_t of[1000] = {};
} three_digits;

// Prints numbers, one to a line. It passes them on only when it is full or flushed.
class writer {
 public:
  using sink = std::function<void(const char* text, size_t size)>;

  explicit writer(sink write) : write_(std::move(write)) {}

  // The next operation has to wait for this answer, but not for its digits. Those are quicker to
  // work out for a whole batch.
  void print(int64_t number) {
    batch_[count_] = number;
    if (++count_ == batch_size) flush();
  }

  [[gnu::noinline]] void flush() {
    char* end = text_;
    for (int i = 0, count = std::exchange(count_, 0); i < count; ++i) {
      const int64_t number = batch_[i];
      const bool is_short = little_endian && 0 < number && number < 1000000000;
      end = is_short ? write_short(end, uint32_t(number))
                     : end + std::to_string(number).copy(end, longest_line);
      *end++ = '\n';
    }
    if (end != text_) write_(text_, size_t(end - text_));
  }

 private:
  enum { batch_size = 2048, longest_line = 21 };

  // Writes a number from 1 to 999,999,999, and returns its end. No jump depends on its length.
  static char* write_short(char* text, uint32_t number) {
    const uint64_t millions = three_digits.of[number / 1000000];
    const uint64_t thousands = three_digits.of[number / 1000 % 1000];
    const uint64_t units = three_digits.of[number % 1000];

    // The first of nine digits is always written. If it is 0, the others overwrite it.
    const uint64_t first_digit = millions & 0xFF;
    const bool has_nine_digits = first_digit != 0;
    *text = char('0' + first_digit);
    text += has_nine_digits;

    // Zeros after that digit must stay, so it sets a bit that ends their count at once.
    const uint64_t digits = (millions >> 8) | (thousands << 16) | (units << 40);
    const int zeros = low_zero_bits(digits | has_nine_digits) / 8;
    const uint64_t characters = (digits + in_each_byte('0')) >> (8 * zeros);
    memcpy(text, &characters, 8);
    return text + 8 - zeros;
  }

  sink write_;
  int count_ = 0;
  int64_t batch_[batch_size];
  char text_[batch_size * longest_line];
};

}  // namespace solution
