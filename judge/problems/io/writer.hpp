#pragma once

#include <array>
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
                          : any_digits(start, value);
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

  [[gnu::noinline]] static char* any_digits(char* text, std::int64_t value) noexcept {
    return std::to_chars(text, text + longest_line, value).ptr;
  }

  // The three digits of each number below 1,000, one to a byte.
  static constexpr auto triples = [] {
    std::array<std::uint32_t, 1000> all{};
    for (std::uint32_t i = 0; i < 1000; ++i) all[i] = i / 100 | i / 10 % 10 << 8 | i % 10 << 16;
    return all;
  }();

  // As to_chars, with no branch to miss: one word holds all digits but the ninth.
  static char* nine_digits(char* text, std::uint32_t value) noexcept {
    const std::uint32_t high = triples[value / 1'000'000];
    const std::uint32_t ninth = high & 0xFF;
    *text = static_cast<char>('0' + ninth);
    text += ninth > 0;
    std::uint64_t word = high >> 8 | std::uint64_t{triples[value / 1000 % 1000]} << 16 |
                         std::uint64_t{triples[value % 1000]} << 40;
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
