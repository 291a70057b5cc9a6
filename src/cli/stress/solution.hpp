#pragma once

#include <chrono>
#include <span>
#include <string>
#include <string_view>

#include "cli/stress/orphanage.hpp"
#include "cli/stress/signal_trap.hpp"

namespace rankring::cli {

using seconds = std::chrono::duration<double>;

struct run_result {
  std::string output;
  std::string errors;   // the end of standard error
  std::string trouble;  // as in "Time-out"; empty if it exited with 0
};

/// Someone's program, which may hang, crash, flood its output or leave processes running.
class solution {
 public:
  solution(std::span<char* const> command, seconds time_limit, const signal_trap& signals);

  /// Throws `cannot_start` or `interrupted`.
  run_result run(std::string_view input) const;

 private:
  std::span<char* const> command_;
  seconds time_limit_;
  const signal_trap& signals_;
  orphanage orphans_;
};

}  // namespace rankring::cli
