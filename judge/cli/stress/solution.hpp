#pragma once

#include <sys/types.h>

#include <span>
#include <string>
#include <string_view>

#include "cli/io/descriptor.hpp"
#include "cli/stress/signal_trap.hpp"
#include "cli/stress/watched_run.hpp"

namespace rankring::cli {

struct run_result {
  std::string output;
  std::string errors;   // the end of standard error
  std::string trouble;  // as in "Time-out"; empty if it exited with 0 within the limits
  excess over;
  usage used;
};

/// Someone's program, which may hang, crash, flood its output or leave processes running.
///
/// The runs are made by a warden, a process that the constructor forks. Linux counts the memory of
/// a process into the peak of any program that it starts, so make a `solution` before any case is
/// in memory. The warden also cleans up after a command that is killed outright.
class solution {
 public:
  solution(std::span<char* const> command, const run_limits& limits);
  solution(const solution&) = delete;
  solution& operator=(const solution&) = delete;
  ~solution();

  const run_limits& limits() const noexcept { return limits_; }

  /// Throws `std::runtime_error` or `interrupted`, after which it must not be called again.
  run_result run(std::string_view input, const signal_trap& signals);

 private:
  [[noreturn]] void serve(std::span<char* const> command) noexcept;

  run_limits limits_;
  run_files files_;
  pipe_ends requests_ = make_pipe();  // a byte asks for a run, and the end of the pipe for an exit
  pipe_ends replies_ = make_pipe();
  pid_t warden_;
};

}  // namespace rankring::cli
