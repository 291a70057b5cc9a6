#include "cli/stress/process_tree.hpp"

#include <unistd.h>

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <optional>
#include <string>
#include <system_error>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace rankring::cli {
namespace {

struct process {
  pid_t pid = 0;
  pid_t parent = 0;
  char state = 0;

  // Its CPU time includes that of the children that it has waited for. The kernel keeps no account
  // of those that ended while it ignored SIGCHLD.
  usage used{};
};

std::filesystem::path folder_of(pid_t pid) { return "/proc/" + std::to_string(pid); }

// Reads the fields 1, 3, 4, 14 to 17 and 24 of proc_pid_stat(5), for a process or a thread. The
// second is the program's name, which is in parentheses and may hold any byte.
std::optional<process> look_up(const std::filesystem::path& folder) {
  std::ifstream file(folder / "stat");
  std::string text;
  std::getline(file, text, '\0');
  process found{std::atoi(text.c_str())};
  double ticks[4];
  std::int64_t pages = 0;
  const int fields =
      std::sscanf(text.c_str() + (text.rfind(')') + 1),
                  " %c %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %lf %lf %lf %lf"
                  " %*s %*s %*s %*s %*s %*s %" SCNd64,
                  &found.state, &found.parent, ticks, ticks + 1, ticks + 2, ticks + 3, &pages);
  if (fields != 7) return std::nullopt;
  const seconds tick(1 / static_cast<double>(::sysconf(_SC_CLK_TCK)));
  found.used = {(ticks[0] + ticks[1] + ticks[2] + ticks[3]) * tick,
                pages * ::sysconf(_SC_PAGESIZE)};
  return found;
}

// Those in the numbered folders of `parent`. Any of the folders may vanish meanwhile.
std::vector<process> all_in(const std::filesystem::path& parent) {
  std::vector<process> all;
  std::error_code gone;
  for (std::filesystem::directory_iterator entry(parent, gone), end; entry != end;
       entry.increment(gone)) {
    if (std::atoi(entry->path().filename().c_str()) <= 0) continue;
    if (const auto found = look_up(*entry)) all.push_back(*found);
  }
  return all;
}

// A process shows the state of its first thread, which in Java or Python may only wait for another.
bool is_runnable(pid_t pid) {
  return std::ranges::count(all_in(folder_of(pid) / "task"), 'R', &process::state) > 0;
}

}  // namespace

void usage::add(const usage& other) noexcept {
  cpu += other.cpu;
  memory = std::max(memory, other.memory);
}

void adopt_orphans() noexcept {
#ifdef __linux__
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

std::vector<pid_t> children() {
  const pid_t self = ::getpid();
  std::vector<pid_t> found;
  for (const process& each : all_in("/proc")) {
    if (each.parent == self) found.push_back(each.pid);
  }
  return found;
}

activity of_descendants() {
  std::multimap<pid_t, process> unvisited;
  for (const process& each : all_in("/proc")) unvisited.emplace(each.parent, each);
  activity total;
  for (std::vector<pid_t> parents{::getpid()}; !parents.empty();) {
    if (const auto child = unvisited.extract(parents.back())) {
      total.used.add(child.mapped().used);
      total.runnable = total.runnable || is_runnable(child.mapped().pid);
      parents.push_back(child.mapped().pid);
    } else {
      parents.pop_back();
    }
  }
  return total;
}

bool is_suspended(pid_t pid) {
  const std::optional<process> found = look_up(folder_of(pid));
  return found && found->state == 'T';
}

}  // namespace rankring::cli
