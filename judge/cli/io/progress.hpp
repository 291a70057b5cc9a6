#pragma once

#include <chrono>
#include <string_view>

namespace rankring::cli {

/// One line on standard error that is rewritten as a long job goes on, and erased at its end.
/// It shows nothing for a short job, or unless standard error is a terminal.
class progress {
 public:
  progress();
  progress(const progress&) = delete;
  progress& operator=(const progress&) = delete;
  ~progress() { erase(); }

  /// Whether it is time for a new line.
  bool due() const noexcept;
  void show(std::string_view text) noexcept;

  /// Clears the line, so that other text can go to the terminal.
  void erase() noexcept;

 private:
  using clock = std::chrono::steady_clock;

  bool on_terminal_;
  bool visible_ = false;
  clock::time_point next_;
};

}  // namespace rankring::cli
