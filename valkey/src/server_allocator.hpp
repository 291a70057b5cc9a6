#pragma once

#include <cstddef>

#include "server_api.hpp"

namespace rankring::valkey {

/// A base for objects that `new` puts into the server's memory.
struct in_server_memory {
  static void* operator new(std::size_t bytes) { return api::allocate(bytes); }
  static void operator delete(void* block) noexcept { api::free(block); }
};

/// Takes memory from the server, so that `maxmemory` sees it, and keeps a count of the bytes held.
/// It never throws: a server whose allocation fails stops, as it does for its own types.
template <class T>
struct server_allocator {
  using value_type = T;

  explicit server_allocator(std::size_t* count) noexcept : held(count) {}
  template <class Other>
  server_allocator(const server_allocator<Other>& other) noexcept : held(other.held) {}

  T* allocate(std::size_t count) const noexcept {
    void* block = api::allocate(count * sizeof(T));  // NOLINT(bugprone-sizeof-expression)
    *held += api::block_size(block);
    return static_cast<T*>(block);
  }

  void deallocate(void* block, std::size_t /*count*/) const noexcept {
    *held -= api::block_size(block);
    api::free(block);
  }

  friend bool operator==(server_allocator, server_allocator) = default;

  std::size_t* held;
};

}  // namespace rankring::valkey
