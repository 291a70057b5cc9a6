#include "cli/stress/solution.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <iterator>
#include <memory>
#include <sstream>
#include <system_error>

#include "cli/io/descriptor.hpp"
#include "cli/stress/child_process.hpp"

namespace rankring::cli {
namespace {

constexpr std::size_t output_limit_mib = 16;  // no right output reaches 1 MiB
constexpr std::size_t output_limit = output_limit_mib << 20;
constexpr std::size_t errors_kept = 4096;

// A file, as judges give it, and no pipe: a solution may map it, or never read it.
descriptor nameless_file(std::string_view text) {
  const auto close = [](std::FILE* open) { std::fclose(open); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::tmpfile());
  if (!file || std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
      std::fflush(file.get()) != 0 || std::fseek(file.get(), 0, SEEK_SET) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write a temporary file");
  }
  return descriptor(checked(::dup(::fileno(file.get())), "cannot open a temporary file"));
}

// Appends what the pipe has ready, and returns whether it had any. Closes it at its end.
bool collect(descriptor& pipe, std::string& text) {
  if (pipe.get() < 0) return false;
  char bytes[1 << 16];
  const ssize_t size = ::read(pipe.get(), bytes, sizeof bytes);
  if (size == 0) pipe.close();
  if (size > 0) text.append(bytes, static_cast<std::size_t>(size));
  return size > 0;
}

std::string trouble_of(int status) {
  if (WIFSIGNALED(status)) {
    const int signal = WTERMSIG(status);
    return "Crash (signal " + std::to_string(signal) + ", " + ::strsignal(signal) + ")";
  }
  if (WEXITSTATUS(status) == 0) return "";
  return "Crash (exit status " + std::to_string(WEXITSTATUS(status)) + ")";
}

}  // namespace

solution::solution(std::span<char* const> command, seconds time_limit, const signal_trap& signals)
    : command_(command), time_limit_(time_limit), signals_(signals) {
  const rlimit no_core_files{0, 0};  // shrinking may crash it hundreds of times
  ::setrlimit(RLIMIT_CORE, &no_core_files);
}

run_result solution::run(std::string_view input) const {
  using clock = std::chrono::steady_clock;
  const descriptor in = nameless_file(input);
  pipe_ends out = make_pipe();
  pipe_ends err = make_pipe();
  child_process child(command_, {in.get(), out.write.get(), err.write.get()}, orphans_);
  const auto deadline = clock::now() + time_limit_;
  out.write.close();
  err.write.close();

  run_result result;
  const auto collect_both = [&] {
    const bool more_output = collect(out.read, result.output);
    const bool more_errors = collect(err.read, result.errors);
    if (result.errors.size() > errors_kept) {
      result.errors.erase(0, result.errors.size() - errors_kept);
    }
    return more_output || more_errors;
  };
  const auto flooded = [&] { return result.output.size() > output_limit; };

  // The run is over when the program ends, even if a process that it started holds the pipes open.
  while (!child.has_ended() && !flooded() && clock::now() < deadline) {
    pollfd events[] = {
        {out.read.get(), POLLIN, 0}, {err.read.get(), POLLIN, 0}, {signals_.wakeup(), POLLIN, 0}};
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - clock::now());
    ::poll(events, std::size(events), std::max(0, static_cast<int>(left.count())));
    signals_.check();
    collect_both();
  }
  const bool in_time = child.has_ended();
  const int status = child.stop();
  while (!flooded() && collect_both()) signals_.check();
  signals_.check();

  std::ostringstream trouble;
  if (flooded()) {
    trouble << "Too much output (over " << output_limit_mib << " MiB)";
  } else if (!in_time) {
    trouble << "Time-out (over " << time_limit_.count() << " s)";
  } else {
    trouble << trouble_of(status);
  }
  result.trouble = trouble.str();
  return result;
}

}  // namespace rankring::cli
