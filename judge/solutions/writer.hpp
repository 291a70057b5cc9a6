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

// Prints numbers, one to a line. It passes them on only when it is full or flushed.
class writer {
 public:
  using sink = std::function<void(const char* text, size_t size)>;

  explicit writer(sink write) : write_(std::move(write)) {
    for (uint32_t number = 0; number < 1000; ++number) {
      const uint32_t hundreds = number / 100, tens = number / 10 % 10, ones = number % 10;
      digits_of_[number] = hundreds | (tens << 8) | (ones << 16);
    }
  }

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
  char* write_short(char* text, uint32_t number) const {
    const uint64_t millions = digits_of_[number / 1000000];
    const uint64_t thousands = digits_of_[number / 1000 % 1000];
    const uint64_t units = digits_of_[number % 1000];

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
  uint32_t digits_of_[1000];  // the three digits of a number, one to a byte, from the hundreds on
  char text_[batch_size * longest_line];
};

}  // namespace solution
