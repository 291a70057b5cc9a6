// Where the running thread's stack lies, on Linux.
#pragma once

#ifdef __linux__
#include <pthread.h>
#include <sys/auxv.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstddef>
#include <cstdint>

namespace rankring::python {

/// The addresses to which a stack can grow. Empty if that is unknown, or if it has no limit.
struct stack_extent {
  std::uintptr_t lowest = 0;
  std::size_t size = 0;
};

[[gnu::cold]] inline stack_extent measure_stack() noexcept {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return {};
  void* address = nullptr;
  std::size_t size = 0;
  pthread_attr_getstack(&attributes, &address, &size);
  pthread_attr_destroy(&attributes);
  const auto lowest = reinterpret_cast<std::uintptr_t>(address);

  // The kernel begins a process's first stack with the program's path, and then its arguments. The
  // main thread is on another stack if the process was forked from a thread.
  constexpr std::size_t most_arguments = 8 << 20;
  const std::uintptr_t top = getauxval(AT_EXECFN);
  const bool is_first_stack =
      syscall(SYS_gettid) == getpid() && top > lowest && top < lowest + size + most_arguments;
  if (!is_first_stack) return {lowest, size};

  // That stack grows up to the process's limit, but musl reports only how far it has grown.
  rlimit limit{};
  if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= top) return {};
  return {top - limit.rlim_cur, limit.rlim_cur};
}

}  // namespace rankring::python
#endif
