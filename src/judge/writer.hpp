#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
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
    char* const end = std::to_chars(start, start + longest_line, value).ptr;
    *end = '\n';
    used_ += static_cast<std::size_t>(end - start) + 1;
  }

  void flush() {
    if (used_ > 0) write_({buffer_.data(), std::exchange(used_, 0)});
  }

 private:
  static constexpr std::size_t buffer_size = 1 << 15;
  static constexpr std::size_t longest_line = 21;

  sink write_;
  std::vector<char> buffer_ = std::vector<char>(buffer_size + longest_line);
  std::size_t used_ = 0;
};

}  // namespace rankring::judge
