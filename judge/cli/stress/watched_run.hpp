// One run of a program under limits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "cli/io/scratch_file.hpp"
#include "cli/stress/process_tree.hpp"
#include "cli/stress/signal_trap.hpp"

namespace rankring::cli {

/// As judges count it.
inline constexpr std::int64_t megabyte = 1 << 20;

struct run_limits {
  static constexpr std::size_t output = 16 * megabyte;  // no right output is over 1 MB

  seconds cpu;
  std::int64_t megabytes;
  std::int64_t stack_megabytes;

  /// Ends a program that waits for ever. Only time in which it sleeps counts: not that in which it
  /// waits for a processor, nor that in which the command is suspended.
  seconds wall() const noexcept { return 5 * cpu + seconds(1); }
};

enum class excess { none, output, memory, cpu, wall };

struct run_summary {
  excess over = excess::none;
  int status = 0;  // as `waitpid` gives it
  usage used;
};

/// The files of a run. Of standard error, only the end is kept.
struct run_files {
  scratch_file input;
  scratch_file output;
  scratch_file errors;
};

/// Gives up early if the descriptor `cancel` becomes readable. Throws `std::runtime_error` or
/// `interrupted`.
run_summary watch_run(std::span<char* const> command, const run_limits& limits, run_files& files,
                      const signal_trap& signals, int cancel);

}  // namespace rankring::cli
