#pragma once

#include <ctime>

namespace rankring::bench {

/// The time that this thread has run, which leaves out most of what its neighbours do.
inline double cpu_nanoseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e9 * static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec);
}

}  // namespace rankring::bench
