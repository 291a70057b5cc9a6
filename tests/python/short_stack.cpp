// To be preloaded: makes glibc report no more of a stack than its top 128 KB.
#include <dlfcn.h>
#include <pthread.h>

#include <cstddef>

extern "C" int pthread_getattr_np(pthread_t thread, pthread_attr_t* attributes) noexcept {
  constexpr std::size_t in_use = 128 << 10;
  const auto real =
      reinterpret_cast<decltype(&pthread_getattr_np)>(dlsym(RTLD_NEXT, "pthread_getattr_np"));
  if (const int error = real(thread, attributes)) return error;
  void* lowest = nullptr;
  std::size_t size = 0;
  pthread_attr_getstack(attributes, &lowest, &size);
  return pthread_attr_setstack(attributes, static_cast<char*>(lowest) + size - in_use, in_use);
}
