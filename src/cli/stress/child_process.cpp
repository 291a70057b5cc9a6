#include "cli/stress/child_process.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <string>
#include <utility>
#include <vector>

extern char** environ;

namespace rankring::cli {

child_process::child_process(std::span<char* const> command, const std::array<int, 3>& streams,
                             const orphanage& orphans)
    : orphans_(orphans) {
  std::vector<char*> words(command.begin(), command.end());
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, streams[0], STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, streams[1], STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, streams[2], STDERR_FILENO);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  const int error = ::posix_spawnp(&pid_, words[0], &actions, &attributes, words.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw cannot_start(error, std::generic_category(), std::string(words[0]) + ": cannot start");
  }
}

// It is not reaped yet, so that no other process can get its id before `stop` has used it.
bool child_process::has_ended() const noexcept {
  siginfo_t info{};
  ::waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT);
  return info.si_pid != 0;
}

int child_process::stop() {
  if (const pid_t pid = std::exchange(pid_, 0); pid != 0) {
    ::kill(-pid, SIGKILL);
    ::kill(pid, SIGKILL);  // it may have moved to another group
    ::waitpid(pid, &status_, 0);
    orphans_.kill_all();
  }
  return status_;
}

}  // namespace rankring::cli
