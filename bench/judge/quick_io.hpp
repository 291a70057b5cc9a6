// The unchecked, buffered I/O that judge solutions usually have.
#pragma once

#include <array>
#include <charconv>
#include <cstddef>
#include <cstdio>

class quick_io {
 public:
  ~quick_io() { flush(); }

  int read() {
    int byte = get();
    while (byte != EOF && byte <= ' ') byte = get();
    const int sign = byte == '-' ? -1 : 1;
    int value = 0;
    for (byte = sign < 0 ? get() : byte; byte >= '0'; byte = get()) value = 10 * value + byte - '0';
    return sign * value;
  }

  void write(int value) {
    if (written_ + 16 > out_.size()) flush();
    char* const start = out_.data() + written_;
    char* const end = std::to_chars(start, start + 15, value).ptr;
    *end = '\n';
    written_ += static_cast<std::size_t>(end - start) + 1;
  }

 private:
  int get() {
    if (next_ == end_) {
      next_ = in_.data();
      end_ = next_ + std::fread(in_.data(), 1, in_.size(), stdin);
    }
    return next_ == end_ ? EOF : *next_++;
  }

  void flush() {
    std::fwrite(out_.data(), 1, written_, stdout);
    written_ = 0;
  }

  std::array<char, 1 << 16> in_;
  std::array<char, 1 << 16> out_;
  const char* next_ = nullptr;
  const char* end_ = nullptr;
  std::size_t written_ = 0;
};
