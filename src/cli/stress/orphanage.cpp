#include "cli/stress/orphanage.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace rankring::cli {
namespace {

// Whether there is such a child, alive or not yet reaped.
bool has_child(idtype_t kind, pid_t pid) {
  siginfo_t info{};
  return ::waitid(kind, static_cast<id_t>(pid), &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

std::set<pid_t> children() {
  std::set<pid_t> found;
  if (!has_child(P_ALL, 0)) return found;
  std::error_code no_proc;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", no_proc)) {
    const pid_t pid = std::atoi(entry.path().filename().c_str());
    if (pid > 0 && has_child(P_PID, pid)) found.insert(pid);
  }
  return found;
}

}  // namespace

orphanage::orphanage() : spared_(children()) {
#ifdef __linux__
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

// Each death hands the next generation to this process.
void orphanage::kill_all() const {
  for (bool again = true; again;) {
    again = false;
    for (const pid_t pid : children()) {
      if (spared_.contains(pid) || ::kill(pid, SIGKILL) != 0) continue;
      ::waitpid(pid, nullptr, 0);
      again = true;
    }
  }
}

}  // namespace rankring::cli
