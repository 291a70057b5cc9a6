#include "cli/stress/solution.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace rankring::cli {
namespace {

// The summary of a run, or what was thrown in its place.
struct reply {
  run_summary summary;
  int signal = 0;
  char error[448] = "";
};
static_assert(sizeof(reply) <= _POSIX_PIPE_BUF, "a pipe must carry it in one piece");

// Waits for one whole message, and returns false at the end of the pipe.
template <class Message>
bool receive(const descriptor& pipe, Message& message, const signal_trap& signals) {
  for (;;) {
    pollfd events[] = {{pipe.get(), POLLIN, 0}, {signals.wakeup(), POLLIN, 0}};
    ::poll(events, std::size(events), -1);
    signals.check();
    const ssize_t size = ::read(pipe.get(), &message, sizeof message);
    if (size >= 0) return size > 0;
  }
}

template <class Message>
void send(const descriptor& pipe, const Message& message) {
  // If nobody is left to read it, the next `receive` finds that out.
  [[maybe_unused]] const ssize_t size = ::write(pipe.get(), &message, sizeof message);
}

// Shrinking may crash a solution hundreds of times. Linux ignores a limit of 0 where cores go to a
// pipe, as on Ubuntu (see core(5)), but it takes a limit of 1 as an order not to dump there (see
// fs/coredump.c). No core file fits in one byte either. The call can fail only under a hard limit
// of 0, which then stays.
void forbid_core_dumps() noexcept {
#ifdef __linux__
  constexpr rlimit no_core{1, 1};
#else
  constexpr rlimit no_core{0, 0};
#endif
  ::setrlimit(RLIMIT_CORE, &no_core);
}

// Judges let the stack grow far past the usual 8 MB, so deep recursion is no crash there.
void allow_stack(std::int64_t megabytes) noexcept {
  rlimit stack{};
  ::getrlimit(RLIMIT_STACK, &stack);
  const auto wanted = static_cast<rlim_t>(megabytes * megabyte);
  stack.rlim_cur = std::clamp(wanted, stack.rlim_cur, stack.rlim_max);
  ::setrlimit(RLIMIT_STACK, &stack);
}

std::string trouble_of(const run_summary& run, const run_limits& limits) {
  std::ostringstream text;
  if (run.over == excess::output) {
    text << "Too much output (over " << run_limits::output / megabyte << " MB)";
  } else if (run.over == excess::memory) {
    text << "Too much memory (over " << limits.megabytes << " MB)";
  } else if (run.over == excess::cpu) {
    text << "Time-out (over " << limits.cpu.count() << " s of CPU time)";
  } else if (run.over == excess::wall) {
    text << "Time-out (asleep for over " << limits.wall().count() << " s of wall time)";
  } else if (WIFSIGNALED(run.status)) {
    const int signal = WTERMSIG(run.status);
    text << "Crash (signal " << signal << ", " << ::strsignal(signal) << ")";
  } else if (WEXITSTATUS(run.status) != 0) {
    text << "Crash (exit status " << WEXITSTATUS(run.status) << ")";
  }
  return text.str();
}

}  // namespace

// Both processes keep the reading ends of both pipes, so that no `send` raises SIGPIPE.
solution::solution(std::span<char* const> command, const run_limits& limits)
    : limits_(limits), warden_(checked(::fork(), "cannot start a process")) {
  if (warden_ == 0) serve(command);
  replies_.write.close();
}

solution::~solution() {
  requests_.write.close();
  ::waitpid(warden_, nullptr, 0);
}

run_result solution::run(std::string_view input, const signal_trap& signals) {
  files_.input.assign(input);
  send(requests_.write, char{});
  reply answer;
  if (!receive(replies_.read, answer, signals)) {
    throw std::runtime_error("the process that runs the solution was killed");
  }
  if (answer.signal != 0) throw interrupted{answer.signal};
  if (answer.error[0] != 0) throw std::runtime_error(answer.error);
  return {files_.output.content(), files_.errors.content(), trouble_of(answer.summary, limits_),
          answer.summary.over, answer.summary.used};
}

void solution::serve(std::span<char* const> command) noexcept {
  requests_.write.close();
  ::setpgid(0, 0);  // out of the reach of Ctrl-Z, so that the limits still hold
  forbid_core_dumps();
  allow_stack(limits_.stack_megabytes);

  reply last;
  try {
    const signal_trap signals;
    for (char request = 0; receive(requests_.read, request, signals);) {
      send(replies_.write,
           reply{watch_run(command, limits_, files_, signals, requests_.read.get())});
    }
  } catch (const interrupted& request) {
    last.signal = request.signal;
  } catch (const std::exception& error) {
    std::snprintf(last.error, sizeof last.error, "%s", error.what());
  }
  send(replies_.write, last);
  ::_exit(0);
}

}  // namespace rankring::cli
