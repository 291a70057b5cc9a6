#pragma once

#include <sys/types.h>

#include <array>
#include <span>
#include <system_error>

#include "cli/stress/orphanage.hpp"

namespace rankring::cli {

class cannot_start : public std::system_error {
 public:
  using std::system_error::system_error;
};

/// A running program. Neither it nor any process that it starts outlives this object.
class child_process {
 public:
  /// Looks the program up in PATH, and uses no shell. `streams` become its standard input, output
  /// and error. Throws `cannot_start`.
  child_process(std::span<char* const> command, const std::array<int, 3>& streams,
                const orphanage& orphans);
  child_process(const child_process&) = delete;
  child_process& operator=(const child_process&) = delete;
  ~child_process() { stop(); }

  bool has_ended() const noexcept;

  /// Kills whatever still runs, and returns the program's status as `waitpid` gives it.
  int stop();

 private:
  const orphanage& orphans_;
  pid_t pid_ = 0;
  int status_ = 0;
};

}  // namespace rankring::cli
