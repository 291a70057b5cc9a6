#pragma once

#include <csignal>
#include <utility>
#include <vector>

#include "cli/io/descriptor.hpp"

namespace rankring::cli {

/// A signal has asked this process to end.
struct interrupted {
  int signal;
};

/// While one exists, Ctrl-C and its relatives become an exception, so that destructors can clean
/// up. There may be only one at a time.
class signal_trap {
 public:
  signal_trap();
  signal_trap(const signal_trap&) = delete;
  signal_trap& operator=(const signal_trap&) = delete;
  ~signal_trap();

  /// Becomes readable when such a signal arrives or a child ends, and stays so until `check`.
  int wakeup() const noexcept { return pipe_.read.get(); }

  /// Throws `interrupted` if such a signal has arrived.
  void check() const;

 private:
  pipe_ends pipe_ = make_pipe();
  std::vector<std::pair<int, struct sigaction>> replaced_;
};

}  // namespace rankring::cli
