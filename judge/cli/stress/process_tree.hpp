// The processes that descend from this one, as Linux shows them in /proc. Elsewhere none are seen.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <vector>

namespace rankring::cli {

using seconds = std::chrono::duration<double>;

/// What some processes have used.
struct usage {
  seconds cpu{0};           // of all together
  std::int64_t memory = 0;  // the resident bytes of the largest

  void add(const usage& other) noexcept;
};

/// Makes this process the parent of every descendant whose own parent dies, so that none can slip
/// away by leaving its process group.
void adopt_orphans() noexcept;

std::vector<pid_t> children();

struct activity {
  usage used;
  bool runnable = false;  // one of them is on a processor, or waits for one
};

activity of_descendants();

bool is_suspended(pid_t pid);

}  // namespace rankring::cli
