#pragma once

#include <bit>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

namespace rankring::judge {

/// Buffers answers, one to a line. It writes only when it is full or flushed.
class writer {
 public:
  using sink = std::function<void(std::string_view)>;

  explicit writer(sink write) : write_(std::move(write)) {}

  void line(std::int64_t value) {
    if (used_ > buffer_size) flush();
    char* const start = buffer_.data() + used_;
    char* const end = std::endian::native == std::endian::little && 0 <= value && value < billion
                          ? nine_digits(start, static_cast<std::uint32_t>(value))
                          : std::to_chars(start, start + longest_line, value).ptr;
    *end = '\n';
    used_ += static_cast<std::size_t>(end - start) + 1;
  }

  void flush() {
    if (used_ > 0) write_({buffer_.data(), std::exchange(used_, 0)});
  }

 private:
  static constexpr std::size_t buffer_size = 1 << 15;
  static constexpr std::size_t longest_line = 21;
  static constexpr std::int64_t billion = 1'000'000'000;

  // As to_chars, at a third of the work: each step halves all the parts of the number at once.
  static char* nine_digits(char* text, std::uint32_t value) noexcept {
    const std::uint32_t ninth = value / 100'000'000;
    *text = static_cast<char>('0' + ninth);
    text += ninth > 0;
    value %= 100'000'000;
    std::uint64_t word = value / 10'000 | std::uint64_t{value % 10'000} << 32;
    const std::uint64_t hundreds = (word * 10'486 >> 20) & 0x7F'0000'007FU;
    word = hundreds | (word - 100 * hundreds) << 16;
    const std::uint64_t tens = (word * 103 >> 10) & 0x000F'000F'000F'000FU;
    word = tens | (word - 10 * tens) << 8;
    // Leading zeros are dropped, but never the last digit, nor any that follow a ninth.
    const int zeros = std::countr_zero(word | std::uint64_t{1} << 56 | (ninth > 0)) / 8;
    word = (word | 0x3030'3030'3030'3030U) >> 8 * zeros;
    std::memcpy(text, &word, sizeof word);
    return text + 8 - zeros;
  }

  sink write_;
  std::vector<char> buffer_ = std::vector<char>(buffer_size + longest_line);
  std::size_t used_ = 0;
};

}  // namespace rankring::judge
