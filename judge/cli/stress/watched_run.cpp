#include "cli/stress/watched_run.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <iterator>
#include <string_view>

#include "cli/io/descriptor.hpp"
#include "cli/stress/child_process.hpp"

namespace rankring::cli {
namespace {

constexpr std::chrono::milliseconds tick(50);

// Passes on what the pipe has ready, and returns whether it had any. Closes it at its end.
bool collect(descriptor& pipe, auto keep) {
  if (pipe.get() < 0) return false;
  char bytes[1 << 16];
  const ssize_t size = ::read(pipe.get(), bytes, sizeof bytes);
  if (size == 0) pipe.close();
  if (size > 0) keep(std::string_view(bytes, static_cast<std::size_t>(size)));
  return size > 0;
}

excess excess_of(const usage& used, const run_limits& limits) {
  if (used.memory > limits.megabytes * megabyte) return excess::memory;
  return used.cpu > limits.cpu ? excess::cpu : excess::none;
}

// Holds a running program against the limits on time and memory, once in a tick.
class patrol {
 public:
  explicit patrol(const run_limits& limits) : limits_(limits) {}

  excess look() {
    const seconds passed = clock::now() - last_look_;
    if (passed < tick) return excess::none;
    last_look_ = clock::now();
    const activity seen = of_descendants();
    // A long gap means that this process, or the whole machine, was suspended.
    if (!seen.runnable && !is_suspended(::getppid())) slept_ += std::min<seconds>(passed, 2 * tick);
    return slept_ > limits_.wall() ? excess::wall : excess_of(seen.used, limits_);
  }

 private:
  using clock = std::chrono::steady_clock;

  const run_limits& limits_;
  clock::time_point last_look_ = clock::now();
  seconds slept_{0};
};

}  // namespace

run_summary watch_run(std::span<char* const> command, const run_limits& limits, run_files& files,
                      const signal_trap& signals, int cancel) {
  constexpr std::size_t errors_kept = 4096;
  pipe_ends out = make_pipe();
  pipe_ends err = make_pipe();
  child_process child(command, {files.input.rewound(), out.write.get(), err.write.get()});
  out.write.close();
  err.write.close();

  files.output.assign("");
  std::size_t written = 0;
  std::string errors;
  const auto flooded = [&] { return written > run_limits::output; };
  const auto collect_both = [&] {
    const bool more_output = collect(out.read, [&](std::string_view text) {
      files.output.append(text);
      written += text.size();
    });
    const bool more_errors = collect(err.read, [&](std::string_view text) {
      errors += text;
      errors.erase(0, errors.size() - std::min(errors.size(), errors_kept));
    });
    return more_output || more_errors;
  };

  // The run is over when the program ends, even if a process that it started holds the pipes open.
  excess over = excess::none;
  for (patrol guard(limits); over == excess::none && !flooded() && !child.has_ended();) {
    pollfd events[] = {{cancel, POLLIN, 0},
                       {signals.wakeup(), POLLIN, 0},
                       {out.read.get(), POLLIN, 0},
                       {err.read.get(), POLLIN, 0}};
    ::poll(events, std::size(events), tick.count());
    if (events[0].revents != 0) break;
    signals.check();
    collect_both();
    over = guard.look();
  }
  const auto [status, used] = child.stop();
  while (!flooded() && collect_both()) signals.check();
  signals.check();
  files.errors.assign(errors);

  if (over == excess::none) over = flooded() ? excess::output : excess_of(used, limits);
  return {over, status, used};
}

}  // namespace rankring::cli
