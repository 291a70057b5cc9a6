#include "cli/stress/child_process.hpp"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

extern char** environ;

namespace rankring::cli {
namespace {

#ifdef __APPLE__
constexpr std::int64_t maxrss_unit = 1;
#else
constexpr std::int64_t maxrss_unit = 1024;
#endif

seconds as_seconds(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

// Whether there is any, alive or not yet reaped. It spares most runs a look through /proc.
bool has_children() noexcept {
  siginfo_t info{};
  return ::waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

std::string why_it_cannot_start(const std::string& program, int error) {
  constexpr std::string_view compiled[] = {".c",  ".cc", ".cpp",  ".cxx", ".c++", ".cs",
                                           ".go", ".hs", ".java", ".kt",  ".pas", ".rs"};
  const std::string extension = std::filesystem::path(program).extension().string();
  if (std::ranges::count(compiled, extension) > 0) {
    return "it is source code, and stress needs a built program; compile it, then name the "
           "result, as in -- ./a.out";
  }
  std::string cause = std::strerror(error);
  if (extension == ".py") return cause + "; name its interpreter, as in -- python3 " + program;
  if (program.find('/') == std::string::npos && ::access(program.c_str(), X_OK) == 0) {
    return cause + "; for the one in this folder, write ./" + program;
  }
  return cause;
}

}  // namespace

child_process::child_process(std::span<char* const> command, const std::array<int, 3>& streams) {
  std::vector<char*> words(command.begin(), command.end());
  words.push_back(nullptr);
  adopt_orphans();

  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, streams[0], STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, streams[1], STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, streams[2], STDERR_FILENO);
  sigset_t none_blocked;
  sigemptyset(&none_blocked);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigmask(&attributes, &none_blocked);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

  const int error = ::posix_spawnp(&pid_, words[0], &actions, &attributes, words.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    const std::string program = words[0];
    throw std::runtime_error(program + ": cannot start: " + why_it_cannot_start(program, error));
  }
}

// It is not reaped yet, so that no other process can get its id before `stop` has used it.
bool child_process::has_ended() const noexcept {
  siginfo_t info{};
  ::waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT);
  return info.si_pid != 0;
}

const child_process::remains& child_process::stop() {
  const pid_t pid = std::exchange(pid_, 0);
  if (pid == 0) return remains_;
  ::kill(-pid, SIGKILL);
  ::kill(pid, SIGKILL);  // it may have moved to another group
  remains_.status = reap(pid);

  // Each death hands the next generation to this process.
  for (bool again = true; again && has_children();) {
    again = false;
    for (const pid_t orphan : children()) {
      if (::kill(orphan, SIGKILL) != 0) continue;
      reap(orphan);
      again = true;
    }
  }
  return remains_;
}

int child_process::reap(pid_t pid) noexcept {
  int status = 0;
  rusage used{};
  ::wait4(pid, &status, 0, &used);
  remains_.used.add(
      {as_seconds(used.ru_utime) + as_seconds(used.ru_stime), used.ru_maxrss * maxrss_unit});
  return status;
}

}  // namespace rankring::cli
