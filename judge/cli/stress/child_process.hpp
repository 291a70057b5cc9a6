#pragma once

#include <sys/types.h>

#include <array>
#include <span>

#include "cli/stress/process_tree.hpp"

namespace rankring::cli {

/// A running program, which must be the only child of this process. Neither it nor any process
/// that it starts outlives this object.
class child_process {
 public:
  struct remains {
    int status = 0;  // as `waitpid` gives it
    usage used;      // also by the processes that it started
  };

  /// Looks the program up in PATH, and uses no shell. `streams` become its standard input, output
  /// and error. Throws `std::runtime_error` if it cannot start.
  child_process(std::span<char* const> command, const std::array<int, 3>& streams);
  child_process(const child_process&) = delete;
  child_process& operator=(const child_process&) = delete;
  ~child_process() { stop(); }

  bool has_ended() const noexcept;

  /// Kills whatever still runs.
  const remains& stop();

 private:
  int reap(pid_t pid) noexcept;

  pid_t pid_ = 0;
  remains remains_;
};

}  // namespace rankring::cli
