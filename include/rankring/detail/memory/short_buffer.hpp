#pragma once

#include <cstddef>
#include <memory>
#include <new>

namespace rankring::detail {

/// Up to N objects, in place of a `buffer` where an allocation would cost more than the work.
template <class T, std::size_t N>
class short_buffer {
 public:
  short_buffer() noexcept {}  // NOLINT(modernize-use-equals-default): that would be deleted
  short_buffer(const short_buffer&) = delete;
  short_buffer& operator=(const short_buffer&) = delete;
  ~short_buffer() { std::destroy_n(items, size_); }

  /// Adds what `make()` returns, without moving it.
  void add(auto&& make) {
    ::new (static_cast<void*>(items + size_)) T(make());
    ++size_;
  }

  union {
    T items[N];
  };

 private:
  std::size_t size_ = 0;
};

}  // namespace rankring::detail
